#include "engine/backend/cpu/Product.h"

#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"

#include <array>
#include <utility>

// A tile of 6 rows by a few packets stays in registers. It meets its rows of `left` where they lie, while a block of
// `right`, packed into panels as wide as a tile, streams from the second-level cache.
namespace td::backend::cpu {
namespace {

constexpr Index tileRows = 6;
template <class T>
constexpr Index tileColumns = tilePackets * packetSize<T>;
constexpr Index deepestBlock = 256;
template <class T>
constexpr Index widestBlock = 1024 / sizeof(T);
constexpr Index tallestBlock = 86 * tileRows;
constexpr Index packedRows = 8 * tileRows;

// It reads whole packets of `right`, and writes only the tile's columns.
template <class T, int rows, int packets>
void multiplyTile(const Product<T>& tile) {
    constexpr Index lanes = packetSize<T>;
    Packet<T> sums[rows][packets] = {};
    const T *left = tile.left.data, *right = tile.right.data;
    const Index leftRow = tile.left.rowStride, leftStep = tile.left.columnStride, rightStep = tile.right.rowStride;
    T* out = tile.out;
    const Index outStride = tile.outStride, lastCount = tile.columns - (packets - 1) * lanes;
#pragma GCC unroll 24
    for (int sum = 0; sum < rows * packets; ++sum) {
        __builtin_prefetch(out + sum / packets * outStride + sum % packets * lanes);
    }
#pragma GCC unroll 2
    for (Index step = tile.depth; step > 0; --step, left += leftStep, right += rightStep) {
#pragma GCC unroll 24
        for (int sum = 0; sum < rows * packets; ++sum) {
            const int row = sum / packets, packet = sum % packets;
            sums[row][packet] =
                multiplyAdd(repeated(left[row * leftRow]), loadPacket(right + packet * lanes), sums[row][packet]);
        }
    }
    const T* start = tile.accumulate ? out : tile.startingRow;
    const Index startStride = tile.accumulate ? outStride : 0;
#pragma GCC unroll 24
    for (int sum = 0; sum < rows * packets; ++sum) {
        const Packet<T> total = sums[sum / packets][sum % packets];
        T* place = out + sum / packets * outStride + sum % packets * lanes;
        const Index from = sum / packets * startStride + sum % packets * lanes;
        if (sum % packets < packets - 1 || lastCount == lanes) {
            storePacket(place, start ? loadPacket(start + from) + total : total);
        } else {
            storePartial(place, start ? loadPartial(start + from, lastCount) + total : total, lastCount);
        }
    }
}

template <class T>
void multiplyAnyTile(const Product<T>& tile) {
    // Integers and complex numbers are rare, and go a row at a time to keep the module small.
    constexpr int mostRows = std::is_floating_point_v<T> ? tileRows : 1;
    static constexpr auto bySize = []<int... size>(std::integer_sequence<int, size...>) {
        return std::array{multiplyTile<T, size / tilePackets + 1, size % tilePackets + 1>...};
    }(std::make_integer_sequence<int, mostRows * tilePackets>());
    const Index packets = divideUp(tile.columns, packetSize<T>);
    if constexpr (mostRows > 1) {
        bySize[(tile.rows - 1) * tilePackets + packets - 1](tile);
    } else {
        for (Product<T> row = tile; row.rows > 0; --row.rows, row.out += row.outStride) {
            bySize[packets - 1](row);
            row.left.data += row.left.rowStride;
        }
    }
}

// The panel's rows are filled up to whole packets with zeros.
template <class T>
void packPanel(T* panel, const StridedMatrix<T> right, Index depth, Index columns) {
    constexpr Index lanes = packetSize<T>;
    const Index width = roundUp(columns, lanes), last = width - lanes;
    if (right.columnStride == 1) {
        for (Index row = 0; row < depth; ++row, panel += width) {
            const T* values = &right.at(row, 0);
#pragma GCC unroll 4
            for (Index column = 0; column < tileColumns<T> - lanes; column += lanes) {
                if (column < last) {
                    storePacket(panel + column, loadPacket(values + column));
                }
            }
            storePacket(panel + last, loadPartial(values + last, columns - last));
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

// Rows that lie side by side would each step through the depth a cache line at a time, so they are brought together,
// for several tiles at once.
template <class T>
void packRows(T* packed, const StridedMatrix<T> left, Index tiles, Index depth) {
    for (Index step = 0; step < depth; ++step) {
        for (Index tile = 0; tile < tiles; ++tile) {
            std::memcpy(packed + (tile * depth + step) * tileRows, &left.at(tile * tileRows, step),
                        tileRows * sizeof(T));
        }
    }
}

// Fewer than four rows cannot keep the multipliers busy, so the last two tiles share out theirs.
constexpr Index rowsOfNextTile(Index left) {
    return left <= tileRows ? left : left < tileRows + 4 ? 4 : tileRows;
}

// `space` has room for the block's columns, in whole packets, and for `packedRows` more.
template <class T>
void multiplyBlock(const Product<T>& block, T* space) {
    constexpr Index lanes = packetSize<T>;
    const Index depth = block.depth, packets = divideUp(block.columns, lanes);
    // The first panels may be a packet wider than the others.
    const Index panels = divideUp(packets, tilePackets), narrow = packets / panels * lanes;
    const Index endOfWide = packets % panels * (narrow + lanes);
    const auto widthAt = [&](Index column) {
        return std::min(column < endOfWide ? narrow + lanes : narrow, block.columns - column);
    };
    // Packing does not pay for rows that are close together, or that are read only once.
    const bool readsInPlace =
        block.right.columnStride == 1 && (block.rows <= tileRows || std::abs(block.right.rowStride) * sizeof(T) <= 256);
    const Index firstPacked = !readsInPlace ? 0 : block.columns % lanes == 0 ? block.columns : packets * lanes - narrow;
    for (Index column = firstPacked; column < block.columns; column += widthAt(column)) {
        packPanel(space + column * depth, block.right.from(0, column), depth, widthAt(column));
    }
    T* const rowSpace = space + packets * lanes * depth;
    const bool packsRows = block.left.rowStride == 1 && block.left.columnStride > 16 && depth > 64 && panels > 2;
    Product<T> tile = block;
    for (Index row = 0; row < block.rows; row += tile.rows) {
        const Index left = block.rows - row;
        tile.rows = rowsOfNextTile(left);
        tile.left = block.left.from(row, 0);
        if (packsRows && tile.rows == tileRows) {
            if (row % packedRows == 0) {
                packRows(rowSpace, tile.left, std::min(left, packedRows) / tileRows, depth);
            }
            tile.left = {rowSpace + row % packedRows * depth, 1, tileRows};
        }
        for (Index column = 0; column < block.columns; column += tile.columns) {
            tile.out = block.out + row * block.outStride + column;
            tile.startingRow = block.startingRow ? block.startingRow + column : nullptr;
            tile.columns = widthAt(column);
            tile.right = column < firstPacked
                             ? block.right.from(0, column)
                             : StridedMatrix<T>{space + column * depth, roundUp(tile.columns, lanes), 1};
            multiplyAnyTile(tile);
        }
    }
}

template <class T>
void multiplyInBlocks(const Product<T>& product, const Call& call) {
    const bool shared =
        static_cast<double>(product.rows * product.columns) * static_cast<double>(product.depth) >= sharedProductWork;
    if constexpr (std::is_floating_point_v<T>) {
        // Planning would take as long as a small product, whose rows are never packed.
        if (constexpr Index small = 64; !shared && product.columns <= small && product.depth <= small) {
            alignas(64) T space[small * small];
            return multiplyBlock(product, space);
        }
    }
    // A deep product with few results, such as a weight's gradient, is summed in parts that follow from its shape. Each
    // thread then reads a stretch of the operands of its own.
    const Index outputs = product.rows * product.columns;
    const bool isDeep = shared && outputs <= 1 << 16 && product.depth >= 2 * std::max(product.rows, product.columns);
    const Index parts = isDeep ? std::clamp<Index>(std::bit_floor<std::uint64_t>(product.depth / 512), 1, 8) : 1;
    const Scratch<T> laterParts((parts - 1) * outputs);
    const Index threads = shared ? divideUp(threadsAtHand(), parts) : 1;
    // Threads share out rows, as the operations before and after do, unless a band would not repay packing `right`.
    const Index lowestSharedBand = product.right.columnStride == 1 ? 48 : 192;
    const Index fewestBands = divideUp(product.rows, tallestBlock);
    const Index bands = product.rows >= lowestSharedBand * threads ? roundUp(fewestBands, threads) : fewestBands;
    Index height = roundUp(divideUp(product.rows, bands), 2);
    // A few rows read `right` only once and from memory, which is fastest along a few long stretches at a time.
    const bool streams =
        product.rows <= tileRows && product.right.columnStride == 1 && product.columns > widestBlock<T>;
    const Index packets = divideUp(product.columns, packetSize<T>);
    const Index across = std::min(
        packets, roundUp(divideUp(product.columns, (streams ? 16 : 1) * widestBlock<T>), divideUp(threads, bands)));
    const auto startOfStrip = [&](Index strip) {
        return std::min(packets * strip / across * packetSize<T>, product.columns);
    };
    if (across * bands < threads) {
        height = roundUp(divideUp(product.rows, divideUp(threads, across)), tileRows);
    }
    const Index partDepth = divideUp(product.depth, parts), inPart = across * divideUp(product.rows, height);
    const Index depth = evenStep(partDepth, streams ? 16 : deepestBlock, 8);
    const auto multiplyTask = [&](Index task) {
        const Index part = task / inPart, row = task % inPart / across * height;
        const Index column = startOfStrip(task % across), width = startOfStrip(task % across + 1) - column;
        const Index first = part * partDepth, end = std::min(product.depth, first + partDepth);
        const Index outStride = part == 0 ? product.outStride : product.columns;
        T* out = (part == 0 ? product.out : &laterParts[(part - 1) * outputs]) + row * outStride + column;
        const T* startingRow = part == 0 && product.startingRow ? product.startingRow + column : nullptr;
        const Scratch<T> space((roundUp(width, packetSize<T>) + packedRows) * depth);
        for (Index step = first; step < end; step += depth) {
            if (step > first) {
                pollStop(call);
            }
            multiplyBlock<T>({out, outStride, product.left.from(row, step), product.right.from(step, column),
                              std::min(height, product.rows - row), width, std::min(depth, end - step),
                              (part == 0 && product.accumulate) || step > first, startingRow},
                             space.data());
        }
    };
    parallelRanges(call, parts * inPart, shared ? 1 : inPart, [&](Index begin, Index end) {
        for (Index task = begin; task < end; ++task) {
            multiplyTask(task);
        }
    });
    parallelRanges(call, parts > 1 ? product.rows : 0, itemsPerTask(parts * product.columns),
                   [&](Index begin, Index end) {
                       for (Index part = 1; part < parts; ++part) {
                           for (Index row = begin; row < end; ++row) {
                               addRun(product.out + row * product.outStride,
                                      &laterParts[(part - 1) * outputs + row * product.columns], product.columns);
                           }
                       }
                   });
}

template <class T>
[[gnu::always_inline]] inline T dotProduct(const T* left, Index leftStride, const T* right, Index rightStride,
                                           Index depth, const Call& call) {
    constexpr Index lanes = narrowSize<T>;
    WideType<T> total{};
    Index step = 0;
    while (leftStride == 1 && rightStride == 1 && step + 4 * lanes <= depth) {
        Packet<T, lanes> sums[4] = {};
        for (const Index end = std::min(depth, step + 2048); step + 4 * lanes <= end; step += 4 * lanes) {
#pragma GCC unroll 4
            for (Index chain = 0; chain < 4; ++chain) {
                const Index at = step + chain * lanes;
                sums[chain] =
                    multiplyAdd(loadPacket<T, lanes>(left + at), loadPacket<T, lanes>(right + at), sums[chain]);
            }
        }
        total += sumOfLanes((sums[0] + sums[1]) + (sums[2] + sums[3]));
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
            Index row = begin > 0 ? begin / product.columns : 0, column = begin - row * product.columns;
            for (Index element = begin; element < end; ++element, ++column) {
                if (column == product.columns) {
                    ++row;
                    column = 0;
                }
                const T dot = dotProduct(&product.left.at(row, 0), product.left.columnStride,
                                         &product.right.at(0, column), product.right.rowStride, product.depth, call);
                T& out = product.out[row * product.outStride + column];
                out = product.accumulate ? out + dot : product.startingRow ? product.startingRow[column] + dot : dot;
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
    } else if (product.columns == 1 && product.outStride == 1 && !product.startingRow) {
        multiplyInBlocks<T>({product.out, product.rows, product.right.transposed(), product.left.transposed(), 1,
                             product.rows, product.depth, product.accumulate},
                            call);
    } else {
        multiplyInBlocks(product, call);
    }
}

template <class T>
Index PackedMatrix<T>::roomFor(Index depth, Index columns) {
    return depth * roundUp(columns, packetSize<T>);
}

template <class T>
PackedMatrix<T>::PackedMatrix(T* room, StridedMatrix<T> right, Index depth, Index columns)
    : data_(room), depth_(depth), columns_(columns), width_(evenStep(columns, tileColumns<T>, packetSize<T>)),
      panels_(divideUp(columns, width_)) {
    for (Index column = 0; column < columns; column += width_) {
        packPanel(room + column * depth, right.from(0, column), depth, std::min(width_, columns - column));
    }
}

template <class T>
PackedMatrix<T> PackedMatrix<T>::padded() const {
    PackedMatrix wider = *this;
    wider.columns_ = roundUp(columns_, packetSize<T>);
    return wider;
}

template <class T>
void PackedMatrix<T>::multiplyPanel(Index panel, T* out, Index outStride, StridedMatrix<T> left, Index rows,
                                    bool accumulate) const {
    const Index first = panel * width_, columns = std::min(width_, columns_ - first);
    const StridedMatrix<T> right{data_ + first * depth_, roundUp(columns, packetSize<T>), 1};
    Product<T> tile{out, outStride, left, right, 0, columns, depth_, accumulate};
    for (Index row = 0; row < rows; row += tile.rows) {
        tile.out = out + row * outStride + first;
        tile.left = left.from(row, 0);
        tile.rows = rowsOfNextTile(rows - row);
        multiplyAnyTile(tile);
    }
}

template class PackedMatrix<float>;
template class PackedMatrix<double>;
template void multiply(const Product<float>&, const Call&);
template void multiply(const Product<double>&, const Call&);
template void multiply(const Product<Complex>&, const Call&);
template void multiply(const Product<std::uint64_t>&, const Call&);

} // namespace td::backend::cpu
