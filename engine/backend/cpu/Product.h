#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/common/Numbers.h"

namespace td::backend::cpu {

template <class T>
struct StridedMatrix {
    const T& at(Index row, Index column) const { return data[row * rowStride + column * columnStride]; }
    StridedMatrix from(Index row, Index column) const { return {&at(row, column), rowStride, columnStride}; }
    StridedMatrix transposed() const { return {data, columnStride, rowStride}; }

    const T* data;
    Index rowStride;
    Index columnStride;
};

// out (rows x columns) = left (rows x depth) @ right (depth x columns). No size is 0.
template <class T>
struct Product {
    T* out;
    Index outStride; // between rows
    StridedMatrix<T> left;
    StridedMatrix<T> right;
    Index rows;
    Index columns;
    Index depth;
    bool accumulate = false; // add to what `out` holds
};

// For float, double, Complex and std::uint64_t. It shares out a large product among the threads; the order in which
// one element is summed depends on the shapes alone.
template <class T>
void multiply(const Product<T>& product, const Call& call);

} // namespace td::backend::cpu
