#pragma once

#include "engine/dialects/pyplot/FigureFile.h"

#include <memory>

// The one function of the module that draws figures for the command line, which so needs Qt only when it draws.
namespace td::cli {

using LayOutFigure = void (*)(const std::shared_ptr<const pyplot::Figure>& figure, const pyplot::FigureFile& file,
                              pyplot::FigureEncoder& encoder);
constexpr const char* layOutFigureSymbol = "tensordeskLayOutFigure";

} // namespace td::cli
