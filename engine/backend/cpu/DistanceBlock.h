#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Product.h"

namespace td::backend::cpu {

// The distances between some rows of `left` and some rows of `right`, whose values are adjacent.
template <class T>
struct DistanceBlock {
    T* out;
    Index outStride;
    StridedMatrix<T> left;
    StridedMatrix<T> right;
    Span rows;
    Span columns;
    Index depth;
    double p;
};

// For p = 2 or 1. Multiplying by 1 changes nothing, but hands the addition to the multipliers, which would be idle.
template <bool squares, class Lanes>
inline Lanes addDistanceTerm(Lanes sum, Lanes difference) {
    return squares ? multiplyAdd(difference, difference, sum)
                   : multiplyAdd(Eigen::internal::pabs(difference), Lanes{} + 1, sum);
}

// Up to this depth, adding up the lanes of a register would take longer than filling them.
inline constexpr Index deepestShortRows = 128;
inline constexpr Index mostShortColumns = 64;

// For p = 1 or 2, in float or double. A register holds the distances to several rows of `right`.
template <class T>
void measureShortRows(const DistanceBlock<T>& block);

} // namespace td::backend::cpu
