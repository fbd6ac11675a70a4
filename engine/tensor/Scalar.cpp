#include "engine/tensor/Scalar.h"

#include "engine/tensor/Float16.h"
#include "engine/tensor/Promotion.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace td {
namespace {

template <class Element>
Element loadElement(const void* first, int index = 0) {
    Element element;
    std::memcpy(&element, static_cast<const Element*>(first) + index, sizeof element);
    return element;
}

template <class Element, class Value>
void storeElement(void* first, Value value, int index = 0) {
    const auto element = static_cast<Element>(value);
    std::memcpy(static_cast<Element*>(first) + index, &element, sizeof element);
}

} // namespace

Scalar Scalar::complex(double real, double imaginary) {
    Scalar scalar(real);
    scalar.kind_ = DTypeKind::Complex;
    scalar.imaginary_ = imaginary;
    return scalar;
}

DType Scalar::dtype() const {
    constexpr DType widest[] = {DType::Bool, DType::Int64, DType::Float64, DType::Complex128};
    return widest[static_cast<int>(kind_)];
}

std::int64_t Scalar::toInteger() const {
    if (kind_ <= DTypeKind::Integer) {
        return integer_;
    }
    // What x86 gives, and so what the frameworks print, for NaN and for values out of range.
    return std::abs(real_) < 0x1p63 ? static_cast<std::int64_t>(real_) : std::numeric_limits<std::int64_t>::min();
}

Scalar Scalar::load(const void* element, DType dtype) {
    switch (dtype) {
    case DType::Bool: return loadElement<std::uint8_t>(element) != 0;
    case DType::UInt8: return loadElement<std::uint8_t>(element);
    case DType::Int8: return loadElement<std::int8_t>(element);
    case DType::Int16: return loadElement<std::int16_t>(element);
    case DType::Int32: return loadElement<std::int32_t>(element);
    case DType::Int64: return loadElement<std::int64_t>(element);
    case DType::Float16: return toFloat(loadElement<Float16>(element));
    case DType::BFloat16: return toFloat(loadElement<BFloat16>(element));
    case DType::Float32: return loadElement<float>(element);
    case DType::Float64: return loadElement<double>(element);
    case DType::Complex64: return complex(loadElement<float>(element), loadElement<float>(element, 1));
    case DType::Complex128: break;
    }
    return complex(loadElement<double>(element), loadElement<double>(element, 1));
}

void Scalar::store(void* element, DType dtype) const {
    switch (dtype) {
    case DType::Bool: return storeElement<std::uint8_t>(element, toBool());
    case DType::UInt8:
    case DType::Int8: return storeElement<std::uint8_t>(element, toInteger());
    case DType::Int16: return storeElement<std::int16_t>(element, toInteger());
    case DType::Int32: return storeElement<std::int32_t>(element, toInteger());
    case DType::Int64: return storeElement<std::int64_t>(element, toInteger());
    case DType::Float16: return storeElement<Float16>(element, toFloat16(static_cast<float>(real_)));
    case DType::BFloat16: return storeElement<BFloat16>(element, toBFloat16(static_cast<float>(real_)));
    case DType::Complex64: storeElement<float>(element, imaginary_, 1); [[fallthrough]];
    case DType::Float32: return storeElement<float>(element, real_);
    case DType::Complex128: storeElement<double>(element, imaginary_, 1); [[fallthrough]];
    case DType::Float64: return storeElement<double>(element, real_);
    }
}

bool Scalar::fits(DType dtype) const {
    if (dtype == DType::Bool) {
        return true;
    }
    if (imaginary_ != 0 && !isComplex(dtype)) {
        return false;
    }
    if (isInexact(dtype)) {
        return !std::isfinite(real_) || std::abs(real_) <= highestOf(dtype).toDouble();
    }
    const bool convertible = kind_ <= DTypeKind::Integer || std::abs(real_) < 0x1p63;
    return convertible && toInteger() >= lowestOf(dtype).toInteger() && toInteger() <= highestOf(dtype).toInteger();
}

} // namespace td
