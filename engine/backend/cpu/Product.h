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
    bool accumulate = false;        // add to what `out` holds
    const T* startingRow = nullptr; // or else add to this in each row, if it is given
};

// Multiplications below which another thread is no help.
inline constexpr Index sharedProductWork = 1 << 18;

// For float, double, Complex and std::uint64_t. It shares out a large product among the threads; the order in which
// one element is summed depends on the shapes alone.
template <class T>
void multiply(const Product<T>& product, const Call& call);

// The right side of products on the calling thread, copied once into the order in which they read it. For float and
// double.
template <class T>
class PackedMatrix {
public:
    static Index roomFor(Index depth, Index columns);
    PackedMatrix(T* room, StridedMatrix<T> right, Index depth, Index columns);

    // With columns of zeros up to a whole packet.
    PackedMatrix padded() const;

    void multiply(T* out, Index outStride, StridedMatrix<T> left, Index rows, bool accumulate) const {
        for (Index panel = 0; panel < panels_; ++panel) {
            multiplyPanel(panel, out, outStride, left, rows, accumulate);
        }
    }

    // The same for only some of the columns.
    void multiplyPanel(Index panel, T* out, Index outStride, StridedMatrix<T> left, Index rows, bool accumulate) const;
    Index panels() const { return panels_; }

private:
    const T* data_;
    Index depth_, columns_;
    Index width_, panels_;
};

} // namespace td::backend::cpu
