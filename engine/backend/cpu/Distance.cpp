#include "engine/backend/cpu/DistanceBlock.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Matrices.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

// A few rows meet a few rows at a time, so that their sums stay in registers and each load serves several of them.
constexpr int distanceTile = tilePackets == 2 ? 3 : 4;
// A task's rows stay in the second-level cache.
constexpr Index distanceBlock = 48;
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
    constexpr Index lanes = narrowSize<T>;
    constexpr int pairs = distanceTile * distanceTile;
    Packet<T, lanes> sums[pairs] = {};
    const auto add = [&](auto load) {
#pragma GCC unroll 16
        for (int pair = 0; pair < pairs; ++pair) {
            sums[pair] = addDistanceTerm<squares>(sums[pair], load(tile.left[pair / distanceTile]) -
                                                                  load(tile.right[pair % distanceTile]));
        }
    };
    for (; begin + lanes <= end; begin += lanes) {
        add([begin](const T* row) { return loadPacket<T, lanes>(row + begin); });
    }
    if (begin < end) {
        add([=](const T* row) { return loadPartial<T, lanes>(row + begin, end - begin); });
    }
#pragma GCC unroll 16
    for (int pair = 0; pair < pairs; ++pair) {
        tile.totals[pair / distanceTile][pair % distanceTile] += sumOfLanes(sums[pair]);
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

// At the edges the last row stands in for the missing ones.
template <class T>
void measureTile(const DistanceBlock<T>& block, Index row, Index column, const Call& call) {
    RowTile<T> tile = {};
    for (int step = 0; step < distanceTile; ++step) {
        tile.left[step] = block.left.data + std::min(row + step, block.rows.end - 1) * block.left.rowStride;
        tile.right[step] = block.right.data + std::min(column + step, block.columns.end - 1) * block.right.rowStride;
    }
    for (Index begin = 0; begin < block.depth; begin += distanceStretch) {
        const Index end = std::min(block.depth, begin + distanceStretch);
        if (block.p == 1) {
            addNormTerms<T, false>(tile, begin, end);
        } else if (block.p == 2) {
            addNormTerms<T, true>(tile, begin, end);
        } else {
            addAnyNormTerms(tile, begin, end, block.p);
        }
        pollStop(call);
    }
    for (Index down = 0; down < distanceTile && row + down < block.rows.end; ++down) {
        for (Index across = 0; across < distanceTile && column + across < block.columns.end; ++across) {
            block.out[(row + down) * block.outStride + column + across] =
                static_cast<T>(normRoot(tile.totals[down][across], block.p));
        }
    }
}

template <class T>
void measureLongRows(const DistanceBlock<T>& block, const Call& call) {
    for (Index row = block.rows.begin; row < block.rows.end; row += distanceTile) {
        for (Index column = block.columns.begin; column < block.columns.end; column += distanceTile) {
            measureTile(block, row, column, call);
        }
    }
}

} // namespace

void run(const Distance& distance, const Call& call) {
    const View& out = distance.out;
    requireDType(isFloating(out.dtype), out.dtype);
    const Index rows = out.sizes[out.rank - 2], columns = out.sizes[out.rank - 1];
    const Index depth = distance.left.sizes[distance.left.rank - 1];
    const Matrices left(distance.left, out, true, call), right(distance.right, out, true, call);
    const DenseArray result(out, DenseArray::Use::Write, call);
    const bool areShort =
        (distance.p == 1 || distance.p == 2) && depth > 0 && depth <= deepestShortRows && columns >= 32;
    const Index height = areShort ? 256 : distanceBlock, width = areShort ? mostShortColumns : distanceBlock;
    const Index down = divideUp(rows, height), across = divideUp(columns, width);
    visitFloating(out.dtype, [&]<class T>(T) {
        parallelFor(call, left.count() * across * down, [&](Index task) {
            const Index batch = task / (across * down);
            const Index row = task % down * height, column = task / down % across * width;
            const DistanceBlock<T> block{result.as<T>() + batch * rows * columns,
                                         columns,
                                         left.at<T>(batch),
                                         right.at<T>(batch),
                                         {row, std::min(rows, row + height)},
                                         {column, std::min(columns, column + width)},
                                         depth,
                                         distance.p};
            areShort ? measureShortRows(block) : measureLongRows(block, call);
        });
    });
    result.writeBack(call);
}

} // namespace td::backend::cpu
