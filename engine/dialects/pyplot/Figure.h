#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What a script drew with pyplot, as plain data that may cross threads. Default colours are already chosen.
// All text is the user's own: show it as plain text. Values may be NaN or infinite, which are left undrawn.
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
};

enum class LineStyle { None, Solid, Dashed, Dotted, DashDot };
enum class Marker { None, Point, Circle, Square, Diamond, TriangleUp, TriangleDown, Plus, Cross, Star };

// Points joined in the order given; x need not ascend.
struct Line {
    std::vector<double> x;
    std::vector<double> y;
    Color color;
    LineStyle style = LineStyle::Solid;
    double width = 1.5; // in points, as are all sizes here
    Marker marker = Marker::None;
    double markerSize = 6;
    std::string label; // empty: not in the legend
};

struct Scatter {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<Color> colors; // one for all points, or one each
    std::vector<double> sizes; // diameters: one for all points, or one each
    Marker marker = Marker::Circle;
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

    double xOf(double column) const { return firstX + column * cellWidth; }
    double yOf(double row) const { return firstY + row * cellHeight; }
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
};

using Mark = std::variant<Line, Scatter, Bars, Image, Rule, Note>;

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
};

struct Figure {
    std::string title;
    double width = 6.4; // in inches
    double height = 4.8;
    int rows = 1; // some cells of the grid may be empty
    int columns = 1;
    std::vector<Axes> axes;
    std::uint64_t identity = 0; // unless it is 0, this picture replaces an earlier one that has the same
};

} // namespace td::pyplot
