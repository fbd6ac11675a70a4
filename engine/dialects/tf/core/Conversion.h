#pragma once

#include "engine/dialects/tf/core/ElementType.h"
#include "engine/tensor/Tensor.h"

// From a script's values to tensors, by TensorFlow's rules.
namespace td::tf {

// The contents of an ordinary tensor, of numbers or of strings.
struct Dense {
    Dense() = default;
    Dense(Tensor tensor, bool isText = false) : tensor(std::move(tensor)), isText(isText) {}

    ElementType type() const { return isText ? ElementType::text() : tensor.dtype(); }

    Tensor tensor;
    bool isText = false;
};

// Python and NumPy data take the `wanted` dtype, or fail with a TypeError if that would lose a fraction.
// A tensor, or a list with one in it, keeps its own dtype. A Variable gives its present value, watched by the tapes.
Dense toDense(const Value& value, std::optional<ElementType> wanted = {});
// The same, but a tensor of another dtype than `wanted` is a ValueError.
Dense toDenseOfType(const Value& value, std::optional<ElementType> wanted);

// The dtype of a tensor or Variable, or of the first one in a list.
std::optional<ElementType> fixedTypeOf(const Value& value);

// One integer, or a list, TensorShape or vector of them.
Shape readIntegers(const Value& value);

} // namespace td::tf
