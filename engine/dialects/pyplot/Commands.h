#pragma once

#include "engine/dialects/pyplot/Drawing.h"
#include "engine/script/binding/Native.h"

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
std::span<const Command<AxesValue>> axisCommands();
std::span<const Command<FigureValue>> figureCommands();

// plt.figure and plt.subplots
Value openFigure(Call& c);
Value openSubplots(Call& c);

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
