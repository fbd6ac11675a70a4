#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "engine/script/binding/Native.h"

namespace td::pyplot {

// From a name such as "viridis" or "gray_r", or from a colour map object. It spans 0 to 1.
ColorScale readColormap(const script::Value& value);

// matplotlib.cm and matplotlib.colors
void defineColormaps(script::ModuleBuilder& module);
void defineColors(script::ModuleBuilder& module);
void defineGetColormap(script::ModuleBuilder& module);
// `colormaps`, which takes a name in brackets.
script::Value colormapRegistry();

} // namespace td::pyplot
