#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <numeric>

namespace td::backend::cpu {
namespace {

// The axes that are reduced. Unless positions are counted, they are taken in the order in which they lie in memory.
Layout reducedLayoutOf(const Reduce& reduce) {
    const Layout given = layoutOf(reduce.input, reduce.axes);
    if (given.rank == 1 || givesPosition(reduce.op)) {
        return given;
    }
    int order[maxRank];
    std::iota(order, order + given.rank, 0);
    std::stable_sort(order, order + given.rank, [&](int left, int right) {
        return std::abs(given.strides[left]) > std::abs(given.strides[right]);
    });
    Layout sorted;
    std::for_each(order, order + given.rank, [&](int axis) { sorted.append(given.sizes[axis], given.strides[axis]); });
    return sorted;
}

// A task folds one part of the reduced axes for one group of outputs. Groups and parts follow from the shape alone,
// and parts are merged in order, so the result does not depend on the threads.
class ReduceRun {
public:
    explicit ReduceRun(const Reduce& reduce)
        : reduce_(reduce), loops_(foldLoopsFor(reduce.op, reduce.input.dtype, reduce.out.dtype)),
          kept_(layoutOf(reduce.input, ~reduce.axes)), reduced_(reducedLayoutOf(reduce)),
          acrossOutputs_(kept_.count >= 8 && (hasShortRows() || outputsLieSideBySide(kept_, reduced_))) {}

    void run(const Call& call) const {
        const Index outputs = kept_.count, length = reduced_.count;
        if (outputs <= groupLimit && length <= taskElements && outputs * length <= taskElements) {
            foldWhole(0, outputs, call);
            return;
        }
        const Index group = outputsLieSideBySide(kept_, reduced_) ? evenStep(outputs, groupLimit)
                                                                  : std::min(groupLimit, itemsPerTask(length));
        const Index groups = divideUp(outputs, group);
        const Index parts =
            std::min(divideUp(length, std::max<Index>(64, 4 * taskElements / group)), divideUp(32, groups));
        if (parts <= 1) {
            parallelRanges(call, outputs, group, [&](Index begin, Index end) { foldWhole(begin, end - begin, call); });
        } else {
            foldInParts(group, parts, call);
        }
    }

private:
    // Wide groups read long stretches of each row, which the processor fetches ahead.
    static constexpr Index groupLimit = 4 * blockLength;

    static Index evenStep(Index count, Index limit) { return divideUp(count, divideUp(count, limit)); }

    // Picking from a row one value at a time is slower than summing it, so it pays only for longer rows.
    bool hasShortRows() const { return reduced_.count < (picks() ? 32 : 8); }
    bool picks() const { return reduce_.op >= ReduceOp::Min && reduce_.op <= ReduceOp::ArgMax; }

    void foldWhole(Index first, Index count, const Call& call) const {
        Block totals[groupLimit / blockLength];
        Index winners[groupLimit];
        fold(first, count, 0, reduced_.count, totals, winners, call);
        finish(first, count, totals, winners);
    }

    void foldInParts(Index group, Index parts, const Call& call) const {
        const Index outputs = kept_.count, groups = divideUp(outputs, group);
        const Index partLength = divideUp(reduced_.count, parts);
        const Scratch<Complex> totals(parts * outputs);
        const Scratch<Index> winners(parts * outputs);
        const auto totalAt = [&](Index slot) { return elementAt(totals.data(), loops_.total, slot); };
        parallelFor(call, parts * groups, [&](Index task) {
            const Index part = task / groups, first = task % groups * group, slot = part * outputs + first;
            const Index count = std::min(group, outputs - first);
            fold(first, count, part * partLength, std::min(reduced_.count, (part + 1) * partLength), totalAt(slot),
                 &winners[slot], call);
        });
        for (Index part = 1; part < parts; ++part) {
            loops_.merge(totalAt(0), winners.data(), totalAt(part * outputs), &winners[part * outputs], outputs);
        }
        finish(0, outputs, totalAt(0), winners.data());
    }

    void fold(Index first, Index count, Index begin, Index end, void* totals, Index* winners, const Call& call) const {
        Block buffer[groupLimit / blockLength];
        loops_.start(totals, winners, count);
        if (acrossOutputs_) {
            const Elements outputs{reduce_.input.data, reduce_.input.dtype, kept_};
            Index position = begin;
            const bool liesReady = reduce_.input.dtype == loops_.work && kept_.isDense();
            for (; liesReady && !picks() && position + 4 <= end; position += 4) {
                const void* slices[4];
                for (Index row = 0; row < 4; ++row) {
                    slices[row] = elementAt(reduce_.input.data, loops_.work, reduced_.offsetOf(position + row) + first);
                }
                loops_.addFourEach(totals, winners, slices, count, position);
                pollNowAndThen((position - begin) / 4, call);
            }
            for (; position < end; ++position) {
                const Elements slice = outputs.shifted(reduced_.offsetOf(position));
                loops_.addEach(totals, winners, slice.read(loops_.work, first, count, buffer), count, position);
                pollNowAndThen(position - begin, call);
            }
            return;
        }
        if (reduce_.input.dtype == loops_.work && reduced_.isDense() && end - begin <= blockLength) {
            for (Index output = 0; output < count && begin < end; ++output) {
                loops_.addRow(elementAt(totals, loops_.total, output), winners + output,
                              elementAt(reduce_.input.data, loops_.work, kept_.offsetOf(first + output) + begin),
                              end - begin, begin);
            }
            return;
        }
        for (Index output = 0; output < count && begin < end; ++output) {
            const Elements row =
                Elements{reduce_.input.data, reduce_.input.dtype, reduced_}.shifted(kept_.offsetOf(first + output));
            for (Index position = begin, blocks = 0; position < end; ++blocks) {
                const Index length = reduced_.withinLongRow(position, std::min(blockLength, end - position));
                loops_.addRow(elementAt(totals, loops_.total, output), winners + output,
                              row.read(loops_.work, position, length, buffer), length, position);
                position += length;
                pollNowAndThen(blocks, call);
            }
        }
    }

    static void pollNowAndThen(Index blocks, const Call& call) {
        if (blocks % 1024 == 1023) {
            pollStop(call);
        }
    }

    void finish(Index first, Index count, void* totals, const Index* winners) const {
        const Layout dense(kept_.count, 1);
        const Elements out{reduce_.out.data, reduce_.out.dtype, dense};
        if (reduce_.op == ReduceOp::Mean) {
            loops_.divide(totals, count, reduced_.count);
        }
        if (givesPosition(reduce_.op)) {
            out.write(DType::Int64, first, count, winners);
        } else {
            out.write(loops_.total, first, count, totals);
        }
    }

    const Reduce& reduce_;
    const FoldLoops& loops_;
    Layout kept_;
    Layout reduced_;
    bool acrossOutputs_; // the inner loop runs over outputs, not over one output's values
};

} // namespace

void run(const Reduce& reduce, const Call& call) {
    if (layoutOf(reduce.input, ~reduce.axes).count > 0) {
        ReduceRun(reduce).run(call);
    }
}

} // namespace td::backend::cpu
