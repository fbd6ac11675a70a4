#pragma once

#include "engine/script/values/Value.h"
#include "engine/tensor/Tensor.h"

namespace td::trace {

struct NamedTensor {
    std::string name;
    script::Value value;
    Tensor tensor;
};

// The value if it is a tensor, or else the first tensors of a list or tuple: "parts[0]", "best.indices".
std::vector<NamedTensor> tensorsIn(const std::string& name, const script::Value& value);

// The same, but also inside attributes and to some depth: "model.fc1.weight". Runs none of the learner's code.
void addTensorsWithin(const std::string& name, const script::Value& value, std::vector<NamedTensor>& found);

// The source text in a form that can take an index: "x", "x.T", "(x * w)". A long one is cut in the middle.
std::string indexableName(const std::string& text);

} // namespace td::trace
