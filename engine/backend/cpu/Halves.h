#pragma once

#include "engine/backend/cpu/Packets.h"

// Packets of floats that are stored in 16 bits.
namespace td::backend::cpu {

template <class Half>
inline Packet<float> loadHalves(const Half* from) {
#if defined(__AVX512F__)
    const __m256i bits = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
    return std::is_same_v<Half, Float16> ? _mm512_cvtph_ps(bits)
                                         : _mm512_castsi512_ps(_mm512_slli_epi32(_mm512_cvtepu16_epi32(bits), 16));
#elif defined(__AVX2__)
    const __m128i bits = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
    return std::is_same_v<Half, Float16> ? _mm256_cvtph_ps(bits)
                                         : _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_cvtepu16_epi32(bits), 16));
#else
    Packet<float> values{};
    for (Index lane = 0; lane < packetSize<float>; ++lane) {
        values[lane] = toFloat(from[lane]);
    }
    return values;
#endif
}

template <class Half>
inline void storeHalves(Half* to, Packet<float> values) {
#ifdef __AVX2__
    using Words [[gnu::vector_size(sizeof values)]] = std::uint32_t;
    const auto bits = reinterpret_cast<Words>(values);
    const Words rounded = values == values ? (bits + 0x7FFF + (bits >> 16 & 1)) >> 16 : Words{} + 0x7FC0;
#endif
#if defined(__AVX512F__)
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                        std::is_same_v<Half, Float16> ? _mm512_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT)
                                                      : _mm512_cvtepi32_epi16(reinterpret_cast<__m512i>(rounded)));
#elif defined(__AVX2__)
    const auto words = reinterpret_cast<__m256i>(rounded);
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                     std::is_same_v<Half, Float16>
                         ? _mm256_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT)
                         : _mm_packus_epi32(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)));
#else
    for (Index lane = 0; lane < packetSize<float>; ++lane) {
        to[lane] = convert<Half>(values[lane]);
    }
#endif
}

} // namespace td::backend::cpu
