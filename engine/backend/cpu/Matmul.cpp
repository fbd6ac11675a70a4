#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Matrices.h"
#include "engine/backend/cpu/PacketRuns.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

// For one of many products that are over before a tile could be set up. The columns of `right` are adjacent.
template <class T>
void multiplyTiny(T* out, const StridedMatrix<T> left, const StridedMatrix<T> right, Index rows, Index columns,
                  Index depth) {
    for (Index row = 0; row < rows; ++row, out += columns) {
        forEachPacketOfRun<T, narrowSize<T>>(columns, [=](auto at) {
            Packet<T, narrowSize<T>> sum{};
            for (Index step = 0; step < depth; ++step) {
                sum = multiplyAdd(repeated<T, narrowSize<T>>(left.at(row, step)), at.load(&right.at(step, 0)), sum);
            }
            at.store(out, sum);
        });
    }
}

} // namespace

void run(const Matmul& matmul, const Call& call) {
    const View& out = matmul.out;
    const Layout outLayout = layoutOf(out);
    if (outLayout.count == 0) {
        return;
    }
    const Index rows = out.sizes[out.rank - 2], columns = out.sizes[out.rank - 1];
    const Index depth = matmul.left.sizes[matmul.left.rank - 1];
    const DenseArray result(out, DenseArray::Use::Write, call);
    // A bias that is one row is added as the results are written. Any other is copied there first.
    const View& bias = matmul.bias;
    const bool startsFromRow = bias.data && bias.rank == 1 && bias.sizes[0] == columns && bias.strides[0] == 1 &&
                               columns > 1 && depth > 0 && bias.dtype == workDTypeOf(bias.dtype);
    const bool biased = bias.data && !startsFromRow;
    if (biased || depth == 0) {
        const Index zero = 0;
        const View start = biased ? matmul.bias : immediate(zero);
        copyElements({result.as<void>(), workDTypeOf(out.dtype), outLayout},
                     {start.data, start.dtype, layoutOf(start, out)}, call);
    }
    const bool areTiny = !bias.data && isFloating(out.dtype) && outLayout.count >= 64 * rows * columns &&
                         columns <= 16 && rows * depth * divideUp(columns, 8) <= 96;
    if (depth > 0 && areTiny) {
        const Matrices left(matmul.left, out, false, call), right(matmul.right, out, true, call);
        visitFloating(out.dtype, [&]<class T>(T) {
            parallelRanges(call, left.count(), itemsPerTask(2 * rows * depth), [&](Index begin, Index end) {
                for (Index batch = begin; batch < end; ++batch) {
                    multiplyTiny(result.as<T>() + batch * rows * columns, left.at<T>(batch), right.at<T>(batch), rows,
                                 columns, depth);
                }
            });
        });
    } else if (depth > 0) {
        const Matrices left(matmul.left, out, false, call), right(matmul.right, out, false, call);
        // A few large products each use all threads in turn; many are shared out whole.
        const Index step =
            left.count() < 2 * threadsAtHand() ? left.count() : itemsPerTask(rows * columns * divideUp(depth, 8));
        visitWork(out.dtype, [&]<class Work>(Work) {
            using T = WrappingType<Work>;
            parallelRanges(call, left.count(), step, [&](Index begin, Index end) {
                for (Index batch = begin; batch < end; ++batch) {
                    multiply<T>({result.as<T>() + batch * rows * columns, columns, left.at<T>(batch),
                                 right.at<T>(batch), rows, columns, depth, biased,
                                 startsFromRow ? static_cast<const T*>(bias.data) : nullptr},
                                call);
                }
            });
        });
    }
    result.writeBack(call);
}

} // namespace td::backend::cpu
