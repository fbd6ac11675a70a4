#include "widgets/notebook/CellFigure.h"

#include "plots/Rendering.h"

namespace td {

void CellFigure::prepare() {
    constexpr int dotsPerInch = 100; // Jupyter shows a picture pixel for pixel, and draws its own at this resolution
    if (!recording_) {
        plots::PlotSize size = plots::ownSizeOf(*figure_);
        size.dotsPerInch = dotsPerInch;
        recording_.emplace(figure_, plots::PlotColors(), plots::PlotFormat::Png, size);
    }
}

const std::string& CellFigure::png() {
    const std::lock_guard guard(mutex_);
    if (png_.empty() && recording_) {
        png_ = plots::encodedAsPng(recording_->image()).toStdString();
    }
    return png_;
}

} // namespace td
