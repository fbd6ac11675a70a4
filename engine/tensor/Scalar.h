#pragma once

#include "engine/tensor/DType.h"

#include <concepts>
#include <cstdint>

namespace td {

// One number on the host, as wide as Python's: a bool, an int64, a double or a pair of doubles.
class Scalar {
public:
    Scalar() = default;
    template <std::integral Integer>
    Scalar(Integer value)
        : kind_(std::same_as<Integer, bool> ? DTypeKind::Bool : DTypeKind::Integer),
          integer_(static_cast<std::int64_t>(value)), real_(static_cast<double>(value)) {}
    Scalar(double value) : kind_(DTypeKind::Floating), real_(value) {}
    static Scalar complex(double real, double imaginary);

    DTypeKind kind() const { return kind_; }
    // The dtype that holds it exactly: bool, int64, float64 or complex128.
    DType dtype() const;

    // Conversions follow casts: they truncate towards zero and drop an imaginary part.
    bool toBool() const { return real_ != 0 || imaginary_ != 0; }
    std::int64_t toInteger() const;
    double toDouble() const { return real_; }
    double imaginary() const { return imaginary_; }

    // Reads or writes one element in host memory. Writing casts, so integers wrap round.
    static Scalar load(const void* element, DType dtype);
    void store(void* element, DType dtype) const;

    // Whether a cast to `dtype` stays within its range. Rounding and truncation do not count.
    bool fits(DType dtype) const;

private:
    DTypeKind kind_ = DTypeKind::Integer;
    std::int64_t integer_ = 0;
    double real_ = 0;
    double imaginary_ = 0;
};

} // namespace td
