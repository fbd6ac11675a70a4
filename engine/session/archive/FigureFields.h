#pragma once

#include "engine/dialects/pyplot/Drawing.h"
#include <algorithm>

// Each part of a figure names its fields once, for writing and for reading. `io.require` states what drawing relies on.
namespace td::archive {

constexpr int finestFigureGrid = 120;

constexpr int countOfChoices(pyplot::LineStyle /*any*/) {
    return static_cast<int>(pyplot::LineStyle::DashDot) + 1;
}
constexpr int countOfChoices(pyplot::Marker /*any*/) {
    return static_cast<int>(pyplot::Marker::Bar) + 1;
}
constexpr int countOfChoices(pyplot::Alignment /*any*/) {
    return static_cast<int>(pyplot::Alignment::End) + 1;
}
constexpr int countOfChoices(pyplot::LegendPlace /*any*/) {
    return static_cast<int>(pyplot::LegendPlace::Center) + 1;
}

constexpr bool isDrawableSize(double size) {
    return size >= 0 && size <= 10'000;
}

constexpr bool isOneOrEach(std::size_t count, std::size_t items) {
    return count == 1 || count == items;
}

inline bool isAscending(const std::vector<double>& values) {
    return std::ranges::adjacent_find(values, [](double low, double high) { return !(low <= high); }) == values.end();
}

// Whether an image's places along one side suit its `count` cells.
inline bool arePlacesOf(const std::vector<double>& places, std::size_t count) {
    return places.empty() || (places.size() >= 2 && places.size() - count <= 1 && isAscending(places));
}

void fieldsOf(auto& io, pyplot::ColorScale& scale) {
    io("stops", scale.stops)("low", scale.low)("high", scale.high).require(!scale.stops.empty());
    io("stepped", scale.isStepped)("levels", scale.levels).require(isAscending(scale.levels));
}

void fieldsOf(auto& io, pyplot::Lettering& lettering) {
    io("size", lettering.size)("color", lettering.color).require(isDrawableSize(lettering.size.value_or(0)));
}

void fieldsOf(auto& io, pyplot::Area& area) {
    io("x", area.x)("y", area.y)("color", area.color)("edge_color", area.edgeColor)("label", area.label);
    io.require(area.x.size() == area.y.size());
}

void fieldsOf(auto& io, pyplot::Line& line) {
    io("x", line.x)("y", line.y)("color", line.color)("style", line.style)("width", line.width);
    io("marker", line.marker)("marker_size", line.markerSize)("label", line.label);
    io("marker_color", line.markerColor)("marker_edge_color", line.markerEdgeColor)("reaches_edges", line.reachesEdges);
    io.require(line.x.size() == line.y.size() && isDrawableSize(line.width) && isDrawableSize(line.markerSize));
}

void fieldsOf(auto& io, pyplot::Scatter& points) {
    io("x", points.x)("y", points.y)("colors", points.colors)("sizes", points.sizes);
    io("marker", points.marker)("label", points.label)("edge_colors", points.edgeColors);
    io("edge_width", points.edgeWidth).require(isDrawableSize(points.edgeWidth));
    const std::size_t count = points.x.size();
    io.require(points.y.size() == count && isOneOrEach(points.colors.size(), count) &&
               isOneOrEach(points.sizes.size(), count));
}

void fieldsOf(auto& io, pyplot::Bars& bars) {
    io("centers", bars.centers)("widths", bars.widths)("bases", bars.bases)("heights", bars.heights);
    io("colors", bars.colors)("edge_color", bars.edgeColor)("horizontal", bars.horizontal)("label", bars.label);
    const std::size_t count = bars.centers.size();
    io.require(bars.widths.size() == count && bars.bases.size() == count && bars.heights.size() == count &&
               isOneOrEach(bars.colors.size(), count));
}

void fieldsOf(auto& io, pyplot::Image& image) {
    io("rows", image.rows)("columns", image.columns)("pixels", image.pixels)("values", image.values);
    io("first_x", image.firstX)("first_y", image.firstY)("cell_width", image.cellWidth)("cell_height",
                                                                                        image.cellHeight);
    const std::size_t count = static_cast<std::size_t>(image.rows) * image.columns;
    io.require(count > 0 && image.pixels.size() == count && (image.values.empty() || image.values.size() == count));
    io("xs", image.xs)("ys", image.ys)("bands", image.bands);
    io.require(arePlacesOf(image.xs, image.columns) && arePlacesOf(image.ys, image.rows));
    io.require(!image.bands || (!image.values.empty() && !image.bands->stops.empty() &&
                                image.bands->levels.size() == image.bands->stops.size() + 1));
}

void fieldsOf(auto& io, pyplot::Rule& rule) {
    io("horizontal", rule.horizontal)("position", rule.position)("color", rule.color)("style", rule.style);
    io("width", rule.width)("label", rule.label).require(isDrawableSize(rule.width));
}

void fieldsOf(auto& io, pyplot::Note& note) {
    io("x", note.x)("y", note.y)("text", note.text)("color", note.color)("size", note.size);
    io("horizontal", note.horizontal)("vertical", note.vertical)("rotation", note.rotation)
        .require(isDrawableSize(note.size));
}

void fieldsOf(auto& io, pyplot::Tick& tick) {
    io("position", tick.position)("label", tick.label);
}

void fieldsOf(auto& io, pyplot::Axis& axis) {
    io("label", axis.label)("low", axis.low)("high", axis.high)("inverted", axis.inverted);
    io("logarithmic", axis.logarithmic)("grid", axis.grid)("ticks", axis.ticks)("tick_rotation", axis.tickRotation);
    io("label_lettering", axis.labelLettering)("tick_lettering", axis.tickLettering);
}

void fieldsOf(auto& io, pyplot::Colorbar& bar) {
    io("scale", bar.scale)("label", bar.label).require(!bar.scale.stops.empty());
}

void fieldsOf(auto& io, pyplot::Axes& axes) {
    io("row", axes.row)("column", axes.column)("row_span", axes.rowSpan)("column_span", axes.columnSpan);
    io("title", axes.title)("x", axes.x)("y", axes.y)("shows_axes", axes.showsAxes)("equal_scales", axes.equalScales);
    io("marks", axes.marks)("legend", axes.legend)("colorbar", axes.colorbar)("twin", axes.isTwin);
    io("title_lettering", axes.titleLettering)("title_alignment", axes.titleAlignment)("legend_lettering",
                                                                                       axes.legendLettering);
}

void fieldsOf(auto& io, pyplot::Figure& figure) {
    io("title", figure.title)("width", figure.width)("height", figure.height);
    io("rows", figure.rows)("columns", figure.columns)("axes", figure.axes);
    io("title_lettering", figure.titleLettering)("dpi", figure.dotsPerInch)("formulas", figure.hasFormulas);
    io.require(isDrawableSize(figure.width) && isDrawableSize(figure.height) && figure.width * figure.height > 0);
    io.require(std::min(figure.rows, figure.columns) > 0 && std::max(figure.rows, figure.columns) <= finestFigureGrid);
    io.require(std::ssize(figure.axes) <= pyplot::mostPlots);
    for (const pyplot::Axes& axes : figure.axes) {
        io.require(axes.rowSpan > 0 && axes.rowSpan <= figure.rows - axes.row && axes.columnSpan > 0 &&
                   axes.columnSpan <= figure.columns - axes.column);
    }
}

// What follows is for the `fig` and `ax` that a script holds.

void fieldsOf(auto& io, pyplot::GridPlace& place) {
    io("rows", place.rows)("columns", place.columns)("first", place.first)("last", place.last);
    io.require(std::max(place.rows, place.columns) <= finestFigureGrid && place.first <= place.last &&
               place.last < place.rows * place.columns);
}

void fieldsOf(auto& io, pyplot::AxesValue::LabelledMark& labelled) {
    pyplot::Mark mark = labelled.kept ? labelled.mark() : pyplot::Mark();
    io("mark", mark)("label", labelled.label)("pointer", labelled.isPointer);
    if (!labelled.kept) {
        labelled.kept = makeRef<pyplot::KeptMark>(std::move(mark));
    }
}

void fieldsOf(auto& io, pyplot::AxesValue::State& state) {
    io("settings", state.settings)("marks", state.marks)("latest_scale", state.latestScale)("hidden", state.hidden);
    io("lines_colored", state.linesColored)("shapes_colored", state.shapesColored);
    io("x_categories", state.categories[0])("y_categories", state.categories[1]);
    io("hides_x", state.hiddenAxes[0])("hides_y", state.hiddenAxes[1]);
}

void fieldsOf(auto& io, pyplot::FigureValue::State& state) {
    io("settings", state.settings)("shares_x", state.sharesLimits[0])("shares_y", state.sharesLimits[1]);
}

} // namespace td::archive
