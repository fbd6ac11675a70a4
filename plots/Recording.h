#pragma once

#include "engine/dialects/pyplot/FigureFile.h"
#include "plots/PlotColors.h"

#include <QImage>
#include <QPicture>

#include <memory>

namespace td::plots {

// The size on paper decides how large the text is beside the plot. The resolution only decides how sharp a PNG is.
struct PlotSize {
    static constexpr double leastInches = 1;
    static constexpr double mostInches = 30;

    double width = 6.4; // in inches
    double height = 4.8;
    int dotsPerInch = 192;

    QSize pixels() const { return {qRound(width * dotsPerInch), qRound(height * dotsPerInch)}; }
};

// A figure laid out for a file. Only the application's thread may make one, which is quick. The slow part, drawing and
// encoding it, may then run on any one thread, and throws std::bad_alloc if it fails.
class Recording {
public:
    Recording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotSize size);

    QImage image() const;
    std::string bytes(pyplot::FigureFile::Format format) const;

private:
    QSize layoutSize() const;
    void playOn(QPaintDevice& device) const;
    void writeSvg(QIODevice& file) const;
    void writePdf(QIODevice& file) const;

    PlotSize size_;
    bool isOpaque_;
    QPicture picture_;
};

// What savefig writes: the figure at its own size, in the colours for paper.
pyplot::FigureEncoder layOutForFile(const std::shared_ptr<const pyplot::Figure>& figure,
                                    const pyplot::FigureFile& file);

} // namespace td::plots
