#pragma once

#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"
#include "tests/support/TestProgram.h"

#include <cmath>

namespace td::test {

using Values = std::vector<double>;

inline Tensor vectorOf(const Values& values, DType dtype = DType::Float64) {
    return ops::fromDoubles(values, {std::ssize(values)}, dtype);
}

inline Tensor tensorOf(const Shape& shape, const Values& values, DType dtype = DType::Float64) {
    return ops::fromDoubles(values, shape, dtype);
}

// 0, 1, 2, ... in row-major order.
inline Tensor counting(const Shape& shape, DType dtype = DType::Float64) {
    return autograd::detach(ops::view(ops::arange(0, shape.count(), 1, dtype), shape));
}

inline Tensor leaf(const Tensor& tensor) {
    autograd::setRequiresGrad(tensor, true);
    return tensor;
}

// Empty if the values agree within the tolerance, relative to 1 or their size; otherwise both lists.
inline std::string differenceBetween(const Tensor& tensor, const Values& expected, double tolerance) {
    if (!tensor) {
        return "the tensor is absent";
    }
    const Values actual = ops::toDoubles(tensor);
    const auto close = [tolerance](double left, double right) {
        return left == right || (std::isnan(left) && std::isnan(right)) ||
               std::abs(left - right) <= tolerance * std::max(1.0, std::abs(right));
    };
    const auto listed = [](const Values& values) {
        std::string text;
        for (const double value : values) {
            text += fmt::format(" {}", value);
        }
        return text;
    };
    return std::ranges::equal(actual, expected, close) ? "" : "got" + listed(actual) + "; expected" + listed(expected);
}

inline std::string classThrownBy(const std::function<void()>& action) {
    const std::optional<Error> error = errorOf(action);
    return error ? error->className : "nothing";
}

} // namespace td::test

#define VERIFY_CLOSE(tensor, tolerance, ...)                                                                           \
    do {                                                                                                               \
        const std::string mismatch = td::test::differenceBetween(tensor, __VA_ARGS__, tolerance);                      \
        QVERIFY2(mismatch.empty(), mismatch.c_str());                                                                  \
    } while (false)
#define VERIFY_VALUES(tensor, ...) VERIFY_CLOSE(tensor, 0, __VA_ARGS__)
#define VERIFY_SHAPE(tensor, text) QCOMPARE(QString::fromStdString(describe((tensor).shape())), text)
#define VERIFY_THROWS(className, ...)                                                                                  \
    QCOMPARE(QString::fromStdString(td::test::classThrownBy([&] { __VA_ARGS__; })), className)
