#pragma once

#include "engine/dialects/common/TensorValue.h"

namespace td {

// A copy of what a variable held, which outlives the code that made it.
struct Answer {
    enum class Kind { Missing, Tensor, Number, Sequence, Function, Other };
    Kind kind = Kind::Missing;
    std::string typeName;
    dialects::Framework framework = dialects::Framework::NumPy;
    Shape shape;
    DType dtype = DType::Float64;
    std::vector<Scalar> cells; // of a tensor, or the one number; a student copy has only some, evenly spread
    std::vector<Answer> items;
    std::string printed;    // of a function or any other object; empty if that does not count
    bool hasValues = true;  // or else only its form counts
    double largestCell = 0; // also of those that are left out
};

// Where among `all` cells the one of this number lies, if only some are `kept`.
std::size_t spreadPosition(std::size_t number, std::size_t kept, std::size_t all);

// Needs a current interpreter. The cells of a tensor are left out unless it is of the shape that is `wanted`.
Answer answerOf(const script::Value& value, const Answer* wanted = nullptr);

// A variable or a call, with what the solution makes of it.
struct WantedResult {
    std::string expression;
    Answer answer;
    bool isGuess = false; // a call that TensorDesk made up, which a right answer need not be able to take
};
// On one set of inputs.
using WantedResults = std::vector<WantedResult>;

struct Strictness {
    bool comparesValues = true;
    double tolerance = 1e-5; // of floats, relative to the largest wanted value
};

// Says in a sentence the first way in which the variable `name` is not as wanted; empty if there is none.
Text differenceOf(const std::string& name, const Answer& got, const Answer& wanted, const Strictness& strictness);

} // namespace td
