#pragma once

#include "engine/backend/common/Folds.h"
#include "engine/backend/cuda/Arrays.h"

namespace td::backend::gpu {

// The fold of some of an output's values, taken in any order.
template <class Fold>
struct Partial {
    TD_PORTABLE Partial with(const Partial& other) const {
        if constexpr (Fold::picks) {
            const bool ties = !Fold::beats(total, other.total);
            return Fold::beats(other.total, total) || (ties && other.winner < winner) ? other : *this;
        } else {
            return {Fold::add(total, other.total)};
        }
    }

    typename Fold::Total total = Fold::start();
    Index winner = INT64_MAX;
};

// A team folds one part of one output's values. With several parts, a second launch folds the parts' results.
template <class Fold>
struct ReduceBlock {
    using Shared = Partial<Fold>[blockThreads];

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared& slots) const {
        const Index part = block.number % parts, firstOutput = block.number / parts * teams.perBlock();
        block.eachThread([&](int thread) {
            const Index output = firstOutput + teams.teamOf(thread);
            slots[thread] =
                output < kept.count ? fold(output, part * teams.size + teams.memberOf(thread)) : Partial<Fold>{};
        });
        teams.combine(block, slots,
                      [](const Partial<Fold>& left, const Partial<Fold>& right) { return left.with(right); });
        block.eachThread([&](int thread) {
            const Index output = firstOutput + teams.teamOf(thread);
            if (output < kept.count && teams.memberOf(thread) == 0) {
                finish(output, part, slots[thread]);
            }
        });
    }

    TD_PORTABLE Partial<Fold> fold(Index output, Index first) const {
        Partial<Fold> result;
        const Index start = kept.offsetOf(output);
        for (Index position = first; position < length; position += parts * teams.size) {
            if (earlier) {
                result = result.with(earlier[output * length + position]);
            } else {
                const Index offset = start + input.layout.offsetOf(position);
                result = result.with({loadAs<typename Fold::Value>(input.data, input.dtype, offset), position});
            }
        }
        return result;
    }

    TD_PORTABLE void finish(Index output, Index part, const Partial<Fold>& result) const {
        if (parts > 1) {
            partials[output * parts + part] = result;
        } else if (Fold::picks && givesPosition(op)) {
            storeAs(out.data, out.dtype, output, result.winner);
        } else if (op == ReduceOp::Mean) {
            storeAs(out.data, out.dtype, output,
                    meanOf(static_cast<typename Fold::Value>(result.total), input.layout.count));
        } else {
            storeAs(out.data, out.dtype, output, result.total);
        }
    }

    ReduceOp op;
    Dense out;
    Layout kept;
    DeviceArray input; // along the reduced axes
    Teams teams;
    Index length;
    Index parts;
    Partial<Fold>* partials;
    const Partial<Fold>* earlier; // the first launch's partials, in the second
};

inline void run(const Reduce& reduce, const Call&) {
    const Layout kept = layoutOf(reduce.input, ~reduce.axes), reduced = layoutOf(reduce.input, reduce.axes);
    if (kept.count == 0) {
        return;
    }
    const bool sideBySide = outputsLieSideBySide(kept, reduced);
    const Teams teams(reduced.count, sideBySide ? blockThreads / 32 : blockThreads, sideBySide);
    const Index groups = divideUp(kept.count, teams.perBlock());
    const Index parts = larger(Index{1}, smaller(reduced.count / (32 * teams.size), largestGrid / 4 / groups));
    visitFold(reduce.op, reduce.input.dtype, reduce.out.dtype, [&]<class Fold>(Fold) {
        const Scratch<Partial<Fold>> partials(parts > 1 ? kept.count * parts : 0);
        const DeviceArray input{reduce.input.data, reduce.input.dtype, reduced};
        launchBlocks(groups * parts, ReduceBlock<Fold>{reduce.op, reduce.out, kept, input, teams, reduced.count, parts,
                                                       partials.data(), nullptr});
        if (parts > 1) {
            const Teams mergers(parts, blockThreads, false);
            launchBlocks(
                divideUp(kept.count, mergers.perBlock()),
                ReduceBlock<Fold>{reduce.op, reduce.out, kept, input, mergers, parts, 1, nullptr, partials.data()});
        }
    });
}

} // namespace td::backend::gpu
