#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Matrices.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

// Three rows meet three rows at a time, so nine sums stay in registers and each load serves three of them.
constexpr int distanceTile = 3;
// A task's rows stay in the second-level cache.
constexpr Index distanceBlock = 16 * distanceTile;
// Sums move to float64 after this many values.
constexpr Index distanceStretch = 4096;

template <class T>
struct RowTile {
    const T* left[distanceTile];
    const T* right[distanceTile];
    double totals[distanceTile][distanceTile];
};

template <class T, bool squares>
void addNormTerms(RowTile<T>& tile, Index begin, Index end) {
    Packet<T> sums[distanceTile][distanceTile] = {};
    const auto add = [&](auto load) {
        const Packet<T> right[] = {load(tile.right[0]), load(tile.right[1]), load(tile.right[2])};
#pragma GCC unroll 3
        for (int row = 0; row < distanceTile; ++row) {
            const Packet<T> left = load(tile.left[row]);
#pragma GCC unroll 3
            for (int column = 0; column < distanceTile; ++column) {
                const Packet<T> difference = left - right[column];
                Packet<T>& sum = sums[row][column];
                // Multiplying by 1 changes nothing, but hands the addition to the multipliers, which would be idle.
                sum = squares ? multiplyAdd<T>(difference, difference, sum)
                              : multiplyAdd<T>(Eigen::internal::pabs(difference), repeated(T(1)), sum);
            }
        }
    };
    for (; begin + packetSize<T> <= end; begin += packetSize<T>) {
        add([begin](const T* row) { return loadPacket(row + begin); });
    }
    if (begin < end) {
        add([=](const T* row) { return loadPartial(row + begin, end - begin); });
    }
#pragma GCC unroll 9
    for (int pair = 0; pair < distanceTile * distanceTile; ++pair) {
        tile.totals[pair / distanceTile][pair % distanceTile] +=
            sumOfLanes<T>(sums[pair / distanceTile][pair % distanceTile]);
    }
}

template <class T>
void addAnyNormTerms(RowTile<T>& tile, Index begin, Index end, double p) {
    for (int pair = 0; pair < distanceTile * distanceTile; ++pair) {
        const int row = pair / distanceTile, column = pair % distanceTile;
        double total = tile.totals[row][column];
        for (Index index = begin; index < end; ++index) {
            total = addNormTerm(total, tile.left[row][index] - tile.right[column][index], p);
        }
        tile.totals[row][column] = total;
    }
}

template <class T>
struct DistanceBlock {
    void run(const Call& call) const {
        for (Index row = rows.begin; row < rows.end; row += distanceTile) {
            for (Index column = columns.begin; column < columns.end; column += distanceTile) {
                runTile(row, column, call);
            }
        }
    }

    // At the edges the last row stands in for the missing ones.
    void runTile(Index row, Index column, const Call& call) const {
        RowTile<T> tile = {};
        for (int step = 0; step < distanceTile; ++step) {
            tile.left[step] = left.data + std::min(row + step, rows.end - 1) * left.rowStride;
            tile.right[step] = right.data + std::min(column + step, columns.end - 1) * right.rowStride;
        }
        for (Index begin = 0; begin < depth; begin += distanceStretch) {
            const Index end = std::min(depth, begin + distanceStretch);
            if (p == 1) {
                addNormTerms<T, false>(tile, begin, end);
            } else if (p == 2) {
                addNormTerms<T, true>(tile, begin, end);
            } else {
                addAnyNormTerms(tile, begin, end, p);
            }
            pollStop(call);
        }
        for (Index down = 0; down < distanceTile && row + down < rows.end; ++down) {
            for (Index across = 0; across < distanceTile && column + across < columns.end; ++across) {
                out[(row + down) * outStride + column + across] =
                    static_cast<T>(normRoot(tile.totals[down][across], p));
            }
        }
    }

    T* out;
    Index outStride;
    StridedMatrix<T> left;
    StridedMatrix<T> right;
    Span rows;
    Span columns;
    Index depth;
    double p;
};

} // namespace

void run(const Distance& distance, const Call& call) {
    const View& out = distance.out;
    requireDType(isFloating(out.dtype), out.dtype);
    const Index rows = out.sizes[out.rank - 2], columns = out.sizes[out.rank - 1];
    const Index depth = distance.left.sizes[distance.left.rank - 1];
    const Matrices left(distance.left, out, true, call), right(distance.right, out, true, call);
    const DenseArray result(out, DenseArray::Use::Write, call);
    const Index down = divideUp(rows, distanceBlock), across = divideUp(columns, distanceBlock);
    visitFloating(out.dtype, [&]<class T>(T) {
        parallelFor(call, left.count() * across * down, [&](Index task) {
            const Index batch = task / (across * down);
            const Index row = task % down * distanceBlock, column = task / down % across * distanceBlock;
            DistanceBlock<T>{result.as<T>() + batch * rows * columns,
                             columns,
                             left.at<T>(batch),
                             right.at<T>(batch),
                             {row, std::min(rows, row + distanceBlock)},
                             {column, std::min(columns, column + distanceBlock)},
                             depth,
                             distance.p}
                .run(call);
        });
    });
    result.writeBack(call);
}

} // namespace td::backend::cpu
