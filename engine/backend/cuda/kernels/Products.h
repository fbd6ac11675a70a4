#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cuda/Arrays.h"

#include <algorithm>
#include <climits>
#include <optional>

namespace td::backend::gpu {

// The matrices of an input, one for each matrix of `out`.
struct Matrices {
    Matrices(const View& view, const View& out)
        : data(view.data), dtype(view.dtype), starts(batchLayoutOf(view, out)), rows(view.sizes[view.rank - 2]),
          columns(view.sizes[view.rank - 1]), rowStride(view.strides[view.rank - 2]),
          columnStride(view.strides[view.rank - 1]) {}

    template <class T>
    TD_PORTABLE T load(Index start, Index row, Index column) const {
        const Index offset = start + row * rowStride + column * columnStride;
        return dtype == workDType<T> ? static_cast<const T*>(data)[offset] : loadAs<T>(data, dtype, offset);
    }

    const void* data;
    DType dtype;
    Layout starts;
    Index rows;
    Index columns;
    Index rowStride;
    Index columnStride;
};

// For what BLAS cannot do: integers, complex numbers, a depth of 0, and sizes beyond an int.
template <class T>
struct ProductItem {
    TD_PORTABLE void operator()(Index position) const {
        const Index column = position % right.columns, row = position / right.columns % left.rows;
        const Index batch = position / right.columns / left.rows;
        const Index leftStart = left.starts.offsetOf(batch), rightStart = right.starts.offsetOf(batch);
        WideType<T> sum = bias[position];
        for (Index step = 0; step < left.columns; ++step) {
            sum = plus<WideType<T>>(sum,
                                    times(left.load<T>(leftStart, row, step), right.load<T>(rightStart, step, column)));
        }
        storeAs(out.data, out.dtype, position, sum);
    }

    Dense out;
    Matrices left;
    Matrices right;
    Source<T> bias;
};

// To BLAS, which goes column by column, our rows are columns: it sees the transpose of each matrix. An input is copied
// only if BLAS cannot describe it.
template <class T>
class BlasInput {
public:
    BlasInput(const View& view, const View& out) {
        const Matrices own(view, out);
        const bool evenlySpaced = own.dtype == workDType<T> && own.starts.rank == 1 && own.starts.innerStride() >= 0;
        const Index batchStride = own.starts.count > 1 ? own.starts.innerStride() : 0;
        const Index byRows = leadingStride(own.rows, own.rowStride, own.columns, own.columnStride);
        const Index byColumns = leadingStride(own.columns, own.columnStride, own.rows, own.rowStride);
        if (evenlySpaced && (byRows > 0 || byColumns > 0)) {
            matrix = {own.data, byRows == 0, byRows > 0 ? byRows : byColumns, batchStride};
            return;
        }
        Index sizes[maxRank];
        std::copy_n(out.sizes, out.rank, sizes);
        sizes[out.rank - 2] = own.rows;
        sizes[out.rank - 1] = own.columns;
        copy_.emplace(view, View{nullptr, view.dtype, out.rank, sizes}, DenseArray<T>::Use::Read);
        matrix = {copy_->data(), false, own.columns, own.rows * own.columns};
    }

    BlasMatrix matrix = {};

private:
    // The distance between lines of adjacent elements, or 0 if the matrix is not made of such lines.
    static Index leadingStride(Index lines, Index lineStride, Index length, Index step) {
        const Index leading = lines == 1 ? length : lineStride;
        return (step == 1 || length == 1) && leading >= length && leading <= INT_MAX ? leading : 0;
    }

    std::optional<DenseArray<T>> copy_;
};

inline void run(const Matmul& matmul, const Call&) {
    const View& out = matmul.out;
    const Index count = layoutOf(out).count, zero = 0;
    if (count == 0) {
        return;
    }
    const Matrices left(matmul.left, out), right(matmul.right, out);
    const bool biased = matmul.bias.data != nullptr;
    const Index largest = std::max({left.rows, left.columns, right.columns, left.starts.count});
    if (!isFloating(out.dtype) || left.columns == 0 || largest > INT_MAX) {
        visitWork(out.dtype, [&]<class T>(T) {
            launchItems(count, ProductItem<T>{
                                   {out.data, out.dtype}, left, right, {biased ? matmul.bias : immediate(zero), out}});
        });
        return;
    }
    visitFloating(out.dtype, [&]<class T>(T) {
        const DenseArray<T> result(out, DenseArray<T>::Use::Write);
        if (biased) {
            copyTo({result.data(), workDType<T>, Layout(count, 1)}, Source<T>(matmul.bias, out));
        }
        // The transpose of left @ right is the product of the transposes in the other order.
        const BlasInput<T> first(matmul.right, out), second(matmul.left, out);
        multiply({workDType<T>, result.data(), first.matrix, second.matrix, right.columns, left.rows, left.columns,
                  left.starts.count, biased});
        result.writeBack();
    });
}

// A block works out 64 x 64 distances, 4 x 4 on each thread, from stretches of the rows that it loads into shared
// memory once. `power` is p if that is 1 or 2, and otherwise 0.
template <class T, int power>
struct DistanceBlock {
    static constexpr int side = 16, reach = 4, tile = side * reach, stretch = 16;
    static_assert(side * side == blockThreads);
    using Total = std::conditional_t<power == 0, double, T>;

    // One more than a tile, so that the threads that store a row meet in no memory bank.
    struct Shared {
        T left[stretch][tile + 1];
        T right[stretch][tile + 1];
    };

    struct Totals {
        Total of[reach * reach];
    };

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared& shared) const {
        const Index across = divideUp(right.rows, tile), down = divideUp(left.rows, tile);
        const Index batch = block.number / (across * down);
        const Index firstRow = block.number / across % down * tile, firstColumn = block.number % across * tile;
        PerThread<Totals> totals = {};
        for (Index begin = 0; begin < left.columns; begin += stretch) {
            block.eachThread([&](int thread) {
                load(shared.left, left, batch, firstRow, begin, thread);
                load(shared.right, right, batch, firstColumn, begin, thread);
            });
            block.eachThread([&](int thread) {
                if (firstRow + rowOf(thread, 0) < left.rows && firstColumn + columnOf(thread, 0) < right.rows) {
                    addStretch(totals[thread], shared, thread);
                }
            });
        }
        block.eachThread([&](int thread) {
            TD_UNROLL
            for (int pair = 0; pair < reach * reach; ++pair) {
                const Index row = firstRow + rowOf(thread, pair), column = firstColumn + columnOf(thread, pair);
                if (row < left.rows && column < right.rows) {
                    const Total total = totals[thread].of[pair];
                    out[(batch * left.rows + row) * right.rows + column] =
                        static_cast<T>(power == 1   ? total
                                       : power == 2 ? std::sqrt(total)
                                                    : normRoot(total, p));
                }
            }
        });
    }

    TD_PORTABLE static int rowOf(int thread, int pair) { return thread / side + pair / reach * side; }
    TD_PORTABLE static int columnOf(int thread, int pair) { return thread % side + pair % reach * side; }

    // Zeros stand beyond the edges, and add nothing to any norm.
    TD_PORTABLE static void load(T (&to)[stretch][tile + 1], const Matrices& from, Index batch, Index firstRow,
                                 Index begin, int thread) {
        const Index start = from.starts.offsetOf(batch);
        for (int slot = thread; slot < stretch * tile; slot += blockThreads) {
            const Index row = firstRow + slot / stretch, column = begin + slot % stretch;
            to[slot % stretch][slot / stretch] =
                row < from.rows && column < from.columns ? from.load<T>(start, row, column) : T(0);
        }
    }

    // A stretch is summed apart, which keeps long float32 sums accurate.
    TD_PORTABLE void addStretch(Totals& totals, const Shared& shared, int thread) const {
        Totals sums = {};
        for (int step = 0; step < stretch; ++step) {
            TD_UNROLL
            for (int pair = 0; pair < reach * reach; ++pair) {
                const T difference =
                    shared.left[step][rowOf(thread, pair)] - shared.right[step][columnOf(thread, pair)];
                if constexpr (power == 0) {
                    totals.of[pair] = addNormTerm(totals.of[pair], difference, p);
                } else {
                    sums.of[pair] += power == 1 ? std::fabs(difference) : difference * difference;
                }
            }
        }
        TD_UNROLL
        for (int pair = 0; pair < reach * reach; ++pair) {
            totals.of[pair] += sums.of[pair];
        }
    }

    T* out;
    Matrices left;
    Matrices right;
    double p;
};

inline void run(const Distance& distance, const Call&) {
    requireDType(isFloating(distance.out.dtype), distance.out.dtype);
    const Matrices left(distance.left, distance.out), right(distance.right, distance.out);
    visitFloating(distance.out.dtype, [&]<class T>(T) {
        const DenseArray<T> out(distance.out, DenseArray<T>::Use::Write);
        constexpr Index tile = DistanceBlock<T, 1>::tile;
        const Index blocks = left.starts.count * divideUp(left.rows, tile) * divideUp(right.rows, tile);
        if (distance.p == 1) {
            launchBlocks(blocks, DistanceBlock<T, 1>{out.data(), left, right, 1});
        } else if (distance.p == 2) {
            launchBlocks(blocks, DistanceBlock<T, 2>{out.data(), left, right, 2});
        } else {
            launchBlocks(blocks, DistanceBlock<T, 0>{out.data(), left, right, distance.p});
        }
        out.writeBack();
    });
}

} // namespace td::backend::gpu
