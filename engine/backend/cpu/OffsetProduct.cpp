#include "engine/backend/cpu/OffsetProduct.h"

namespace td::backend::cpu {
namespace {

constexpr Index mostOffsetRows = 6;

template <class T, int rows, int packets>
void addOffsetTile(const OffsetProduct<T>& product, Index firstRow) {
    Packet<T> sums[rows][packets] = {};
    const T* starts[rows];
#pragma GCC unroll 6
    for (int row = 0; row < rows; ++row) {
        starts[row] = product.values + product.rowOffsets[firstRow + row];
    }
    const T* right = product.right;
    const Index* end = product.stepOffsets + product.steps;
    for (const Index* offset = product.stepOffsets; offset != end; ++offset, right += panelWidth<T>) {
#pragma GCC unroll 6
        for (int row = 0; row < rows; ++row) {
            const Packet<T> factor = repeated(starts[row][*offset]);
#pragma GCC unroll 2
            for (int packet = 0; packet < packets; ++packet) {
                sums[row][packet] =
                    multiplyAdd<T>(factor, loadPacket(right + packet * packetSize<T>), sums[row][packet]);
            }
        }
    }
    T* out = product.out + firstRow * panelWidth<T>;
#pragma GCC unroll 12
    for (int sum = 0; sum < rows * packets; ++sum) {
        T* place = out + sum / packets * panelWidth<T> + sum % packets * packetSize<T>;
        storePacket(place, loadPacket(place) + sums[sum / packets][sum % packets]);
    }
}

template <class T, int packets>
void addOffsetTiles(const OffsetProduct<T>& product) {
    for (Index row = 0; row < product.rows;) {
        // Fewer than four rows cannot keep the multipliers busy, so the last tiles share out theirs.
        const Index left = product.rows - row, shortfall = roundUp(left, mostOffsetRows) - left;
        if (left >= mostOffsetRows && shortfall < 2) {
            addOffsetTile<T, mostOffsetRows, packets>(product, row);
            row += mostOffsetRows;
        } else if (left >= 4 && shortfall >= 2) {
            addOffsetTile<T, 4, packets>(product, row);
            row += 4;
        } else if (left == 5) {
            addOffsetTile<T, 5, packets>(product, row);
            row += 5;
        } else {
            addOffsetTile<T, 1, packets>(product, row++);
        }
    }
}

} // namespace

template <class T>
void addProduct(const OffsetProduct<T>& product) {
    product.columns > packetSize<T> ? addOffsetTiles<T, 2>(product) : addOffsetTiles<T, 1>(product);
}

template void addProduct(const OffsetProduct<float>&);
template void addProduct(const OffsetProduct<double>&);

} // namespace td::backend::cpu
