#pragma once

#include "engine/dialects/pyplot/Figure.h"

#include <functional>

namespace td::pyplot {

// How savefig wants a figure written.
struct FigureFile {
    enum class Format { Png, Svg, Pdf, Jpeg };

    Format format = Format::Png;
    double dotsPerInch = 100;
    Color background{255, 255, 255};
};

// The slow half of drawing a figure that has been laid out. It gives the file's bytes, on any thread.
using FigureEncoder = std::function<std::string()>;

} // namespace td::pyplot
