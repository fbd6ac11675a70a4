#pragma once

#include "engine/session/Snapshots.h"

#include <string_view>

namespace td::forms {

// How a dialect writes an operation, where that does not follow from the declaration.
struct ListedSpelling {
    std::string_view operation;
    std::string_view pattern;         // as for Spelling; a leading ! marks a statement that works in place
    std::string_view parameters = {}; // in place of the declared ones
    Text help = {};                   // where it does something else than the declaration says
};

// Null if none is listed.
const ListedSpelling* listedSpelling(std::string_view operation, Dialect dialect);

} // namespace td::forms
