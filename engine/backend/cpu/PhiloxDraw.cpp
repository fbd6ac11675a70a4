#include "engine/backend/common/PhiloxBlock.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FloatMaths.h"
#include "engine/backend/cpu/Threads.h"

#include <numeric>

namespace td::backend::cpu {
namespace {

using PhiloxForm = PhiloxDraw::Form;

constexpr Index philoxBlocksAtOnce = 256;

// How many values a block of four words makes.
template <class T>
constexpr Index valuesPerPhiloxBlock = 16 / sizeof(T);

maths::DoubleBits lowHalvesTimes(maths::DoubleBits words, std::uint32_t factor) {
    using maths::DoubleBits;
#if defined(__AVX512F__)
    return reinterpret_cast<DoubleBits>(_mm512_mul_epu32(reinterpret_cast<__m512i>(words), _mm512_set1_epi64(factor)));
#elif defined(__AVX2__)
    return reinterpret_cast<DoubleBits>(_mm256_mul_epu32(reinterpret_cast<__m256i>(words), _mm256_set1_epi64x(factor)));
#else
    return (words & 0xFFFFFFFF) * factor;
#endif
}

// The blocks at first + steps[i] * stride, where the stride is a power of two. Both arrays have room for whole
// registers.
[[gnu::flatten]] void makeBlocks(const PhiloxDraw& draw, std::uint64_t first, const std::uint64_t* steps,
                                 std::uint32_t stride, Index count, std::uint32_t* words) {
    const PhiloxWords start = philoxAhead({draw.counter[0], draw.counter[1], draw.counter[2], draw.counter[3]}, first);
    const std::uint32_t firstKey = draw.key[0], secondKey = draw.key[1];
    std::uint64_t halves[2][philoxBlocksAtOnce];
    for (Index block = 0; block < count; block += packetSize<double>) {
        maths::DoubleBits made[4];
        std::memcpy(made, steps + block, sizeof made[0]);
        made[0] = (made[0] << std::countr_zero(stride)) + start[0];
        made[1] = (made[0] >> 32) + start[1];
        made[2] = (made[1] >> 32) + start[2];
        made[3] = (made[2] >> 32) + start[3];
        philoxRounds(made, firstKey, secondKey, lowHalvesTimes);
        const maths::DoubleBits low = (made[0] & 0xFFFFFFFF) | made[1] << 32,
                                high = (made[2] & 0xFFFFFFFF) | made[3] << 32;
        std::memcpy(halves[0] + block, &low, sizeof low);
        std::memcpy(halves[1] + block, &high, sizeof high);
    }
    for (Index block = 0; block < count; ++block) {
        std::memcpy(words + 4 * block, halves[0] + block, 8);
        std::memcpy(words + 4 * block + 2, halves[1] + block, 8);
    }
}

// With as many random bits as the mantissa holds, which for the 16-bit dtypes is fewer than a float's.
template <class T>
T philoxUniformAt(const std::uint32_t* words, Index index, std::uint32_t steps = 1 << 23) {
    if constexpr (std::is_same_v<T, double>) {
        const std::uint64_t high = (words[2 * index] & 0xFFFFF) | 0x3FF00000;
        return std::bit_cast<double>(high << 32 | words[2 * index + 1]) - 1;
    } else {
        return static_cast<float>(static_cast<std::int32_t>(words[index] & (steps - 1))) *
               (1 / static_cast<float>(steps));
    }
}

// The C library's sinf and cosf, which TensorFlow calls, give the nearest float unless the value lies almost halfway
// between two. Only then are they asked.
template <auto function>
[[gnu::flatten]] void wavesAsLibrary(const float* angles, float* results, Index count, float (*library)(float)) {
    constexpr double margin = 0x1.2p-28; // covers all the 2^23 angles that can be drawn
    constexpr Index lanes = packetSize<float>, together = 64;
    for (Index start = 0; start < count; start += together) {
        std::uint64_t doubtful = 0;
        for (Index index = start; index < std::min(count, start + together); index += lanes) {
            const auto halves = widened(loadPartial(angles + index, std::min(count - index, lanes)));
            const maths::Doubles first = function(halves[0]), second = function(halves[1]);
            const maths::Floats low = narrowed({first * (1 - margin), second * (1 - margin)});
            const unsigned sure = equalLanes(low, narrowed({first * (1 + margin), second * (1 + margin)}));
            doubtful |= std::uint64_t{sure ^ ((1u << lanes) - 1)} << (index - start);
            storePacket(results + index, low);
        }
        // Spare lanes hold 0, whose sine and cosine are sure.
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const Index index = start + std::countr_zero(doubtful);
            results[index] = library(angles[index]);
        }
    }
}

// Box and Muller's method, on each pair of uniforms.
template <class T>
void makeNormals(const std::uint32_t* words, Index pairs, T* normals) {
    T logs[2 * philoxBlocksAtOnce], angles[2 * philoxBlocksAtOnce], sines[2 * philoxBlocksAtOnce],
        cosines[2 * philoxBlocksAtOnce];
    for (Index pair = 0; pair < pairs; ++pair) {
        logs[pair] = std::max(philoxUniformAt<T>(words, 2 * pair), static_cast<T>(1e-7));
        angles[pair] = static_cast<T>(2 * std::numbers::pi * philoxUniformAt<T>(words, 2 * pair + 1));
    }
    std::transform(logs, logs + pairs, logs, [](T size) { return std::log(size); });
    if constexpr (std::is_same_v<T, float>) {
        wavesAsLibrary<maths::wide::sin>(angles, sines, pairs, sinf);
        wavesAsLibrary<maths::wide::cos>(angles, cosines, pairs, cosf);
    } else {
        for (Index pair = 0; pair < pairs; ++pair) {
            sines[pair] = std::sin(angles[pair]);
            cosines[pair] = std::cos(angles[pair]);
        }
    }
    for (Index pair = 0; pair < pairs; ++pair) {
        const T radius = std::sqrt(-2 * logs[pair]);
        normals[2 * pair] = radius * sines[pair];
        normals[2 * pair + 1] = radius * cosines[pair];
    }
}

// Rejected draws make the number of words vary, so each block's worth of values has its own stretch of the stream.
template <class T>
void makeTruncatedNormals(const PhiloxDraw& draw, Index firstGroup, std::uint64_t* groups, Index count, T* values) {
    constexpr Index size = valuesPerPhiloxBlock<T>, stretch = 64 * size;
    std::uint32_t words[4 * philoxBlocksAtOnce];
    std::uint8_t filled[philoxBlocksAtOnce] = {};
    T normals[size * philoxBlocksAtOnce];
    for (Index round = 0; count > 0; ++round) {
        makeBlocks(draw, firstGroup * stretch + round, groups, stretch, count, words);
        makeNormals(words, count * size / 2, normals);
        Index unfilled = 0;
        for (Index place = 0; place < count; ++place) {
            const std::uint64_t group = groups[place];
            Index reached = filled[group];
            for (Index tried = 0; tried < size && reached < size; ++tried) {
                values[group * size + reached] = normals[place * size + tried];
                reached += std::abs(normals[place * size + tried]) < 2;
            }
            filled[group] = static_cast<std::uint8_t>(reached);
            groups[unfilled] = group;
            unfilled += reached < size;
        }
        count = unfilled;
    }
}

template <class T>
void drawPhiloxValues(const PhiloxDraw& draw, Index begin, Index count, T* values) {
    constexpr Index size = valuesPerPhiloxBlock<T>;
    const Index blocks = divideUp(count, size);
    std::uint64_t steps[philoxBlocksAtOnce];
    std::uint32_t words[4 * philoxBlocksAtOnce];
    std::iota(steps, steps + roundUp(blocks, packetSize<double>), 0u);
    if constexpr (std::is_floating_point_v<T>) {
        if (draw.form == PhiloxForm::TruncatedNormals) {
            return makeTruncatedNormals(draw, begin / size, steps, blocks, values);
        }
    }
    makeBlocks(draw, begin / size, steps, 1, blocks, words);
    if constexpr (std::is_integral_v<T>) {
        std::memcpy(values, words, count * sizeof(T));
        std::transform(values, values + count, values,
                       [low = static_cast<T>(draw.low), range = static_cast<T>(draw.range)](T bits) {
                           return low + bits % range;
                       });
    } else if (draw.form == PhiloxForm::Normals) {
        makeNormals(words, divideUp(count, 2), values);
    } else {
        const std::uint32_t levels = 1u << (draw.out.dtype == DType::Float16    ? 10
                                            : draw.out.dtype == DType::BFloat16 ? 7
                                                                                : 23);
        for (Index index = 0; index < count; ++index) {
            values[index] = philoxUniformAt<T>(words, index, levels);
        }
    }
}

template <class T>
void drawPhilox(const PhiloxDraw& draw, DType dtype, const Call& call) {
    constexpr Index atOnce = philoxBlocksAtOnce * valuesPerPhiloxBlock<T>;
    const Layout layout(draw.count, 1);
    parallelRanges(call, draw.count, taskElements / 4, [&](Index begin, Index end) {
        T values[atOnce];
        for (; begin < end; begin += atOnce) {
            const Index count = std::min(atOnce, end - begin);
            drawPhiloxValues(draw, begin, count, values);
            Elements{draw.out.data, draw.out.dtype, layout}.write(dtype, begin, count, values);
        }
    });
}

} // namespace

void run(const PhiloxDraw& draw, const Call& call) {
    const DType dtype = draw.out.dtype;
    requireDType(draw.form == PhiloxForm::Integers ? dtype == DType::Int32 || dtype == DType::Int64 : isFloating(dtype),
                 dtype);
    if (dtype == DType::Int32) {
        drawPhilox<std::uint32_t>(draw, dtype, call);
    } else if (dtype == DType::Int64) {
        drawPhilox<std::uint64_t>(draw, dtype, call);
    } else {
        visitFloating(dtype, [&]<class T>(T) { drawPhilox<T>(draw, workDType<T>, call); });
    }
}

} // namespace td::backend::cpu
