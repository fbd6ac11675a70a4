#pragma once

#include <complex>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// What the text of one cell means.
namespace td::io {

inline bool isDecimalDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Only ASCII letters have a case here.
bool equalsIgnoringCase(std::string_view left, std::string_view right);
bool isOneOf(std::string_view text, std::span<const std::string_view> words);

// Without the spaces, tabs and no-break spaces around it.
std::string_view strippedOfBlanks(std::string_view text);
// The same, but quick for the usual cell, which has none.
inline std::string_view withoutBlanks(std::string_view text) {
    const auto isVisibleAscii = [](char letter) { return static_cast<signed char>(letter) > ' '; };
    return text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back())) ? text
                                                                                         : strippedOfBlanks(text);
}

// With ASCII for the full-width digits, letters and signs that a Chinese input method types.
std::string withoutFullWidth(std::string_view text);

// A number as programs write it, such as -1.5e3, nan or inf, with nothing around it.
bool readPlainNumber(std::string_view text, double& number);

// Also as people write it: 1,234.50, 1 234,5, $12, 15%, (3) or −3.
std::optional<double> readNumber(std::string_view text, char decimalMark);
std::optional<std::int64_t> readWholeNumber(std::string_view text);
// As NumPy writes it: (1+2j).
std::optional<std::complex<double>> readComplexNumber(std::string_view text);
// With either decimal mark, or complex.
bool couldBeNumber(std::string_view text);

// The sign or code that readNumber takes off, if any.
std::string_view currencyOf(std::string_view text);

// True or False, in any case.
std::optional<bool> readTruth(std::string_view text);

struct Quantity {
    std::string_view number;
    std::string_view unit;
};
// 170cm, 1,5 km/h or 89平米.
std::optional<Quantity> splitUnit(std::string_view text);
// Such as kg, m/s or 元.
bool isUsualUnit(std::string_view text);
// Whether it is a quantity in such a unit, of more than one letter: 3A may be a seat.
bool hasUsualUnit(std::string_view text);
// But for case and a plural's s.
bool isSameUnit(std::string_view left, std::string_view right);

// A number, a truth value, a date or a quantity.
bool couldBeValue(std::string_view text);

// Whether it starts with what a spreadsheet shows for a formula that failed, such as #DIV/0!.
bool startsAsSheetError(std::string_view text);
// Empty, NA, NaN, null, ? and their like, or a spreadsheet's error.
bool isMissingCell(std::string_view text);

// For a message: cut short if it is long.
std::string excerptOf(std::string_view text);
// For a message: the first few, between commas.
std::string listedBriefly(std::span<const std::string> items);

} // namespace td::io
