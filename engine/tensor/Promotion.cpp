#include "engine/tensor/Promotion.h"

#include <algorithm>
#include <limits>

namespace td {
namespace {

struct FloatingFacts {
    double highest;
    double epsilon;
    double tiny;
};

FloatingFacts floatingFactsOf(DType dtype) {
    switch (realTypeOf(dtype)) {
    case DType::Float16: return {65504, 0x1p-10, 0x1p-14};
    case DType::BFloat16: return {0x1.FEp127, 0x1p-7, 0x1p-126};
    case DType::Float32: return {std::numeric_limits<float>::max(), 0x1p-23, 0x1p-126};
    default: return {std::numeric_limits<double>::max(), 0x1p-52, 0x1p-1022};
    }
}

// A weaker operand changes the dtype only if it is of a higher kind.
DType promoteByRank(DType stronger, DType weaker) {
    if (kindOf(weaker) <= kindOf(stronger)) {
        return stronger;
    }
    return isComplex(weaker) && isFloating(stronger) ? complexTypeOf(stronger) : weaker;
}

DType typeOfNumber(DType exact, DType defaultFloat) {
    return isFloating(exact) ? defaultFloat : isComplex(exact) ? complexTypeOf(defaultFloat) : exact;
}

} // namespace

DType promoteTypes(DType left, DType right) {
    const DType lower = std::min(left, right);
    const DType higher = std::max(left, right);
    if (lower == DType::UInt8 && higher == DType::Int8) {
        return DType::Int16;
    }
    if (lower == DType::Float16 && higher == DType::BFloat16) {
        return DType::Float32;
    }
    return lower == DType::Float64 && higher == DType::Complex64 ? DType::Complex128 : higher;
}

DType resultType(TensorList operands, DType defaultFloat) {
    // Bool yields to every dtype, so it stands for "none yet".
    DType withAxes = DType::Bool;
    DType withoutAxes = DType::Bool;
    DType numbers = DType::Bool;
    for (const Tensor& operand : operands) {
        if (operand.isNumber()) {
            numbers = promoteTypes(numbers, typeOfNumber(operand.dtype(), defaultFloat));
        } else {
            DType& group = operand.rank() > 0 ? withAxes : withoutAxes;
            group = promoteTypes(group, operand.dtype());
        }
    }
    return promoteByRank(withAxes, promoteByRank(withoutAxes, numbers));
}

DType realTypeOf(DType dtype) {
    return dtype == DType::Complex64 ? DType::Float32 : dtype == DType::Complex128 ? DType::Float64 : dtype;
}

DType complexTypeOf(DType dtype) {
    return realTypeOf(dtype) == DType::Float64 ? DType::Complex128 : DType::Complex64;
}

Scalar lowestOf(DType dtype) {
    if (isInexact(dtype)) {
        return -floatingFactsOf(dtype).highest;
    }
    return dtype == DType::Bool ? Scalar(false) : Scalar(dtype == DType::UInt8 ? 0 : -highestOf(dtype).toInteger() - 1);
}

Scalar highestOf(DType dtype) {
    if (isInexact(dtype)) {
        return floatingFactsOf(dtype).highest;
    }
    if (dtype <= DType::UInt8) {
        return dtype == DType::Bool ? Scalar(true) : Scalar(255);
    }
    return std::numeric_limits<std::int64_t>::max() >> (64 - 8 * sizeOf(dtype));
}

double epsilonOf(DType dtype) {
    return floatingFactsOf(dtype).epsilon;
}

double tinyOf(DType dtype) {
    return floatingFactsOf(dtype).tiny;
}

} // namespace td
