#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "engine/views/distributions/Comparison.h"

#include <QColor>
#include <QCoreApplication>

namespace td {

// Turns a finished draw into plots, of one side or of both laid over each other.
class SamplePlots {
    Q_DECLARE_TR_FUNCTIONS(SamplePlots)

public:
    using Sides = std::vector<std::size_t>;

    static QColor colorOf(std::size_t side);
    static QString letterOf(std::size_t side) { return side == 0 ? "A" : "B"; }

    // None until the first draw has ended.
    const SampleReport* report(std::size_t side) const;

    pyplot::Axes histogram(const Sides& sides) const;
    pyplot::Axes scatter(const Sides& sides) const;

    Comparison comparison;
    std::vector<SampleReport> reports;
    bool asDensity = true;
    bool showsTheory = true;

private:
    Sides drawable(const Sides& sides) const;
    Sides sharingAxesWith(const Sides& sides) const;
    QString nameOf(std::size_t side) const;
    pyplot::Bars bars(std::size_t side) const;
    pyplot::Line theoryLine(std::size_t side, double low, double high) const;
    pyplot::Scatter points(std::size_t side) const;
    pyplot::Axes scatterAxes(const Sides& sides) const;
};

} // namespace td
