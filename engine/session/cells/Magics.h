#pragma once

#include "engine/base/Text.h"

// What IPython adds to Python in a cell: %magics, !shell lines and name?
namespace td {

struct CellCode {
    // %time, or %timeit, which also has its `code`.
    struct Timing {
        int line = 0; // 0 for the whole cell
        bool repeats = false;
        std::string code;
        std::int64_t loops = 0; // 0 to choose
        std::int64_t runs = 7;
    };

    std::string python; // with the same line numbers; what is not Python is a comment
    std::vector<Timing> timings;
    std::vector<Text> notices; // of what was passed over
};

CellCode readMagics(std::string_view source);

// Follows brackets, strings and backslashes from line to line.
class LineScanner {
public:
    bool isBetweenStatements() const { return depth_ <= 0 && quote_.empty() && !continues_; }
    bool isInString() const { return !quote_.empty(); }
    // Returns the line without its comment.
    std::string_view pass(std::string_view line);

private:
    int depth_ = 0;
    std::string quote_;
    bool continues_ = false;
};

} // namespace td
