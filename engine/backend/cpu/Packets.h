#pragma once

#include "engine/backend/common/Numbers.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// Eigen's vector registers, as wide as this module's instruction set allows. They take the usual operators.
namespace td::backend::cpu {

// For integers and complex numbers a packet is one value, so the same code serves them.
template <class T>
inline constexpr Index packetSize = std::is_floating_point_v<T> ? Eigen::internal::packet_traits<T>::size : 1;

// At most 256 bits, for data that would leave most of a wider register empty.
template <class T>
inline constexpr Index narrowSize = std::min<Index>(packetSize<T>, 32 / sizeof(T));

template <class T, Index lanes = packetSize<T>>
using Packet = std::conditional_t<lanes == 1, T, typename Eigen::internal::find_best_packet<T, lanes>::type>;

// How many packets of sums a register tile of six rows has room for in each row.
#ifdef __AVX512F__
inline constexpr int tilePackets = 4;
#else
inline constexpr int tilePackets = 2;
#endif

template <class T, Index lanes = packetSize<T>>
inline Packet<T, lanes> loadPacket(const T* from) {
    if constexpr (lanes > 1) {
        return Eigen::internal::ploadu<Packet<T, lanes>>(from);
    } else {
        return *from;
    }
}

template <class T, class Lanes>
inline void storePacket(T* to, Lanes packet) {
    if constexpr (sizeof(Lanes) > sizeof(T)) {
        Eigen::internal::pstoreu(to, packet);
    } else {
        *to = packet;
    }
}

template <class T, Index lanes = packetSize<T>>
inline Packet<T, lanes> repeated(T value) {
    if constexpr (lanes > 1) {
        return Eigen::internal::pset1<Packet<T, lanes>>(value);
    } else {
        return value;
    }
}

// Partial loads and stores are single instructions from AVX2 on. Their masks count 32-bit words.
#if defined(__AVX512F__)
template <class Lanes>
inline Lanes loadWords(const void* from, Index words) {
    const unsigned mask = (1u << words) - 1;
    if constexpr (sizeof(Lanes) == 64) {
        return reinterpret_cast<Lanes>(_mm512_maskz_loadu_ps(static_cast<__mmask16>(mask), from));
    } else {
        return reinterpret_cast<Lanes>(_mm256_maskz_loadu_ps(static_cast<__mmask8>(mask), from));
    }
}

template <class Lanes>
inline void storeWords(void* to, Lanes packet, Index words) {
    const unsigned mask = (1u << words) - 1;
    if constexpr (sizeof(Lanes) == 64) {
        _mm512_mask_storeu_ps(to, static_cast<__mmask16>(mask), reinterpret_cast<__m512>(packet));
    } else {
        _mm256_mask_storeu_ps(to, static_cast<__mmask8>(mask), reinterpret_cast<__m256>(packet));
    }
}
#elif defined(__AVX2__)
inline __m256i firstWords(Index words) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(words)), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

template <class Lanes>
inline Lanes loadWords(const void* from, Index words) {
    return reinterpret_cast<Lanes>(_mm256_maskload_ps(static_cast<const float*>(from), firstWords(words)));
}

template <class Lanes>
inline void storeWords(void* to, Lanes packet, Index words) {
    _mm256_maskstore_ps(static_cast<float*>(to), firstWords(words), reinterpret_cast<__m256>(packet));
}
#else
template <class Lanes>
inline Lanes loadWords(const void* from, Index words) {
    Lanes packet{};
    std::memcpy(&packet, from, 4 * words);
    return packet;
}

template <class Lanes>
inline void storeWords(void* to, Lanes packet, Index words) {
    std::memcpy(to, &packet, 4 * words);
}
#endif

// From one value to a whole packet of them, followed by zeros.
template <class T, Index lanes = packetSize<T>>
inline Packet<T, lanes> loadPartial(const T* from, Index count) {
    if constexpr (lanes > 1) {
        return loadWords<Packet<T, lanes>>(from, count * Index{sizeof(T) / 4});
    } else {
        return *from;
    }
}

// The same, followed by `padding`.
template <class T>
inline Packet<T> loadPadded(const T* from, Index count, T padding) {
    const Packet<T> laneNumbers = Eigen::internal::plset<Packet<T>>(0);
    return laneNumbers < static_cast<T>(static_cast<int>(count)) ? loadPartial(from, count) : repeated(padding);
}

template <class T, class Lanes>
inline void storePartial(T* to, Lanes packet, Index count) {
    if constexpr (sizeof(Lanes) > sizeof(T)) {
        storeWords(to, packet, count * Index{sizeof(T) / 4});
    } else {
        *to = packet;
    }
}

// For a few values, where a call to memcpy would take longer than the copy.
template <class T>
[[gnu::always_inline]] inline void copyRun(T* to, const T* from, Index count) {
    for (; count > packetSize<T>; count -= packetSize<T>, to += packetSize<T>, from += packetSize<T>) {
        storePacket(to, loadPacket(from));
    }
    if (count > 0) {
        storePartial(to, loadPartial(from, count), count);
    }
}

template <class T>
[[gnu::always_inline]] inline void addRun(T* to, const T* from, Index count) {
    for (; count > packetSize<T>; count -= packetSize<T>, to += packetSize<T>, from += packetSize<T>) {
        storePacket(to, loadPacket(to) + loadPacket(from));
    }
    if (count > 0) {
        storePartial(to, loadPartial(to, count) + loadPartial(from, count), count);
    }
}

// left * right + sum, fused where the instruction set can.
template <class Lanes>
inline Lanes multiplyAdd(Lanes left, Lanes right, Lanes sum) {
    return Eigen::internal::pmadd(left, right, sum);
}

template <class Lanes>
inline auto sumOfLanes(Lanes packet) {
    return Eigen::internal::predux(packet);
}

// Bit N is set if the two are equal in lane N.
template <class Lanes>
inline unsigned equalLanes(Lanes left, Lanes right) {
    [[maybe_unused]] constexpr bool floats = sizeof left[0] == sizeof(float);
#if defined(__AVX512F__)
    if constexpr (floats) {
        return _mm512_cmp_ps_mask(left, right, _CMP_EQ_OQ);
    } else {
        return _mm512_cmp_pd_mask(left, right, _CMP_EQ_OQ);
    }
#elif defined(__AVX2__)
    if constexpr (floats) {
        return _mm256_movemask_ps(_mm256_cmp_ps(left, right, _CMP_EQ_OQ));
    } else {
        return _mm256_movemask_pd(_mm256_cmp_pd(left, right, _CMP_EQ_OQ));
    }
#else
    unsigned bits = 0;
    for (unsigned lane = 0; lane < sizeof left / sizeof left[0]; ++lane) {
        bits |= unsigned{left[lane] == right[lane]} << lane;
    }
    return bits;
#endif
}

// The two halves of a packet of floats, as doubles.
template <class Floats>
inline auto widened(Floats packet) {
    using Doubles [[gnu::vector_size(2 * sizeof(Floats))]] = double;
    using Halves = std::array<Packet<double, sizeof(Floats) / sizeof(double)>, 2>;
    return __builtin_bit_cast(Halves, __builtin_convertvector(packet, Doubles));
}

inline Packet<float> narrowed(const std::array<Packet<double>, 2>& halves) {
    using Doubles [[gnu::vector_size(sizeof halves)]] = double;
    return __builtin_convertvector(__builtin_bit_cast(Doubles, halves), Packet<float>);
}

} // namespace td::backend::cpu
