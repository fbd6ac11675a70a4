#include "engine/script/values/text/FormatSpec.h"

#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::script {
namespace {

constexpr int usualPrecision = 6;

[[gnu::always_inline]] inline bool isOneOf(char letter, std::string_view letters) {
    for (const char one : letters) {
        if (one == letter) {
            return true;
        }
    }
    return false;
}

// Whether it leaves a number's sign and digits as they are.
bool onlyPadsOutside(const FormatSpec& spec) {
    return spec.sign == 0 && spec.grouping == 0 && spec.align != '=' && !spec.zeroFill && !spec.alternate &&
           !spec.positiveZero;
}

void capitalizeDigits(std::string& digits) {
    std::ranges::transform(digits, digits.begin(),
                           [](char letter) { return static_cast<char>(upperCharacter(letter)); });
}

std::string groupedDigits(std::string_view digits, char separator, std::size_t groupSize) {
    std::string grouped;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (at > 0 && (digits.size() - at) % groupSize == 0) {
            grouped += separator;
        }
        grouped += digits[at];
    }
    return grouped;
}

} // namespace

int readFormatNumber(std::string_view text, std::size_t& at) {
    constexpr int largest = 100'000'000;
    int number = 0;
    for (; at < text.size() && digitValue(text[at]) < 10; ++at) {
        number = number * 10 + digitValue(text[at]);
        if (number > largest) {
            throw valueError("the width or precision in this format is too large.");
        }
    }
    return number;
}

FormatSpec::FormatSpec(std::string_view spec) {
    std::size_t at = 0;
    const auto take = [&](std::string_view letters) {
        return at < spec.size() && isOneOf(spec[at], letters) ? spec[at++] : '\0';
    };
    if (const std::size_t fillBytes = bytesOfCharacters(spec, 1);
        fillBytes < spec.size() && isOneOf(spec[fillBytes], "<>^=")) {
        fill = spec.substr(0, fillBytes);
        at = fillBytes;
    }
    align = take("<>^=");
    sign = take("+- ");
    positiveZero = take("z") != 0;
    alternate = take("#") != 0;
    zeroFill = fill.empty() && take("0") != 0;
    width = readFormatNumber(spec, at);
    grouping = take(",_");
    bool valid = true;
    if (take(".") != 0) {
        const std::size_t start = at;
        precision = readFormatNumber(spec, at);
        valid = at > start;
    }
    type = take("bcdeEfFgGnosxX%");
    valid = valid && !(grouping != 0 && isOneOf(type, "nc")) && !(type == 'c' && (sign != 0 || alternate));
    if (!valid || at != spec.size()) {
        throw valueError(Text("invalid format specifier '{}'.", spec))
            .withHint("A typical one is .2f, or >8.3f with a width.");
    }
}

void FormatSpec::refuseType(std::string_view kind) const {
    throw valueError(Text("this format does not apply to a value of type '{}'.", kind))
        .withHint(type == 'd' && kind == "float" ? "d is for integers. Use .0f to show a float without decimals."
                                                 : Text());
}

std::string FormatSpec::pad(std::string_view text, char usualAlign) const {
    const std::size_t missing = width - std::min(width, countCharacters(text));
    const char side = align != 0 ? align : usualAlign;
    const std::size_t before = side == '<' ? 0 : side == '^' ? missing / 2 : missing;
    const std::string_view piece = !fill.empty() ? std::string_view(fill) : zeroFill ? "0" : " ";
    requireRoom(missing, piece.size());
    if (piece.size() == 1) {
        std::string padded(text.size() + missing, piece[0]);
        text.copy(padded.data() + before, text.size());
        return padded;
    }
    std::string padded;
    for (std::size_t i = 0; i <= missing; ++i) {
        padded += i == before ? text : piece;
    }
    return padded;
}

std::string FormatSpec::applyToText(std::string_view text) const {
    if ((type != 0 && type != 's') || sign != 0 || alternate || positiveZero || grouping != 0 || align == '=') {
        refuseType("str");
    }
    return pad(precision < 0 ? text : text.substr(0, bytesOfCharacters(text, precision)), '<');
}

std::string FormatSpec::layOut(bool negative, std::string_view prefix, std::string whole, std::string_view tail) const {
    std::string lead = negative ? "-" : sign == '+' ? "+" : sign == ' ' ? " " : "";
    lead += prefix;
    const bool padsInside = align == '=' || (align == 0 && zeroFill);
    if (grouping != 0 && !whole.empty()) {
        const std::size_t groupSize = isOneOf(type, "boxX") ? 4 : 3;
        const std::size_t room = width - std::min(width, lead.size() + tail.size());
        if (padsInside && (zeroFill || fill == "0") && room > 0) {
            const std::size_t digits = room - (room - 1) / (groupSize + 1);
            whole.insert(0, digits - std::min(digits, whole.size()), '0');
        }
        whole = groupedDigits(whole, grouping, groupSize);
    }
    whole += tail;
    if (!padsInside) {
        return pad(lead + whole, '>');
    }
    FormatSpec inside = *this;
    inside.width -= std::min(width, lead.size());
    return lead + inside.pad(whole, '>');
}

std::string FormatSpec::applyToInteger(std::int64_t number) const {
    if ((type == 'd' || type == 0) && precision < 0 && onlyPadsOutside(*this)) {
        return width == 0 ? std::to_string(number) : pad(std::to_string(number), '>');
    }
    if (isOneOf(type, "eEfFgG%")) {
        return applyToFloat(static_cast<double>(number));
    }
    const int base = type == 'b' ? 2 : type == 'o' ? 8 : isOneOf(type, "xX") ? 16 : 10;
    if (type == 's' || precision >= 0 || positiveZero || (grouping == ',' && base != 10)) {
        refuseType("int");
    }
    if (type == 'c') {
        return pad(encodeCharacter(static_cast<char32_t>(std::min<std::uint64_t>(number, lastCodePoint + 1))), '>');
    }
    const auto bits = static_cast<std::uint64_t>(number);
    char buffer[64];
    std::string digits(buffer, std::to_chars(buffer, std::end(buffer), number < 0 ? 0 - bits : bits, base).ptr);
    if (type == 'X') {
        capitalizeDigits(digits);
    }
    return layOut(number < 0, alternate && base != 10 ? std::string{'0', type} : "", std::move(digits), "");
}

// The g style. With no type at all, a whole number keeps its ".0", and so turns to an exponent one digit sooner.
std::string FormatSpec::generalDigits(double magnitude) const {
    const int significant = precision < 0 ? usualPrecision : std::max(precision, 1);
    const std::string scientific = scientificText(magnitude, significant - 1);
    const std::size_t mark = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(mark + 1));
    const bool fixed = exponent >= -4 && exponent < significant - (type == 0 ? 1 : 0);
    std::string digits = fixed ? fixedText(magnitude, significant - 1 - exponent) : scientific.substr(0, mark);
    if (!alternate && digits.find('.') != std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    if (fixed && type == 0 && digits.find('.') == std::string::npos) {
        digits += ".0";
    }
    return fixed ? digits : digits + scientific.substr(mark);
}

std::string FormatSpec::floatDigits(double magnitude) const {
    if (!std::isfinite(magnitude)) {
        return floatRepr(magnitude);
    }
    const int decimals = precision < 0 ? usualPrecision : precision;
    std::string digits = isOneOf(type, "fF%")         ? fixedText(magnitude, decimals)
                         : isOneOf(type, "eE")        ? scientificText(magnitude, decimals)
                         : type == 0 && precision < 0 ? floatRepr(magnitude)
                                                      : generalDigits(magnitude);
    if (alternate && digits.find('.') == std::string::npos) {
        digits.insert(std::min(digits.find('e'), digits.size()), ".");
    }
    return digits;
}

std::string FormatSpec::applyToFloat(double number) const {
    if (type == 'f' && std::isfinite(number) && onlyPadsOutside(*this)) {
        const int decimals = precision < 0 ? usualPrecision : precision;
        return width == 0 ? fixedText(number, decimals) : pad(fixedText(number, decimals), '>');
    }
    if (isOneOf(type, "bcdosxX")) {
        refuseType("float");
    }
    std::string digits = floatDigits(std::abs(type == '%' ? number * 100 : number));
    const bool showsZero = digits.find_first_not_of("0.") == digits.find('e');
    const bool negative = std::signbit(number) && !std::isnan(number) && !(positiveZero && showsZero);
    if (isOneOf(type, "EFG")) {
        capitalizeDigits(digits);
    }
    digits += type == '%' ? "%" : "";
    const std::size_t wholeSize = std::min(digits.find_first_not_of("0123456789"), digits.size());
    return layOut(negative, "", digits.substr(0, wholeSize), std::string_view(digits).substr(wholeSize));
}

} // namespace td::script
