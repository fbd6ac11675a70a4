#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cuda/Arrays.h"

#include <algorithm>
#include <span>

namespace td::backend::gpu {

struct IsOutOfRange {
    TD_PORTABLE bool operator()(Index item) const {
        const auto position = positions.load<Index>(item);
        return position < lowest || position >= size;
    }

    DeviceArray positions;
    Index lowest;
    Index size;
};

inline void checkPositions(std::span<const AxisIndex> indices, bool negativeWraps) {
    for (const AxisIndex& index : indices) {
        if (index.knownInRange) {
            continue;
        }
        const DeviceArray positions = arrayOf(index.positions);
        const Index bad =
            findFirst(positions.layout.count, IsOutOfRange{positions, negativeWraps ? -index.size : 0, index.size});
        if (bad < positions.layout.count) {
            const std::size_t bytes = sizeOf(positions.dtype);
            alignas(Complex) char value[sizeof(Complex)];
            transfer({value,
                      static_cast<char*>(positions.data) + positions.layout.offsetOf(bad) * static_cast<Index>(bytes),
                      bytes, true});
            throw Failure{Status::IndexOutOfRange,
                          {.position = loadAs<Index>(value, positions.dtype), .size = index.size}};
        }
    }
}

// Adds one index's share to the offset of each element. Offsets wrap round, so negative ones sort as well as any.
struct OffsetItem {
    TD_PORTABLE void operator()(Index item) const {
        const Index position = positions[item];
        const std::uint64_t before = first ? static_cast<std::uint64_t>(base.offsetOf(item)) : pairs.keys[item];
        pairs.keys[item] = before + static_cast<std::uint64_t>((position < 0 ? position + size : position) * stride);
        if (pairs.values) {
            pairs.values[item] = item;
        }
    }

    Pairs pairs;
    Layout base;
    Source<Index> positions;
    Index size;
    Index stride;
    bool first;
};

inline void listOffsets(Pairs pairs, const View& indexed, const View& shape, std::span<const AxisIndex> indices) {
    const Layout base = layoutOf(indexed, shape);
    const Index zero = 0;
    const AxisIndex none[] = {{immediate(zero), 1, 0}};
    bool first = true;
    for (const AxisIndex& index : indices.empty() ? std::span<const AxisIndex>(none) : indices) {
        launchItems(base.count, OffsetItem{pairs, base, {index.positions, shape}, index.size, index.stride, first});
        first = false;
    }
}

struct GatherItem {
    TD_PORTABLE void operator()(Index item) const {
        visitStored(out.dtype, [&](auto stored) {
            using T = decltype(stored);
            static_cast<T*>(out.data)[out.layout.offsetOf(item)] =
                static_cast<const T*>(source)[static_cast<Index>(offsets[item])];
        });
    }

    DeviceArray out;
    const void* source;
    const std::uint64_t* offsets;
};

inline void run(const Gather& gather, const Call&) {
    const std::span<const AxisIndex> indices(gather.indices, gather.indexCount);
    checkPositions(indices, gather.negativeWraps);
    const DeviceArray out = arrayOf(gather.out);
    const Scratch<std::uint64_t> offsets(out.layout.count);
    listOffsets({offsets.data(), nullptr}, gather.source, gather.out, indices);
    launchItems(out.layout.count, GatherItem{out, gather.source.data, offsets.data()});
}

// The values are sorted by their target, and the last of those that share one writes for all. So repeated positions
// need no atomics, and give what they give on the CPU.
template <class T>
struct ScatterItem {
    TD_PORTABLE void operator()(Index last) const {
        const std::uint64_t key = pairs.keys[last];
        if (last + 1 < count && pairs.keys[last + 1] == key) {
            return;
        }
        Index first = last;
        while (add && first > 0 && pairs.keys[first - 1] == key) {
            --first;
        }
        const auto offset = static_cast<Index>(key);
        for (Index item = first; item <= last; ++item) {
            const T value = values[pairs.values[item]];
            storeAs(target.data, target.dtype, offset,
                    add ? plus(loadAs<T>(target.data, target.dtype, offset), value) : value);
        }
    }

    Dense target;
    Source<T> values;
    Pairs pairs;
    Index count;
    bool add;
};

inline void run(const Scatter& scatter, const Call&) {
    const std::span<const AxisIndex> indices(scatter.indices, scatter.indexCount);
    checkPositions(indices, scatter.negativeWraps);
    const View& target = scatter.target;
    const Index count = layoutOf(target).count;
    if (count == 0) {
        return;
    }
    PairList list(count);
    listOffsets(list.pairs(), target, target, indices);
    list.sort(40); // tells apart any offsets within a terabyte
    visitWork(target.dtype, [&]<class T>(T) {
        Source<T> values(scatter.values, target);
        values.number = roundedTo(target.dtype, values.number);
        launchItems(count, ScatterItem<T>{{target.data, target.dtype}, values, list.pairs(), count, scatter.add});
    });
}

struct NonZeroItem {
    TD_PORTABLE void operator()(Index position) const {
        const auto row = static_cast<Index>(trueSoFar[position]) - 1;
        if (mask.load<bool>(position) && row < count) {
            for (int axis = rank - 1; axis >= 0; position /= sizes[axis--]) {
                out[row * rank + axis] = position % sizes[axis];
            }
        }
    }

    Index* out;
    Index count;
    DeviceArray mask;
    const std::uint64_t* trueSoFar;
    int rank;
    Index sizes[maxRank];
};

inline void run(const NonZero& nonZero, const Call&) {
    const DeviceArray mask = arrayOf(nonZero.mask);
    const Index count = mask.layout.count;
    if (nonZero.count == 0 || count == 0) {
        return;
    }
    const Scratch<std::uint64_t> trueSoFar(count);
    copyTo({trueSoFar.data(), DType::Int64, Layout(count, 1)}, Source<Index>(nonZero.mask, nonZero.mask));
    prefixSums(trueSoFar.data(), count);
    NonZeroItem item{nonZero.out, nonZero.count, mask, trueSoFar.data(), nonZero.mask.rank, {}};
    std::copy_n(nonZero.mask.sizes, item.rank, item.sizes);
    launchItems(count, item);
}

// A block counts into shared memory, where the bins fit, and adds its counts to the totals once.
template <class T>
struct HistogramBlock {
    static constexpr Index sharedBins = 1024;
    static constexpr Index values = 32 * blockThreads;
    using Shared = Index[sharedBins];

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared& shared) const {
        const Index localBins = bins <= sharedBins ? bins : 0;
        block.eachThread([&](int thread) {
            for (Index bin = thread; bin < localBins; bin += blockThreads) {
                shared[bin] = 0;
            }
        });
        block.eachThread([&](int thread) {
            const Index end = smaller(input.layout.count, (block.number + 1) * values);
            for (Index position = block.number * values + thread; position < end; position += blockThreads) {
                const T value = input.load<T>(position);
                const Index bin = edges ? binBetweenEdges(value, edges, bins) : evenBinOf(value, low, high, bins);
                if (bin < bins) {
                    addAtomically(localBins > 0 ? shared[bin] : counts[bin], 1);
                }
            }
        });
        block.eachThread([&](int thread) {
            for (Index bin = thread; bin < localBins; bin += blockThreads) {
                addAtomically(counts[bin], shared[bin]);
            }
        });
    }

    Index* counts;
    Index bins;
    DeviceArray input;
    T low;
    T high;
    const double* edges;
};

inline void run(const Histogram& histogram, const Call&) {
    requireDType(!isComplex(histogram.input.dtype), histogram.input.dtype);
    fill(histogram.counts, histogram.bins, 0);
    const DeviceArray input = arrayOf(histogram.input);
    visitFloating(binsInFloat32(histogram) ? DType::Float32 : DType::Float64, [&]<class T>(T) {
        launchBlocks(histogram.bins > 0 ? divideUp(input.layout.count, HistogramBlock<T>::values) : 0,
                     HistogramBlock<T>{histogram.counts, histogram.bins, input, static_cast<T>(histogram.low),
                                       static_cast<T>(histogram.high), histogram.edges});
    });
}

} // namespace td::backend::gpu
