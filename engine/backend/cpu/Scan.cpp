#include "engine/backend/common/Folds.h"
#include "engine/backend/cpu/DenseLines.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/Vectorised.h"

// Every line is folded in order, so only different lines can share a register.
namespace td::backend::cpu {
namespace {

// Sums and products of real numbers that stay in a working dtype.
template <class Fold>
struct DenseScan {
    using T = typename Fold::Value;
    using Total = typename Fold::Total;

    static void ofColumns(const ColumnStrip<T> strip, const Call& call) {
        alignas(64) Total totals[blockLength];
        std::fill_n(totals, strip.width, Fold::start());
        for (Index row = 0; row < strip.length; ++row) {
            const Index start = row * strip.stride;
            TD_INDEPENDENT_TURNS
            for (Index column = 0; column < strip.width; ++column) {
                totals[column] = Fold::add(totals[column], strip.values[start + column]);
                strip.results[start + column] = static_cast<T>(totals[column]);
            }
            if (row % 1024 == 1023) {
                pollStop(call);
            }
        }
    }

    // Each step of one row waits for the step before, so several rows take turns.
    template <Index rows>
    static void ofRows(T* results, const T* values, Index length, const Call& call) {
        Total totals[rows];
        std::fill_n(totals, rows, Fold::start());
        for (Index index = 0; index < length;) {
            if (index > 0) {
                pollStop(call);
            }
            for (const Index end = std::min(length, index + taskElements); index < end; ++index) {
#pragma GCC unroll 4
                for (Index row = 0; row < rows; ++row) {
                    totals[row] = Fold::add(totals[row], values[row * length + index]);
                    results[row * length + index] = static_cast<T>(totals[row]);
                }
            }
        }
    }

    static void run(const Scan& scan, const Lines& lines, const Call& call) {
        T* results = static_cast<T*>(scan.out.data);
        const T* values = denseValuesOf(scan.input, results, call);
        if (lines.denseStride > 1) {
            return forEachStrip(results, values, lines, call,
                                [&](const ColumnStrip<T>& strip) { ofColumns(strip, call); });
        }
        const Index length = lines.length;
        const Index step = roundUp(itemsPerTask(length), lines.starts.count >= 8 ? 4 : 1);
        parallelRanges(call, lines.starts.count, step, [&](Index line, Index end) {
            for (; line + 4 <= end; line += 4) {
                ofRows<4>(results + line * length, values + line * length, length, call);
            }
            for (; line < end; ++line) {
                ofRows<1>(results + line * length, values + line * length, length, call);
            }
        });
    }
};

void scanInBlocks(const Scan& scan, const Lines& lines, const FoldLoops& loops, const Call& call) {
    const Layout from(lines.length, lines.stride), to(lines.length, lines.denseStride);
    parallelRanges(call, lines.starts.count, itemsPerTask(4 * lines.length + 16), [&](Index line, Index end) {
        for (; line < end; ++line) {
            const Elements input =
                Elements{scan.input.data, scan.input.dtype, from}.shifted(lines.starts.offsetOf(line));
            const Elements out = Elements{scan.out.data, scan.out.dtype, to}.shifted(lines.denseStart(line));
            Block buffer, totals;
            alignas(Complex) char total[sizeof(Complex)];
            Index unused = 0;
            loops.start(total, &unused, 1);
            for (Index begin = 0; begin < lines.length; begin += blockLength) {
                if (begin > 0) {
                    pollStop(call);
                }
                const Index count = std::min(blockLength, lines.length - begin);
                loops.accumulate(total, totals.bytes, input.read(loops.work, begin, count, buffer.bytes), count);
                out.write(loops.total, begin, count, totals.bytes);
            }
        }
    });
}

} // namespace

void run(const Scan& scan, const Call& call) {
    const FoldLoops& loops = foldLoopsFor(reductionOf(scan.op), scan.input.dtype, scan.out.dtype);
    const Lines lines(scan.input, scan.axis);
    if (lines.empty()) {
        return;
    }
    if (scan.op > ScanOp::Product || scan.out.dtype != loops.work || isComplex(loops.work)) {
        return scanInBlocks(scan, lines, loops, call);
    }
    visitReal(loops.work, [&]<class T>(T) {
        (scan.op == ScanOp::Sum ? DenseScan<SumFold<T>>::run : DenseScan<ProductFold<T>>::run)(scan, lines, call);
    });
}

} // namespace td::backend::cpu
