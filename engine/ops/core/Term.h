#pragma once

#include "engine/tensor/Tensor.h"

namespace td::ops {

// A Python number as an operand: a 0-d host tensor that holds it exactly and says isNumber().
Tensor number(Scalar value);

// A parameter that takes a tensor or a number.
class Term : public Tensor {
public:
    Term() = default;
    Term(Tensor tensor) : Tensor(std::move(tensor)) {}
    Term(Scalar value) : Tensor(number(value)) {}
    Term(double value) : Tensor(number(value)) {}
    template <std::integral Integer>
    Term(Integer value) : Tensor(number(value)) {}
};

} // namespace td::ops
