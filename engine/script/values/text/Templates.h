#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// pattern.format(...)
std::string fillBraces(std::string_view pattern, const Arguments& arguments);

// pattern % values
std::string fillPercents(std::string_view pattern, const Value& values);

// {value!conversion:spec}, where the conversion is r, s, a or 0 for none.
std::string formatField(const Value& value, char conversion, std::string_view spec);

} // namespace td::script
