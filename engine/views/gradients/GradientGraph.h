#pragma once

#include "engine/base/Text.h"
#include "engine/tensor/Scalar.h"

#include <optional>

namespace td {
class Workspace;
}

// A PyTorch graph, a TensorFlow tape or a placeholder graph, and its backward pass, as plain data.
namespace td::gradients {

inline constexpr int mostOperationsShown = 60;
inline constexpr std::size_t mostInputsShown = 12; // of one operation, such as stack

// The start of a tensor, in row-major order. It has no cells if the values are not known.
struct FirstCells {
    std::vector<Scalar> cells;
    std::int64_t count = 0; // of the whole tensor
};

// One tensor of the computation.
struct Box {
    enum class Role { Operation, Leaf, Variable, Placeholder, Constant, LeftOut };

    Role role = Role::Operation;
    std::string name;                               // of a variable that holds it, if any does
    std::string operation;                          // "Mul"
    std::optional<std::vector<std::int64_t>> shape; // absent if unknown; -1 is an unknown size
    FirstCells value;
    std::optional<FirstCells> storedGradient; // what its `.grad` holds now
    std::vector<int> inputs;                  // of later boxes
};

// One step of the backward pass: a gradient reaches a box, and is added to those that came before.
struct Arrival {
    static constexpr int start = -1;
    int from = start;
    int to = 0;
    FirstCells gradient;
    FirstCells total;
};

struct Graph {
    enum class Source { None, Autograd, Tape, Placeholders };

    Source source = Source::None;
    std::vector<Box> boxes; // the result first
    std::vector<Arrival> arrivals;
    bool startsWithOnes = true; // else with what later operations passed back
    std::int64_t operationsLeftOut = 0;
    bool leavesInputsOut = false;
    Text remark; // why something is missing
};

// The graph that the variable is part of, up to the loss that was computed from it. Nothing in the workspace changes.
Graph graphAround(const Workspace& workspace, const std::string& name);

} // namespace td::gradients
