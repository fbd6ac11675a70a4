#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace td::backend::cpu {
namespace {

void checkPositions(const AxisIndex& index, bool negativeWraps, const Call& call) {
    Layout distinct;
    for (int axis = 0; axis < index.positions.rank; ++axis) {
        const Index size = index.positions.sizes[axis], stride = index.positions.strides[axis];
        distinct.append(stride == 0 ? std::min<Index>(size, 1) : size, stride);
    }
    Index buffer[blockLength];
    for (Index begin = 0; begin < distinct.count; begin += blockLength) {
        const Index count = std::min(blockLength, distinct.count - begin);
        const Index* positions =
            Elements{index.positions.data, index.positions.dtype, distinct}.read(begin, count, buffer);
        for (const Index position : std::span(positions, count)) {
            if (position >= index.size || position < (negativeWraps ? -index.size : 0)) {
                throw Failure{Status::IndexOutOfRange, {.position = position, .size = index.size}};
            }
        }
        if (begin > 0) {
            pollStop(call);
        }
    }
}

// Pairs the elements of an indexed array with those of a plain one. Where the last axes are adjacent in both and no
// index varies along them, as in x[rows], it pairs whole runs.
class IndexedRuns {
public:
    IndexedRuns(const View& shape, const View& indexed, const View& plain, std::span<const AxisIndex> indices)
        : shape_(shape), indices_(indices) {
        int outer = shape.rank;
        for (; outer > 0 && continuesRun(indexed, plain, outer - 1); --outer) {
            length_ *= shape.sizes[outer - 1];
        }
        outerAxes_ = axesBefore(outer);
        indexed_ = layoutOf(indexed, shape, outerAxes_);
        plain_ = layoutOf(plain, shape, outerAxes_);
    }

    Index count() const { return length_ == 0 ? 0 : plain_.count; }
    Index length() const { return length_; }

    // Calls visit(indexedOffsets, plainOffsets, count) with where the runs start, a block at a time.
    template <class Visitor>
    void forEachBlock(Index begin, Index end, Visitor visit) const {
        Index indexedOffsets[blockLength], plainOffsets[blockLength];
        for (; begin < end; begin += blockLength) {
            const Index count = std::min(blockLength, end - begin);
            listOffsets(plain_, begin, count, plainOffsets);
            listIndexedOffsets(begin, count, indexedOffsets);
            visit(indexedOffsets, plainOffsets, count);
        }
    }

private:
    bool continuesRun(const View& indexed, const View& plain, int axis) const {
        const auto stride = [&](const View& view) { return broadcastStride(view, shape_.rank, axis); };
        return shape_.sizes[axis] == 1 || (stride(indexed) == length_ && stride(plain) == length_ &&
                                           std::all_of(indices_.begin(), indices_.end(), [&](const AxisIndex& index) {
                                               return stride(index.positions) == 0;
                                           }));
    }

    void listIndexedOffsets(Index begin, Index count, Index* offsets) const {
        Index buffer[blockLength];
        listOffsets(indexed_, begin, count, offsets);
        for (const AxisIndex& index : indices_) {
            const Layout layout = layoutOf(index.positions, shape_, outerAxes_);
            const Index* positions =
                Elements{index.positions.data, index.positions.dtype, layout}.read(begin, count, buffer);
            for (Index run = 0; run < count; ++run) {
                offsets[run] += (positions[run] < 0 ? positions[run] + index.size : positions[run]) * index.stride;
            }
        }
    }

    const View& shape_;
    std::span<const AxisIndex> indices_;
    Index length_ = 1;
    std::uint32_t outerAxes_ = 0;
    Layout indexed_;
    Layout plain_;
};

// Runs of one dtype on their way from one array to another.
struct RunMoves {
    void* to;
    const void* from;
    DType dtype;
    Index length;

    void copy(const Index* toOffsets, const Index* fromOffsets, Index count) const {
        const auto size = static_cast<Index>(sizeOf(dtype));
        const auto copyBytes = [&](Index bytes) {
            for (Index run = 0; run < count; ++run) {
                std::memmove(static_cast<char*>(to) + toOffsets[run] * size,
                             static_cast<const char*>(from) + fromOffsets[run] * size, bytes);
            }
        };
        // Common sizes are spelt out so that they compile to one move.
        switch (length * size) {
        case 4: copyBytes(4); break;
        case 8: copyBytes(8); break;
        default: copyBytes(length * size);
        }
    }

    void add(const Index* toOffsets, const Index* fromOffsets, Index count) const {
        visitStored(dtype, [&]<class T>(T) {
            for (Index run = 0; run < count; ++run) {
                T* sums = static_cast<T*>(to) + toOffsets[run];
                const T* values = static_cast<const T*>(from) + fromOffsets[run];
                for (Index step = 0; step < length; ++step) {
                    sums[step] = convert<T>(plus(convert<WorkType<T>>(sums[step]), convert<WorkType<T>>(values[step])));
                }
            }
        });
    }
};

} // namespace

void run(const Gather& gather, const Call& call) {
    const std::span indices(gather.indices, gather.indexCount);
    for (const AxisIndex& index : indices) {
        checkPositions(index, gather.negativeWraps, call);
    }
    const IndexedRuns runs(gather.out, gather.source, gather.out, indices);
    const RunMoves moves{gather.out.data, gather.source.data, gather.out.dtype, runs.length()};
    parallelRanges(call, runs.count(), itemsPerTask(runs.length() / 2), [&](Index begin, Index end) {
        runs.forEachBlock(begin, end,
                          [&](const Index* source, const Index* out, Index count) { moves.copy(out, source, count); });
    });
}

// One thread goes through the values in order, which decides between repeated positions.
void run(const Scatter& scatter, const Call& call) {
    const std::span indices(scatter.indices, scatter.indexCount);
    for (const AxisIndex& index : indices) {
        checkPositions(index, scatter.negativeWraps, call);
    }
    const IndexedRuns runs(scatter.target, scatter.target, scatter.values, indices);
    alignas(Complex) char number[sizeof(Complex)];
    const void* values = scatter.values.data;
    if (scatter.values.immediate) {
        run(Copy{{number, scatter.target.dtype}, scatter.values}, call);
        values = number;
    }
    const RunMoves moves{scatter.target.data, values, scatter.target.dtype, runs.length()};
    Index moved = 0;
    runs.forEachBlock(0, runs.count(), [&](const Index* target, const Index* from, Index count) {
        scatter.add ? moves.add(target, from, count) : moves.copy(target, from, count);
        if ((moved += count * runs.length()) > longWorkElements) {
            pollStop(call);
        }
    });
}

void run(const NonZero& nonZero, const Call& call) {
    const View& mask = nonZero.mask;
    const Layout layout = layoutOf(mask);
    Index* out = nonZero.out;
    Index remaining = mask.rank > 0 ? nonZero.count : 0;
    bool buffer[blockLength];
    Index found[blockLength];
    for (Index begin = 0; begin < layout.count && remaining > 0; begin += blockLength) {
        const Index count = std::min(blockLength, layout.count - begin);
        const auto* truths =
            static_cast<const bool*>(Elements{mask.data, DType::Bool, layout}.read(DType::Bool, begin, count, buffer));
        Index hits = 0;
        for (Index index = 0; index < count; ++index) {
            found[hits] = begin + index;
            hits += truths[index];
        }
        for (Index position : std::span(found, std::min(hits, remaining))) {
            for (int axis = mask.rank - 1; axis > 0; --axis) {
                out[axis] = position % mask.sizes[axis];
                position /= mask.sizes[axis];
            }
            out[0] = position;
            out += mask.rank;
        }
        remaining -= hits;
        pollStop(call);
    }
}

} // namespace td::backend::cpu
