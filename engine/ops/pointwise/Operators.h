#pragma once

#include "engine/ops/pointwise/Pointwise.h"

// Arithmetic signs for formulas in C++, with PyTorch's promotion.
namespace td {

inline Tensor operator-(const Tensor& input) {
    return ops::negate(input);
}
inline Tensor operator+(const Tensor& left, const ops::Term& right) {
    return ops::add(left, right);
}
inline Tensor operator-(const Tensor& left, const ops::Term& right) {
    return ops::subtract(left, right);
}
inline Tensor operator*(const Tensor& left, const ops::Term& right) {
    return ops::multiply(left, right);
}
inline Tensor operator/(const Tensor& left, const ops::Term& right) {
    return ops::divide(left, right);
}
inline Tensor operator+(double left, const Tensor& right) {
    return ops::add(left, right);
}
inline Tensor operator-(double left, const Tensor& right) {
    return ops::subtract(left, right);
}
inline Tensor operator*(double left, const Tensor& right) {
    return ops::multiply(left, right);
}

} // namespace td
