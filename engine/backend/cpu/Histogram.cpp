#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <cstring>

namespace td::backend::cpu {
namespace {

// Finding a block's bins apart from counting them lets the first loop run in vector registers, if `Bin` is 32 bits.
// `counts` has one more bin, for the values outside.
template <class T, class Bin>
void countRange(const Histogram& histogram, const Elements& input, Span range, Index* counts, const Call& call) {
    const auto low = static_cast<T>(histogram.low), high = static_cast<T>(histogram.high);
    const auto binCount = static_cast<Bin>(histogram.bins);
    T buffer[blockLength];
    Bin bins[blockLength];
    for (Index begin = range.begin; begin < range.end; begin += blockLength) {
        const Index count = std::min(blockLength, range.end - begin);
        const T* values = input.read(begin, count, buffer);
        if (histogram.edges) {
            std::transform(values, values + count, bins, [&](T value) {
                return static_cast<Bin>(binBetweenEdges(value, histogram.edges, binCount));
            });
        } else {
            std::transform(values, values + count, bins,
                           [=](T value) { return evenBinOf(value, low, high, binCount); });
        }
        for (Index index = 0; index < count; ++index) {
            ++counts[bins[index]];
        }
        pollStop(call);
    }
}

// For whole numbers, each of which has its own bin. Few labels would wait for each other's counts, so they take turns
// among several sets of bins.
void countLabels(const Histogram& histogram, const Elements& input, Span range, Index* counts, const Call& call) {
    constexpr Index fewBins = 256, sets = 4;
    const auto low = static_cast<std::uint64_t>(static_cast<Index>(histogram.low));
    const auto binCount = static_cast<std::uint64_t>(histogram.bins);
    Index buffer[blockLength], tallies[sets][fewBins + 1];
    std::uint32_t bins[blockLength];
    const bool takeTurns = histogram.bins <= fewBins && range.end - range.begin > 4 * blockLength;
    if (takeTurns) {
        std::memset(tallies, 0, sizeof tallies);
    }
    for (Index begin = range.begin; begin < range.end; begin += blockLength) {
        const Index count = std::min(blockLength, range.end - begin);
        const Index* values = input.read(begin, count, buffer);
        std::transform(values, values + count, bins, [=](Index value) {
            const std::uint64_t bin = static_cast<std::uint64_t>(value) - low;
            return static_cast<std::uint32_t>(bin == binCount ? bin - 1 : std::min(bin, binCount));
        });
        Index index = 0;
        for (; takeTurns && index + sets <= count; index += sets) {
#pragma GCC unroll 4
            for (Index set = 0; set < sets; ++set) {
                ++tallies[set][bins[index + set]];
            }
        }
        for (; index < count; ++index) {
            ++counts[bins[index]];
        }
        pollStop(call);
    }
    for (Index bin = 0; takeTurns && bin < histogram.bins; ++bin) {
        counts[bin] += tallies[0][bin] + tallies[1][bin] + tallies[2][bin] + tallies[3][bin];
    }
}

bool hasBinForEachLabel(const Histogram& histogram) {
    return workDTypeOf(histogram.input.dtype) == DType::Int64 && !histogram.edges && std::abs(histogram.low) < 0x1p52 &&
           histogram.low == std::floor(histogram.low) &&
           histogram.high - histogram.low == static_cast<double>(histogram.bins);
}

} // namespace

void run(const Histogram& histogram, const Call& call) {
    requireDType(!isComplex(histogram.input.dtype), histogram.input.dtype);
    const Index bins = histogram.bins;
    if (bins == 0) {
        return;
    }
    std::fill_n(histogram.counts, bins, 0);
    const Layout layout = layoutOf(histogram.input);
    const Elements input{histogram.input.data, histogram.input.dtype, layout};
    const auto count = bins > (1 << 24)                ? countRange<double, Index>
                       : hasBinForEachLabel(histogram) ? countLabels
                       : binsInFloat32(histogram)      ? countRange<float, std::int32_t>
                                                       : countRange<double, std::int32_t>;
    parallelRanges(call, layout.count, std::max(2 * taskElements, 16 * bins), [&](Index begin, Index end) {
        const Scratch<Index> counts(bins + 1);
        std::fill_n(counts.data(), bins + 1, 0);
        count(histogram, input, {begin, end}, counts.data(), call);
        for (Index bin = 0; bin < bins; ++bin) {
            if (counts[bin] > 0) {
                std::atomic_ref(histogram.counts[bin]) += counts[bin];
            }
        }
    });
}

} // namespace td::backend::cpu
