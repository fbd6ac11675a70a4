#include "plots/PlotExport.h"

#include "engine/base/Memory.h"
#include "engine/io/Files.h"
#include "plots/PlotCsv.h"

#include <algorithm>

namespace td::plots {

PlotSize ownSizeOf(const pyplot::Figure& figure) {
    const auto inches = [](double wanted) { return std::clamp(wanted, PlotSize::leastInches, PlotSize::mostInches); };
    return {inches(figure.width), inches(figure.height)};
}

PlotRecording::PlotRecording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotFormat format,
                             PlotSize size)
    : figure_(std::move(figure)), format_(format), size_(size) {
    if (format != PlotFormat::Csv) {
        recording_.emplace(figure_, colors, size);
    }
}

void PlotRecording::requireRoomForPixels() const {
    memory::require(size_.pixels().width(), size_.pixels().height() * sizeof(QRgb));
}

QImage PlotRecording::image() const {
    requireRoomForPixels();
    return recording_.value().image();
}

void PlotRecording::write(const FilePath& path) const {
    using enum pyplot::FigureFile::Format;
    if (format_ == PlotFormat::Png) {
        requireRoomForPixels();
    }
    const auto format = format_ == PlotFormat::Png ? Png : format_ == PlotFormat::Svg ? Svg : Pdf;
    io::writeFileAtomically(path, recording_ ? recording_->bytes(format) : pointsAsCsv(*figure_));
}

} // namespace td::plots
