#include "engine/backend/cpu/DistanceBlock.h"
#include "engine/backend/cpu/Transpose.h"

namespace td::backend::cpu {
namespace {

constexpr int shortTileRows = 4;

// `panel` has a column for each of the block's rows of `right`. At the edge the last row stands in for missing ones.
template <class T, bool squares>
void measureShortTile(const DistanceBlock<T>& block, const T* panel, Index firstRow, Index firstColumn) {
    constexpr Index lanes = packetSize<T>;
    const T* left[shortTileRows];
    for (int row = 0; row < shortTileRows; ++row) {
        left[row] = &block.left.at(std::min(firstRow + row, block.rows.end - 1), 0);
    }
    Packet<T> sums[shortTileRows][tilePackets] = {};
    for (Index step = 0; step < block.depth; ++step, panel += mostShortColumns) {
#pragma GCC unroll 16
        for (int sum = 0; sum < shortTileRows * tilePackets; ++sum) {
            const int row = sum / tilePackets, packet = sum % tilePackets;
            sums[row][packet] = addDistanceTerm<squares>(sums[row][packet], repeated(left[row][step]) -
                                                                                loadPacket(panel + packet * lanes));
        }
    }
#pragma GCC unroll 16
    for (int sum = 0; sum < shortTileRows * tilePackets; ++sum) {
        const Index row = firstRow + sum / tilePackets, column = firstColumn + sum % tilePackets * lanes;
        const Packet<T> total = sums[sum / tilePackets][sum % tilePackets];
        if (row < block.rows.end && column < block.columns.end) {
            storePartial(block.out + row * block.outStride + column, squares ? Eigen::internal::psqrt(total) : total,
                         std::min(lanes, block.columns.end - column));
        }
    }
}

} // namespace

template <class T>
void measureShortRows(const DistanceBlock<T>& block) {
    const Index first = block.columns.begin, columns = block.columns.end - first;
    alignas(64) T panel[deepestShortRows * mostShortColumns];
    if (columns < mostShortColumns) {
        std::fill_n(panel, block.depth * mostShortColumns, T(0));
    }
    transposeInto(panel, mostShortColumns, &block.right.at(first, 0), block.right.rowStride, columns, block.depth);
    const auto measureTile = block.p == 2 ? measureShortTile<T, true> : measureShortTile<T, false>;
    for (Index row = block.rows.begin; row < block.rows.end; row += shortTileRows) {
        for (Index column = 0; column < columns; column += tilePackets * packetSize<T>) {
            measureTile(block, panel + column, row, first + column);
        }
    }
}

template void measureShortRows(const DistanceBlock<float>&);
template void measureShortRows(const DistanceBlock<double>&);

} // namespace td::backend::cpu
