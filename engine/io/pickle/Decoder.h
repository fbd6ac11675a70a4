#pragma once

#include "engine/io/pickle/Graph.h"
#include "engine/io/pickle/Input.h"

namespace td::io::pickle {

// Adds the next pickle of `input`, in any protocol, to `graph`, and returns its value. A call of anything but a Maker
// is refused. Its Storages are still without elements, and its extent is unchecked: see TorchFile.h.
Item decode(Input& input, Graph& graph);

} // namespace td::io::pickle
