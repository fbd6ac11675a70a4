#pragma once

#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/LookAhead.h"
#include "engine/backend/cpu/Packets.h"

#include <numeric>

// Sums and extremes of floats, in vector registers. Each lane adds at most `floatTerms` values before its sum moves to
// float64, and the sums do not depend on whether the registers hold 256 bits or more.
namespace td::backend::cpu {

inline constexpr Index floatTerms = 16;
// Independent chains hide the latency of an addition or a comparison.
inline constexpr Index foldChains = 4;

// The sum of term(rows[i]...) over i. A term takes values or packets, and gives 0 for zeros.
template <class T, class Term, class... Rows>
[[gnu::always_inline]] inline double sumAlong(Index count, Term term, const Rows*... rows) {
    constexpr Index lanes = narrowSize<T>, step = foldChains * lanes;
    double total = 0;
    // A learner's few values are added in float64 alone, and float64 values in order, as NumPy adds them.
    if constexpr (std::is_same_v<T, double>) {
        if (count < step) {
            for (Index index = 0; index < count; ++index) {
                total += term(rows[index]...);
            }
            return total;
        }
    } else if (count < step) {
        Packet<double, narrowSize<double>> sum{};
        for (Index index = 0; index < count; index += lanes) {
            const auto halves = widened(term(loadPartial<T, lanes>(rows + index, std::min(lanes, count - index))...));
            sum += halves[0] + halves[1];
        }
        return sumOfLanes(sum);
    }
    for (Index index = 0; index < count;) {
        Packet<T, lanes> sums[foldChains] = {};
        (lookAhead(rows + index), ...);
        const Index end = std::min(count, index + floatTerms * step);
        for (; index + step <= end; index += step) {
#pragma GCC unroll 4
            for (Index chain = 0; chain < foldChains; ++chain) {
                sums[chain] += term(loadPacket<T, lanes>(rows + index + chain * lanes)...);
            }
        }
        for (; index < end; index += lanes) {
            sums[0] += term(loadPartial<T, lanes>(rows + index, std::min(lanes, end - index))...);
        }
        total += sumOfLanes((sums[0] + sums[1]) + (sums[2] + sums[3]));
    }
    return total;
}

template <class T>
[[gnu::always_inline]] inline double sumOfRow(const T* values, Index count) {
    return sumAlong<T>(count, [](auto value) { return value; }, values);
}

// In halves, which is both quicker and more exact than in order.
template <Index terms, class Load>
[[gnu::always_inline]] inline Packet<float> sumOfTerms(const float* first, Index stride, Load load) {
    if constexpr (terms == 1) {
        return load(first);
    } else {
        return sumOfTerms<terms / 2>(first, stride, load) +
               sumOfTerms<terms / 2>(first + terms / 2 * stride, stride, load);
    }
}

// Adds each of the slices, `stride` apart, to the totals. Stores hold up the reading of memory, so there is one for
// many slices.
template <Index terms = floatTerms>
inline void addSlicesOfFloats(double* totals, const float* values, Index stride, Index slices, Index count) {
    constexpr Index lanes = packetSize<float>, half = packetSize<double>;
    // The processor fetches ahead along a few long stretches, so each term has its own.
    const Index rounds = slices / terms, termStride = rounds * stride;
    for (Index round = 0; round < rounds; ++round) {
        const float* first = values + round * stride;
        Index index = 0;
        for (; index + lanes <= count; index += lanes) {
            if (index % (smallPage / 4) < terms * lanes) { // the terms take turns
                lookAhead(first + index % (smallPage / 4) / lanes * termStride + index);
            }
            const auto sums = widened(sumOfTerms<terms>(first + index, termStride, loadPacket<float>));
            storePacket(totals + index, loadPacket(totals + index) + sums[0]);
            storePacket(totals + index + half, loadPacket(totals + index + half) + sums[1]);
        }
        if (const Index left = count - index; left > 0) {
            const Packet<float> sums =
                sumOfTerms<terms>(first + index, termStride, [left](const float* at) { return loadPartial(at, left); });
            for (Index lane = 0; lane < left; ++lane) {
                totals[index + lane] += sums[lane];
            }
        }
    }
    if constexpr (terms > 1) {
        if (slices % terms > 0) {
            addSlicesOfFloats<terms / 2>(totals, values + rounds * terms * stride, stride, slices % terms, count);
        }
    }
}

// Takes a packet of columns through a few slices at a time.
template <class Fold, bool positions, class T>
void pickFromSlices(T* bests, Index* winners, const T* values, Index stride, Index slices, Index count, Index first) {
    constexpr Index lanes = packetSize<T>;
    const Index atOnce = count <= lanes ? 256 : 4;
    for (Index done = 0; done < slices; done += atOnce) {
        const int taken = static_cast<int>(std::min(atOnce, slices - done));
        const auto pick = [&](Index index, Index length, auto load) {
            Packet<T> best = load(bests + index), winner{}, number{}; // slices count from 1
            const T* next = values + done * stride + index;
            for (int slice = 0; slice < taken; ++slice) {
                const Packet<T> value = load(next + slice * stride);
                const Packet<T> challenger = (Fold::picksHighest ? value <= best : value >= best) ? best : value;
                number += 1;
                // NOLINTBEGIN(misc-redundant-expression): the test for NaN that works in every lane
                winner = best == best ? (challenger == best ? winner : number) : winner;
                best = best == best ? challenger : best;
                // NOLINTEND(misc-redundant-expression)
            }
            unsigned changed = ~equalLanes(winner, Packet<T>{}) & ((1u << length) - 1);
            if (changed != 0) {
                storePartial(bests + index, best, length);
            }
            for (; positions && changed != 0; changed &= changed - 1) {
                const int lane = std::countr_zero(changed);
                winners[index + lane] = first + done + static_cast<Index>(winner[lane]) - 1;
            }
        };
        Index index = 0;
        for (; index + lanes <= count; index += lanes) {
            pick(index, lanes, [](const T* at) { return loadPacket(at); });
        }
        if (const Index left = count - index; left > 0) {
            pick(index, left, [left](const T* at) { return loadPartial(at, left); });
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
        if ((next - values) % (smallPage / Index{sizeof(T)}) == 0) {
            lookAhead(next);
        }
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
