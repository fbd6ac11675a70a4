#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"

#include <functional>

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
        : softmax_(softmax), length_(lines.length), call_(call), from_(lines.starts),
          to_(lines.starts.count / lines.denseStride, lines.denseStride * length_) {
        from_.append(length_, lines.stride);
        to_.append(lines.denseStride, 1);
        to_.append(length_, lines.denseStride);
    }

    void operator()(Index begin, Index end) const {
        const Index atOnce = std::clamp<Index>(blockLength / length_, 1, end - begin);
        const Scratch<T> room(2 * atOnce * length_);
        T *shifted = room.data(), *powers = shifted + atOnce * length_;
        const Elements input{softmax_.input.data, softmax_.input.dtype, from_};
        const Elements out{softmax_.out.data, softmax_.out.dtype, to_};
        for (; begin < end; begin += atOnce) {
            const Index lines = std::min(atOnce, end - begin), start = begin * length_;
            forEachBlock(lines * length_, call_, [&](Index first, Index count) {
                input.copyOut(workDType<T>, start + first, count, powers + first);
            });
            T highest[blockLength];
            foldLines(maximum_, highest, powers, lines);
            changeLines(shifted, powers, lines, highest, std::minus());
            forEachBlock(lines * length_, call_, [&](Index first, Index count) {
                const void* inputs[] = {shifted + first, shifted + first, shifted + first};
                exponential_(MapOp::Exp, powers + first, inputs, count);
            });
            const T* results = normalise(shifted, powers, lines);
            forEachBlock(lines * length_, call_, [&](Index first, Index count) {
                out.write(workDType<T>, start + first, count, results + first);
            });
        }
    }

private:
    const T* normalise(T* shifted, T* powers, Index lines) const {
        double sums[blockLength];
        foldLines(sum_, sums, powers, lines);
        if (!softmax_.logarithm) {
            changeLines(shifted, powers, lines, sums, std::divides());
            return shifted;
        }
        std::transform(sums, sums + lines, sums, [](double sum) { return std::log(static_cast<T>(sum)); });
        changeLines(powers, shifted, lines, sums, std::minus());
        return powers;
    }

    void foldLines(const FoldLoops& loops, void* totals, const T* values, Index lines) const {
        loops.start(totals, nullptr, lines);
        forEachBlock(length_, call_, [&](Index first, Index count) {
            loops.addRows(totals, nullptr, {values + first, count, lines, length_}, first);
        });
    }

    // Each result is change(value, its line's amount). In place, each short line would wait for the one before.
    template <class Amount, class Change>
    void changeLines(T* results, const T* values, Index lines, const Amount* amounts, Change change) const {
        constexpr Index lanes = packetSize<T>;
        forEachBlock(length_, call_, [=, length = length_](Index first, Index count) {
            for (Index line = 0; line < lines; ++line) {
                const Packet<T> amount = repeated(static_cast<T>(amounts[line]));
                Index next = line * length + first, left = count;
                for (; left > lanes; left -= lanes, next += lanes) {
                    storePacket(results + next, change(loadPacket(values + next), amount));
                }
                storePartial(results + next, change(loadPartial(values + next, left), amount), left);
            }
        });
    }

    const Softmax& softmax_;
    Index length_;
    const Call& call_;
    Layout from_, to_; // line after line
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
