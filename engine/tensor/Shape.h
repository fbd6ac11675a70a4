#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

namespace td {

// One integer for each axis, held without the heap. Growing past maxRank throws.
class Shape {
public:
    static constexpr int maxRank = 16;

    Shape() {} // leaves the unused values unset
    Shape(std::initializer_list<std::int64_t> values) : Shape(std::span(values.begin(), values.size())) {}
    explicit Shape(std::span<const std::int64_t> values);
    static Shape filled(int rank, std::int64_t value);

    // Most shapes have few axes and have just been written, so copying all the room would cost more than a small
    // kernel.
    Shape(const Shape& other) { *this = other; }
    Shape& operator=(const Shape& other) {
        rank_ = other.rank_;
        if (rank_ == 1) {
            values_[0] = other.values_[0];
        } else if (rank_ > 1) {
            copyValues(other);
        }
        return *this;
    }

    int rank() const { return rank_; }
    bool empty() const { return rank_ == 0; }
    std::int64_t operator[](int axis) const { return values_[axis]; }
    std::int64_t& operator[](int axis) { return values_[axis]; }
    std::int64_t back() const { return values_[rank_ - 1]; }
    const std::int64_t* data() const { return values_; }
    const std::int64_t* begin() const { return values_; }
    const std::int64_t* end() const { return values_ + rank_; }
    std::int64_t* begin() { return values_; }
    std::int64_t* end() { return values_ + rank_; }

    void append(std::int64_t value) {
        if (rank_ == maxRank) [[unlikely]] {
            refuseRank(maxRank + 1);
        }
        values_[rank_++] = value;
    }
    void append(const Shape& values);
    void insert(int axis, std::int64_t value);
    void erase(int axis);
    // The axes from `first` up to, but not including, `last`.
    Shape slice(int first, int last) const;

    // The product of the sizes. Throws if one is negative or the product is too large to count.
    std::int64_t count() const { return rank_ == 0 ? 1 : checkedProduct(); }

    friend bool operator==(const Shape& left, const Shape& right) {
        bool same = left.rank_ == right.rank_;
        for (int axis = 0; same && axis < left.rank_; ++axis) {
            same = left[axis] == right[axis];
        }
        return same;
    }

private:
    std::int64_t checkedProduct() const;
    void copyValues(const Shape& other);
    [[noreturn]] static void refuseRank(std::size_t rank);

    int rank_ = 0;
    std::int64_t values_[maxRank];
};

using Strides = Shape; // in elements; may be 0 or negative
using Dims = Shape;    // numbers of axes; -1 is the last

// "2 x 3", or "scalar"
std::string describe(const Shape& shape);

Strides rowMajorStrides(const Shape& shape);

// Shapes line up from the right; a missing or size-1 axis repeats to fit the other. Throws if they do not fit.
Shape broadcastShapes(const Shape& left, const Shape& right);
// Widens `shape` to cover `other`; false if they do not fit.
bool broadcastWith(Shape& shape, const Shape& other);
bool broadcastsTo(const Shape& shape, const Shape& target);

// The axis that `dim` names, counting a negative one from the end; an IndexError if there is none.
// As in PyTorch, a scalar accepts 0 and -1.
int axisOf(std::int64_t dim, int rank);

} // namespace td
