#pragma once

#include "engine/ops/cells/Following.h"

#include <functional>

namespace td::cells {

// The arithmetic of one cell, written twice.
struct Working {
    std::string withNames;  // "a[1, 0] + b[2]"
    std::string withValues; // "20 + 2"
};

struct Spelling {
    std::function<std::string(std::size_t operand, const Shape& cell)> ofCell;
    std::function<std::string(const Scalar&)> ofValue;
};

// A long sum shows its first terms and an ellipsis. Empty if it would be too long to read all the same, or if no cell
// of an operand takes part.
std::optional<Working> workingOf(const Chain& chain, std::size_t result, std::int64_t address,
                                 const Spelling& spelling);

} // namespace td::cells
