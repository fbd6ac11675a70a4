#pragma once

#include <bit>
#include <cstdint>

// The two 16-bit floating types as stored. Conversions round to the nearest value, ties to even.
namespace td {

struct Float16 {
    std::uint16_t bits;
};

struct BFloat16 {
    std::uint16_t bits;
};

constexpr float toFloat(BFloat16 value) {
    return std::bit_cast<float>(std::uint32_t{value.bits} << 16);
}

constexpr BFloat16 toBFloat16(float value) {
    if (value != value) {
        return {0x7FC0};
    }
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return {static_cast<std::uint16_t>((bits + 0x7FFF + (bits >> 16 & 1)) >> 16)};
}

constexpr float toFloat(Float16 value) {
    const std::uint32_t magnitude = value.bits & 0x7FFFu;
    float result = static_cast<float>(magnitude) * 0x1p-24f; // right for subnormals
    if (magnitude >= 0x7C00) {
        result = std::bit_cast<float>(magnitude << 13 | 0x7F800000);
    } else if (magnitude >= 0x0400) {
        result = std::bit_cast<float>((magnitude << 13) + ((127 - 15) << 23));
    }
    return value.bits & 0x8000 ? -result : result;
}

constexpr Float16 toFloat16(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t magnitude = bits & 0x7FFFFFFF;
    std::uint32_t result = 0;
    if (magnitude > 0x7F800000) {
        result = 0x7E00;
    } else if (magnitude >= std::bit_cast<std::uint32_t>(65520.0f)) {
        result = 0x7C00;
    } else if (magnitude >= std::bit_cast<std::uint32_t>(0x1p-14f)) {
        result = (magnitude - ((127 - 15) << 23) + 0xFFF + (magnitude >> 13 & 1)) >> 13;
    } else {
        // Next to 0.5, floats are as far apart as float16 subnormals, so the addition does the rounding.
        result = std::bit_cast<std::uint32_t>(std::bit_cast<float>(magnitude) + 0.5f) & 0x7FF;
    }
    return {static_cast<std::uint16_t>(result | (bits >> 16 & 0x8000))};
}

} // namespace td
