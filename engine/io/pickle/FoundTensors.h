#pragma once

#include "engine/base/FilePath.h"
#include "engine/io/NamedTensor.h"
#include "engine/io/pickle/Graph.h"

namespace td::io::pickle {

// The tensors and arrays of a graph that was read, each named by the keys that lead to it, as in "model.0.weight".
// One that is the whole graph gets `loneName`. `notices` learns of the values that were passed over.
NamedTensors findTensors(const Graph& graph, const std::string& loneName, const FilePath& path,
                         std::vector<Text>& notices);

} // namespace td::io::pickle
