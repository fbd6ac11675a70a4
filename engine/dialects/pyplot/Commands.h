#pragma once

#include "engine/dialects/pyplot/Drawing.h"
#include "engine/script/binding/Native.h"
#include "engine/tensor/Tensor.h"

// The tables of pyplot's functions, and how they read their arguments.
namespace td::pyplot {

using script::Call;
using script::Value;

// Offered as a function on the current axes or figure, and as a method. Either name may be null.
// The body reads its arguments by name, since a method has one more.
template <class Target>
struct Command {
    const char* functionName;
    const char* methodName;
    const char* signature;
    Value (*body)(Call&, Target&);
    const char* help;
};

std::span<const Command<AxesValue>> markCommands();
std::span<const Command<AxesValue>> imageCommands();
std::span<const Command<AxesValue>> gridCommands();
std::span<const Command<AxesValue>> spreadCommands();
std::span<const Command<AxesValue>> legendCommands();
std::span<const Command<AxesValue>> axisCommands();
std::span<const Command<FigureValue>> figureCommands();

// plt.figure and plt.subplots
Value openFigure(Call& c);
Value openSubplots(Call& c);

Value saveFigure(Call& c, FigureValue& source);
// plt.show, which closes the figures; plt.pause and plt.draw, which do not.
Value showFigures(Call& c);
Value showFrame(Call& c);
// IPython.display
void installDisplay(script::Interpreter& interpreter);

// The label of a mark that is only a part of a series, which a legend passes over.
constexpr const char* unlisted = "_nolegend_";

// Without points, in the look that the call and the format ask for.
Line styledLine(Call& c, AxesValue& axes, std::string_view format);
// The call's xerr and yerr round the points, in their colour and width.
void addErrorBars(Call& c, AxesValue& axes, const Line& points);
// The samples of each series: a list of vectors has one in each item, and a matrix in each column. NaN is left out.
std::vector<Tensor> readSamples(const Value& data, const std::string& functionName);
Tensor readPicture(const Value& value);
// A picture of one channel is coloured by `scale`, or by viridis over its own range.
Image imageOf(const Tensor& picture, const std::optional<ColorScale>& scale);
// left, right, bottom, top
std::vector<double> readExtent(const Value& value);

// The first that the call has of these keywords of **style, or of its fontdict or prop; otherwise None.
Value styleOf(Call& c, std::string_view names);
std::optional<Color> styleColor(Call& c, std::string_view names);
// From a number of points, or a word such as "large".
std::optional<double> fontSizeOf(Call& c, std::string_view names = "fontsize size");
// With the call's font size and colour, where it has them.
Lettering restyled(Call& c, Lettering lettering);
// A length in points.
double readSize(const Value& value);

// Keywords that change only the look, which the window chooses itself, are let through; others are refused.
void acceptCosmetic(Call& c);

// Numbers from a list, an array or a tensor of any shape.
std::vector<double> readNumbers(const Value& value);
// As readNumbers, but words stand for 0, 1, 2, ... and become the axis's ticks.
std::vector<double> readCoordinates(const Value& value, AxesValue& axes, Direction direction);
bool holdsWords(const Value& value);
// `values`, or `count` copies of its only one.
std::vector<double> fitTo(std::size_t count, std::vector<double> values, std::string_view what);

// A name, or three or four numbers from 0 to 1.
Color readColor(const Value& value);
// One colour, or a list of `count`.
std::vector<Color> readColors(const Value& value, std::size_t count);
// With the call's `alpha`, if it has one.
Color fadedBy(Call& c, Color color);
// From the call's `cmap`, `vmin` and `vmax`, or else the range of the values.
ColorScale readColorScale(Call& c, const std::vector<double>& values);
// Empty for None.
std::string readLabel(const Value& value);

LineStyle readLineStyle(const std::string& name);
Marker readMarker(const std::string& name);
// "r--", "bo". Returns whether it names a colour.
bool applyFormat(std::string_view format, Line& line);

} // namespace td::pyplot
