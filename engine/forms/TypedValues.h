#pragma once

#include "engine/base/Error.h"

#include <cstdint>
#include <string_view>

// Reads what a learner types or pastes into a form. Each result is spelt anew from the parsed value, so no typed
// character reaches a statement as code. Each function throws a ValueError that says what is wrong.
namespace td::forms {

struct TypedNumber {
    enum class Kind { Bool, Integer, Real, Complex };
    Kind kind = Kind::Integer;
    double value = 0; // the real part
    std::string code; // "7", "0.5", "True", "float('nan')", "1.0+2.0j"
};

struct TypedValues {
    std::vector<std::int64_t> shape;
    std::vector<std::string> cells; // as code, row by row
};

TypedNumber readNumber(std::string_view text);
std::int64_t readWholeNumber(std::string_view text);

// "2, 3", "2 x 3", "2 3" or "(2, 3)". "()" is a scalar's shape.
std::vector<std::int64_t> readShape(std::string_view text);

// Nested brackets, or a row to a line with tabs, commas or spaces between the cells, as a spreadsheet copies them.
TypedValues readValues(std::string_view text);

// A Python list, in which long tables take a line for each row.
std::string listCode(const TypedValues& values);

} // namespace td::forms
