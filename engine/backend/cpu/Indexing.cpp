#include "engine/backend/cpu/Copy.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace td::backend::cpu {
namespace {

[[noreturn]] void refusePosition(Index position, Index size) {
    throw Failure{Status::IndexOutOfRange, {.position = position, .size = size}};
}

// Throws for the first position that is out of range.
void requireInRange(const Index* positions, Index count, Index size, bool negativeWraps) {
    const auto shift = static_cast<std::uint64_t>(negativeWraps ? size : 0),
               span = shift + static_cast<std::uint64_t>(size);
    const auto isOutside = [=](Index position) { return static_cast<std::uint64_t>(position) + shift >= span; };
    if (std::count_if(positions, positions + count, isOutside) > 0) {
        refusePosition(*std::find_if(positions, positions + count, isOutside), size);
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

    // Calls visit(indexedOffset, plainOffset) with where each run starts.
    template <class Visitor>
    void forEach(Span runs, const Visitor visit) const {
        alignas(64) Index indexedOffsets[blockLength], plainOffsets[blockLength];
        for (Index begin = runs.begin, count = 0; begin < runs.end; begin += count) {
            count = std::min(blockLength, runs.end - begin);
            if (indices_.size() == 1 && std::min(indexed_.innerSize(), plain_.innerSize()) >= 64) {
                count = std::min({count, indexed_.innerSize() - begin % indexed_.innerSize(),
                                  plain_.innerSize() - begin % plain_.innerSize()});
                forEachInRow(begin, positionsOf(indices_[0], begin, count, indexedOffsets), count, visit);
                continue;
            }
            listOffsets(plain_, begin, count, plainOffsets);
            listIndexedOffsets(begin, count, indexedOffsets);
#pragma GCC unroll 2
            for (Index run = 0; run < count; ++run) {
                visit(indexedOffsets[run], plainOffsets[run]);
            }
        }
    }

private:
    // Along a row both offsets step evenly, so they need no list.
    template <class Visitor>
    void forEachInRow(Index begin, const Index* positions, Index count, const Visitor visit) const {
        const Index size = indices_[0].size, stride = indices_[0].stride;
        const Index indexedStep = indexed_.innerStride(), plainStep = plain_.innerStride();
        Index indexed = indexed_.offsetOf(begin), plain = plain_.offsetOf(begin);
#pragma GCC unroll 2
        for (Index run = 0; run < count; ++run, indexed += indexedStep, plain += plainStep) {
            Index position = positions[run];
            if (static_cast<std::uint64_t>(position) >= static_cast<std::uint64_t>(size)) [[unlikely]] {
                if (position >= 0 || position < -size || check_ == Check::FromZero) {
                    refusePosition(position, size);
                }
                position += size;
            }
            visit(indexed + position * stride, plain);
        }
    }

    const Index* positionsOf(const AxisIndex& index, Index begin, Index count, Index* buffer) const {
        const Layout layout = layoutOf(index.positions, shape_, outerAxes_);
        return Elements{index.positions.data, index.positions.dtype, layout}.read(begin, count, buffer);
    }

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
            const Index* positions = positionsOf(index, begin, count, buffer);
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

// From the indexed array to the plain one if it `gathers`, otherwise back.
template <bool gathers>
void copyRuns(const IndexedRuns& runs, Span stretch, const View& to, const View& from) {
    const auto copyBytes = [&](auto size, auto bytes) {
        runs.forEach(stretch, [size, bytes, target = static_cast<char*>(to.data),
                               source = static_cast<const char*>(from.data)](Index indexed, Index plain) {
            moveBytes(target + (gathers ? plain : indexed) * size, source + (gathers ? indexed : plain) * size, bytes);
        });
    };
    // Common sizes are spelt out so that they compile to one move.
    const auto copyCells = [&]<Index size>() {
        copyBytes(std::integral_constant<Index, size>(), std::integral_constant<Index, size>());
    };
    const auto size = static_cast<Index>(sizeOf(to.dtype));
    switch (runs.length() == 1 ? size : 0) {
    case 1: return copyCells.template operator()<1>();
    case 4: return copyCells.template operator()<4>();
    case 8: return copyCells.template operator()<8>();
    default: return copyBytes(size, runs.length() * size);
    }
}

void addRuns(const IndexedRuns& runs, Span stretch, const View& to, const View& from) {
    visitStored(to.dtype, [&]<class T>(T) {
        T* const sums = static_cast<T*>(to.data);
        const T* const values = static_cast<const T*>(from.data);
        const auto addOne = [sums, values](Index sum, Index value) {
            sums[sum] = convert<T>(plus(convert<WorkType<T>>(sums[sum]), convert<WorkType<T>>(values[value])));
        };
        if (runs.length() == 1) {
            return runs.forEach(stretch, addOne);
        }
        runs.forEach(stretch, [addOne, steps = runs.length()](Index row, Index terms) {
            TD_INDEPENDENT_TURNS
            for (Index step = 0; step < steps; ++step) {
                addOne(row + step, terms + step);
            }
        });
    });
}

// One thread goes through the values in order, which decides between repeated positions.
void scatterInOrder(const Scatter& scatter, const Call& call) {
    const IndexedRuns runs(scatter.target, scatter.target, scatter.values,
                           std::span(scatter.indices, scatter.indexCount), IndexedRuns::Check::None);
    for (Index begin = 0, step = 4 * itemsPerTask(runs.length()); begin < runs.count(); begin += step) {
        (scatter.add ? addRuns : copyRuns<false>)(runs, {begin, std::min(begin + step, runs.count())}, scatter.target,
                                                  scatter.values);
        pollStop(call);
    }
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
    namingFirstFault(indices, gather.negativeWraps, call, [&] {
        parallelRanges(call, runs.count(), itemsPerTask(runs.length() / 2),
                       [&](Index begin, Index end) { copyRuns<true>(runs, {begin, end}, gather.out, gather.source); });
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
