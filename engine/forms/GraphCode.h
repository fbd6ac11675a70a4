#pragma once

#include "engine/session/Snapshots.h"
#include "engine/tensor/DType.h"

#include <span>

// The form for a graph of placeholders without its widgets: what it asks for, and the TensorFlow code that it writes.
namespace td::forms {

struct GraphOperation {
    enum class Second { Nothing, Operand, Axis, OptionalAxis };
    const char* name;
    const char* function;
    Second second;
};

std::span<const GraphOperation> graphOperations();

// All texts are as typed.
struct GraphInput {
    std::string name;
    std::string shape; // None, ? or -1 is any length; empty is any shape
    std::string values;
};

struct GraphStep {
    std::string name;
    std::string operation;
    std::string first; // a placeholder, an earlier step or a number
    std::string second;
};

struct GraphOrder {
    DType dtype = DType::Float32;
    std::vector<GraphInput> inputs;
    std::vector<GraphStep> steps; // the last is fetched
    std::string resultName;
};

struct GraphCode {
    std::string building;           // the graph and its session
    std::string running;            // feeds it and fetches the last step
    std::vector<std::string> built; // the variables that `building` makes
    std::string lastStep;
    std::string resultName;
};

// Throws an Error whose `operation` names the field at fault: "input0.shape", "step1.first" or "result".
GraphCode writeGraphCode(const GraphOrder& order);

} // namespace td::forms
