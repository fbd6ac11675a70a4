#include "engine/tensor/Shape.h"

#include "engine/base/Error.h"

#include <algorithm>

namespace td {
namespace {

// Leaves room to multiply by the widest element's bytes, so no stride or offset can overflow.
constexpr std::int64_t mostElements = std::int64_t{1} << 58;

} // namespace

Shape::Shape(std::span<const std::int64_t> values) : rank_(static_cast<int>(values.size())) {
    if (values.size() > maxRank) {
        refuseRank(values.size());
    }
    std::ranges::copy(values, values_);
}

void Shape::copyValues(const Shape& other) {
    values_[0] = other.values_[0];
    values_[1] = other.values_[1];
    for (int axis = 2; axis < rank_; ++axis) {
        values_[axis] = other.values_[axis];
    }
}

Shape Shape::filled(int rank, std::int64_t value) {
    Shape shape;
    while (shape.rank_ < rank) {
        shape.append(value);
    }
    return shape;
}

void Shape::append(const Shape& values) {
    for (const std::int64_t value : values) {
        append(value);
    }
}

void Shape::insert(int axis, std::int64_t value) {
    append(value);
    std::rotate(begin() + axis, end() - 1, end());
}

void Shape::erase(int axis) {
    std::copy(begin() + axis + 1, end(), begin() + axis);
    --rank_;
}

Shape Shape::slice(int first, int last) const {
    return Shape(std::span(begin() + first, begin() + last));
}

std::int64_t Shape::checkedProduct() const {
    std::int64_t product = 1;
    bool anyZero = false;
    for (const std::int64_t size : *this) {
        if (size < 0) {
            throw Error("RuntimeError", Text("a size cannot be negative, but the shape is ({}).", describe(*this)));
        }
        anyZero |= size == 0;
        if (size != 0 && (__builtin_mul_overflow(product, size, &product) || product > mostElements)) {
            throw Error("RuntimeError", Text("the shape ({}) has too many elements to count.", describe(*this)))
                .withHint("Choose a smaller size.");
        }
    }
    return anyZero ? 0 : product;
}

void Shape::refuseRank(std::size_t rank) {
    throw Error("RuntimeError",
                Text("a tensor can have at most {} axes in TensorDesk, and this needs {}.", int{maxRank}, rank));
}

std::string describe(const Shape& shape) {
    std::string words;
    for (const std::int64_t size : shape) {
        words += (words.empty() ? "" : " x ") + std::to_string(size);
    }
    return shape.empty() ? "scalar" : words;
}

Strides rowMajorStrides(const Shape& shape) {
    Strides strides = shape;
    std::uint64_t stride = 1; // wraps round harmlessly for a shape that count() refuses
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        strides[axis] = static_cast<std::int64_t>(stride);
        stride *= static_cast<std::uint64_t>(std::max<std::int64_t>(shape[axis], 1));
    }
    return strides;
}

bool broadcastWith(Shape& shape, const Shape& other) {
    while (shape.rank() < other.rank()) {
        shape.insert(0, 1);
    }
    const int lead = shape.rank() - other.rank();
    for (int axis = 0; axis < other.rank(); ++axis) {
        std::int64_t& size = shape[lead + axis];
        if (size == 1) {
            size = other[axis];
        } else if (other[axis] != 1 && other[axis] != size) {
            return false;
        }
    }
    return true;
}

Shape broadcastShapes(const Shape& left, const Shape& right) {
    Shape shape = left;
    if (!broadcastWith(shape, right)) {
        throw Error("RuntimeError",
                    Text("the shapes ({}) and ({}) do not broadcast together.", describe(left), describe(right)))
            .withHint("Lined up from the right, each pair of sizes must be equal, or one of them must be 1.");
    }
    return shape;
}

bool broadcastsTo(const Shape& shape, const Shape& target) {
    Shape widened = target;
    return broadcastWith(widened, shape) && widened == target;
}

int axisOf(std::int64_t dim, int rank) {
    const int axes = std::max(rank, 1);
    if (dim < -axes || dim >= axes) {
        throw Error("IndexError", Text("dim {} is out of range: it must be from {} to {}.", dim, -axes, axes - 1))
            .withHint("A dim names an axis: 0 is the first and -1 the last.");
    }
    return static_cast<int>(dim < 0 ? dim + axes : dim);
}

} // namespace td
