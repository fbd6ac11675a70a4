#include "engine/backend/cpu/Product.h"

#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"

#include <algorithm>

// A tile of 6 rows by 2 packets stays in registers. Its rows of `left` stay in the first-level cache while a block of
// `right`, packed into panels as wide as a tile, streams from the second.
namespace td::backend::cpu {
namespace {

constexpr Index tileRows = 6;
template <class T>
constexpr Index tileColumns = 2 * packetSize<T>;
constexpr Index deepestBlock = 256;
template <class T>
constexpr Index widestBlock = 1024 / sizeof(T);
constexpr Index tallestBlock = 86 * tileRows;

// Multiplications below which another thread is no help.
constexpr Index sharedProductWork = 1 << 18;

template <class T, int rows>
void multiplyTile(const Product<T>& tile) {
    constexpr Index lanes = packetSize<T>;
    Packet<T> sums[rows][2] = {};
    const T *left = tile.left.data, *right = tile.right.data;
    const Index leftRow = tile.left.rowStride, leftStep = tile.left.columnStride, rightStep = tile.right.rowStride;
#pragma GCC unroll 6
    for (int row = 0; row < rows; ++row) {
        __builtin_prefetch(tile.out + row * tile.outStride + lanes);
    }
#pragma GCC unroll 2
    for (Index step = tile.depth; step > 0; --step, left += leftStep, right += rightStep) {
        const Packet<T> low = loadPacket(right), high = loadPacket(right + lanes);
#pragma GCC unroll 6
        for (int row = 0; row < rows; ++row) {
            const Packet<T> factor = repeated(left[row * leftRow]);
            sums[row][0] = multiplyAdd<T>(factor, low, sums[row][0]);
            sums[row][1] = multiplyAdd<T>(factor, high, sums[row][1]);
        }
    }
    T* out = tile.out;
    const Index outStride = tile.outStride;
    const bool accumulate = tile.accumulate;
#pragma GCC unroll 6
    for (int row = 0; row < rows; ++row, out += outStride) {
        storePacket(out, accumulate ? loadPacket(out) + sums[row][0] : sums[row][0]);
        storePacket(out + lanes, accumulate ? loadPacket(out + lanes) + sums[row][1] : sums[row][1]);
    }
}

template <class T>
void multiplyWholeTile(const Product<T>& tile) {
    if constexpr (std::is_floating_point_v<T>) {
        constexpr void (*byRows[])(const Product<T>&) = {multiplyTile<T, 1>, multiplyTile<T, 2>, multiplyTile<T, 3>,
                                                         multiplyTile<T, 4>, multiplyTile<T, 5>, multiplyTile<T, 6>};
        byRows[tile.rows - 1](tile);
    } else {
        for (Product<T> row = tile; row.rows > 0; --row.rows, row.out += row.outStride) {
            multiplyTile<T, 1>(row);
            row.left.data += row.left.rowStride;
        }
    }
}

template <class T>
void multiplyNarrowTile(const Product<T>& tile) {
    T results[tileRows * tileColumns<T>];
    multiplyWholeTile<T>({results, tileColumns<T>, tile.left, tile.right, tile.rows, tileColumns<T>, tile.depth});
    for (Index row = 0; row < tile.rows; ++row) {
        T* out = tile.out + row * tile.outStride;
        for (Index column = 0; column < tile.columns; ++column) {
            const T result = results[row * tileColumns<T> + column];
            out[column] = tile.accumulate ? out[column] + result : result;
        }
    }
}

// Columns beyond `columns` are zeros.
template <class T>
void packPanel(T* panel, const StridedMatrix<T> right, Index depth, Index columns) {
    constexpr Index width = tileColumns<T>;
    if (columns == width && right.columnStride == 1) {
        for (Index row = 0; row < depth; ++row) {
            storePacket(panel + row * width, loadPacket(&right.at(row, 0)));
            storePacket(panel + row * width + width / 2, loadPacket(&right.at(row, 0) + width / 2));
        }
        return;
    }
    if (columns < width) {
        std::fill_n(panel, depth * width, T(0));
    }
    if constexpr (std::is_floating_point_v<T>) {
        if (right.rowStride == 1) {
            return transposeInto(panel, width, right.data, right.columnStride, columns, depth);
        }
    }
    for (Index row = 0; row < depth; ++row) {
        for (Index column = 0; column < columns; ++column) {
            panel[row * width + column] = right.at(row, column);
        }
    }
}

// Rows that lie side by side would each step through the depth a cache line at a time, so they are brought together.
template <class T>
StridedMatrix<T> packRows(T* packed, const StridedMatrix<T> left, Index depth) {
    for (Index step = 0; step < depth; ++step) {
        std::memcpy(packed + step * tileRows, &left.at(0, step), tileRows * sizeof(T));
    }
    return {packed, 1, tileRows};
}

template <class T>
void multiplyBlock(const Product<T>& block, T* panels, T* packedRows) {
    constexpr Index width = tileColumns<T>;
    // Packing does not pay for rows that are close together, or that are read only once.
    const bool readsInPlace =
        block.right.columnStride == 1 && (block.rows <= tileRows || std::abs(block.right.rowStride) <= 4 * width);
    const Index firstPacked = readsInPlace ? block.columns / width * width : 0;
    for (Index column = firstPacked; column < block.columns; column += width) {
        packPanel(panels + column * block.depth, block.right.from(0, column), block.depth,
                  std::min(width, block.columns - column));
    }
    Product<T> tile = block;
    for (Index row = 0; row < block.rows; row += tile.rows) {
        // Fewer than four rows cannot keep the multipliers busy, so the last two tiles share out theirs.
        const Index left = block.rows - row;
        tile.rows = left <= tileRows ? left : left < tileRows + 4 ? 4 : tileRows;
        tile.left = block.left.from(row, 0);
        if (tile.rows == tileRows && tile.left.rowStride == 1 && tile.left.columnStride > 16 && block.columns > width) {
            tile.left = packRows(packedRows, tile.left, block.depth);
        }
        for (Index column = 0; column < block.columns; column += width) {
            tile.out = block.out + row * block.outStride + column;
            tile.right = column < firstPacked ? block.right.from(0, column)
                                              : StridedMatrix<T>{panels + column * block.depth, width, 1};
            tile.columns = std::min(width, block.columns - column);
            tile.columns == width ? multiplyWholeTile(tile) : multiplyNarrowTile(tile);
        }
    }
}

// A step no larger than `limit` that cuts `size` into nearly equal parts.
Index evenBlock(Index size, Index limit, Index multiple) {
    return roundUp(divideUp(size, divideUp(size, limit)), multiple);
}

template <class T>
void multiplyInBlocks(const Product<T>& product, const Call& call) {
    const bool shared =
        static_cast<double>(product.rows * product.columns) * static_cast<double>(product.depth) >= sharedProductWork;
    const Index threads = shared ? threadCount() : 1;
    Index height = evenBlock(product.rows, tallestBlock, tileRows);
    const Index bands = divideUp(product.rows, height);
    // A few rows read `right` only once and from memory, which is fastest along a few long stretches at a time.
    const bool streams =
        product.rows <= tileRows && product.right.columnStride == 1 && product.columns > widestBlock<T>;
    const Index strips =
        roundUp(divideUp(product.columns, (streams ? 16 : 1) * widestBlock<T>), divideUp(threads, bands));
    const Index width = roundUp(divideUp(product.columns, strips), tileColumns<T>);
    const Index across = divideUp(product.columns, width);
    if (across * bands < threads) {
        height = roundUp(divideUp(product.rows, divideUp(threads, across)), tileRows);
    }
    const Index depth = evenBlock(product.depth, streams ? 16 : deepestBlock, 8);
    const auto multiplyPart = [&](Index task) {
        const Index row = task / across * height, column = task % across * width;
        const Scratch<T> space((width + tileRows) * depth);
        for (Index step = 0; step < product.depth; step += depth) {
            if (step > 0) {
                pollStop(call);
            }
            multiplyBlock<T>({product.out + row * product.outStride + column, product.outStride,
                              product.left.from(row, step), product.right.from(step, column),
                              std::min(height, product.rows - row), std::min(width, product.columns - column),
                              std::min(depth, product.depth - step), product.accumulate || step > 0},
                             space.data(), space.data() + width * depth);
        }
    };
    const Index tasks = across * divideUp(product.rows, height);
    parallelRanges(call, tasks, shared ? 1 : tasks, [&](Index begin, Index end) {
        for (Index task = begin; task < end; ++task) {
            multiplyPart(task);
        }
    });
}

template <class T>
T dotProduct(const T* left, Index leftStride, const T* right, Index rightStride, Index depth, const Call& call) {
    constexpr Index lanes = packetSize<T>;
    WideType<T> total{};
    Index step = 0;
    while (leftStride == 1 && rightStride == 1 && step + 4 * lanes <= depth) {
        Packet<T> sums[4] = {};
        for (const Index end = std::min(depth, step + 2048); step + 4 * lanes <= end; step += 4 * lanes) {
#pragma GCC unroll 4
            for (Index chain = 0; chain < 4; ++chain) {
                const Index at = step + chain * lanes;
                sums[chain] = multiplyAdd<T>(loadPacket(left + at), loadPacket(right + at), sums[chain]);
            }
        }
        total += sumOfLanes<T>((sums[0] + sums[1]) + (sums[2] + sums[3]));
        pollStop(call);
    }
    for (; step < depth; ++step) {
        total += WideType<T>(left[step * leftStride]) * WideType<T>(right[step * rightStride]);
    }
    return static_cast<T>(total);
}

// For products too small or too thin to fill a tile.
template <class T>
void multiplyByDots(const Product<T>& product, const Call& call) {
    parallelRanges(
        call, product.rows * product.columns, itemsPerTask(product.depth / 4 + 1), [&](Index begin, Index end) {
            for (Index element = begin; element < end; ++element) {
                const Index row = element / product.columns, column = element % product.columns;
                const T dot = dotProduct(&product.left.at(row, 0), product.left.columnStride,
                                         &product.right.at(0, column), product.right.rowStride, product.depth, call);
                T& out = product.out[row * product.outStride + column];
                out = product.accumulate ? out + dot : dot;
            }
        });
}

} // namespace

template <class T>
void multiply(const Product<T>& product, const Call& call) {
    const Index outputs = product.rows * product.columns;
    const bool alongDepth = product.left.columnStride == 1 && product.right.rowStride == 1 && product.depth >= 32;
    if (outputs == 1 || (product.depth <= 128 && outputs * product.depth <= 128) ||
        (alongDepth && std::min(product.rows, product.columns) == 1)) {
        multiplyByDots(product, call);
    } else if (product.columns == 1 && product.outStride == 1) {
        multiplyInBlocks<T>({product.out, product.rows, product.right.transposed(), product.left.transposed(), 1,
                             product.rows, product.depth, product.accumulate},
                            call);
    } else {
        multiplyInBlocks(product, call);
    }
}

template void multiply(const Product<float>&, const Call&);
template void multiply(const Product<double>&, const Call&);
template void multiply(const Product<Complex>&, const Call&);
template void multiply(const Product<std::uint64_t>&, const Call&);

} // namespace td::backend::cpu
