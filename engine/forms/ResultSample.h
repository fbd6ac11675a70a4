#pragma once

#include "engine/session/Snapshots.h"
#include "engine/views/inspect/Tile.h"

namespace td {
class Workspace;
}

namespace td::forms {

// Making a tensor, a product or a convolution is not tried out on more cells than this.
constexpr double mostCellsTriedOut = 2e6;

// What a form's code would make.
struct ResultSample {
    VariableSummary tensor; // of a tuple or a list, its first member
    std::int64_t memberCount = 0;
    bool isTooLarge = false; // it was given up, and there is nothing else
    inspect::Tile corner;    // of its last two axes
};

// Runs the code and takes it back, seeds included. Throws the code's Error.
ResultSample sampleResult(const Workspace& workspace, const std::string& code, const std::string& name,
                          std::int64_t side);

} // namespace td::forms
