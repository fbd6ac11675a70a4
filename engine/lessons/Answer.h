#pragma once

#include "engine/dialects/common/TensorValue.h"

namespace td {

// A copy of what a variable held, which outlives the code that made it.
struct Answer {
    enum class Kind { Missing, Tensor, Number, Sequence, Other };
    Kind kind = Kind::Missing;
    std::string typeName;
    dialects::Framework framework = dialects::Framework::NumPy;
    Shape shape;
    DType dtype = DType::Float64;
    std::vector<Scalar> cells; // of a tensor, or the one number
    std::vector<Answer> items;
    std::string printed; // of all but a tensor
};

// Needs a current interpreter. The cells of a tensor are left out unless it is of the shape that is `wanted`.
Answer answerOf(const script::Value& value, const Answer* wanted = nullptr);

struct Strictness {
    bool comparesValues = true;
    double tolerance = 1e-5; // of floats, relative to the largest wanted value
};

// Says in a sentence the first way in which the variable `name` is not as wanted; empty if there is none.
Text differenceOf(const std::string& name, const Answer& got, const Answer& wanted, const Strictness& strictness);

} // namespace td
