#include "widgets/tensors/PlanePicture.h"

#include "engine/views/inspect/Brightness.h"
#include "plots/PlotColors.h"
#include "plots/Scale.h"
#include "widgets/theme/ValueTint.h"

#include <QCoreApplication>

#include <cmath>
#include <functional>

namespace td {
namespace {

// Ticks name the tensor's own indices, also where the picture leaves some out.
pyplot::Axis indexAxis(int axis, const inspect::Stretch& stretch) {
    pyplot::Axis result;
    result.ticks.emplace();
    if (axis == inspect::Plane::none) {
        return result;
    }
    const QString label =
        stretch.step == 1
            ? QCoreApplication::translate("PlanePicture", "dim %1").arg(axis)
            : QCoreApplication::translate("PlanePicture", "dim %1 (one in %2 shown)").arg(axis).arg(stretch.step);
    result.label = label.toStdString();
    constexpr double mostTicks = 7;
    const std::int64_t length = stretch.count * stretch.step;
    const auto gap = static_cast<std::int64_t>(plots::roundUp(std::max(1.0, static_cast<double>(length) / mostTicks)));
    for (std::int64_t index = 0; index < length; index += gap) {
        result.ticks->push_back(
            {static_cast<double>(index) / static_cast<double>(stretch.step), std::to_string(index)});
    }
    return result;
}

using Shading = std::function<pyplot::Color(double value)>;

pyplot::Colorbar colourBarOf(double low, double high, const Shading& shading, DType dtype) {
    constexpr int stops = 65;
    pyplot::Colorbar bar{{{}, low, high}};
    for (int stop = 0; stop < stops; ++stop) {
        bar.scale.stops.push_back(shading(std::lerp(low, high, stop / (stops - 1.0))));
    }
    bar.label = (isComplex(dtype) ? QCoreApplication::translate("PlanePicture", "magnitude")
                                  : QCoreApplication::translate("PlanePicture", "value"))
                    .toStdString();
    return bar;
}

} // namespace

pyplot::Axes pictureOfPlane(const inspect::Tile& tile, const inspect::Plane& plane, bool isImage) {
    pyplot::Axes axes;
    axes.showsAxes = !tile.cells.empty();
    if (tile.cells.empty()) {
        return axes;
    }
    pyplot::Image image{static_cast<int>(tile.rows.count), static_cast<int>(tile.columns.count)};
    ValueTint range;
    inspect::Brightness brightness(tile.dtype, false);
    for (const Scalar& cell : tile.cells) {
        range.include(image.values.emplace_back(inspect::shadeOf(cell)));
        brightness.include(image.values.back());
    }
    const Shading shading = [&](double value) {
        const std::uint8_t level = brightness.levelOf(value);
        return isImage && std::isfinite(value) ? pyplot::Color{level, level, level}
                                               : plots::markColor(range.colourOf(value));
    };
    for (const double value : image.values) {
        image.pixels.push_back(shading(value));
    }
    constexpr int mostSlender = 8;
    const bool isSlender = std::max(image.rows, image.columns) > mostSlender * std::min(image.rows, image.columns);
    axes.equalScales = tile.rows.step == tile.columns.step && (isImage ? image.rows > 1 : !isSlender);
    axes.x = indexAxis(plane.columnAxis, tile.columns);
    axes.y = indexAxis(plane.rowAxis, tile.rows);
    axes.y.inverted = true;
    axes.colorbar = colourBarOf(isImage ? brightness.black() : range.low(), isImage ? brightness.white() : range.high(),
                                shading, tile.dtype);
    axes.marks.emplace_back(std::move(image));
    return axes;
}

pyplot::Axes colourPictureOf(const std::vector<inspect::Tile>& channels, const inspect::Plane& plane) {
    pyplot::Axes axes = pictureOfPlane(channels.front(), plane, true);
    if (std::ranges::any_of(channels, [](const inspect::Tile& tile) { return tile.cells.empty(); })) {
        return axes;
    }
    inspect::Brightness brightness(channels.front().dtype, true);
    for (const inspect::Tile& channel : channels) {
        std::ranges::for_each(channel.cells, [&](const Scalar& cell) { brightness.include(inspect::shadeOf(cell)); });
    }
    if (brightness.isStretched()) {
        axes.title = QCoreApplication::translate("PlanePicture", "Colours stretched from %1 to %2")
                         .arg(brightness.black(), 0, 'g', 4)
                         .arg(brightness.white(), 0, 'g', 4)
                         .toStdString();
    }
    auto& image = std::get<pyplot::Image>(axes.marks.front());
    for (std::size_t pixel = 0; pixel < image.pixels.size(); ++pixel) {
        const auto level = [&](std::size_t channel) {
            return channel < channels.size() ? brightness.levelOf(inspect::shadeOf(channels[channel].cells[pixel]))
                                             : std::uint8_t{255};
        };
        image.pixels[pixel] = {level(0), level(1), level(2), level(3)};
    }
    image.values.clear();
    axes.colorbar.reset();
    return axes;
}

} // namespace td
