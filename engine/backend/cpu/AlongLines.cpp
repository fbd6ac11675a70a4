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

// Calls visit(input, out) with the elements of each line.
template <class Visitor>
void forEachLine(const View& input, const Dense& out, const Lines& lines, const Call& call, Visitor visit) {
    if (lines.empty()) {
        return;
    }
    const Layout from(lines.length, lines.stride), to(lines.length, lines.denseStride);
    parallelRanges(call, lines.starts.count, itemsPerTask(4 * lines.length + 16), [&](Index begin, Index end) {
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

template <class T>
class SoftmaxLine {
public:
    SoftmaxLine(bool logarithm, const Call& call) : logarithm_(logarithm), call_(call) {}

    void operator()(const Elements& input, const Elements& out) const {
        const Index length = input.layout.count;
        T buffer[blockLength], shifted[blockLength], powers[blockLength];
        T highest = ExtremeFold<T, true>::start();
        double sum = 0;
        Index unused = 0;
        forEachBlock(length, call_, [&](Index begin, Index count) {
            maximum_.addRow(&highest, &unused, input.read(begin, count, buffer), count, 0);
        });
        const auto exponentiate = [&](Index begin, Index count) {
            const T* values = input.read(begin, count, buffer);
            std::transform(values, values + count, shifted, [highest](T value) { return value - highest; });
            const void* inputs[] = {shifted, shifted, shifted};
            exponential_(MapOp::Exp, powers, inputs, count);
        };
        forEachBlock(length, call_, [&](Index begin, Index count) {
            exponentiate(begin, count);
            sum_.addRow(&sum, &unused, powers, count, 0);
        });
        const T total = logarithm_ ? std::log(static_cast<T>(sum)) : static_cast<T>(sum);
        forEachBlock(length, call_, [&](Index begin, Index count) {
            if (length > blockLength) {
                exponentiate(begin, count);
            }
            for (Index index = 0; index < count; ++index) {
                buffer[index] = logarithm_ ? shifted[index] - total : powers[index] / total;
            }
            out.write(workDType<T>, begin, count, buffer);
        });
    }

private:
    bool logarithm_;
    const Call& call_;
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
    visitFloating(softmax.out.dtype, [&]<class T>(T) {
        forEachLine(softmax.input, softmax.out, Lines(softmax.input, softmax.axis), call,
                    SoftmaxLine<T>(softmax.logarithm, call));
    });
}

} // namespace td::backend::cpu
