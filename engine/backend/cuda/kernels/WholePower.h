#pragma once

#include "engine/backend/common/Numbers.h"

// CUDA's pow may be off by several units in the last place, so that 19.0 ** 3 would not be 6859. Whole exponents are
// multiplied out in twice the precision of a double instead, which is exact wherever the result can be.
namespace td::backend::gpu {

// The number high + low.
struct DoubleDouble {
    TD_PORTABLE DoubleDouble times(DoubleDouble other) const {
        const double product = high * other.high;
        const double rest = std::fma(high, other.high, -product) + (high * other.low + low * other.high);
        const double sum = product + rest;
        return {sum, rest - (sum - product)};
    }

    TD_PORTABLE double reciprocal() const {
        const double guess = 1 / high;
        return std::fma(std::fma(-guess, high, 1.0) - guess * low, guess, guess);
    }

    double high;
    double low;
};

// 0 unless the exponent is whole and the result far from both ends of a double's range.
TD_PORTABLE double wholePower(double base, double exponent) {
    if (!(std::fabs(exponent) <= 1024) || exponent != std::rint(exponent)) {
        return 0;
    }
    DoubleDouble result{1, 0}, square{base, 0};
    for (auto bits = static_cast<int>(std::fabs(exponent)); bits > 0; bits >>= 1, square = square.times(square)) {
        result = bits & 1 ? result.times(square) : result;
    }
    if (!(std::fabs(result.high) > 0x1p-900 && std::fabs(result.high) < 0x1p900)) {
        return 0;
    }
    return exponent < 0 ? result.reciprocal() : result.high;
}

template <class T>
TD_PORTABLE T power(T base, T exponent) {
    const double whole = wholePower(base, exponent);
    return whole != 0 ? static_cast<T>(whole) : std::pow(base, exponent);
}

} // namespace td::backend::gpu
