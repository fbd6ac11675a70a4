#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace td::script {

// As Python's repr: the shortest digits that read back the same, "1e-05", "3.0", "inf".
std::string floatRepr(double number);

// As printf's %e and %f, in any locale.
std::string scientificText(double number, int decimals);
std::string fixedText(double number, int decimals);

// The value of a digit or a letter in bases up to 36; 36 for any other character.
int digitValue(char digit);

// As Python's float(text) and int(text, base); nullopt if it is no number. An int too large is an OverflowError.
std::optional<double> parseFloat(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text, int base);

} // namespace td::script
