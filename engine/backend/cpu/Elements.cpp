#include "engine/backend/cpu/Elements.h"

#include "engine/backend/cpu/Convert.h"
#include "engine/backend/cpu/Copy.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

// Elements that lie at even steps in an array, and in the row-major stretch of it that is being visited.
struct EvenRun {
    Index offset, stride; // in the array
    Index position, step; // in the stretch
    Index length;
};

// Rows this short cost more to start than to copy, so several are taken a column at a time.
constexpr Index longestShortRow = 7;
constexpr Index shortRowsAtOnce = 256;

// Covers a stretch of elements with runs.
template <class Visitor>
void forEachRun(const Layout& layout, Index begin, Index count, const Visitor& visit) {
    const int inner = layout.rank - 1;
    const Index rowLength = layout.sizes[inner], stride = layout.strides[inner];
    if (inner == 0) {
        visit(EvenRun{begin * stride, stride, 0, 1, count});
        return;
    }
    Index place[maxRank];
    Index rowOffset = 0;
    for (int axis = inner; axis >= 0; --axis) {
        place[axis] = begin % layout.sizes[axis];
        begin /= layout.sizes[axis];
        rowOffset += axis < inner ? place[axis] * layout.strides[axis] : 0;
    }
    const Index rowStride = layout.strides[inner - 1];
    for (Index done = 0, column = place[inner]; done < count; column = 0) {
        const Index rows =
            column > 0 || rowLength > longestShortRow
                ? 0
                : std::min({shortRowsAtOnce, (count - done) / rowLength, layout.sizes[inner - 1] - place[inner - 1]});
        if (rows > rowLength) {
            for (; column < rowLength; ++column) {
                visit(EvenRun{rowOffset + column * stride, rowStride, done + column, rowLength, rows});
            }
            done += rows * rowLength;
            place[inner - 1] += rows - 1;
            rowOffset += (rows - 1) * rowStride;
        } else {
            const Index length = std::min(count - done, rowLength - column);
            visit(EvenRun{rowOffset + column * stride, stride, done, 1, length});
            done += length;
        }
        for (int axis = inner - 1; axis >= 0; --axis) {
            rowOffset += layout.strides[axis];
            if (++place[axis] < layout.sizes[axis]) {
                break;
            }
            rowOffset -= place[axis] * layout.strides[axis];
            place[axis] = 0;
        }
    }
}

Index bytesOfDenseCopy(const Layout& layout, DType dtype) {
    Index bytes = 0;
    if (__builtin_mul_overflow(layout.count, sizeOf(workDTypeOf(dtype)), &bytes)) {
        throw std::bad_alloc();
    }
    return layout.isDense() && dtype == workDTypeOf(dtype) ? 0 : bytes;
}

} // namespace

void Elements::copyOut(DType as, Index begin, Index count, void* to) const {
    const Converter converter = converterFor(as, dtype);
    forEachRun(layout, begin, count, [&](const EvenRun& run) {
        converter(elementAt(to, as, run.position), run.step, elementAt(data, dtype, run.offset), run.stride,
                  run.length);
    });
}

void Elements::write(DType as, Index begin, Index count, const void* from) const {
    const Converter converter = converterFor(dtype, as);
    forEachRun(layout, begin, count, [&](const EvenRun& run) {
        converter(elementAt(data, dtype, run.offset), run.stride, elementAt(from, as, run.position), run.step,
                  run.length);
    });
}

void listOffsets(const Layout& layout, Index begin, Index count, Index* offsets) {
    forEachRun(layout, begin, count, [&](const EvenRun run) {
        const auto list = [&](Index step) {
            for (Index index = 0, offset = run.offset; index < run.length; ++index, offset += run.stride) {
                offsets[run.position + index * step] = offset;
            }
        };
        run.step == 1 ? list(1) : list(run.step); // the first runs in vector registers
    });
}

void convertRange(const Elements& to, const Elements& from, Index begin, Index end) {
    const bool direct = converterFor(to.dtype, from.dtype) != nullptr;
    if (void* adjacent = direct ? to.inPlace(to.dtype, begin, end - begin) : nullptr) {
        from.copyOut(to.dtype, begin, end - begin, adjacent);
        return;
    }
    const DType between = direct ? from.dtype : workDTypeOf(from.dtype);
    Block buffer;
    for (; begin < end; begin += blockLength) {
        const Index count = std::min(blockLength, end - begin);
        to.write(between, begin, count, from.read(between, begin, count, buffer.bytes));
    }
}

void touchPages(void* data, Index bytes, const Call& call) {
    constexpr Index page = 4096;
    if (!data || bytes <= Index{hugePage}) {
        return;
    }
    parallelRanges(call, bytes, hugePage, [=](Index begin, Index end) {
        for (Index offset = begin; offset < end; offset += page) {
            static_cast<char*>(data)[offset] = 0;
        }
    });
}

DenseArray::DenseArray(const View& view, Use use, const Call& call)
    : data_(view.data), dtype_(view.dtype), layout_(layoutOf(view)), copy_(bytesOfDenseCopy(layout_, dtype_)) {
    if (copy_.data() && use == Use::Read) {
        copyElements({copy_.data(), workDTypeOf(dtype_), Layout(layout_.count, 1)}, {data_, dtype_, layout_}, call);
    }
}

void DenseArray::writeBack(const Call& call) const {
    if (copy_.data()) {
        copyElements({data_, dtype_, layout_}, {copy_.data(), workDTypeOf(dtype_), Layout(layout_.count, 1)}, call);
    }
}

} // namespace td::backend::cpu
