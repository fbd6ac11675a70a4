#include "engine/base/Memory.h"
#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/pyplot/Colors.h"
#include "engine/dialects/pyplot/Commands.h"
#include "engine/dialects/pyplot/Contours.h"

#include <algorithm>
#include <cmath>

// Values over a grid: contour, contourf and pcolormesh.
namespace td::pyplot {
namespace {

constexpr std::int64_t mostLevels = 1000;

// Whether every row of the matrix is its first.
bool repeatsItsRow(const Tensor& matrix) {
    return ops::all(ops::equal(matrix, ops::select(matrix, 0, 0))).item().toInteger() != 0;
}

// Puts the places in ascending order, and the values with them.
std::vector<double> ascendingPlaces(const Tensor& given, Tensor& values, int axis, bool mayBeEdges) {
    std::vector<double> places = ops::toDoubles(given);
    const std::int64_t extra = std::ssize(places) - values.size(axis);
    if (extra != 0 && !(mayBeEdges && extra == 1)) {
        throw Error("TypeError", Text("{} has {} places, but the values have the shape ({}).", axis == 1 ? "x" : "y",
                                      places.size(), describe(values.shape())));
    }
    if (places.front() > places.back()) {
        std::ranges::reverse(places);
        values = ops::flip(values, {axis});
    }
    if (!std::ranges::all_of(places, [](double place) { return std::isfinite(place); }) ||
        !std::ranges::is_sorted(places)) {
        throw notSupported(Text("A grid whose x or y is not finite and in order"));
    }
    if (mayBeEdges && extra == 0) { // each cell reaches halfway to its neighbours
        const std::vector<double> centers = places;
        const std::size_t last = centers.size() - 1;
        places[0] -= last > 0 ? (centers[1] - centers[0]) / 2 : 0.5;
        for (std::size_t cell = 1; cell <= last; ++cell) {
            places[cell] = (centers[cell - 1] + centers[cell]) / 2;
        }
        places.push_back(centers[last] + (last > 0 ? (centers[last] - centers[last - 1]) / 2 : 0.5));
    }
    return places;
}

// Where the points lie along x or y if only the values are given.
Tensor impliedPlaces(Call& c, std::int64_t count, Direction direction, bool isMesh) {
    if (isMesh || !(c.has("extent") || c.has("origin"))) {
        return ops::arange(count + (isMesh ? 1 : 0));
    }
    const auto size = static_cast<double>(count);
    const std::size_t first = direction == Direction::X ? 0 : 2;
    const std::vector<double> ends = c.has("extent") ? readExtent(c["extent"]) : std::vector{0.0, size, 0.0, size};
    const bool isFlipped = c.has("origin") && c.choice("origin", {"upper", "lower"}) == 0 && direction == Direction::Y;
    std::vector<double> places;
    for (std::int64_t index = 0; index < count; ++index) {
        const auto place = static_cast<double>(index);
        const double share = c.has("origin") ? (place + 0.5) / size : place / (size - 1);
        places.push_back(std::lerp(ends[first], ends[first + 1], isFlipped ? 1 - share : share));
    }
    return ops::fromDoubles(places, {count});
}

// From Z, or from X, Y and Z. It has no pixels yet.
Image readGrid(Call& c, script::ValueSpan data, bool isMesh) {
    if (data.size() != 1 && data.size() != 3) {
        throw Error("TypeError", Text("{}() takes Z, or X, Y and Z.", c.functionName()));
    }
    Tensor values = numpy::notComplex(numpy::toArray(data.back()), "contour");
    if (const int least = isMesh ? 1 : 2; values.rank() != 2 || std::min(values.size(0), values.size(1)) < least) {
        throw Error("TypeError", Text("{0}() needs a matrix of at least {1} x {1}, not ({2}).", c.functionName(), least,
                                      describe(values.shape())))
            .withHint("Reshape the values to the shape of the grid, as in Z.reshape(X.shape).");
    }
    memory::require(values.count(), 4 * sizeof(double));
    Tensor x = data.size() == 3 ? numpy::toArray(data[0]) : impliedPlaces(c, values.size(1), Direction::X, isMesh);
    Tensor y = data.size() == 3 ? numpy::toArray(data[1]) : impliedPlaces(c, values.size(0), Direction::Y, isMesh);
    if (x.rank() == 2 && y.rank() == 2 && x.count() > 0 && y.count() > 0) {
        const bool rowsRunAlongX = repeatsItsRow(x) && repeatsItsRow(ops::transpose(y, 0, 1));
        if (!rowsRunAlongX && !(repeatsItsRow(y) && repeatsItsRow(ops::transpose(x, 0, 1)))) {
            throw notSupported(Text("A grid whose lines are slanted or curved"));
        }
        x = ops::select(x, rowsRunAlongX ? 0 : 1, 0);
        y = ops::select(y, rowsRunAlongX ? 1 : 0, 0);
        values = rowsRunAlongX ? values : ops::transpose(values, 0, 1);
    }
    Image grid{static_cast<int>(values.size(0)), static_cast<int>(values.size(1))};
    grid.xs = ascendingPlaces(x, values, 1, isMesh);
    grid.ys = ascendingPlaces(y, values, 0, isMesh);
    grid.values = ops::toDoubles(values);
    return grid;
}

Value drawMesh(Call& c, AxesValue& axes) {
    if (c.has("shading")) {
        c.choice("shading", {"auto", "flat", "nearest"}); // the sizes of X and Y say which
    }
    Image mesh = readGrid(c, c.rest(), true);
    const ColorScale scale = readColorScale(c, mesh.values);
    const Color opacity = fadedBy(c, {});
    for (const double value : mesh.values) {
        Color& pixel = mesh.pixels.emplace_back(colorOf(value, scale));
        pixel.alpha = std::min(pixel.alpha, opacity.alpha);
    }
    return axes.add(std::move(mesh), "", scale);
}

std::vector<double> readLevels(const Value& wanted, const ColorScale& range, bool isFilled) {
    const bool isCount = wanted.isNone() || (!dialects::isNesting(wanted) && numpy::toArray(wanted).rank() == 0);
    const std::int64_t count = wanted.isNone() ? 7 : isCount ? script::toIndex(wanted) : 0;
    std::vector<double> levels =
        isCount ? roundLevels(range.low, range.high, std::clamp<std::int64_t>(count, 0, mostLevels))
                : readNumbers(wanted);
    const int least = isFilled ? 2 : 1;
    if (std::ssize(levels) < least || (isCount ? count : std::ssize(levels)) > mostLevels || count < 0 ||
        std::ranges::adjacent_find(levels, [](double low, double high) { return !(low < high); }) != levels.end()) {
        throw Error("ValueError", Text("contours need {} to {} levels, in increasing order.", least, mostLevels));
    }
    return levels;
}

// A stepped scale with a colour for each band, or else for each level.
ColorScale levelColors(Call& c, const std::vector<double>& levels, bool isFilled) {
    const std::size_t count = levels.size() - (isFilled ? 1 : 0);
    const ColorScale smooth = readColorScale(c, levels);
    const std::vector<Color> listed = c.has("colors") ? readColors(c["colors"], count) : std::vector<Color>();
    ColorScale scale{.low = levels.front(), .high = levels.back(), .isStepped = true, .levels = levels};
    for (std::size_t index = 0; index < count; ++index) {
        const double value = isFilled ? (levels[index] + levels[index + 1]) / 2 : levels[index];
        scale.stops.push_back(fadedBy(c, listed.empty() ? colorOf(value, smooth) : listed[index % listed.size()]));
    }
    return scale;
}

// The item for a level, from one for all or a list that repeats.
Value settingForLevel(const Value& setting, std::size_t index) {
    const script::Values* items = script::sequenceItems(setting);
    return items && !items->empty() ? (*items)[index % items->size()] : setting;
}

Value drawContours(Call& c, AxesValue& axes) {
    const bool isFilled = !c.declares("linestyles");
    const script::ValueSpan given = c.rest();
    const bool endsWithLevels = given.size() == 2 || given.size() == 4;
    Image grid = readGrid(c, given.first(given.size() - (endsWithLevels ? 1 : 0)), false);
    const ColorScale scale = levelColors(
        c, readLevels(endsWithLevels && !c.has("levels") ? given.back() : c["levels"], rangeOf(grid.values), isFilled),
        isFilled);
    if (isFilled) {
        grid.bands = scale;
        for (const double value : grid.values) {
            grid.pixels.push_back(scale.bandOf(value));
        }
        return axes.add(std::move(grid), "", scale);
    }
    const bool isOneColor = c.has("colors") && readColors(c["colors"], 2).size() == 1;
    Value first;
    for (std::size_t index = 0; index < scale.levels.size(); ++index) {
        // Two corners that nothing joins make the plot fit the grid.
        Line line{.x = {grid.xs.front(), NAN, grid.xs.back(), NAN},
                  .y = {grid.ys.front(), NAN, grid.ys.back(), NAN},
                  .color = scale.stops[index],
                  .reachesEdges = true};
        line.style = c.has("linestyles") ? readLineStyle(script::str(settingForLevel(c["linestyles"], index)))
                     : isOneColor && scale.levels[index] < 0 ? LineStyle::Dashed
                                                             : LineStyle::Solid;
        line.width = c.has("linewidths") ? readSize(settingForLevel(c["linewidths"], index)) : line.width;
        traceContour(grid, scale.levels[index], line);
        const Value artist = axes.add(std::move(line), unlisted, scale);
        first = index == 0 ? artist : first;
    }
    return first;
}

// Each level's number goes on its longest piece.
Value labelContours(Call& c, AxesValue& /*current*/) {
    const Artist& contours = c.object<Artist>("CS");
    AxesValue& axes = *contours.axes;
    const std::vector<double> levels = contours.scale ? contours.scale->levels : std::vector<double>();
    const std::size_t first = std::ranges::find(axes.state().marks, contours.kept, &AxesValue::LabelledMark::kept) -
                              axes.state().marks.begin();
    const std::size_t end = std::min(first + levels.size(), axes.state().marks.size());
    for (std::size_t index = first; index < end; ++index) {
        const auto* line = std::get_if<Line>(&axes.state().marks[index].mark());
        if (!line) {
            throw notSupported(Text("clabel() on filled contours"));
        }
        std::size_t longest = 1;
        std::size_t chosen = 0;
        for (std::size_t point = 0, length = 0; point < line->x.size(); ++point) {
            length = std::isnan(line->x[point]) ? 0 : length + 1;
            chosen = length > longest ? point - length * (index % 3 + 1) / 4 : chosen;
            longest = std::max(longest, length);
        }
        const double level = std::abs(levels[index - first]) < 1e-14 ? 0 : levels[index - first];
        if (longest > 1) {
            axes.add(Note{
                .x = line->x[chosen],
                .y = line->y[chosen],
                .text = c.has("fmt") ? script::str(script::binary(script::BinaryOperator::Modulo, c.text("fmt"), level))
                                     : fmt::format("{:g}", level),
                .color = c.has("colors") ? readColors(c["colors"], 1)[0] : line->color,
                .size = fontSizeOf(c).value_or(9),
                .horizontal = Alignment::Center});
        }
    }
    return {};
}

constexpr const char* meshSignature = "*args, cmap=None, vmin=None, vmax=None, alpha=None, shading=None";

constexpr Command<AxesValue> gridTable[] = {
    {"contour", "contour",
     "*args, levels=None, colors=None, cmap=None, vmin=None, vmax=None, alpha=None, origin=None, extent=None, "
     "linewidths=None, linestyles=None",
     drawContours, "Lines of equal value, from Z or from X, Y and Z."},
    {"contourf", "contourf",
     "*args, levels=None, colors=None, cmap=None, vmin=None, vmax=None, alpha=None, origin=None, extent=None",
     drawContours, "As contour, with the bands between the levels filled."},
    {"clabel", "clabel", "CS, *, fmt=None, colors=None, inline=True", labelContours,
     "Writes the level on each contour."},
    {"pcolormesh", "pcolormesh", meshSignature, drawMesh, "A coloured cell for each value, from Z or from X, Y and Z."},
    {"pcolor", "pcolor", meshSignature, drawMesh, "A coloured cell for each value, from Z or from X, Y and Z."},
};

} // namespace

std::span<const Command<AxesValue>> gridCommands() {
    return gridTable;
}

} // namespace td::pyplot
