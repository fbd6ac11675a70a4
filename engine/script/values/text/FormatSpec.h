#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace td::script {

// Python's format mini-language: [[fill]align][sign][z][#][0][width][,][.precision][type]
struct FormatSpec {
    FormatSpec() = default;
    explicit FormatSpec(std::string_view spec);

    std::string applyToText(std::string_view text) const;
    std::string applyToInteger(std::int64_t number) const;
    std::string applyToFloat(double number) const;
    // Fills out the width.
    std::string pad(std::string_view text, char usualAlign) const;

    std::string fill; // empty for a space
    char align = 0;
    char sign = 0;
    bool positiveZero = false;
    bool alternate = false;
    bool zeroFill = false;
    std::size_t width = 0;
    char grouping = 0;
    int precision = -1;
    char type = 0;

private:
    std::string floatDigits(double magnitude) const;
    std::string generalDigits(double magnitude) const;
    std::string layOut(bool negative, std::string_view prefix, std::string whole, std::string_view tail) const;
    [[noreturn]] void refuseType(std::string_view kind) const;
};

// A width or a precision, whose digits start at `at`; 0 if there are none.
int readFormatNumber(std::string_view text, std::size_t& at);

} // namespace td::script
