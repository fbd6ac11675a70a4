#pragma once

#include "engine/io/NamedTensor.h"

// A workspace file as a plain collection of tensors, for `show` and `convert`.
namespace td {

class Workspace;

struct LooseTensors {
    // Variables under their names, and what lies inside others under a path: "w.grad", "model.0.weight", "pair.1".
    io::NamedTensors tensors;
    std::vector<std::string> otherVariables; // those with no tensor of numbers in them
};

LooseTensors looseTensorsOf(const Workspace& workspace);

// Makes each a PyTorch tensor. The names must be identifiers.
void addAsVariables(Workspace& workspace, const io::NamedTensors& tensors);

} // namespace td
