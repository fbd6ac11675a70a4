#pragma once

#include <complex>
#include <optional>
#include <string>
#include <string_view>

// What the text of one cell means.
namespace td::io {

// Without the spaces, tabs and no-break spaces around it.
std::string_view strippedOfBlanks(std::string_view text);
// The same, but quick for the usual cell, which has none.
inline std::string_view withoutBlanks(std::string_view text) {
    const auto isVisibleAscii = [](char letter) { return static_cast<signed char>(letter) > ' '; };
    return text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back())) ? text
                                                                                         : strippedOfBlanks(text);
}

// A number as programs write it, such as -1.5e3, nan or inf, with nothing around it.
bool readPlainNumber(std::string_view text, double& number);

// Also as people write it: 1,234.50, 1 234,5, $12, 15%, (3) or −3.
std::optional<double> readNumber(std::string_view text, char decimalMark);
std::optional<std::int64_t> readWholeNumber(std::string_view text);
// As NumPy writes it: (1+2j).
std::optional<std::complex<double>> readComplexNumber(std::string_view text);
// With either decimal mark, or complex.
bool couldBeNumber(std::string_view text);

// Empty, NA, NaN, null and their like.
bool isMissingCell(std::string_view text);

// For a message: cut short if it is long.
std::string excerptOf(std::string_view text);

} // namespace td::io
