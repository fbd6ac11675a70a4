#pragma once

#include <string>
#include <string_view>

namespace td::notebook {

std::string toBase64(std::string_view bytes);
// Passes over line ends and anything else that is no digit of base 64.
std::string fromBase64(std::string_view text);

} // namespace td::notebook
