#pragma once

#include "app/cli/drawing/Prose.h"
#include "engine/dialects/pyplot/FigureFile.h"

#include <memory>

// The functions of the module that draws for the command line, which so needs Qt only when it draws.
namespace td::cli {

using LayOutFigure = void (*)(const std::shared_ptr<const pyplot::Figure>& figure, const pyplot::FigureFile& file,
                              pyplot::FigureEncoder& encoder);
constexpr const char* layOutFigureSymbol = "tensordeskLayOutFigure";

using FindUnshown = void (*)(const std::string& markdown, const PictureReader& read, std::vector<Unshown>& found);
constexpr const char* findUnshownSymbol = "tensordeskFindUnshown";

} // namespace td::cli
