#include "engine/backend/cpu/FoldLoops.h"

#include "engine/backend/cpu/FoldPackets.h"
#include "engine/backend/cpu/Vectorised.h"

namespace td::backend::cpu {
namespace {

// Up to this many floats are added in float64 alone.
constexpr Index fewFloats = 1024;

constexpr Index productLanes = 32;

template <class T>
Packet<double> loadAsDoubles(const T* values) {
    if constexpr (std::is_same_v<T, double>) {
        return loadPacket(values);
    } else {
#if defined(__AVX512F__)
        return _mm512_cvtps_pd(_mm256_loadu_ps(values));
#elif defined(__AVX2__)
        return _mm256_cvtps_pd(_mm_loadu_ps(values));
#else
        return Packet<double>{values[0], values[1]};
#endif
    }
}

// In halves, so that the order does not depend on the width of the registers.
template <Index count>
[[gnu::always_inline]] inline double productOfPackets(Packet<double>* products) {
#pragma GCC unroll 16
    for (Index chain = count - 1; chain > 0; --chain) {
        products[chain - static_cast<Index>(std::bit_floor(static_cast<std::uint64_t>(chain)))] *= products[chain];
    }
    return Eigen::internal::predux_mul(products[0]);
}

// Widening takes longer than reading, so four floats are multiplied in float32, as the frameworks multiply all, before
// they move to one of 16 float64 lanes. Not finite if four of them leave the range of float32.
[[gnu::flatten]] double productInFours(const float* values, Index count) {
    constexpr Index width = 16, lanes = packetSize<float>, chains = width / lanes;
    Packet<double> products[2 * chains];
#pragma GCC unroll 8
    for (Index chain = 0; chain < 2 * chains; ++chain) {
        products[chain] = repeated(1.0);
    }
    const Packet<float> least = repeated(std::numeric_limits<float>::min());
    Packet<float> smallest = least;
    const auto multiply = [&](Index first, auto load) {
#pragma GCC unroll 4
        for (Index chain = 0; chain < chains; ++chain) {
            const Index at = first + chain * lanes;
            const Packet<float> four = (load(at) * load(at + width)) * (load(at + 2 * width) * load(at + 3 * width));
            smallest = Eigen::internal::pmin(smallest, Eigen::internal::pabs(four));
            const auto halves = widened(four);
            products[2 * chain] *= halves[0];
            products[2 * chain + 1] *= halves[1];
        }
    };
    lookAhead(values);
    Index first = 0;
    for (; first + 4 * width <= count; first += 4 * width) {
        multiply(first, [values](Index at) { return loadPacket(values + at); });
    }
    if (first < count) {
        multiply(first, [values, count](Index at) {
            return at < count ? loadPadded(values + at, std::min(count - at, Index{lanes}), 1.0f) : repeated(1.0f);
        });
    }
    return equalLanes(smallest, least) == (1u << lanes) - 1 ? productOfPackets<2 * chains>(products) : NAN;
}

// Of a multiple of productLanes values, in that many float64 lanes however wide the registers are.
template <class T>
double productInLanes(const T* values, Index count) {
    constexpr Index lanes = packetSize<double>, chains = productLanes / lanes;
    Packet<double> products[chains];
#pragma GCC unroll 16
    for (Index chain = 0; chain < chains; ++chain) {
        products[chain] = repeated(1.0);
    }
    for (const T* end = values + count; values < end; values += productLanes) {
#pragma GCC unroll 16
        for (Index chain = 0; chain < chains; ++chain) {
            products[chain] *= loadAsDoubles(values + chain * lanes);
        }
    }
    return productOfPackets<chains>(products);
}

template <class Fold, bool positions>
struct LoopsOf {
    using T = typename Fold::Value;
    using Total = typename Fold::Total;
    static constexpr bool sums = std::is_same_v<Fold, SumFold<T>>;

    static void start(void* totals, Index* winners, Index count) {
        std::fill_n(static_cast<Total*>(totals), count, Fold::start());
        std::fill_n(winners, positions ? count : 0, 0);
    }

    static void addOne(Total& total, Index& winner, Total value, Index position) {
        if constexpr (positions) {
            winner = Fold::beats(value, total) ? position : winner;
        }
        total = Fold::add(total, value);
    }

    [[gnu::always_inline]] static Total addRow(Total total, Index& winner, const T* values, Index count, Index first) {
        if constexpr (std::is_floating_point_v<T> && sums) {
            return total + sumOfRow(values, count);
        } else if constexpr (std::is_floating_point_v<T> && Fold::picks) {
            if (pickFromRow<Fold, positions>(total, winner, values, count, first)) {
                return total;
            }
        } else if constexpr (std::is_floating_point_v<T> && std::is_same_v<Fold, ProductFold<T>>) {
            if constexpr (std::is_same_v<T, float>) {
                if (const double product = count >= 512 ? productInFours(values, count) : NAN; std::isfinite(product)) {
                    return total * product;
                }
            }
            // One lane may overflow where the product in order does not.
            const Index whole = count < 2 * productLanes ? 0 : count / productLanes * productLanes;
            if (const double product = whole > 0 ? productInLanes(values, whole) : NAN; std::isfinite(product)) {
                total *= product;
                values += whole;
                count -= whole;
            }
        }
        for (Index index = 0; index < count; ++index) {
            addOne(total, winner, values[index], first + index);
        }
        return total;
    }

    static void addRows(void* runningTotals, Index* winners, const FoldRuns& runs, Index first) {
        const auto [values, length, rows, stride] = runs;
        auto* totals = static_cast<Total*>(runningTotals);
        for (Index row = 0; row < rows; ++row) {
            Index winner = positions ? winners[row] : 0;
            totals[row] = addRow(totals[row], winner, static_cast<const T*>(values) + row * stride, length, first);
            if constexpr (positions) {
                winners[row] = winner;
            }
        }
    }

    static void addSlices(void* runningTotals, Index* winners, const FoldRuns& runs, Index first) {
        const auto [start, count, slices, stride] = runs;
        const auto* values = static_cast<const T*>(start);
        auto* totals = static_cast<Total*>(runningTotals);
        if constexpr (std::is_floating_point_v<T> && Fold::picks) {
            return pickFromSlices<Fold, positions>(totals, winners, values, stride, slices, count, first);
        } else if constexpr (std::is_same_v<T, float> && sums) {
            if (slices > 1 && slices * count > fewFloats) {
                return addSlicesOfFloats(totals, values, stride, slices, count);
            }
        }
        Index done = 0;
        for (; sums && done + 4 <= slices; done += 4, values += 4 * stride) {
            TD_INDEPENDENT_TURNS
            for (Index index = 0; index < count; ++index) {
                const Total half = Fold::add(Fold::add(totals[index], values[index]), values[stride + index]);
                totals[index] = Fold::add(Fold::add(half, values[2 * stride + index]), values[3 * stride + index]);
            }
        }
        for (; done < slices; ++done, values += stride) {
            TD_INDEPENDENT_TURNS
            for (Index index = 0; index < count; ++index) {
                addOne(totals[index], winners[index], values[index], first + done);
            }
        }
    }

    static void merge(void* totals, Index* winners, const void* laterTotals, const Index* laterWinners, Index count) {
        for (Index index = 0; index < count; ++index) {
            addOne(static_cast<Total*>(totals)[index], winners[index], static_cast<const Total*>(laterTotals)[index],
                   positions ? laterWinners[index] : 0);
        }
    }

    static void divide(void* totals, Index count, Index divisor) {
        if constexpr (sums) {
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

    static constexpr FoldLoops loops = {workDType<T>, workDType<Total>, start,     addRows, addSlices,
                                        merge,        divide,           accumulate};
};

} // namespace

const FoldLoops& foldLoopsFor(ReduceOp op, DType input, DType out) {
    return *visitFold(op, input, out, [op]<class Fold>(Fold) {
        return givesPosition(op) ? &LoopsOf<Fold, Fold::picks>::loops : &LoopsOf<Fold, false>::loops;
    });
}

} // namespace td::backend::cpu
