#pragma once

#include "engine/tensor/DType.h"
#include "engine/tensor/Float16.h"

#include <cmath>
#include <type_traits>

// The headers in common/ serve every module. TD_PORTABLE marks what also runs on a GPU.
#ifdef __CUDACC__
#include <cuda/std/complex>
#define TD_PORTABLE __host__ __device__ inline
#else
#include <complex>
#define TD_PORTABLE inline
#endif

namespace td::backend {

#ifdef __CUDACC__
using ::cuda::std::complex;
#else
using std::complex;
#endif

using Index = std::int64_t;
using Complex = complex<double>;

template <class T>
inline constexpr bool isComplexType = std::is_same_v<T, Complex> || std::is_same_v<T, complex<float>>;

template <class T>
inline constexpr bool isHalfType = std::is_same_v<T, Float16> || std::is_same_v<T, BFloat16>;

// Twelve dtypes are stored, but kernels work in four: int64, float32, float64 and complex128.
template <class T>
using WorkType =
    std::conditional_t<std::is_integral_v<T>, std::int64_t,
                       std::conditional_t<isComplexType<T>, Complex, std::conditional_t<isHalfType<T>, float, T>>>;

template <class T>
inline constexpr DType workDType = std::is_integral_v<T>       ? DType::Int64
                                   : std::is_same_v<T, float>  ? DType::Float32
                                   : std::is_same_v<T, double> ? DType::Float64
                                                               : DType::Complex128;

// What a running total is kept in.
template <class T>
using WideType = std::conditional_t<std::is_same_v<T, float>, double, T>;

constexpr DType workDTypeOf(DType dtype) {
    if (dtype <= DType::Int64) {
        return DType::Int64;
    }
    if (dtype <= DType::Float32) {
        return DType::Float32;
    }
    return dtype == DType::Float64 ? dtype : DType::Complex128;
}

constexpr DType widerWorkDType(DType left, DType right) {
    return workDTypeOf(left < right ? right : left);
}

// Calls `visit` with a value of the type in which `dtype` is stored.
template <class Visitor>
TD_PORTABLE auto visitStored(DType dtype, Visitor visit) {
    switch (dtype) {
    case DType::Bool: return visit(bool{});
    case DType::UInt8: return visit(std::uint8_t{});
    case DType::Int8: return visit(std::int8_t{});
    case DType::Int16: return visit(std::int16_t{});
    case DType::Int32: return visit(std::int32_t{});
    case DType::Int64: return visit(std::int64_t{});
    case DType::Float16: return visit(Float16{});
    case DType::BFloat16: return visit(BFloat16{});
    case DType::Float32: return visit(float{});
    case DType::Float64: return visit(double{});
    case DType::Complex64: return visit(complex<float>{});
    default: return visit(Complex{});
    }
}

// These three call `visit` with a value of the type in which `dtype` is worked on.
template <class Visitor>
auto visitFloating(DType dtype, Visitor visit) {
    return dtype == DType::Float64 ? visit(double{}) : visit(float{});
}

template <class Visitor>
auto visitReal(DType dtype, Visitor visit) {
    return dtype <= DType::Int64 ? visit(std::int64_t{}) : visitFloating(dtype, visit);
}

template <class Visitor>
auto visitWork(DType dtype, Visitor visit) {
    return isComplex(dtype) ? visit(Complex{}) : visitReal(dtype, visit);
}

// A float that the integer type cannot hold becomes its lowest value, as on x86; small types wrap from int32.
template <class To, class From>
TD_PORTABLE To truncateToInteger(From value) {
    if constexpr (sizeof(To) == 8) {
        return value >= From(-0x1p63) && value < From(0x1p63) ? static_cast<To>(value) : INT64_MIN;
    } else {
        const bool fits = value >= From(-0x1p31) && value < From(0x1p31);
        return static_cast<To>(fits ? static_cast<std::int32_t>(value) : INT32_MIN);
    }
}

template <class To, class From>
TD_PORTABLE To convert(From value) {
    if constexpr (std::is_same_v<To, From>) {
        return value;
    } else if constexpr (isHalfType<From>) {
        return convert<To>(toFloat(value));
    } else if constexpr (std::is_same_v<To, bool>) {
        return value != From{};
    } else if constexpr (isComplexType<To> && isComplexType<From>) {
        return To(convert<typename To::value_type>(value.real()), convert<typename To::value_type>(value.imag()));
    } else if constexpr (isComplexType<From>) {
        return convert<To>(value.real());
    } else if constexpr (isComplexType<To>) {
        return To(convert<typename To::value_type>(value));
    } else if constexpr (std::is_same_v<To, Float16>) {
        return toFloat16(static_cast<float>(value));
    } else if constexpr (std::is_same_v<To, BFloat16>) {
        return toBFloat16(static_cast<float>(value));
    } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
        return truncateToInteger<To>(value);
    } else {
        return static_cast<To>(value);
    }
}

template <class T>
TD_PORTABLE T loadAs(const void* data, DType dtype, Index offset = 0) {
    return visitStored(dtype,
                       [=](auto stored) { return convert<T>(static_cast<const decltype(stored)*>(data)[offset]); });
}

template <class T>
TD_PORTABLE void storeAs(void* data, DType dtype, Index offset, T value) {
    visitStored(dtype,
                [=](auto stored) { static_cast<decltype(stored)*>(data)[offset] = convert<decltype(stored)>(value); });
}

// Integers wrap round, which signed arithmetic does not promise.
template <class T>
using WrappingType = std::conditional_t<std::is_same_v<T, std::int64_t>, std::uint64_t, T>;

template <class T>
TD_PORTABLE T plus(T left, T right) {
    return static_cast<T>(static_cast<WrappingType<T>>(left) + static_cast<WrappingType<T>>(right));
}

template <class T>
TD_PORTABLE T minus(T left, T right) {
    return static_cast<T>(static_cast<WrappingType<T>>(left) - static_cast<WrappingType<T>>(right));
}

template <class T>
TD_PORTABLE T times(T left, T right) {
    return static_cast<T>(static_cast<WrappingType<T>>(left) * static_cast<WrappingType<T>>(right));
}

template <class T>
TD_PORTABLE bool isNan(T value) {
    const T same = value;
    return value != same;
}

// These two give NaN if either is NaN.
template <class T>
TD_PORTABLE T larger(T left, T right) {
    return (left > right) | isNan(left) ? left : right;
}

template <class T>
TD_PORTABLE T smaller(T left, T right) {
    return (left < right) | isNan(left) ? left : right;
}

constexpr Index divideUp(Index count, Index step) {
    return (count + step - 1) / step;
}
constexpr Index roundUp(Index count, Index step) {
    return divideUp(count, step) * step;
}

// A step that cuts `count` into nearly equal parts, as few as steps of `limit` would.
constexpr Index evenStep(Index count, Index limit, Index multiple = 1) {
    return roundUp(divideUp(count, divideUp(count, limit)), multiple);
}

} // namespace td::backend
