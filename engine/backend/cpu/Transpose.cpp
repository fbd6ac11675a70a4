#include "engine/backend/cpu/Transpose.h"

#include "engine/backend/cpu/Packets.h"

namespace td::backend::cpu {
namespace {

// Unless `whole`, it takes only the square's first rows and columns.
template <class T, bool whole>
[[gnu::flatten]] inline void transposeSquare(T* to, Index toStride, const T* from, Index fromStride, Index rows,
                                             Index columns) {
    constexpr Index lanes = narrowSize<T>;
    Eigen::internal::PacketBlock<Packet<T, lanes>, lanes> square;
#pragma GCC unroll 8
    for (Index lane = 0; lane < lanes; ++lane) {
        square.packet[lane] = whole ? loadPacket<T, lanes>(from + lane * fromStride)
                                    : loadPartial<T, lanes>(from + std::min(lane, rows - 1) * fromStride, columns);
    }
    Eigen::internal::ptranspose(square);
#pragma GCC unroll 8
    for (Index lane = 0; lane < lanes; ++lane) {
        if (whole) {
            storePacket(to + lane * toStride, square.packet[lane]);
        } else if (lane < columns) {
            storePartial(to + lane * toStride, square.packet[lane], rows);
        }
    }
}

// The last square in each direction overlaps the one before it. The inner loop runs along the longer stride, so that
// it meets few cache lines that compete for one place.
template <class T, bool whole>
void transposeSquares(T* to, Index toStride, const T* from, Index fromStride, Index rows, Index columns) {
    const Index height = std::min(rows, narrowSize<T>), width = std::min(columns, narrowSize<T>);
    const auto transposeAt = [=](Index top, Index left) {
        const Index row = std::min(top, rows - height), column = std::min(left, columns - width);
        transposeSquare<T, whole>(to + column * toStride + row, toStride, from + row * fromStride + column, fromStride,
                                  height, width);
    };
    if (toStride <= fromStride) {
        for (Index top = 0; top < rows; top += height) {
            for (Index left = 0; left < columns; left += width) {
                transposeAt(top, left);
            }
        }
    } else {
        for (Index left = 0; left < columns; left += width) {
            for (Index top = 0; top < rows; top += height) {
                transposeAt(top, left);
            }
        }
    }
}

} // namespace

template <class T>
void transposeInto(T* to, Index toStride, const T* from, Index fromStride, Index rows, Index columns) {
    if (std::min(rows, columns) >= narrowSize<T>) {
        transposeSquares<T, true>(to, toStride, from, fromStride, rows, columns);
    } else {
        transposeSquares<T, false>(to, toStride, from, fromStride, rows, columns);
    }
}

template void transposeInto(float*, Index, const float*, Index, Index, Index);
template void transposeInto(double*, Index, const double*, Index, Index, Index);

} // namespace td::backend::cpu
