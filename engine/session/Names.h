#pragma once

#include <string>
#include <string_view>

namespace td {

// `text` without surrounding space, if a variable may have that name. Otherwise it throws an Error that says why.
std::string readName(std::string_view text);

} // namespace td
