#pragma once

#include "engine/session/Snapshots.h"
#include "engine/views/inspect/Tile.h"

#include <string_view>

// The statements behind what is done to the cells of a grid.
namespace td::forms {

struct CellBlock {
    inspect::Plane plane;
    inspect::Stretch rows;
    inspect::Stretch columns;
};

// What picks the block between brackets: "0:2, 1:3". It keeps both of the plane's axes.
std::string subscriptOf(const CellBlock& block, const std::vector<std::int64_t>& shape);

struct CellEdit {
    std::string code;
    Text note; // why it is not a plain assignment
};

// One value fills the block, and a table starts at its first cell. `isOneValue` takes the text as it is, tabs and all.
// `spareName` is for a new tensor that cannot take the old one's name.
// Throws an Error that says why, if the values do not fit or the tensor's dtype cannot hold them.
CellEdit writeCellEdit(const VariableSummary& tensor, CellBlock block, std::string_view typed, bool isOneValue,
                       const std::string& spareName);

} // namespace td::forms
