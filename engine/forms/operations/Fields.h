#pragma once

#include "engine/forms/operations/OperationForms.h"

namespace td::forms {

// The fields for parameters that are written as in a declaration: "input, dim, keepdim=False".
// A parameter's kind follows from its name and its default. A pointwise operation's operands are those without one.
std::vector<FormField> fieldsOf(const ops::Operation& operation, std::string_view parameters);

// Gives the fields their labels, and says which take plain numbers, once the pattern is known.
void fitFieldsToPattern(const ops::Operation& operation, Dialect dialect, Spelling& spelling);

} // namespace td::forms
