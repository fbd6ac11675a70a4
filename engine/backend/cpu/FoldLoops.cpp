#include "engine/backend/cpu/FoldLoops.h"

#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Packets.h"

namespace td::backend::cpu {
namespace {

// Independent chains hide the latency of an addition or a comparison.
constexpr Index foldChains = 4;

// Each lane adds only a few values in float32 before the total moves to float64.
template <class T>
WideType<T> sumOfBlock(const T* values, Index count) {
    constexpr Index step = foldChains * packetSize<T>;
    WideType<T> total = 0;
    Index index = 0;
    while (index + step <= count) {
        Packet<T> sums[foldChains] = {};
        for (const Index end = std::min(count, index + 16 * step); index + step <= end; index += step) {
#pragma GCC unroll 4
            for (Index chain = 0; chain < foldChains; ++chain) {
                sums[chain] += loadPacket(values + index + chain * packetSize<T>);
            }
        }
        for (; index + step > count && index + packetSize<T> <= count; index += packetSize<T>) {
            sums[0] += loadPacket(values + index);
        }
        total += sumOfLanes<T>((sums[0] + sums[1]) + (sums[2] + sums[3]));
    }
    for (; index < count; ++index) {
        total += values[index];
    }
    return total;
}

// Finds the extreme of whole packets first, and looks for its position only if it wins. Returns how many values it
// has dealt with: none if there is a NaN among them.
template <class Fold, class T>
Index pickFromPackets(T& best, Index& winner, const T* values, Index count, Index first) {
    using namespace Eigen::internal;
    constexpr Index step = foldChains * packetSize<T>;
    const auto better = [](Packet<T> left, Packet<T> right) {
        return Fold::picksHighest ? pmax(left, right) : pmin(left, right);
    };
    const Index whole = count / step * step;
    Packet<T> extremes = repeated(Fold::start()), unordered = repeated(T(0));
    for (const T* next = values; next < values + whole; next += step) {
        const Packet<T> a = loadPacket(next), b = loadPacket(next + packetSize<T>);
        const Packet<T> c = loadPacket(next + 2 * packetSize<T>), d = loadPacket(next + 3 * packetSize<T>);
        extremes = better(extremes, better(better(a, b), better(c, d)));
        unordered += (a + b) + (c + d); // also NaN if infinities of both signs meet, which only costs time
    }
    if (whole == 0 || isNan(sumOfLanes<T>(unordered))) {
        return 0;
    }
    const T extreme = Fold::picksHighest ? predux_max(extremes) : predux_min(extremes);
    if (Fold::beats(extreme, best)) {
        Index index = 0;
        while (!anyLane(pcmp_eq(loadPacket(values + index), repeated(extreme)))) {
            index += packetSize<T>;
        }
        while (values[index] != extreme) {
            ++index;
        }
        best = values[index];
        winner = first + index;
    }
    return whole;
}

template <class Fold>
struct LoopsOf {
    using T = typename Fold::Value;
    using Total = typename Fold::Total;

    static void start(void* totals, Index* winners, Index count) {
        for (Index index = 0; index < count; ++index) {
            static_cast<Total*>(totals)[index] = Fold::start();
            if constexpr (Fold::picks) {
                winners[index] = 0;
            }
        }
    }

    static void addOne(Total& total, Index& winner, Total value, Index position) {
        if constexpr (Fold::picks) {
            winner = Fold::beats(value, total) ? position : winner;
        }
        total = Fold::add(total, value);
    }

    static void addRow(void* runningTotal, Index* winner, const void* block, Index count, Index first) {
        const auto* values = static_cast<const T*>(block);
        Total total = *static_cast<Total*>(runningTotal);
        Index index = 0;
        if constexpr (std::is_floating_point_v<T> && Fold::picks) {
            index = pickFromPackets<Fold>(total, *winner, values, count, first);
        } else if constexpr (std::is_floating_point_v<T> && std::is_same_v<Fold, SumFold<T>>) {
            total += sumOfBlock(values, count);
            index = count;
        }
        for (; index < count; ++index) {
            addOne(total, *winner, values[index], first + index);
        }
        *static_cast<Total*>(runningTotal) = total;
    }

    static void addEach(void* totals, Index* winners, const void* values, Index count, Index position) {
#pragma GCC ivdep
        for (Index index = 0; index < count; ++index) {
            addOne(static_cast<Total*>(totals)[index], winners[index], static_cast<const T*>(values)[index], position);
        }
    }

    static void addFourEach(void* totals, Index* winners, const void* const* slices, Index count, Index position) {
        const void* const rows[] = {slices[0], slices[1], slices[2], slices[3]};
#pragma GCC ivdep
        for (Index index = 0; index < count; ++index) {
            Total total = static_cast<Total*>(totals)[index];
#pragma GCC unroll 4
            for (Index row = 0; row < 4; ++row) {
                addOne(total, winners[index], static_cast<const T*>(rows[row])[index], position + row);
            }
            static_cast<Total*>(totals)[index] = total;
        }
    }

    static void merge(void* totals, Index* winners, const void* laterTotals, const Index* laterWinners, Index count) {
        for (Index index = 0; index < count; ++index) {
            addOne(static_cast<Total*>(totals)[index], winners[index], static_cast<const Total*>(laterTotals)[index],
                   Fold::picks ? laterWinners[index] : 0);
        }
    }

    static void divide(void* totals, Index count, Index divisor) {
        if constexpr (std::is_same_v<Fold, SumFold<T>>) {
            for (Total* total = static_cast<Total*>(totals); count > 0; --count, ++total) {
                *total = meanOf(static_cast<T>(*total), divisor);
            }
        }
    }

    static void accumulate(void* runningTotal, void* totals, const void* values, Index count) {
        Total total = *static_cast<Total*>(runningTotal);
        for (Index index = 0; index < count; ++index) {
            total = Fold::add(total, static_cast<const T*>(values)[index]);
            static_cast<Total*>(totals)[index] = total;
        }
        *static_cast<Total*>(runningTotal) = total;
    }

    static constexpr FoldLoops loops = {workDType<T>, workDType<Total>, start,     addRow, addEach, addFourEach,
                                        merge,        divide,           accumulate};
};

} // namespace

const FoldLoops& foldLoopsFor(ReduceOp op, DType input, DType out) {
    return *visitFold(op, input, out, []<class Fold>(Fold) { return &LoopsOf<Fold>::loops; });
}

} // namespace td::backend::cpu
