#include "engine/backend/cpu/Operand.h"

#include "engine/backend/cpu/Transpose.h"

#include <algorithm>
#include <cstring>

namespace td::backend::cpu {
namespace {

// A cache line of floats.
constexpr Index rowsInBand = 16;

// Writes whole registers, so the last row may overshoot by one.
template <class Word>
void spreadOverRows(void* to, const void* values, Index rows, Index firstLength, Index rowLength, Index length) {
    using Words [[gnu::vector_size(32)]] = Word;
    constexpr Index lanes = sizeof(Words) / sizeof(Word);
    for (Index row = 0, begin = 0, end = firstLength; row < rows; ++row, begin = end, end += rowLength) {
        Word value;
        std::memcpy(&value, static_cast<const Word*>(values) + row, sizeof value);
        const Words words = Words{} + value;
        for (const Index stop = std::min(end, length); begin < stop; begin += lanes) {
            std::memcpy(static_cast<Word*>(to) + begin, &words, sizeof words);
        }
    }
}

} // namespace

Operand::Operand(const Elements& elements, DType as, Index begin, Index end)
    : elements_(elements), as_(as), size_(static_cast<Index>(sizeOf(as))), end_(end) {
    const Layout& layout = elements.layout;
    const Index longest = std::min(blockLength, end - begin);
    if (layout.isDense()) {
        way_ = elements.dtype == as ? Way::Adjacent : Way::Any;
    } else if (layout.repeatsOneElement()) {
        way_ = Way::Constant;
        elements.copyOut(as, 0, longest, buffer_.bytes);
    } else if (size_ <= 8 && (period_ = periodOf(layout)) > 0) {
        way_ = Way::Periodic;
        elements.copyOut(as, 0, period_, buffer_.bytes);
        for (Index filled = period_, wanted = longest + period_; filled < wanted; filled *= 2) {
            std::memcpy(buffer_.bytes + filled * size_, buffer_.bytes, std::min(filled, wanted - filled) * size_);
        }
    } else if (layout.innerStride() == 0 && (size_ == 4 || size_ == 8)) {
        way_ = Way::Spread;
    } else if (layout.rank == 2 && layout.strides[0] == 1 && elements.dtype == as &&
               (as == DType::Float32 || as == DType::Float64) && layout.innerSize() >= blockLength / 8 &&
               end - begin >= rowsInBand / 2 * layout.innerSize()) {
        way_ = Way::Transposed;
        band_.emplace((rowsInBand * layout.innerSize() + blockLength) * size_);
    }
}

// What is left of the band moves to its front, and further rows follow it.
const void* Operand::transposed(Index begin, Index length) {
    if (begin + length > bandEnd_) {
        const Index rowLength = elements_.layout.innerSize(), left = std::max<Index>(bandEnd_ - begin, 0);
        const Index firstRow = (begin + left) / rowLength,
                    rows = std::min(rowsInBand, divideUp(end_, rowLength) - firstRow);
        if (left > 0) {
            std::memmove(band_->data(), band_->data() + (begin - bandBegin_) * size_, left * size_);
        }
        visitFloating(as_, [&]<class T>(T) {
            transposeInto(reinterpret_cast<T*>(band_->data()) + left, rowLength,
                          static_cast<const T*>(elements_.data) + firstRow, elements_.layout.innerStride(), rowLength,
                          rows);
        });
        bandBegin_ = firstRow * rowLength - left;
        bandEnd_ = (firstRow + rows) * rowLength;
    }
    return band_->data() + (begin - bandBegin_) * size_;
}

const void* Operand::spread(Index begin, Index length) {
    const Layout& layout = elements_.layout;
    Layout ofRows;
    for (int axis = 0; axis + 1 < layout.rank; ++axis) {
        ofRows.append(layout.sizes[axis], layout.strides[axis]);
    }
    const Index rowLength = layout.innerSize(), firstRow = begin / rowLength, skipped = begin - firstRow * rowLength;
    const Index rows = divideUp(skipped + length, rowLength);
    Index room[blockLength / 2 + 1];
    const void* values = Elements{elements_.data, elements_.dtype, ofRows}.read(as_, firstRow, rows, room);
    (size_ == 4 ? spreadOverRows<std::uint32_t>
                : spreadOverRows<std::uint64_t>)(buffer_.bytes, values, rows, rowLength - skipped, rowLength, length);
    return buffer_.bytes;
}

} // namespace td::backend::cpu
