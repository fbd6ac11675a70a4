#pragma once

#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

// What the kernels share that turn each line of an array into a line of the same length.
namespace td::backend::cpu {

// The input's values without gaps: where they lie if they are so already, otherwise copied to the results' place.
template <class T>
const T* denseValuesOf(const View& input, T* results, const Call& call) {
    const Layout layout = layoutOf(input);
    if (input.dtype == workDType<T> && layout.isDense()) {
        return static_cast<const T*>(input.data);
    }
    copyElements({results, workDType<T>, Layout(layout.count, 1)}, {input.data, input.dtype, layout}, call);
    return results;
}

// Lines that lie side by side, as the columns of a table.
template <class T>
struct ColumnStrip {
    T* results; // may be `values`
    const T* values;
    Index length;
    Index stride; // between rows
    Index width;  // up to blockLength
};

// Where the strips are cut depends on the threads, so no column may depend on its neighbours.
template <class T, class Visitor>
void forEachStrip(T* results, const T* values, const Lines& lines, const Call& call, Visitor visit) {
    const Index stride = lines.denseStride, tables = lines.starts.count / stride;
    const bool isShared = tables < threadCount() && lines.length * stride > 2 * taskElements;
    const Index limit = isShared ? std::clamp<Index>(divideUp(stride, threadCount()), 32, blockLength) : blockLength;
    const Index width = std::min(stride, evenStep(stride, limit, 16)), strips = divideUp(stride, width);
    parallelRanges(call, tables * strips, itemsPerTask(lines.length * width), [&](Index begin, Index end) {
        for (Index strip = begin; strip < end; ++strip) {
            const Index column = strip % strips * width, start = strip / strips * lines.length * stride + column;
            visit(ColumnStrip<T>{results + start, values + start, lines.length, stride,
                                 std::min(width, stride - column)});
        }
    });
}

// The processor does not fetch ahead from one row of a strip to the next by itself.
template <class T>
[[gnu::always_inline]] inline void fetchLaterRow(const T* table, const ColumnStrip<T>& strip, Index row) {
    if (strip.width < strip.stride && row + 2 < strip.length) {
        for (Index column = 0; column < strip.width; column += 64 / Index{sizeof(T)}) {
            __builtin_prefetch(table + (row + 2) * strip.stride + column);
        }
    }
}

// For a loop over the rows of a strip.
inline void pollAtRow(Index row, const Call& call) {
    if (row % 1024 == 1023) {
        pollStop(call);
    }
}

} // namespace td::backend::cpu
