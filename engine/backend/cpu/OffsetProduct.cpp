#include "engine/backend/cpu/OffsetProduct.h"

#include <array>
#include <utility>

namespace td::backend::cpu {
namespace {

// This many rows of the widest panel stay in the second-level cache.
constexpr Index mostOffsetSteps = 640;

template <class T, Index lanes, int rows, int packets>
void addOffsetTile(const OffsetProduct<T>& product, Index firstRow) {
    Packet<T, lanes> sums[rows][packets] = {};
    const T* starts[rows];
#pragma GCC unroll 8
    for (int row = 0; row < rows; ++row) {
        starts[row] = product.values + product.rowOffsets[firstRow + row];
    }
    const Index width = product.width;
    const T* right = product.right;
    const Index* end = product.stepOffsets + product.steps;
    for (const Index* offset = product.stepOffsets; offset != end; ++offset, right += width) {
#pragma GCC unroll 24
        for (int sum = 0; sum < rows * packets; ++sum) {
            const int row = sum / packets, packet = sum % packets;
            sums[row][packet] = multiplyAdd(repeated<T, lanes>(starts[row][*offset]),
                                            loadPacket<T, lanes>(right + packet * lanes), sums[row][packet]);
        }
    }
    T* const out = product.out;
    const T* const startingRow = product.startingRow;
    const Index* const outRows = product.outRows;
#pragma GCC unroll 8
    for (int row = 0; row < rows; ++row) {
        T* to = out + (outRows ? outRows[firstRow + row] : firstRow + row) * width;
        const T* from = startingRow ? startingRow : to;
#pragma GCC unroll 4
        for (int packet = 0; packet < packets; ++packet) {
            storePacket(to + packet * lanes, loadPacket<T, lanes>(from + packet * lanes) + sums[row][packet]);
        }
    }
}

// Few sums cannot keep the multipliers busy, so narrow tiles are taller, and the last tiles share out their rows.
template <class T, Index lanes, int packets>
void addOffsetTiles(const OffsetProduct<T>& product) {
    constexpr int mostRows = 8 * packets <= 6 * tilePackets ? 8 : 6;
    static constexpr auto byRows = []<int... rows>(std::integer_sequence<int, rows...>) {
        return std::array{addOffsetTile<T, lanes, rows + 1, packets>...};
    }(std::make_integer_sequence<int, mostRows>());
    Index row = 0;
    for (; product.rows - row >= 3 * mostRows; row += mostRows) {
        addOffsetTile<T, lanes, mostRows, packets>(product, row);
    }
    while (row < product.rows) {
        const auto left = static_cast<int>(product.rows - row);
        const int tiles = (left + mostRows - 1) / mostRows, rows = left / tiles;
        byRows[rows - 1](product, row);
        row += rows;
    }
}

} // namespace

template <class T>
void addProduct(const OffsetProduct<T>& product) {
    static constexpr auto byPackets = []<int... packets>(std::integer_sequence<int, packets...>) {
        return std::array{addOffsetTiles<T, packetSize<T>, packets + 1>...};
    }(std::make_integer_sequence<int, tilePackets>());
    const auto addTiles = product.columns <= narrowSize<T> ? addOffsetTiles<T, narrowSize<T>, 1>
                                                           : byPackets[(product.columns - 1) / packetSize<T>];
    OffsetProduct<T> part = product;
    for (Index done = 0; done < product.steps; done += mostOffsetSteps, part.startingRow = nullptr) {
        part.stepOffsets = product.stepOffsets + done;
        part.right = product.right + done * product.width;
        part.steps = std::min(mostOffsetSteps, product.steps - done);
        addTiles(part);
    }
}

template void addProduct(const OffsetProduct<float>&);
template void addProduct(const OffsetProduct<double>&);

} // namespace td::backend::cpu
