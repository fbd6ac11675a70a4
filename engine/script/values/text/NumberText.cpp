#include "engine/script/values/text/NumberText.h"

#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Unicode.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace td::script {
namespace {

constexpr std::size_t longestFloatText = 330; // without its decimals

std::string textWithDecimals(double number, std::chars_format style, int decimals) {
    requireRoom(decimals);
    std::string text(longestFloatText + decimals, '\0');
    text.resize(std::to_chars(text.data(), text.data() + text.size(), number, style, decimals).ptr - text.data());
    return text;
}

// An everyday float is a 53-bit integer over a power of two, so 128 bits round it exactly. Nullopt for the others.
std::optional<std::string> everydayFixedText(double number, int decimals) {
    constexpr int mostDecimals = 12;
    const double magnitude = std::abs(number);
    if (decimals < 0 || decimals > mostDecimals || !(magnitude >= 0x1p-60 && magnitude < 1e7)) {
        return std::nullopt;
    }
    const auto bits = std::bit_cast<std::uint64_t>(magnitude);
    const int shift = 1075 - static_cast<int>(bits >> 52);
    std::uint64_t scale = 1;
    for (int i = 0; i < decimals; ++i) {
        scale *= 10;
    }
    using Wide = unsigned __int128;
    const Wide scaled = Wide{(bits & ((1ULL << 52) - 1)) | 1ULL << 52} * scale;
    const auto down = static_cast<std::uint64_t>(scaled >> shift);
    auto digits =
        static_cast<std::uint64_t>((scaled + (Wide{1} << (shift - 1)) - 1 + down % 2) >> shift); // ties to even
    char text[32];
    char* first = std::end(text);
    for (int written = 0; written <= decimals || digits > 0; ++written, digits /= 10) {
        if (written == decimals && decimals > 0) {
            *--first = '.';
        }
        *--first = static_cast<char>('0' + digits % 10);
    }
    if (number < 0) {
        *--first = '-';
    }
    return std::string(first, std::end(text));
}

bool takeMinusSign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    return negative;
}

// Nullopt if an underscore is not between two digits.
std::optional<std::string> withoutUnderscores(std::string_view text, int base) {
    std::string digits;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '_') {
            digits += text[at];
        } else if (at == 0 || at + 1 == text.size() || digitValue(text[at - 1]) >= base ||
                   digitValue(text[at + 1]) >= base) {
            return std::nullopt;
        }
    }
    return digits;
}

// For a number that is out of range: whether it is too small rather than too large.
bool underflows(const std::string& digits) {
    const std::size_t exponent = digits.find_first_of("eE");
    return exponent != std::string::npos ? digits[exponent + 1] == '-'
                                         : digits.find_first_not_of('0') == digits.find('.');
}

} // namespace

int digitValue(char digit) {
    const int letter = digit | 0x20;
    return digit >= '0' && digit <= '9' ? digit - '0' : letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : 36;
}

std::string floatRepr(double number) {
    if (std::isnan(number)) {
        return "nan";
    }
    std::string text = fmt::format("{}", number); // it turns to an exponent where Python does
    if (text.find_first_of(".ei") == std::string::npos) {
        text += ".0";
    }
    return text;
}

std::string scientificText(double number, int decimals) {
    return textWithDecimals(number, std::chars_format::scientific, decimals);
}

std::string fixedText(double number, int decimals) {
    std::optional<std::string> text = everydayFixedText(number, decimals);
    return text ? std::move(*text) : textWithDecimals(number, std::chars_format::fixed, decimals);
}

std::optional<double> parseFloat(std::string_view text) {
    text = trimmed(text);
    const bool negative = takeMinusSign(text);
    const std::optional<std::string> digits = withoutUnderscores(text, 10);
    if (!digits || digits->empty() || digits->front() == '-' || digits->back() == ')') {
        return std::nullopt;
    }
    double number = 0;
    const char* end = digits->data() + digits->size();
    const auto [stop, problem] = std::from_chars(digits->data(), end, number);
    if (stop != end) {
        return std::nullopt;
    }
    if (problem == std::errc::result_out_of_range) {
        number = underflows(*digits) ? 0 : std::numeric_limits<double>::infinity();
    }
    return negative ? -number : number;
}

std::optional<std::int64_t> parseInteger(std::string_view text, int base) {
    text = trimmed(text);
    const bool negative = takeMinusSign(text);
    const int marker = text.size() > 2 && text[0] == '0' ? text[1] | 0x20 : 0;
    const int markedBase = marker == 'x' ? 16 : marker == 'o' ? 8 : marker == 'b' ? 2 : -1;
    if (markedBase > 0 && (base == 0 || base == markedBase)) {
        base = markedBase;
        text.remove_prefix(text[2] == '_' ? 3 : 2);
    } else if (base == 0) {
        if (text.starts_with('0') && text.find_first_not_of("0_") != std::string_view::npos) {
            return std::nullopt;
        }
        base = 10;
    }
    const std::optional<std::string> digits = withoutUnderscores(text, base);
    if (!digits || digits->empty() || digitValue(digits->front()) >= base) {
        return std::nullopt;
    }
    const std::string written = negative ? '-' + *digits : *digits;
    std::int64_t number = 0;
    const auto [stop, problem] = std::from_chars(written.data(), written.data() + written.size(), number, base);
    if (stop != written.data() + written.size()) {
        return std::nullopt;
    }
    if (problem == std::errc::result_out_of_range) {
        throw integerOverflow();
    }
    return number;
}

} // namespace td::script
