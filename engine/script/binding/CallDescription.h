#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

struct CallDescription {
    std::string signature; // "zeros(*size, dtype=None)"; empty for what is no function or class
    std::string words;     // its help or its docstring
};

CallDescription describeCall(std::string_view name, const Value& function);

// What help(value) and `value?` print.
std::string helpOn(const Value& value);

} // namespace td::script
