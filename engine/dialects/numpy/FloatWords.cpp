#include "engine/dialects/numpy/FloatWords.h"

#include "engine/base/Stop.h"
#include "engine/tensor/Float16.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::numpy {
namespace {

// A finite magnitude as whole.fraction times ten to the exponent.
struct Numeral {
    std::string whole;
    std::string fraction;
    int exponent = 0;
};

double roundedTo(DType dtype, double value) {
    const auto single = static_cast<float>(value);
    return dtype == DType::Float64 ? value : dtype == DType::Float16 ? toFloat(toFloat16(single)) : single;
}

Numeral readNumeral(std::string_view text) {
    const std::size_t mark = std::min(text.find('e'), text.size());
    const std::size_t point = std::min(text.find('.'), mark);
    return {std::string(text.substr(0, point)),
            point < mark ? std::string(text.substr(point + 1, mark - point - 1)) : "",
            mark < text.size() ? std::stoi(std::string(text.substr(mark + 1))) : 0};
}

Numeral withoutTrailingZeros(Numeral numeral) {
    numeral.fraction.erase(numeral.fraction.find_last_not_of('0') + 1);
    return numeral;
}

// The standard library knows no 16-bit floats, so try more and more digits until they read back.
Numeral shortestOfHalf(double magnitude) {
    for (int decimals = 0;; ++decimals) {
        const std::string text = fmt::format("{:.{}e}", magnitude, decimals);
        double readBack = 0;
        std::from_chars(text.data(), text.data() + text.size(), readBack);
        if (roundedTo(DType::Float16, readBack) == magnitude || readBack == magnitude) {
            return readNumeral(text);
        }
    }
}

Numeral shortestScientific(double magnitude, DType dtype) {
    if (dtype == DType::Float16) {
        return shortestOfHalf(magnitude);
    }
    char text[32];
    constexpr auto scientific = std::chars_format::scientific;
    const auto written = dtype == DType::Float64
                             ? std::to_chars(text, std::end(text), magnitude, scientific)
                             : std::to_chars(text, std::end(text), static_cast<float>(magnitude), scientific);
    return readNumeral({text, written.ptr});
}

Numeral shortestPositional(double magnitude, DType dtype) {
    const Numeral numeral = shortestScientific(magnitude, dtype);
    std::string digits = numeral.whole + numeral.fraction;
    if (numeral.exponent < 0) {
        return {"0", std::string(-numeral.exponent - 1, '0') + digits};
    }
    const std::size_t wholeDigits = numeral.exponent + 1;
    digits.resize(std::max(digits.size(), wholeDigits), '0');
    return {digits.substr(0, wholeDigits), digits.substr(wholeDigits)};
}

Numeral withDecimals(double magnitude, std::size_t decimals, bool scientific) {
    return readNumeral(scientific ? fmt::format("{:.{}e}", magnitude, decimals)
                                  : fmt::format("{:.{}f}", magnitude, decimals));
}

Numeral shortestWithin(double magnitude, DType dtype, std::size_t decimals, bool scientific) {
    Numeral numeral = scientific ? shortestScientific(magnitude, dtype) : shortestPositional(magnitude, dtype);
    return numeral.fraction.size() <= decimals ? numeral
                                               : withoutTrailingZeros(withDecimals(magnitude, decimals, scientific));
}

std::string signOf(double value, bool showsPlus) {
    return std::signbit(value) && !std::isnan(value) ? "-" : showsPlus ? "+" : "";
}

std::string nonFiniteWord(double value, bool showsPlus) {
    return signOf(value, showsPlus) + (std::isnan(value) ? "nan" : "inf");
}

std::string exponentWord(int exponent, std::size_t digits) {
    return fmt::format("e{:+0{}}", exponent, digits + 1);
}

bool needsScientific(const std::vector<double>& values, DType dtype, bool suppress) {
    double smallest = INFINITY;
    double largest = 0;
    for (const double value : values) {
        if (std::isfinite(value) && value != 0) {
            smallest = std::min(smallest, std::abs(value));
            largest = std::max(largest, std::abs(value));
        }
    }
    const double limit = dtype == DType::Float64 ? 1e8 : dtype == DType::Float16 ? 1e3 : 1e6;
    return largest >= limit ||
           (!suppress && (smallest < roundedTo(dtype, 1e-4) || roundedTo(dtype, largest / smallest) > 1000));
}

} // namespace

std::string floatWord(double value, DType dtype, std::string_view wholeEnding) {
    if (!std::isfinite(value)) {
        return nonFiniteWord(value, false);
    }
    const double magnitude = std::abs(value);
    const double limit = dtype == DType::Float64 ? 1e16 : dtype == DType::Float16 ? 1e3 : 1e6;
    const bool scientific = magnitude != 0 && (magnitude < 1e-4 || magnitude >= limit);
    const Numeral numeral = scientific ? shortestScientific(magnitude, dtype) : shortestPositional(magnitude, dtype);
    const std::string word =
        signOf(value, false) + numeral.whole + (numeral.fraction.empty() ? "" : "." + numeral.fraction);
    if (scientific) {
        return word + exponentWord(numeral.exponent, 2);
    }
    return numeral.fraction.empty() ? word + std::string(wholeEnding) : word;
}

ArrayLayout::Words alignedFloatWords(const std::vector<double>& values, DType dtype, const PrintOptions& options,
                                     bool showsPlus) {
    const bool scientific = needsScientific(values, dtype, options.suppress);
    std::size_t decimals = 0;
    std::size_t exponentDigits = 2;
    std::vector<Numeral> numerals;
    for (const double value : values) {
        throwIfStopped();
        const double magnitude = std::isfinite(value) ? std::abs(value) : 0;
        numerals.push_back(shortestWithin(magnitude, dtype, options.precision, scientific));
        decimals = std::max(decimals, numerals.back().fraction.size());
        exponentDigits = std::abs(numerals.back().exponent) >= 100 ? 3 : exponentDigits;
    }
    ArrayLayout::Words words;
    std::size_t width = 0;
    for (std::size_t position = 0; position < values.size(); ++position) {
        const double value = values[position];
        Numeral& numeral = numerals[position];
        if (std::isfinite(value)) {
            if (scientific && numeral.fraction.size() < decimals) {
                numeral = withDecimals(std::abs(value), decimals, true);
            }
            words.push_back(fmt::format("{}{}.{:<{}}{}", signOf(value, showsPlus), numeral.whole, numeral.fraction,
                                        decimals, scientific ? exponentWord(numeral.exponent, exponentDigits) : ""));
        } else {
            words.push_back(nonFiniteWord(value, showsPlus));
        }
        width = std::max(width, words.back().size());
    }
    for (std::string& word : words) {
        word.insert(0, width - word.size(), ' ');
    }
    return words;
}

} // namespace td::numpy
