#pragma once

#include "engine/forms/operations/Setting.h"

// Reads the fields of an operation's form. Nothing that is typed can call a function or start another statement,
// because the preview runs half-typed code. Each function throws a ValueError that says what is wrong.
namespace td::forms {

// Whether it is a variable's name, perhaps followed by attributes and subscripts: "w.grad", "parts[0]".
bool isReference(std::string_view text);

// What stands between the commas outside brackets, without surrounding space.
std::vector<std::string> itemsOf(std::string_view text);

// For a field that holds no tensor.
std::string plainFieldCode(const FormField& field, const std::string& text, const Setting& setting);

// A number or a list of them as a tensor. With `holdsData` it takes the subject's dtype, if that can hold it.
std::string typedTensorCode(const std::string& text, const Setting& setting, bool mayStayNumber, bool holdsData);

} // namespace td::forms
