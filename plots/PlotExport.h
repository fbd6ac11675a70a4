#pragma once

#include "engine/base/FilePath.h"
#include "plots/Recording.h"

#include <memory>

namespace td::plots {

enum class PlotFormat { Png, Svg, Pdf, Csv };

PlotSize ownSizeOf(const pyplot::Figure& figure);

// A figure laid out for export. Only the window's thread may make one, which is quick. The slow part, drawing and
// encoding it, may then run on any one thread.
class PlotRecording {
public:
    PlotRecording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotFormat format,
                  PlotSize size);

    // Both throw an Error if they fail. The target is then as it was.
    QImage image() const;
    void write(const FilePath& path) const;

private:
    void requireRoomForPixels() const;

    std::shared_ptr<const pyplot::Figure> figure_;
    PlotFormat format_;
    PlotSize size_;
    std::optional<Recording> recording_; // none for CSV
};

} // namespace td::plots
