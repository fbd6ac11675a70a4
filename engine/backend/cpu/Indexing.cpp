#include "engine/backend/cpu/Copy.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace td::backend::cpu {
namespace {

// Throws for the first position that is out of range.
void requireInRange(const Index* positions, Index count, Index size, bool negativeWraps) {
    const auto shift = static_cast<std::uint64_t>(negativeWraps ? size : 0),
               span = shift + static_cast<std::uint64_t>(size);
    const auto isOutside = [=](Index position) { return static_cast<std::uint64_t>(position) + shift >= span; };
    if (std::count_if(positions, positions + count, isOutside) > 0) {
        throw Failure{Status::IndexOutOfRange,
                      {.position = *std::find_if(positions, positions + count, isOutside), .size = size}};
    }
}

void checkPositions(std::span<const AxisIndex> indices, bool negativeWraps, bool inOrder, const Call& call) {
    for (const AxisIndex& index : indices) {
        Layout distinct;
        for (int axis = 0; axis < index.positions.rank; ++axis) {
            const Index size = index.positions.sizes[axis], stride = index.positions.strides[axis];
            distinct.append(stride == 0 ? std::min<Index>(size, 1) : size, stride);
        }
        const Elements positions{index.positions.data, index.positions.dtype, distinct};
        parallelRanges(call, distinct.count, inOrder ? distinct.count : 2 * taskElements, [&](Index begin, Index end) {
            Index buffer[blockLength];
            for (; begin < end; begin += blockLength) {
                const Index count = std::min(blockLength, end - begin);
                requireInRange(positions.read(begin, count, buffer), count, index.size, negativeWraps);
                if (begin > 0) {
                    pollStop(call);
                }
            }
        });
    }
}

// Threads meet faults in any order, so after one the positions are searched for the first.
template <class Work>
void namingFirstFault(std::span<const AxisIndex> indices, bool negativeWraps, const Call& call, const Work& work) {
    try {
        work();
    } catch (const Failure& failure) {
        if (failure.status == Status::IndexOutOfRange) {
            checkPositions(indices, negativeWraps, true, call);
        }
        throw;
    }
}

// Pairs the elements of an indexed array with those of a plain one. Where the last axes are adjacent in both and no
// index varies along them, as in x[rows], it pairs whole runs.
class IndexedRuns {
public:
    enum class Check : std::uint8_t { None, FromZero, NegativeWraps };

    IndexedRuns(const View& shape, const View& indexed, const View& plain, std::span<const AxisIndex> indices,
                Check check)
        : shape_(shape), indices_(indices), check_(check) {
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
        alignas(64) Index indexedOffsets[blockLength], plainOffsets[blockLength];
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
            const Index size = index.size, stride = index.stride;
            if (check_ != Check::None) {
                requireInRange(positions, count, size, check_ == Check::NegativeWraps);
            }
            TD_INDEPENDENT_TURNS
            for (Index run = 0; run < count; ++run) {
                offsets[run] += (positions[run] < 0 ? positions[run] + size : positions[run]) * stride;
            }
        }
    }

    const View& shape_;
    std::span<const AxisIndex> indices_;
    Check check_;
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
        const auto copyBytes = [=, target = static_cast<char*>(to),
                                source = static_cast<const char*>(from)](Index size, Index bytes) {
#pragma GCC unroll 2
            for (Index run = 0; run < count; ++run) {
                char* place = target + toOffsets[run] * size;
                const char* value = source + fromOffsets[run] * size;
                bytes == size ? void(std::memmove(place, value, size)) : moveBytes(place, value, bytes);
            }
        };
        // Common sizes are spelt out so that they compile to one move.
        const auto size = static_cast<Index>(sizeOf(dtype));
        switch (length == 1 ? size : 0) {
        case 1: copyBytes(1, 1); break;
        case 4: copyBytes(4, 4); break;
        case 8: copyBytes(8, 8); break;
        default: copyBytes(size, length * size);
        }
    }

    void add(const Index* toOffsets, const Index* fromOffsets, Index count) const {
        visitStored(dtype, [&, steps = length]<class T>(T) {
            T* const sums = static_cast<T*>(to);
            const T* const values = static_cast<const T*>(from);
            const auto addOne = [](T& sum, T value) {
                sum = convert<T>(plus(convert<WorkType<T>>(sum), convert<WorkType<T>>(value)));
            };
            for (Index run = 0; steps == 1 && run < count; ++run) {
                addOne(sums[toOffsets[run]], values[fromOffsets[run]]);
            }
            for (Index run = 0; steps > 1 && run < count; ++run) {
                T* row = sums + toOffsets[run];
                const T* terms = values + fromOffsets[run];
                TD_INDEPENDENT_TURNS
                for (Index step = 0; step < steps; ++step) {
                    addOne(row[step], terms[step]);
                }
            }
        });
    }
};

// One thread goes through the values in order, which decides between repeated positions.
void scatterInOrder(const Scatter& scatter, const Call& call) {
    const IndexedRuns runs(scatter.target, scatter.target, scatter.values,
                           std::span(scatter.indices, scatter.indexCount), IndexedRuns::Check::None);
    const RunMoves moves{scatter.target.data, scatter.values.data, scatter.target.dtype, runs.length()};
    runs.forEachBlock(0, runs.count(), [&](const Index* target, const Index* from, Index count) {
        scatter.add ? moves.add(target, from, count) : moves.copy(target, from, count);
        pollStop(call);
    });
}

// An axis of the target along which threads can part without ever meeting in a cell, or often in a page; or -1.
int axisToShare(const Scatter& scatter) {
    const View& target = scatter.target;
    const auto reachWithin = [&](Index stride, int without) {
        Index reach = 0;
        for (int axis = 0; axis < target.rank; ++axis) {
            const Index own = std::abs(target.strides[axis]);
            reach += axis != without && own <= stride ? (target.sizes[axis] - 1) * own : 0;
        }
        for (const AxisIndex& index : std::span(scatter.indices, scatter.indexCount)) {
            reach += std::abs(index.stride) <= stride ? (index.size - 1) * std::abs(index.stride) : 0;
        }
        return reach;
    };
    // An axis that is longer than all within it steps clear of them. An index's own reach is part of what is counted.
    for (const AxisIndex& index : std::span(scatter.indices, scatter.indexCount)) {
        const Index stride = std::abs(index.stride);
        if (index.size > 1 && reachWithin(stride, -1) >= index.size * stride) {
            return -1;
        }
    }
    int chosen = -1;
    for (int axis = target.rank - 1; axis >= 0; --axis) {
        const Index stride = std::abs(target.strides[axis]), size = target.sizes[axis];
        if (size > 1 && stride > 0 && reachWithin(stride, axis) >= stride) {
            return -1;
        }
        chosen = size > 1 && size * stride * static_cast<Index>(sizeOf(target.dtype)) >= 16384 ? axis : chosen;
    }
    return chosen;
}

// The part of a scatter that lies in a stretch of one axis.
void scatterStretch(const Scatter& whole, int axis, Span stretch, const Call& call) {
    Index sizes[maxRank];
    std::copy_n(whole.target.sizes, whole.target.rank, sizes);
    sizes[axis] = stretch.end - stretch.begin;
    const auto shift = [&](View& view) {
        view.data = elementAt(view.data, view.dtype, stretch.begin * broadcastStride(view, whole.target.rank, axis));
    };
    AxisIndex indices[maxRank];
    Scatter part = whole;
    part.indices = indices;
    std::for_each(indices, std::copy_n(whole.indices, whole.indexCount, indices),
                  [&](AxisIndex& index) { shift(index.positions); });
    shift(part.values);
    shift(part.target);
    part.target.sizes = sizes;
    scatterInOrder(part, call);
}

} // namespace

void run(const Gather& gather, const Call& call) {
    const std::span indices(gather.indices, gather.indexCount);
    const IndexedRuns runs(gather.out, gather.source, gather.out, indices,
                           gather.negativeWraps ? IndexedRuns::Check::NegativeWraps : IndexedRuns::Check::FromZero);
    if (runs.count() == 0) {
        return checkPositions(indices, gather.negativeWraps, true, call);
    }
    const RunMoves moves{gather.out.data, gather.source.data, gather.out.dtype, runs.length()};
    namingFirstFault(indices, gather.negativeWraps, call, [&] {
        parallelRanges(call, runs.count(), itemsPerTask(runs.length() / 2), [&](Index begin, Index end) {
            runs.forEachBlock(begin, end, [&](const Index* source, const Index* out, Index count) {
                moves.copy(out, source, count);
            });
        });
    });
}

void run(const Scatter& given, const Call& call) {
    const std::span indices(given.indices, given.indexCount);
    namingFirstFault(indices, given.negativeWraps, call,
                     [&] { checkPositions(indices, given.negativeWraps, false, call); });
    Scatter scatter = given;
    alignas(Complex) char number[sizeof(Complex)];
    if (given.values.immediate) {
        scatter.values = {number, given.target.dtype};
        run(Copy{scatter.values, given.values}, call);
    }
    const Index count = layoutOf(scatter.target).count;
    const Call stoppable{count > longWorkElements ? call.stop : nullptr};
    const int axis = count >= 2 * taskElements ? axisToShare(scatter) : -1;
    if (axis < 0) {
        return scatterInOrder(scatter, stoppable);
    }
    const Index size = scatter.target.sizes[axis];
    parallelRanges(stoppable, size, divideUp(size, threadCount()),
                   [&](Index begin, Index end) { scatterStretch(scatter, axis, {begin, end}, stoppable); });
}

} // namespace td::backend::cpu
