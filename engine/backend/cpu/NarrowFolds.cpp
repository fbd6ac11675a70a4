#include "engine/backend/cpu/NarrowFolds.h"

#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

// Bytes are folded in narrow lanes for as long as those cannot overflow, and then into the fold's own totals.
template <ReduceOp op>
struct ByteFolds {
    using Byte = std::uint8_t;
    using Partial = std::conditional_t<op == ReduceOp::Sum, std::uint16_t, Byte>;
    static constexpr bool keepsLowest = op == ReduceOp::Min || op == ReduceOp::All;
    static constexpr Partial nothingYet = keepsLowest ? 255 : 0;
    static constexpr Index mostTerms = op == ReduceOp::Sum ? 256 : INT32_MAX;
    using Fold = std::conditional_t<
        op == ReduceOp::Sum, SumFold<Index>,
        std::conditional_t<op >= ReduceOp::Any, TruthFold<Index, keepsLowest>, ExtremeFold<Index, !keepsLowest>>>;

    static Partial join(Partial partial, Partial value) {
        if constexpr (op == ReduceOp::Sum) {
            return static_cast<Partial>(partial + value);
        } else {
            return keepsLowest ? std::min(partial, value) : std::max(partial, value);
        }
    }

    static void addRows(void* runningTotals, Index*, const FoldRuns& runs, Index) {
        for (Index row = 0; row < runs.count; ++row) {
            const Byte* values = static_cast<const Byte*>(runs.values) + row * runs.stride;
            Index total = static_cast<Index*>(runningTotals)[row];
            for (Index left = runs.length; left > 0; left -= mostTerms) {
                Partial partial = nothingYet;
                for (const Byte* end = values + std::min(left, mostTerms); values < end; ++values) {
                    partial = join(partial, *values);
                }
                total = Fold::add(total, partial);
            }
            static_cast<Index*>(runningTotals)[row] = total;
        }
    }

    static void addSlices(void* runningTotals, Index*, const FoldRuns& runs, Index) {
        constexpr Index widest = 2048;
        for (Index first = 0; first < runs.length; first += widest) {
            const Index width = std::min(widest, runs.length - first);
            Index* totals = static_cast<Index*>(runningTotals) + first;
            for (Index slice = 0; slice < runs.count;) {
                Partial partials[widest];
                std::fill_n(partials, width, nothingYet);
                for (const Index end = std::min(runs.count, slice + mostTerms); slice < end; ++slice) {
                    const Byte* values = static_cast<const Byte*>(runs.values) + slice * runs.stride + first;
                    TD_INDEPENDENT_TURNS
                    for (Index index = 0; index < width; ++index) {
                        partials[index] = join(partials[index], values[index]);
                    }
                }
                TD_INDEPENDENT_TURNS
                for (Index index = 0; index < width; ++index) {
                    totals[index] = Fold::add(totals[index], partials[index]);
                }
            }
        }
    }

    static const FoldLoops& loopsFor(DType input) {
        const auto reading = [](DType dtype) {
            FoldLoops loops = foldLoopsFor(op, DType::Int64, DType::Int64);
            loops.work = dtype;
            loops.addRows = addRows;
            loops.addSlices = addSlices;
            return loops;
        };
        static const FoldLoops ofMasks = reading(DType::Bool), ofBytes = reading(DType::UInt8);
        return input == DType::Bool ? ofMasks : ofBytes;
    }
};

} // namespace

const FoldLoops& narrowestFoldLoopsFor(ReduceOp op, DType input, DType out) {
    if ((input == DType::Bool || input == DType::UInt8) && workDTypeOf(out) == DType::Int64) {
        switch (op) {
        case ReduceOp::Sum: return ByteFolds<ReduceOp::Sum>::loopsFor(input);
        case ReduceOp::Min: return ByteFolds<ReduceOp::Min>::loopsFor(input);
        case ReduceOp::Max: return ByteFolds<ReduceOp::Max>::loopsFor(input);
        case ReduceOp::Any: return ByteFolds<ReduceOp::Any>::loopsFor(input);
        case ReduceOp::All: return ByteFolds<ReduceOp::All>::loopsFor(input);
        default: break;
        }
    }
    return foldLoopsFor(op, input, out);
}

} // namespace td::backend::cpu
