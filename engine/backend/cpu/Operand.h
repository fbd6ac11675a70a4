#pragma once

#include "engine/backend/cpu/Elements.h"

#include <optional>

namespace td::backend::cpu {

// Reads an input of a pointwise kernel block by block, in a way that suits how it is broadcast. One serves one task.
class Operand {
public:
    // For the task from `begin` up to `end`.
    Operand(const Elements& elements, DType as, Index begin, Index end);

    // Whether it can be read in stretches of any length.
    bool isAdjacent() const { return way_ == Way::Adjacent; }

    // Whether it gains from blocks that end with its rows.
    static bool prefersRows(const Layout& layout) { return layout.innerStride() == 1 && periodOf(layout) == 0; }

    // Up to blockLength values, further on each time, valid until the next call.
    const void* read(Index begin, Index length) {
        switch (way_) {
        case Way::Adjacent: return static_cast<const char*>(elements_.data) + begin * size_;
        case Way::Constant: return buffer_.bytes;
        case Way::Periodic: return buffer_.bytes + begin % period_ * size_;
        case Way::Spread: return spread(begin, length);
        case Way::Transposed: return transposed(begin, length);
        default: return elements_.read(as_, begin, length, buffer_.bytes);
        }
    }

private:
    enum class Way : std::uint8_t {
        Adjacent,
        Constant,
        Periodic,   // a short stretch over and over, such as a bias
        Spread,     // one value for each row, such as the rows' totals
        Transposed, // a matrix whose columns are adjacent, turned over a band of rows at a time
        Any,
    };

    // 0 unless a short stretch repeats.
    static Index periodOf(const Layout& layout) {
        const bool repeats = layout.rank > 1 && layout.strides[0] == 0 && layout.count > blockLength / 4;
        return repeats && layout.count <= layout.sizes[0] * (blockLength / 2) ? layout.count / layout.sizes[0] : 0;
    }
    const void* spread(Index begin, Index length);
    const void* transposed(Index begin, Index length);

    Elements elements_;
    DType as_;
    Way way_ = Way::Any;
    Index size_;
    Index period_ = 0;
    Index end_;
    Index bandBegin_ = 0, bandEnd_ = 0;
    std::optional<Scratch<char>> band_;
    Block buffer_;
};

} // namespace td::backend::cpu
