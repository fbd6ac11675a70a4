#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

// The kernels that turn each line of an array into a line of the same length.
namespace td::backend::cpu {
namespace {

Index linesPerTask(const Lines& lines) {
    return itemsPerTask(4 * lines.length + 16);
}

// Calls visit(input, out) with the elements of each line.
template <class Visitor>
void forEachLine(const View& input, const Dense& out, const Lines& lines, const Call& call, Visitor visit) {
    if (lines.empty()) {
        return;
    }
    const Layout from(lines.length, lines.stride), to(lines.length, lines.denseStride);
    parallelRanges(call, lines.starts.count, linesPerTask(lines), [&](Index begin, Index end) {
        for (Index line = begin; line < end; ++line) {
            visit(Elements{input.data, input.dtype, from}.shifted(lines.starts.offsetOf(line)),
                  Elements{out.data, out.dtype, to}.shifted(lines.denseStart(line)));
        }
    });
}

// Calls visit(begin, count) for each block of a line.
template <class Visitor>
void forEachBlock(Index length, const Call& call, Visitor visit) {
    for (Index begin = 0; begin < length; begin += blockLength) {
        if (begin > 0) {
            pollStop(call);
        }
        visit(begin, std::min(blockLength, length - begin));
    }
}

// Short lines are taken several at a time, so that their exponentials fill whole packets.
template <class T>
class SoftmaxRun {
public:
    SoftmaxRun(const Softmax& softmax, const Lines& lines, const Call& call)
        : softmax_(softmax), lines_(lines), call_(call), from_(lines.length, lines.stride),
          to_(lines.length, lines.denseStride) {}

    void operator()(Index begin, Index end) const {
        const Index length = lines_.length, atOnce = std::clamp<Index>(blockLength / length, 1, end - begin);
        const Scratch<T> room(2 * atOnce * length);
        T *shifted = room.data(), *powers = shifted + atOnce * length;
        for (; begin < end; begin += atOnce) {
            const Index lines = std::min(atOnce, end - begin);
            for (Index line = 0; line < lines; ++line) {
                subtractHighest(begin + line, shifted + line * length);
            }
            forEachBlock(lines * length, call_, [&](Index first, Index count) {
                const void* inputs[] = {shifted + first, shifted + first, shifted + first};
                exponential_(MapOp::Exp, powers + first, inputs, count);
            });
            for (Index line = 0; line < lines; ++line) {
                normalise(begin + line, shifted + line * length, powers + line * length);
            }
        }
    }

private:
    void subtractHighest(Index line, T* values) const {
        const Elements input =
            Elements{softmax_.input.data, softmax_.input.dtype, from_}.shifted(lines_.starts.offsetOf(line));
        T highest = ExtremeFold<T, true>::start();
        Index unused = 0;
        forEachBlock(lines_.length, call_, [&](Index begin, Index count) {
            input.copyOut(workDType<T>, begin, count, values + begin);
            maximum_.addRow(&highest, &unused, values + begin, count, 0);
        });
        forEachBlock(lines_.length, call_, [=](Index begin, Index count) { subtract(values + begin, count, highest); });
    }

    void normalise(Index line, T* shifted, T* powers) const {
        const Elements out = Elements{softmax_.out.data, softmax_.out.dtype, to_}.shifted(lines_.denseStart(line));
        double sum = 0;
        Index unused = 0;
        forEachBlock(lines_.length, call_,
                     [&](Index begin, Index count) { sum_.addRow(&sum, &unused, powers + begin, count, 0); });
        const T total = softmax_.logarithm ? std::log(static_cast<T>(sum)) : static_cast<T>(sum);
        forEachBlock(lines_.length, call_, [&](Index begin, Index count) {
            T* results = (softmax_.logarithm ? shifted : powers) + begin;
            if (softmax_.logarithm) {
                subtract(results, count, total);
            } else {
                std::transform(results, results + count, results, [total](T power) { return power / total; });
            }
            out.write(workDType<T>, begin, count, results);
        });
    }

    static void subtract(T* values, Index count, T amount) {
        std::transform(values, values + count, values, [amount](T value) { return value - amount; });
    }

    const Softmax& softmax_;
    const Lines& lines_;
    const Call& call_;
    Layout from_, to_;
    const FoldLoops& maximum_ = foldLoopsFor(ReduceOp::Max, workDType<T>, workDType<T>);
    const FoldLoops& sum_ = foldLoopsFor(ReduceOp::Sum, workDType<T>, workDType<T>);
    MapLoop exponential_ = mapLoopFor(MapOp::Exp, workDType<T>);
};

} // namespace

void run(const Scan& scan, const Call& call) {
    const FoldLoops& loops = foldLoopsFor(reductionOf(scan.op), scan.input.dtype, scan.out.dtype);
    forEachLine(
        scan.input, scan.out, Lines(scan.input, scan.axis), call, [&](const Elements& input, const Elements& out) {
            Block buffer, totals;
            alignas(Complex) char total[sizeof(Complex)];
            Index unused = 0;
            loops.start(total, &unused, 1);
            forEachBlock(input.layout.count, call, [&](Index begin, Index count) {
                loops.accumulate(total, totals.bytes, input.read(loops.work, begin, count, buffer.bytes), count);
                out.write(loops.total, begin, count, totals.bytes);
            });
        });
}

void run(const Softmax& softmax, const Call& call) {
    requireDType(isFloating(softmax.out.dtype), softmax.out.dtype);
    const Lines lines(softmax.input, softmax.axis);
    if (lines.empty()) {
        return;
    }
    visitFloating(softmax.out.dtype, [&]<class T>(T) {
        parallelRanges(call, lines.starts.count, linesPerTask(lines), SoftmaxRun<T>(softmax, lines, call));
    });
}

} // namespace td::backend::cpu
