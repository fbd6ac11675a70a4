#pragma once

#include "engine/base/FilePath.h"
#include "engine/dialects/torch/core/Script.h"
#include "engine/io/pickle/Graph.h"

// Between a script's values and the graph of a pickle.
namespace td::torch {

enum class StoragePlace : std::uint8_t { BesidePickle, InPickle };

// Makes `value` the graph's root. Whatever could not be loaded again is a PicklingError.
void pickleInto(io::pickle::Graph& graph, const Value& value, StoragePlace place);

struct UnpicklingOptions {
    FilePath path; // for errors
    bool weightsOnly = false;
    Value mapLocation = {};
    std::string encoding = "ASCII";            // of Python 2's text, or "bytes"
    std::vector<std::string> alsoWeights = {}; // dotted names that `weightsOnly` lets pass
};

// The value of a graph that was read. Only a function given as `mapLocation` is run.
Value unpickle(const io::pickle::Graph& graph, const UnpicklingOptions& options);

} // namespace td::torch
