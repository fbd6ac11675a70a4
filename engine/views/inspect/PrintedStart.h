#pragma once

#include "engine/views/inspect/TorchSharpPrint.h"

namespace td {
class Workspace;
}

namespace td::inspect {

// The first bytes of what print(name) writes. A list, tuple or dict takes time only for the items that fit.
Printout startOfPrinted(const Workspace& workspace, const std::string& name, std::size_t mostBytes);

} // namespace td::inspect
