#include "engine/io/table/Cells.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace td::io {
namespace {

using Signs = std::span<const std::string_view>;

constexpr std::string_view cellBlanks[] = {" ", "\t", "\u00A0", "\u202F", "\u2009", "\u3000", "\u200B"};
constexpr std::string_view groupSigns[] = {",", ".", " ", "'", "\u2019", "\u00A0", "\u202F", "\u2009"};
constexpr std::string_view minusSigns[] = {"-", "\u2212", "\u2013"};
constexpr std::string_view currencySigns[] = {"US$", "HK$", "NT$", "R$",  "CN¥", "$",   "€",   "£",   "¥",  "￥",
                                              "₹",   "₩",   "₽",   "USD", "EUR", "GBP", "CNY", "RMB", "CHF"};

// Removes one of the signs from the text's start, and returns it.
std::string_view takeFirst(std::string_view& text, Signs signs) {
    for (const std::string_view sign : signs) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return sign;
        }
    }
    return {};
}

std::string_view takeLast(std::string_view& text, Signs signs) {
    for (const std::string_view sign : signs) {
        if (text.ends_with(sign)) {
            text.remove_suffix(sign.size());
            return sign;
        }
    }
    return {};
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits =
        text.substr(0, std::find_if_not(text.begin(), text.end(), isDecimalDigit) - text.begin());
    text.remove_prefix(digits.size());
    return digits;
}

// Moves the digits before the decimal mark into `plain`. False unless they are grouped properly: by one sign, in
// threes, or as in India in twos before the last three.
bool takeWholePart(std::string_view& text, char decimalMark, std::string& plain) {
    std::string_view group = takeDigits(text);
    plain += group;
    const bool mayLead = !group.empty() && group.size() <= 3 && group[0] != '0';
    std::string_view firstSign;
    while (!text.empty() && text[0] != decimalMark) {
        const std::string_view sign = takeFirst(text, groupSigns);
        if (sign.empty()) {
            break;
        }
        firstSign = firstSign.empty() ? sign : firstSign;
        group = takeDigits(text);
        plain += group;
        if (!mayLead || sign != firstSign || (group.size() != 3 && !(group.size() == 2 && sign == ","))) {
            return false;
        }
    }
    return firstSign.empty() || group.size() == 3;
}

// Most cells are like -12.345. With at most 15 digits, both terms of the division are exact, and so it rounds
// correctly.
bool readShortDecimal(std::string_view text, double& number) {
    static constexpr double powersOfTen[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                             1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    if (text.empty() || text.size() > std::size(powersOfTen)) {
        return false;
    }
    const char* const end = text.data() + text.size();
    const bool isNegative = text[0] == '-';
    const char* next = text.data() + (isNegative ? 1 : 0);
    std::int64_t digits = 0;
    const auto takeRun = [&] {
        const char* const start = next;
        for (; next != end && isDecimalDigit(*next); ++next) {
            digits = digits * 10 + (*next - '0');
        }
        return next - start;
    };
    if (takeRun() == 0) {
        return false;
    }
    number = static_cast<double>(digits);
    if (next != end && *next == '.') {
        ++next;
        const std::ptrdiff_t decimals = takeRun();
        number = static_cast<double>(digits) / powersOfTen[decimals];
    }
    number *= isNegative ? -1 : 1;
    return next == end;
}

// from_chars reports only that a number is out of range. Its exponent, or else its first digit, tells which way.
double beyondRange(std::string_view text) {
    const std::size_t exponent = text.find_first_of("eE");
    const bool isTiny = exponent != std::string_view::npos ? text[exponent + 1] == '-'
                                                           : text.find('.') < text.find_first_of("123456789");
    return std::copysign(isTiny ? 0 : HUGE_VAL, text[0] == '-' ? -1 : 1);
}

} // namespace

std::string_view strippedOfBlanks(std::string_view text) {
    while (!takeFirst(text, cellBlanks).empty()) {
    }
    while (!takeLast(text, cellBlanks).empty()) {
    }
    return text;
}

std::string withoutFullWidth(std::string_view text) {
    std::string narrow;
    while (!text.empty()) {
        const bool isLow = text.size() > 2 && text.starts_with("\xEF\xBC");
        const bool isHigh = text.size() > 2 && text.starts_with("\xEF\xBD") && (text[2] & 0x3F) < 0x1F;
        narrow += isLow || isHigh ? static_cast<char>((text[2] & 0x3F) + (isLow ? ' ' : '`')) : text[0];
        text.remove_prefix(isLow || isHigh ? 3 : 1);
    }
    return narrow;
}

bool readPlainNumber(std::string_view text, double& number) {
    if (readShortDecimal(text, number)) {
        return true;
    }
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') {
        text.remove_prefix(1);
    }
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure == std::errc::invalid_argument || end != text.data() + text.size() || text.back() == ')') {
        return false;
    }
    if (failure == std::errc::result_out_of_range) [[unlikely]] {
        number = beyondRange(text);
    }
    return true;
}

std::optional<double> readNumber(std::string_view text, char decimalMark) {
    const std::string narrow = text.find('\xEF') == std::string_view::npos ? "" : withoutFullWidth(text);
    text = narrow.empty() ? text : narrow;
    bool isNegative = text.starts_with('(') && text.ends_with(')'); // as accountants write it
    text = isNegative ? text.substr(1, text.size() - 2) : text;
    isNegative = isNegative || !takeFirst(text, minusSigns).empty();
    text.remove_prefix(!isNegative && text.starts_with('+') ? 1 : 0);
    const bool isPercent = text.ends_with('%');
    text.remove_suffix(isPercent ? 1 : 0);
    if (!isPercent && takeFirst(text, currencySigns).empty()) {
        takeLast(text, currencySigns);
    }
    text = withoutBlanks(text);
    isNegative = isNegative || !takeFirst(text, minusSigns).empty();

    std::string plain = isNegative ? "-" : "";
    if (!takeWholePart(text, decimalMark, plain) || (plain.size() == (isNegative ? 1 : 0) && text.starts_with('+'))) {
        return std::nullopt;
    }
    if (text.starts_with(decimalMark)) {
        text.remove_prefix(1);
        plain.append(".").append(takeDigits(text));
    }
    const bool isFortran = text.starts_with("D+") || text.starts_with("D-");
    plain.append(isFortran ? "e" : "").append(text.substr(isFortran ? 1 : 0)).append(isPercent ? "e-2" : "");
    double number = 0;
    return text.find('.') == std::string_view::npos && readPlainNumber(plain, number) ? std::optional(number)
                                                                                      : std::nullopt;
}

std::optional<std::int64_t> readWholeNumber(std::string_view text) {
    text.remove_prefix(text.size() > 1 && text[0] == '+' && text[1] != '-' ? 1 : 0);
    std::int64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<std::complex<double>> readComplexNumber(std::string_view text) {
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
    }
    if (!text.ends_with('j')) {
        return std::nullopt;
    }
    text.remove_suffix(1);
    double real = 0;
    double imaginary = 0;
    for (std::size_t sign = 1; sign < text.size() && sign < 400; ++sign) {
        if ((text[sign] == '+' || text[sign] == '-') && readPlainNumber(text.substr(0, sign), real) &&
            readPlainNumber(text.substr(sign), imaginary)) {
            return std::complex(real, imaginary);
        }
    }
    return std::nullopt;
}

bool couldBeNumber(std::string_view text) {
    double number = 0;
    return readPlainNumber(text, number) || readNumber(text, '.') || readNumber(text, ',') || readComplexNumber(text);
}

std::string_view currencyOf(std::string_view text) {
    const auto* sign = std::find_if(std::begin(currencySigns), std::end(currencySigns),
                                    [&](std::string_view each) { return text.find(each) != std::string_view::npos; });
    return sign == std::end(currencySigns) ? "" : *sign == "￥" ? "¥" : *sign;
}

} // namespace td::io
