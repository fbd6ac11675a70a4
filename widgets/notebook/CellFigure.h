#pragma once

#include "plots/PlotExport.h"

#include <mutex>
#include <optional>

namespace td {

// A figure that a cell has drawn. It is turned into a picture only when a file needs one, and only once.
class CellFigure {
public:
    explicit CellFigure(std::shared_ptr<const pyplot::Figure> figure) : figure_(std::move(figure)) {}

    const std::shared_ptr<const pyplot::Figure>& figure() const { return figure_; }

    // On the window's thread, before `png` is called on any.
    void prepare();
    const std::string& png();

private:
    const std::shared_ptr<const pyplot::Figure> figure_;
    std::optional<plots::PlotRecording> recording_;
    std::mutex mutex_;
    std::string png_;
};

} // namespace td
