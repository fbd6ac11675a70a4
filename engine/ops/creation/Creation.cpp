#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

#include <cmath>

namespace td::ops {
namespace {

std::int64_t countOfRange(const Scalar& start, const Scalar& stop, const Scalar& step, bool whole) {
    if (!std::isfinite(start.toDouble()) || !std::isfinite(stop.toDouble()) || std::isnan(step.toDouble())) {
        throw failure("arange", "a range needs a finite start, end and step.");
    }
    if (step.toDouble() == 0) {
        throw failure("arange", "the step of a range cannot be 0.");
    }
    // A long double holds every int64, and the difference of any two.
    const long double distance =
        whole ? static_cast<long double>(stop.toInteger()) - start.toInteger() : stop.toDouble() - start.toDouble();
    const long double steps = whole ? distance / step.toInteger() : static_cast<double>(distance) / step.toDouble();
    if (steps < 0) {
        throw failure("arange", Text("steps of {} lead from {} away from {}.", step.toDouble(), start.toDouble(),
                                     stop.toDouble()))
            .withHint("To count down, give a negative step.");
    }
    return static_cast<std::int64_t>(std::min(std::ceil(steps), 0x1p62L));
}

// PyTorch fills float32 ranges 16 at a time: it rounds the first of every 8 values, and adds the steps to that.
double float32RangeValue(double start, double step, std::int64_t index, std::int64_t count) {
    const std::int64_t lane = index < count / 16 * 16 ? index % 8 : 0;
    const auto first = static_cast<float>(start + step * static_cast<double>(index - lane));
    return first + step * static_cast<double>(lane);
}

// Works inwards from both ends, so that each end is exact.
template <class Real>
double evenlySpacedValue(Real start, Real stop, std::int64_t steps, std::int64_t index) {
    if (steps == 1) {
        return start;
    }
    const Real step = (stop - start) / static_cast<Real>(steps - 1);
    return index < steps / 2 ? std::fma(step, static_cast<Real>(index), start)
                             : std::fma(-step, static_cast<Real>(steps - 1 - index), stop);
}

void requireSteps(const char* operation, std::int64_t steps) {
    if (steps < 0) {
        throw failure(operation, Text("the number of steps cannot be negative, but it is {}.", steps));
    }
}

} // namespace

Tensor allocate(const Shape& shape, DType dtype, Device device) {
    return allocateWithStrides(shape, rowMajorStrides(shape), dtype, device);
}

Tensor number(Scalar value) {
    Tensor result = full({}, value, value.dtype());
    result.markAsNumber();
    return result;
}

Tensor empty(const Shape& shape, DType dtype, Device device) {
    Tensor result = zeros(shape, dtype, device);
    result.storage().setUninitialised(true);
    return result;
}

Tensor zeros(const Shape& shape, DType dtype, Device device) {
    return full(shape, 0, dtype, device);
}

Tensor ones(const Shape& shape, DType dtype, Device device) {
    return full(shape, 1, dtype, device);
}

Tensor full(const Shape& shape, Scalar value, DType dtype, Device device) {
    Tensor result = allocate(shape, dtype, device);
    if (result.count() == 1 && device.isCpu()) {
        value.store(result.writableData(), dtype);
    } else {
        alignas(double) std::byte element[sizeOf(DType::Complex128)];
        value.store(element, dtype);
        backendOf(result).run(backend::Copy{viewOf(result), backend::immediate(element, dtype)});
    }
    return result;
}

Tensor zerosLike(const Tensor& model) {
    return zeros(model.shape(), model.dtype(), model.device());
}

Tensor onesLike(const Tensor& model) {
    return ones(model.shape(), model.dtype(), model.device());
}

Tensor eye(std::int64_t rows, std::int64_t columns, DType dtype, Device device) {
    Tensor result = zeros({rows, columns}, dtype, device);
    copyValues(diagonal(result), number(1));
    return result;
}

Tensor arange(Scalar start, Scalar stop, Scalar step, DType dtype, Device device) {
    if (dtype == DType::Bool || isComplex(dtype)) {
        throw failure("arange", Text("a range cannot be of {}.", nameOf(dtype)));
    }
    const bool whole = std::max({start.kind(), stop.kind(), step.kind()}) <= DTypeKind::Integer;
    const std::int64_t count = countOfRange(start, stop, step, whole);
    if (isInteger(dtype)) {
        const auto first = static_cast<std::uint64_t>(start.toInteger());
        const auto stride = static_cast<std::uint64_t>(step.toInteger());
        return generate({count}, dtype, device,
                        [&](std::int64_t index) { return first + stride * static_cast<std::uint64_t>(index); });
    }
    return generate({count}, dtype, device, [&](std::int64_t index) {
        return dtype == DType::Float32 ? float32RangeValue(start.toDouble(), step.toDouble(), index, count)
                                       : std::fma(step.toDouble(), static_cast<double>(index), start.toDouble());
    });
}

Tensor arange(std::int64_t count, Device device) {
    return arange(0, count, 1, DType::Int64, device);
}

Tensor linspace(double start, double stop, std::int64_t steps, DType dtype, Device device) {
    requireSteps("linspace", steps);
    if (isInteger(dtype)) {
        start = std::trunc(start);
        stop = std::trunc(stop);
    }
    const bool single = isInexact(dtype) && realTypeOf(dtype) != DType::Float64;
    return generate({steps}, dtype, device, [&](std::int64_t index) {
        return single ? evenlySpacedValue(static_cast<float>(start), static_cast<float>(stop), steps, index)
                      : evenlySpacedValue(start, stop, steps, index);
    });
}

Tensor logspace(double start, double stop, std::int64_t steps, double base, DType dtype, Device device) {
    requireSteps("logspace", steps);
    return generate({steps}, dtype, device,
                    [&](std::int64_t index) { return std::pow(base, evenlySpacedValue(start, stop, steps, index)); });
}

Declarations creationDeclarations() {
    constexpr auto creation = [](const char* name, const char* parameters, const char* help,
                                 Tensor (*call)(TensorList)) {
        return Operation{name, Family::Creation, parameters, help, {{}, call}, false};
    };
    static constinit const Operation declared[] = {
        creation("empty", "size", "Reserves memory without promising any values.",
                 [](TensorList) { return empty({2, 3}, DType::Float32); }),
        creation("zeros", "size", "Fills a new tensor with 0.",
                 [](TensorList) { return zeros({2, 3}, DType::Float32); }),
        creation("ones", "size", "Fills a new tensor with 1.", [](TensorList) { return ones({2, 3}, DType::Float32); }),
        creation("full", "size, fill_value", "Fills a new tensor with one value.",
                 [](TensorList) { return full({2, 3}, 7, DType::Float32); }),
        creation("eye", "n, m=None", "Makes a matrix with 1 on the diagonal and 0 elsewhere.",
                 [](TensorList) { return eye(3, 3, DType::Float32); }),
        creation("arange", "start, end, step=1", "Counts from start up to, but not including, end.",
                 [](TensorList) { return arange(6); }),
        creation("linspace", "start, end, steps", "Spaces values evenly from start to end, both included.",
                 [](TensorList) { return linspace(0, 1, 5, DType::Float32); }),
        creation("logspace", "start, end, steps, base=10", "Raises the base to evenly spaced powers.",
                 [](TensorList) { return logspace(0, 3, 4, 10, DType::Float32); }),
    };
    return declared;
}

} // namespace td::ops
