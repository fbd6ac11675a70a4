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

// Strips are as wide as they can be: threads that share a row fetch ahead into each other's part, and slow both down.
template <class T, class Visitor>
void forEachStrip(T* results, const T* values, const Lines& lines, const Call& call, Visitor visit) {
    const Index stride = lines.denseStride, tables = lines.starts.count / stride;
    const Index width = std::min(stride, evenStep(stride, blockLength, 16)), strips = divideUp(stride, width);
    parallelRanges(call, tables * strips, itemsPerTask(lines.length * width), [&](Index begin, Index end) {
        for (Index strip = begin; strip < end; ++strip) {
            const Index column = strip % strips * width, start = strip / strips * lines.length * stride + column;
            visit(ColumnStrip<T>{results + start, values + start, lines.length, stride,
                                 std::min(width, stride - column)});
        }
    });
}

} // namespace td::backend::cpu
