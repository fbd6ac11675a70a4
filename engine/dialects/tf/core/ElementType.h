#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/tensor/DType.h"

namespace td::tf {

// A TensorFlow dtype: one of the engine's, or tf.string, whose elements are int64 numbers into the table of Texts.h.
struct ElementType {
    constexpr ElementType(DType dtype = DType::Float32) : dtype(dtype) {}
    static constexpr ElementType text() {
        ElementType type(DType::Int64);
        type.isText = true;
        return type;
    }

    const char* name() const { return isText ? "string" : nameOf(dtype); }
    // Its place among the engine's dtypes; string comes last.
    constexpr std::size_t position() const { return isText ? std::size(allDTypes) : static_cast<std::size_t>(dtype); }
    friend constexpr bool operator==(ElementType, ElementType) = default;

    DType dtype;
    bool isText = false;
};

// The dtypes that an operation takes, one bit each.
using TypeSet = unsigned;

constexpr TypeSet only(ElementType type) {
    return 1U << type.position();
}

namespace takes {
constexpr TypeSet bools = only(DType::Bool);
constexpr TypeSet indices = only(DType::Int32) | only(DType::Int64);
constexpr TypeSet signedIntegers = indices | only(DType::Int8) | only(DType::Int16);
constexpr TypeSet integers = signedIntegers | only(DType::UInt8);
constexpr TypeSet wideFloats = only(DType::Float32) | only(DType::Float64);
constexpr TypeSet floats = wideFloats | only(DType::Float16) | only(DType::BFloat16);
constexpr TypeSet complexes = only(DType::Complex64) | only(DType::Complex128);
constexpr TypeSet inexact = floats | complexes;
constexpr TypeSet reals = integers | floats;
constexpr TypeSet signedNumbers = signedIntegers | inexact;
constexpr TypeSet numbers = integers | inexact;
constexpr TypeSet texts = only(ElementType::text());
constexpr TypeSet anything = numbers | bools | texts;
} // namespace takes

// tf.float32 and its kin.
Value typeObject(ElementType type);
// From a TensorFlow or NumPy dtype, a name or a Python type. Nothing for None.
std::optional<ElementType> readType(const Value& value);

// The dtypes by name, DType and as_dtype.
void addElementTypes(ModuleBuilder& module);

} // namespace td::tf
