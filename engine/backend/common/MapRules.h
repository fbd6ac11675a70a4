#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/common/Numbers.h"

// What every module decides about a Map before running it.
namespace td::backend {

constexpr bool isBetween(MapOp op, MapOp first, MapOp last) {
    return op >= first && op <= last;
}

constexpr bool isDivision(MapOp op) {
    return isBetween(op, MapOp::FloorDivide, MapOp::Fmod);
}

// Follows the groups of MapOp.h.
constexpr bool accepts(MapOp op, DType dtype) {
    if (isBetween(op, MapOp::Floor, MapOp::Relu) || isBetween(op, MapOp::FloorDivide, MapOp::Minimum) ||
        isBetween(op, MapOp::Less, MapOp::GreaterEqual) || op == MapOp::Clamp) {
        return !isComplex(dtype);
    }
    if (isBetween(op, MapOp::Reciprocal, MapOp::Sigmoid) || op == MapOp::Divide) {
        return isFloating(dtype) || isComplex(dtype);
    }
    if (isBetween(op, MapOp::Exp2, MapOp::Softplus) || isBetween(op, MapOp::Atan2, MapOp::TanhGradient) ||
        op == MapOp::Leak || op >= MapOp::Gelu) {
        return isFloating(dtype);
    }
    if (op == MapOp::BitNot || isBetween(op, MapOp::BitAnd, MapOp::ShiftRight)) {
        return dtype <= DType::Int64;
    }
    return op != MapOp::MakeComplex || isComplex(dtype);
}

// The operation to run: the one asked for, or a simpler one that stands for it.
inline MapOp operationFor(const Map& map) {
    requireDType(accepts(map.op, map.dtype), map.dtype);
    if (map.op == MapOp::BitNot && map.dtype == DType::Bool) {
        return MapOp::LogicalNot;
    }
    if (map.op == MapOp::Power && isFloating(map.dtype) && map.inputs[1].immediate) {
        const auto exponent = loadAs<double>(map.inputs[1].data, map.inputs[1].dtype);
        if (exponent == -0.5 && map.dtype != DType::Float64) {
            return MapOp::Rsqrt;
        }
        return exponent == 2 ? MapOp::Square : exponent == 0.5 ? MapOp::Sqrt : map.op;
    }
    return map.op;
}

// A number is compared at the working dtype's own precision, or a float16 0.1 would not equal 0.1.
inline bool roundsImmediates(const Map& map) {
    const bool compares = givesBool(map.op) || isBetween(map.op, MapOp::KeepIfAtMost, MapOp::DropIfAtMost);
    return compares && map.dtype > DType::Int64 && map.dtype != workDTypeOf(map.dtype);
}

template <class T>
T roundedTo(DType dtype, T value) {
    return visitStored(dtype, [value](auto stored) { return convert<T>(convert<decltype(stored)>(value)); });
}

} // namespace td::backend
