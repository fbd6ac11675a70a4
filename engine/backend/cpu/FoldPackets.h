#pragma once

#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Packets.h"

#include <numeric>

// Sums and extremes of floats, in vector registers. Each lane adds at most `floatTerms` values before its sum moves to
// float64, and the sums do not depend on whether the registers hold 256 bits or more.
namespace td::backend::cpu {

inline constexpr Index floatTerms = 16;
// Independent chains hide the latency of an addition or a comparison.
inline constexpr Index foldChains = 4;

template <class T>
[[gnu::always_inline]] inline double sumOfRow(const T* values, Index count) {
    constexpr Index lanes = narrowSize<T>, step = foldChains * lanes;
    // A learner's few values are added in float64 alone, and float64 values in order, as NumPy adds them.
    if constexpr (std::is_same_v<T, double>) {
        if (count < step) {
            return std::accumulate(values, values + count, 0.0);
        }
    } else if (count < step) {
        Packet<double, narrowSize<double>> sum{};
        for (Index index = 0; index < count; index += lanes) {
            const auto halves = widened(loadPartial<T, lanes>(values + index, std::min(lanes, count - index)));
            sum += halves[0] + halves[1];
        }
        return sumOfLanes(sum);
    }
    double total = 0;
    for (Index index = 0; index < count;) {
        Packet<T, lanes> sums[foldChains] = {};
        const Index end = std::min(count, index + floatTerms * step);
        for (; index + step <= end; index += step) {
#pragma GCC unroll 4
            for (Index chain = 0; chain < foldChains; ++chain) {
                sums[chain] += loadPacket<T, lanes>(values + index + chain * lanes);
            }
        }
        for (; index < end; index += lanes) {
            sums[0] += loadPartial<T, lanes>(values + index, std::min(lanes, end - index));
        }
        total += sumOfLanes((sums[0] + sums[1]) + (sums[2] + sums[3]));
    }
    return total;
}

// Adds each of the slices, `stride` apart, to the totals. Memory is fastest when it is read in order, so only short
// slices are summed a column at a time. `room` holds `count` values, rounded up to whole packets.
inline void addSlicesOfFloats(double* totals, const float* values, Index stride, Index slices, Index count,
                              float* room) {
    constexpr Index lanes = packetSize<float>;
    const Index atOnce = count <= 32 ? floatTerms : 1;
    for (Index first = 0; first < slices; first += floatTerms) {
        const Index end = std::min(slices, first + floatTerms);
        for (Index slice = first; slice < end; slice += atOnce) {
            const float* const from = values + slice * stride;
            const Index terms = std::min(atOnce, end - slice);
            const auto addColumn = [=](Index index, auto load) {
                Packet<float> sum = slice == first ? Packet<float>{} : loadPacket(room + index);
                const float* next = from + index;
                Index left = terms;
                for (; left >= 2; left -= 2, next += 2 * stride) {
                    sum += load(next) + load(next + stride);
                }
                storePacket(room + index, left > 0 ? sum + load(next) : sum);
            };
            Index index = 0;
            for (; index + lanes <= count; index += lanes) {
                addColumn(index, [](const float* at) { return loadPacket(at); });
            }
            if (index < count) {
                addColumn(index, [=](const float* at) { return loadPartial(at, count - index); });
            }
        }
        for (Index index = 0; index < count; ++index) {
            totals[index] += room[index];
        }
    }
}

// Finds the extreme first, and looks for its position only if it wins. False, with nothing changed, if there may be a
// NaN among the values.
template <class Fold, bool positions, class T>
[[gnu::always_inline]] inline bool pickFromRow(T& best, Index& winner, const T* values, Index count, Index first) {
    using namespace Eigen::internal;
    constexpr Index lanes = packetSize<T>, step = foldChains * lanes;
    const auto better = [](Packet<T> left, Packet<T> right) {
        return Fold::picksHighest ? pmax(left, right) : pmin(left, right);
    };
    const Index last = (count - 1) / lanes * lanes;
    const Packet<T> tail = loadPadded(values + last, count - last, values[last]);
    Packet<T> extremes = tail, unordered = tail; // NaN too if infinities of both signs meet, which only costs time
    const T* next = values;
    for (; values + last - next >= step; next += step) {
        const Packet<T> a = loadPacket(next), b = loadPacket(next + lanes);
        const Packet<T> c = loadPacket(next + 2 * lanes), d = loadPacket(next + 3 * lanes);
        extremes = better(extremes, better(better(a, b), better(c, d)));
        unordered += (a + b) + (c + d);
    }
    for (; next < values + last; next += lanes) {
        extremes = better(extremes, loadPacket(next));
        unordered += loadPacket(next);
    }
    if (equalLanes(unordered, unordered) != (1u << lanes) - 1) {
        return false;
    }
    const T extreme = Fold::picksHighest ? predux_max(extremes) : predux_min(extremes);
    if (!Fold::beats(extreme, best)) {
        return true;
    }
    best = extreme;
    // The first of equals wins, which shows in the sign of a zero.
    if (positions || extreme == 0) {
        Index index = 0;
        unsigned found = 0;
        while (!(found = equalLanes(index < last ? loadPacket(values + index) : tail, repeated(extreme)))) {
            index += lanes;
        }
        index += std::countr_zero(found);
        best = values[index];
        winner = first + index;
    }
    return true;
}

} // namespace td::backend::cpu
