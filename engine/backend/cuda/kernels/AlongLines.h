#pragma once

#include "engine/backend/common/Folds.h"
#include "engine/backend/common/Formulas.h"
#include "engine/backend/cuda/Arrays.h"

// The kernels that turn each line of an array into a line of the same length.
namespace td::backend::gpu {

struct LineArrays {
    LineArrays(const View& view, int axis, Dense out) : input{view.data, view.dtype}, out(out), lines(view, axis) {}

    template <class T>
    TD_PORTABLE T load(Index line, Index step) const {
        return loadAs<T>(input.data, input.dtype, lines.starts.offsetOf(line) + step * lines.stride);
    }

    TD_PORTABLE Index outOffset(Index line, Index step) const {
        return lines.denseStart(line) + step * lines.denseStride;
    }

    template <class T>
    TD_PORTABLE void store(Index line, Index step, T value) const {
        storeAs(out.data, out.dtype, outOffset(line, step), value);
    }

    Index count() const { return lines.starts.count * lines.length; }

    Dense input;
    Dense out;
    Lines lines;
};

// Integer sums are one prefix sum over all lines, from which each line takes what came before it.
struct IntegerSumItem {
    TD_PORTABLE void operator()(Index position) const {
        const Index line = position / arrays.lines.length, step = position % arrays.lines.length;
        if (summed) {
            arrays.store(line, step, static_cast<Index>(sums[position] - (line > 0 ? sums[position - step - 1] : 0)));
        } else {
            sums[position] = static_cast<std::uint64_t>(arrays.load<Index>(line, step));
        }
    }

    LineArrays arrays;
    std::uint64_t* sums;
    bool summed;
};

// A library's prefix sum adds floats in an order that changes from run to run. Here a thread takes one piece of a line:
// first for the piece's total, and then to write it out, starting from the totals before it.
template <class Fold>
struct ScanItem {
    TD_PORTABLE void operator()(Index position) const {
        const Index line = position / pieces, piece = position % pieces;
        typename Fold::Total total = Fold::start();
        for (Index earlier = position - piece; writes && earlier < position; ++earlier) {
            total = Fold::add(total, totals[earlier]);
        }
        const Index end = smaller(arrays.lines.length, (piece + 1) * pieceLength);
        for (Index step = piece * pieceLength; step < end; ++step) {
            total = Fold::add(total, arrays.load<typename Fold::Value>(line, step));
            if (writes) {
                arrays.store(line, step, total);
            }
        }
        if (!writes) {
            totals[position] = total;
        }
    }

    LineArrays arrays;
    Index pieceLength;
    Index pieces;
    typename Fold::Total* totals;
    bool writes;
};

inline void run(const Scan& scan, const Call&) {
    const LineArrays arrays(scan.input, scan.axis, scan.out);
    if (arrays.lines.empty()) {
        return;
    }
    if (scan.op == ScanOp::Sum && widerWorkDType(scan.input.dtype, scan.out.dtype) == DType::Int64) {
        const Scratch<std::uint64_t> sums(arrays.count());
        launchItems(arrays.count(), IntegerSumItem{arrays, sums.data(), false});
        prefixSums(sums.data(), arrays.count());
        launchItems(arrays.count(), IntegerSumItem{arrays, sums.data(), true});
        return;
    }
    const Index pieceLength = 32 + static_cast<Index>(std::sqrt(static_cast<double>(arrays.lines.length)));
    const Index pieces = divideUp(arrays.lines.length, pieceLength), items = arrays.lines.starts.count * pieces;
    visitFold(reductionOf(scan.op), scan.input.dtype, scan.out.dtype, [&]<class Fold>(Fold) {
        if constexpr (!isTruthFold<Fold>) {
            const Scratch<typename Fold::Total> totals(pieces > 1 ? items : 0);
            launchItems(pieces > 1 ? items : 0, ScanItem<Fold>{arrays, pieceLength, pieces, totals.data(), false});
            launchItems(items, ScanItem<Fold>{arrays, pieceLength, pieces, totals.data(), true});
        }
    });
}

template <class T>
struct SoftmaxBlock {
    struct Shared {
        T highest[blockThreads];
        double sums[blockThreads];
    };

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared& shared) const {
        block.eachThread([&](int thread) {
            T highest = ExtremeFold<T, true>::start();
            forEachValue(block, thread, [&](Index, Index, T value) { highest = larger(highest, value); });
            shared.highest[thread] = highest;
        });
        teams.combine(block, shared.highest, [](T left, T right) { return larger(left, right); });
        block.eachThread([&](int thread) {
            const T highest = shared.highest[teams.leaderOf(thread)];
            double sum = 0;
            forEachValue(block, thread, [&](Index, Index, T value) { sum += std::exp(value - highest); });
            shared.sums[thread] = sum;
        });
        teams.combine(block, shared.sums, [](double left, double right) { return left + right; });
        block.eachThread([&](int thread) {
            const T highest = shared.highest[teams.leaderOf(thread)];
            const auto sum = static_cast<T>(shared.sums[teams.leaderOf(thread)]);
            forEachValue(block, thread, [&](Index line, Index step, T value) {
                arrays.store(line, step, logarithm ? value - highest - std::log(sum) : std::exp(value - highest) / sum);
            });
        });
    }

    template <class Visitor>
    TD_PORTABLE void forEachValue(const ThreadBlock& block, int thread, Visitor visit) const {
        const Index line = block.number * teams.perBlock() + teams.teamOf(thread);
        const Index length = line < arrays.lines.starts.count ? arrays.lines.length : 0;
        for (Index step = teams.memberOf(thread); step < length; step += teams.size) {
            visit(line, step, arrays.load<T>(line, step));
        }
    }

    LineArrays arrays;
    Teams teams;
    bool logarithm;
};

inline void run(const Softmax& softmax, const Call&) {
    requireDType(isFloating(softmax.out.dtype), softmax.out.dtype);
    const LineArrays arrays(softmax.input, softmax.axis, softmax.out);
    const Teams teams(arrays.lines.length, blockThreads, false);
    visitFloating(softmax.out.dtype, [&]<class T>(T) {
        launchBlocks(divideUp(arrays.lines.starts.count, teams.perBlock()),
                     SoftmaxBlock<T>{arrays, teams, softmax.logarithm});
    });
}

// All lines are sorted together by value and then, stably, by line.
template <class T>
struct SortItem {
    enum class Stage : std::uint8_t { KeysFromValues, KeysFromLines, WriteOut };

    TD_PORTABLE void operator()(Index position) const {
        const Index length = arrays.lines.length, line = position / length, step = position % length;
        if (stage == Stage::KeysFromValues) {
            const std::uint64_t key = sortKey(arrays.load<T>(line, step));
            pairs.keys[position] = descending ? ~key : key;
            pairs.values[position] = position;
        } else if (stage == Stage::KeysFromLines) {
            pairs.keys[position] = static_cast<std::uint64_t>(pairs.values[position] / length);
        } else if (step >= first && step < first + results.length) {
            const Index from = pairs.values[position] % length;
            const Index place = results.denseStart(line) + (step - first) * results.denseStride;
            if (indices) {
                indices[place] = from;
            }
            if (arrays.out.data) {
                storeAs(arrays.out.data, arrays.out.dtype, place, arrays.load<T>(line, from));
            }
        }
    }

    LineArrays arrays;
    Index* indices;
    bool descending;
    Index first;
    Lines results;
    Pairs pairs;
    Stage stage;
};

inline void run(const Sort& sort, const Call&) {
    requireDType(!isComplex(sort.input.dtype), sort.input.dtype);
    const LineArrays arrays(sort.input, sort.axis, {sort.values, sort.input.dtype});
    if (arrays.lines.empty()) {
        return;
    }
    Lines results = arrays.lines;
    results.length = sort.count < 0 ? results.length : sort.count;
    PairList list(arrays.count());
    visitReal(sort.input.dtype, [&]<class T>(T) {
        using Stage = typename SortItem<T>::Stage;
        const auto launch = [&](Stage stage) {
            launchItems(arrays.count(),
                        SortItem<T>{arrays, sort.indices, sort.descending, sort.first, results, list.pairs(), stage});
        };
        launch(Stage::KeysFromValues);
        list.sort(8 * sizeof(T));
        if (arrays.lines.starts.count > 1) {
            launch(Stage::KeysFromLines);
            list.sort(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(arrays.lines.starts.count))));
        }
        launch(Stage::WriteOut);
    });
}

} // namespace td::backend::gpu
