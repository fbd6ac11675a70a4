#pragma once

#include <memory>
#include <string>
#include <vector>

namespace td {

namespace pyplot {
struct Figure;
}

// What a saved workspace holds of the window.
struct WindowContents {
    struct ShownFigure {
        int number = 1;
        std::shared_ptr<const pyplot::Figure> figure;
    };
    // A stretch of the console's text in one colour, which is named for its use: "text", "error", "keyword", ...
    struct ConsolePiece {
        std::string role;
        std::string text;
    };

    std::vector<ShownFigure> figures;
    std::vector<ConsolePiece> console;
};

} // namespace td
