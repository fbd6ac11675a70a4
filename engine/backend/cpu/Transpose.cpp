#include "engine/backend/cpu/Transpose.h"

#include "engine/backend/cpu/Packets.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

template <class T>
[[gnu::flatten]] inline void transposeSquare(T* to, Index toStride, const T* from, Index fromStride) {
    Eigen::internal::PacketBlock<Packet<T>, packetSize<T>> square;
#pragma GCC unroll 8
    for (Index lane = 0; lane < packetSize<T>; ++lane) {
        square.packet[lane] = loadPacket(from + lane * fromStride);
    }
    Eigen::internal::ptranspose(square);
#pragma GCC unroll 8
    for (Index lane = 0; lane < packetSize<T>; ++lane) {
        storePacket(to + lane * toStride, square.packet[lane]);
    }
}

} // namespace

template <class T>
void transposeInto(T* to, Index toStride, const T* from, Index fromStride, Index rows, Index columns) {
    constexpr Index lanes = packetSize<T>;
    if (rows < lanes || columns < lanes) {
        for (Index row = 0; row < rows; ++row) {
            for (Index column = 0; column < columns; ++column) {
                to[column * toStride + row] = from[row * fromStride + column];
            }
        }
        return;
    }
    // The last square in each direction overlaps the one before it.
    for (Index top = 0; top < rows; top += lanes) {
        for (Index left = 0; left < columns; left += lanes) {
            const Index row = std::min(top, rows - lanes), column = std::min(left, columns - lanes);
            transposeSquare(to + column * toStride + row, toStride, from + row * fromStride + column, fromStride);
        }
    }
}

template void transposeInto(float*, Index, const float*, Index, Index, Index);
template void transposeInto(double*, Index, const double*, Index, Index, Index);

} // namespace td::backend::cpu
