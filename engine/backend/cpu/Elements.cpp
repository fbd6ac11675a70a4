#include "engine/backend/cpu/Elements.h"

#include "engine/backend/cpu/Convert.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

// Calls visit(offset, done, length) for each part of a stretch of elements that lies along the innermost axis.
template <class Visitor>
void forEachRun(const Layout& layout, Index begin, Index count, Visitor visit) {
    const int inner = layout.rank - 1;
    if (inner == 0) {
        visit(begin * layout.strides[0], 0, count);
        return;
    }
    Index place[maxRank];
    Index rowOffset = 0;
    for (int axis = inner; axis >= 0; --axis) {
        place[axis] = begin % layout.sizes[axis];
        begin /= layout.sizes[axis];
        rowOffset += axis < inner ? place[axis] * layout.strides[axis] : 0;
    }
    for (Index done = 0, column = place[inner]; done < count; column = 0) {
        const Index length = std::min(count - done, layout.sizes[inner] - column);
        visit(rowOffset + column * layout.strides[inner], done, length);
        done += length;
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

void copyRange(const Elements& to, const Elements& from, Index begin, Index end) {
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
    forEachRun(layout, begin, count, [&](Index offset, Index done, Index length) {
        converter(elementAt(to, as, done), 1, elementAt(data, dtype, offset), layout.innerStride(), length);
    });
}

void Elements::write(DType as, Index begin, Index count, const void* from) const {
    const Converter converter = converterFor(dtype, as);
    forEachRun(layout, begin, count, [&](Index offset, Index done, Index length) {
        converter(elementAt(data, dtype, offset), layout.innerStride(), elementAt(from, as, done), 1, length);
    });
}

void listOffsets(const Layout& layout, Index begin, Index count, Index* offsets) {
    const Index stride = layout.innerStride();
    forEachRun(layout, begin, count, [&](Index offset, Index done, Index length) {
        for (Index step = 0; step < length; ++step) {
            offsets[done + step] = offset + step * stride;
        }
    });
}

void copyElements(const Elements& to, const Elements& from, const Call& call) {
    parallelRanges(call, to.layout.count, 2 * taskElements,
                   [&](Index begin, Index end) { copyRange(to, from, begin, end); });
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
