#include "engine/backend/common/Folds.h"
#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Chain.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/NarrowFolds.h"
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
    ReduceRun(const Reduce& reduce, const ChainPlan* chain)
        : reduce_(reduce), loops_(narrowestFoldLoopsFor(reduce.op, reduce.input.dtype, reduce.out.dtype)),
          kept_(layoutOf(reduce.input, ~reduce.axes)), reduced_(reducedLayoutOf(reduce)),
          acrossOutputs_(kept_.count >= 8 && (reduced_.count < 5 || outputsLieSideBySide(kept_, reduced_))),
          chain_(chain) {}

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
            // Rows are folded one by one, so a task may take more. Windows visits each page of its large frame anew.
            const Index step =
                acrossOutputs_ ? group : std::min(groupLimit, group * std::clamp<Index>(groups / 16, 1, 8));
            parallelRanges(call, outputs, step, [&](Index begin, Index end) { foldWhole(begin, end - begin, call); });
        } else {
            foldInParts(group, parts, call);
        }
    }

private:
    // Wide groups read long stretches of each row, which the processor fetches ahead.
    static constexpr Index groupLimit = 4 * blockLength;

    // Some positions along the reduced axes, for some neighbouring outputs.
    struct Share {
        Index first, count;
        Span positions;
        void* totals;
        Index* winners;
        ChainReader* chain; // null if the input's values are there to be read
    };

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

    void fold(Index first, Index count, Index begin, Index end, void* totals, Index* winners, const Call& call,
              ChainReader* chain = nullptr) const {
        if (chain_ && !chain) {
            return withReader(*chain_,
                              [&](ChainReader& made) { fold(first, count, begin, end, totals, winners, call, &made); });
        }
        loops_.start(totals, winners, count);
        for (Index done = 0; done < count && begin < end;) {
            const Share share{first + done,   kept_.withinLongRow(first + done, count - done),
                              {begin, end},   elementAt(totals, loops_.total, done),
                              winners + done, chain};
            acrossOutputs_ ? foldSlices(share, call) : foldRows(share, call);
            done += share.count;
        }
    }

    void foldSlices(const Share& share, const Call& call) const {
        const Elements outputs{reduce_.input.data, reduce_.input.dtype, kept_};
        const Index slicesAtOnce = 16 * itemsPerTask(share.count);
        Block buffer[groupLimit / blockLength];
        for (Index position = share.positions.begin, rounds = 0; position < share.positions.end; ++rounds) {
            const Elements slice = outputs.shifted(reduced_.offsetOf(position));
            FoldRuns slices{slice.inPlace(loops_.work, share.first, share.count), share.count};
            if (slices.values) {
                slices.count = std::min({slicesAtOnce, share.positions.end - position,
                                         reduced_.innerSize() - position % reduced_.innerSize()});
                slices.stride = reduced_.innerStride();
            } else {
                slices.values = slice.read(loops_.work, share.first, share.count, buffer);
            }
            loops_.addSlices(share.totals, share.winners, share.chain ? share.chain->valuesFor(slices) : slices,
                             position);
            position += slices.count;
            pollNowAndThen(rounds, call);
        }
    }

    void foldRows(const Share& share, const Call& call) const {
        const Elements input{reduce_.input.data, reduce_.input.dtype, reduced_};
        const auto [begin, end] = share.positions;
        const bool liesReady = input.dtype == loops_.work && reduced_.isDense() && end - begin <= 4 * taskElements;
        Block buffer;
        for (Index output = 0; output < share.count;) {
            const Index number = share.first + output;
            const Elements row = input.shifted(kept_.offsetOf(number));
            if (liesReady) {
                const Index before = kept_.rank == 1 ? number : number % kept_.innerSize();
                const Index rows = std::min(share.count - output, kept_.innerSize() - before);
                addRows(share, output, {elementAt(row.data, row.dtype, begin), end - begin, rows, kept_.innerStride()},
                        begin);
                output += rows;
                continue;
            }
            for (Index position = begin, blocks = 0; position < end; ++blocks) {
                const Index length = reduced_.withinLongRow(position, std::min(blockLength, end - position));
                addRows(share, output, {row.read(loops_.work, position, length, buffer.bytes), length}, position);
                position += length;
                pollNowAndThen(blocks, call);
            }
            ++output;
        }
    }

    void addRows(const Share& share, Index output, const FoldRuns& rows, Index first) const {
        void* totals = elementAt(share.totals, loops_.total, output);
        if (share.chain) {
            share.chain->addRows(loops_, reduce_.op <= ReduceOp::Mean, totals, share.winners + output, rows, first);
        } else {
            loops_.addRows(totals, share.winners + output, rows, first);
        }
    }

    static void pollNowAndThen(Index rounds, const Call& call) {
        if (rounds % 64 == 63) {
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
    const ChainPlan* chain_;
};

} // namespace

void run(const Reduce& reduce, const Call& call) {
    if (reduce.chain) {
        const ChainPlan plan(*reduce.chain);
        ReduceRun(reduce, &plan).run(call);
    } else if (layoutOf(reduce.input, ~reduce.axes).count > 0) {
        ReduceRun(reduce, nullptr).run(call);
    }
}

} // namespace td::backend::cpu
