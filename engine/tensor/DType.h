#pragma once

#include <cstddef>
#include <cstdint>

namespace td {

enum class DType : std::uint8_t {
    Bool, // one byte, 0 or 1
    UInt8,
    Int8,
    Int16,
    Int32,
    Int64,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
};

// In the order of promotion: a later kind can hold an earlier one.
enum class DTypeKind : std::uint8_t { Bool, Integer, Floating, Complex };

struct DTypeFacts {
    DType dtype;
    DTypeKind kind;
    std::uint8_t bytes;
    const char* name;
};

// In the order of DType.
inline constexpr DTypeFacts allDTypes[] = {
    {DType::Bool, DTypeKind::Bool, 1, "bool"},
    {DType::UInt8, DTypeKind::Integer, 1, "uint8"},
    {DType::Int8, DTypeKind::Integer, 1, "int8"},
    {DType::Int16, DTypeKind::Integer, 2, "int16"},
    {DType::Int32, DTypeKind::Integer, 4, "int32"},
    {DType::Int64, DTypeKind::Integer, 8, "int64"},
    {DType::Float16, DTypeKind::Floating, 2, "float16"},
    {DType::BFloat16, DTypeKind::Floating, 2, "bfloat16"},
    {DType::Float32, DTypeKind::Floating, 4, "float32"},
    {DType::Float64, DTypeKind::Floating, 8, "float64"},
    {DType::Complex64, DTypeKind::Complex, 8, "complex64"},
    {DType::Complex128, DTypeKind::Complex, 16, "complex128"},
};

// Bytes per element.
constexpr std::size_t sizeOf(DType dtype) {
    return allDTypes[static_cast<int>(dtype)].bytes;
}
constexpr const char* nameOf(DType dtype) {
    return allDTypes[static_cast<int>(dtype)].name;
}
constexpr DTypeKind kindOf(DType dtype) {
    return allDTypes[static_cast<int>(dtype)].kind;
}

// Bool is no integer, and a complex type is not floating.
constexpr bool isInteger(DType dtype) {
    return kindOf(dtype) == DTypeKind::Integer;
}
constexpr bool isFloating(DType dtype) {
    return kindOf(dtype) == DTypeKind::Floating;
}
constexpr bool isComplex(DType dtype) {
    return kindOf(dtype) == DTypeKind::Complex;
}

} // namespace td
