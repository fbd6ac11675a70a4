#pragma once

#include "plots/PlotColors.h"

#include <QImage>
#include <QPicture>

#include <filesystem>
#include <memory>

namespace td::plots {

enum class PlotFormat { Png, Svg, Pdf, Csv };

// The size on paper decides how large the text is beside the plot. The resolution only decides how sharp a PNG is.
struct PlotSize {
    static constexpr double leastInches = 1;
    static constexpr double mostInches = 30;

    double width = 6.4; // in inches
    double height = 4.8;
    int dotsPerInch = 192;

    QSize pixels() const { return {qRound(width * dotsPerInch), qRound(height * dotsPerInch)}; }
};

PlotSize ownSizeOf(const pyplot::Figure& figure);

// A figure laid out for export. Only the window's thread may make one, which is quick. The slow part, drawing and
// encoding it, may then run on any one thread.
class PlotRecording {
public:
    PlotRecording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotFormat format,
                  PlotSize size);

    // Both throw an Error if they fail. The target is then as it was.
    QImage image() const;
    void write(const std::filesystem::path& path) const;

private:
    QSize layoutSize() const;
    void playOn(QPaintDevice& device) const;
    void writeSvg(QIODevice& file) const;
    void writePdf(QIODevice& file) const;

    std::shared_ptr<const pyplot::Figure> figure_;
    PlotFormat format_;
    PlotSize size_;
    QPicture picture_;
};

} // namespace td::plots
