#pragma once

#include "engine/ops/core/Operation.h"
#include "engine/session/Snapshots.h"

#include <array>

namespace td::script {
class Interpreter;
}

// A form for each declared operation, derived from its declaration and from the names that each dialect has.
namespace td::forms {

enum class FieldKind {
    Tensor,    // a variable, a number or a list of numbers
    Tensors,   // several variables, or one that holds a list of them
    Numbers,   // one number or several
    Sizes,     // whole numbers, which are a list even if there is only one
    Flag,      // True or False
    Choice,    // one of a few words
    Subscript, // what stands between brackets
    Equation,  // of einsum
};

struct FormField {
    std::string name;
    std::string label; // the dialect's own word for it
    FieldKind kind = FieldKind::Numbers;
    std::string declaredDefault; // empty if it must be given
    std::vector<std::string> choices;
    bool takesPlainNumber = false; // otherwise a number is first made a tensor
};

// An operation in one dialect. In `pattern`:
//     {dim}          is that field's code, in parentheses where it needs them
//     {*size}        is its items without their brackets
//     {, axis=dim}   is left out while the field has its declared default
//     {@swapped}     is worked out from the fields: see Pieces.cpp
struct Spelling {
    std::string pattern; // empty if the dialect lacks the operation
    std::vector<FormField> fields;
    Text help;
    bool isInPlace = false; // the pattern is the whole statement

    // The field that the selected variable goes into; null if the operation takes no tensor.
    const FormField* subject() const;
    // "a + b" for an operator, and otherwise the function's name, such as "tf.reduce_sum".
    std::string sample() const;
};

struct OperationForm {
    std::string name;
    ops::Family family = ops::Family::Pointwise;
    std::array<Spelling, 2> spellings;

    const Spelling& in(Dialect dialect) const { return spellings[static_cast<std::size_t>(dialect)]; }
};

// In the order of ops::operations(), then nn::operations().
std::vector<OperationForm> operationForms(script::Interpreter& interpreter);

} // namespace td::forms
