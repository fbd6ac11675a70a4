#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What a script drew with pyplot, as plain data that may cross threads. Default colours are already chosen.
// All text is the user's own: never show it as rich text. Values may be NaN or infinite, which are left undrawn.
namespace td::pyplot {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(const Color&, const Color&) = default;
};

// How numbers became colours: `stops` are evenly spaced from `low` to `high`.
struct ColorScale {
    std::vector<Color> stops;
    double low = 0;
    double high = 1;
    bool isStepped = false;     // each stop fills an equal share, and none is blended
    std::vector<double> levels; // of contours, ascending

    // The stop between the two levels that the value lies between; transparent outside them all.
    Color bandOf(double value) const {
        const auto above = std::lower_bound(levels.begin() + 1, levels.end(), value);
        return value >= levels.front() && above != levels.end() ? stops[above - levels.begin() - 1] : Color{.alpha = 0};
    }
};

enum class LineStyle { None, Solid, Dashed, Dotted, DashDot };
enum class Marker { None, Point, Circle, Square, Diamond, TriangleUp, TriangleDown, Plus, Cross, Star, Dash, Bar };

// Points joined in the order given; x need not ascend.
struct Line {
    std::vector<double> x;
    std::vector<double> y;
    Color color;
    LineStyle style = LineStyle::Solid;
    double width = 1.5; // in points, as are all sizes here
    Marker marker = Marker::None;
    double markerSize = 6;
    std::string label;                // empty: not in the legend
    std::optional<Color> markerColor; // inside its outline
    std::optional<Color> markerEdgeColor;
    bool reachesEdges = false; // the axes fit it with no margin
};

struct Scatter {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<Color> colors; // one for all points, or one each
    std::vector<double> sizes; // diameters: one for all points, or one each
    Marker marker = Marker::Circle;
    std::string label;
    std::vector<Color> edgeColors; // none, one for all points, or one each
    double edgeWidth = 1;
};

// Filled polygons, with NaN between them.
struct Area {
    std::vector<double> x;
    std::vector<double> y;
    Color color;
    std::optional<Color> edgeColor;
    std::string label;
};

// A bar chart or histogram. Bar i spans centers[i] -/+ widths[i] / 2, and bases[i] to bases[i] + heights[i].
struct Bars {
    std::vector<double> centers;
    std::vector<double> widths;
    std::vector<double> bases;
    std::vector<double> heights;
    std::vector<Color> colors; // one for all bars, or one each
    std::optional<Color> edgeColor;
    bool horizontal = false; // centers lie along y
    std::string label;
};

// Unless it is placed elsewhere, pixel (row, column) is centred on x = column, y = row. Axis::inverted on y puts row 0
// at the top.
struct Image {
    int rows = 0;
    int columns = 0;
    std::vector<Color> pixels;  // row by row
    std::vector<double> values; // the numbers behind the pixels; empty for a colour picture
    double firstX = 0;          // the centre of pixel (0, 0)
    double firstY = 0;
    double cellWidth = 1;
    double cellHeight = 1;
    // For an uneven grid, ascending places instead: of the cells' edges or, where there are no more than cells, of the
    // values themselves.
    std::vector<double> xs;
    std::vector<double> ys;
    std::optional<ColorScale> bands; // filled contours: values are blended between their places, and then coloured

    double xOf(double column) const { return xs.empty() ? firstX + column * cellWidth : placeOf(xs, column, columns); }
    double yOf(double row) const { return ys.empty() ? firstY + row * cellHeight : placeOf(ys, row, rows); }
    // Their inverses, which are NaN or out of range outside the image.
    double columnAt(double x) const { return xs.empty() ? (x - firstX) / cellWidth : cellAt(xs, x, columns); }
    double rowAt(double y) const { return ys.empty() ? (y - firstY) / cellHeight : cellAt(ys, y, rows); }

private:
    static double placeOf(const std::vector<double>& places, double cell, int count) {
        const double at =
            std::clamp(cell + (std::ssize(places) > count ? 0.5 : 0), 0.0, static_cast<double>(places.size() - 1));
        return std::lerp(places[static_cast<std::size_t>(at)], places[static_cast<std::size_t>(std::ceil(at))],
                         at - std::floor(at));
    }
    static double cellAt(const std::vector<double>& places, double place, int count) {
        const auto above = std::lower_bound(places.begin() + 1, places.end(), place);
        if (!(place >= places.front()) || above == places.end()) {
            return NAN;
        }
        return static_cast<double>(above - places.begin()) - (*above - place) / (*above - above[-1]) -
               (std::ssize(places) > count ? 0.5 : 0);
    }
};

// A line across the whole plot, which does not widen the other axis.
struct Rule {
    bool horizontal = true;
    double position = 0;
    Color color;
    LineStyle style = LineStyle::Solid;
    double width = 1.5;
    std::string label;
};

enum class Alignment { Start, Center, End }; // left or bottom; middle; right or top

// Words at a place in data coordinates.
struct Note {
    double x = 0;
    double y = 0;
    std::string text;
    Color color;
    double size = 10;
    Alignment horizontal = Alignment::Start;
    Alignment vertical = Alignment::Start;
    double rotation = 0; // in degrees anticlockwise
};

using Mark = std::variant<Line, Scatter, Bars, Image, Rule, Note, Area>;

// What is unset follows the window.
struct Lettering {
    std::optional<double> size;
    std::optional<Color> color;
};

struct Tick {
    double position = 0;
    std::string label;
};

struct Axis {
    std::string label;
    std::optional<double> low; // unset: fit the data
    std::optional<double> high;
    bool inverted = false; // high values at the left, or at the bottom
    bool logarithmic = false;
    bool grid = false;
    std::optional<std::vector<Tick>> ticks; // unset: automatic; empty: none
    double tickRotation = 0;                // of the labels, in degrees anticlockwise
    Lettering labelLettering;
    Lettering tickLettering;
};

enum class LegendPlace { Best, UpperRight, UpperLeft, LowerLeft, LowerRight, Right, Left, Top, Bottom, Center };

struct Colorbar {
    ColorScale scale;
    std::string label;
};

// One plot of a figure, covering a block of the figure's grid.
struct Axes {
    int row = 0;
    int column = 0;
    int rowSpan = 1;
    int columnSpan = 1;
    std::string title;
    Axis x;
    Axis y;
    bool showsAxes = true;    // false after axis("off")
    bool equalScales = false; // one unit is as long on x as on y
    std::vector<Mark> marks;  // back to front
    std::optional<LegendPlace> legend;
    std::optional<Colorbar> colorbar;
    Lettering titleLettering;
    Alignment titleAlignment = Alignment::Center;
    Lettering legendLettering;
    bool isTwin = false; // it lies over the axes before it, shares their x axis, and has its y axis at the right
};

struct Figure {
    std::string title;
    double width = 6.4; // in inches
    double height = 4.8;
    int rows = 1; // some cells of the grid may be empty
    int columns = 1;
    std::vector<Axes> axes;
    std::uint64_t identity = 0; // unless it is 0, this picture replaces an earlier one that has the same
    Lettering titleLettering;
    double dotsPerInch = 100;
    bool hasFormulas = false; // in its labels, what stands between dollar signs is TeX
};

} // namespace td::pyplot
