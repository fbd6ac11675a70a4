#include "engine/dialects/numpy/Ufuncs.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/MistakeDetector.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace td::numpy {
namespace {

// How a ufunc gets from its operands' promoted dtype to the one that it works in.
enum class Working : std::uint8_t {
    Same,
    NotBool,
    BoolAsInt8,
    SmallestFloat, // that holds the integers: float16 for 8 bits
    Float64,       // for bool and integers
    Comparison,    // wide enough for any Python integer
};

// What a ufunc makes of the kinds that it does not take.
enum class Takes : std::uint8_t { All, Integers, Reals, RealsHere };

struct Ufunc {
    const char* name;
    const ops::PointwiseOperation& operation;
    Working working;
    Takes takes = Takes::All;
};

const Ufunc ufuncs[] = {
    {"add", ops::add, Working::Same},
    {"subtract", ops::subtract, Working::NotBool},
    {"multiply", ops::multiply, Working::Same},
    {"divide", ops::divide, Working::Float64},
    {"floor_divide", ops::floorDivide, Working::BoolAsInt8, Takes::Reals},
    {"remainder", ops::remainder, Working::BoolAsInt8, Takes::Reals},
    {"fmod", ops::fmod, Working::BoolAsInt8, Takes::Reals},
    {"power", ops::power, Working::BoolAsInt8},
    {"negative", ops::negate, Working::NotBool},
    {"absolute", ops::abs, Working::Same},
    {"sign", ops::sign, Working::NotBool},
    {"square", ops::square, Working::BoolAsInt8},
    {"reciprocal", ops::reciprocal, Working::BoolAsInt8},
    {"conjugate", ops::conjugate, Working::BoolAsInt8},
    {"floor", ops::floor, Working::Same, Takes::Reals},
    {"ceil", ops::ceil, Working::Same, Takes::Reals},
    {"trunc", ops::truncate, Working::Same, Takes::Reals},
    {"rint", ops::round, Working::SmallestFloat, Takes::RealsHere},
    {"sqrt", ops::sqrt, Working::SmallestFloat},
    {"exp", ops::exp, Working::SmallestFloat},
    {"exp2", ops::exp2, Working::SmallestFloat, Takes::RealsHere},
    {"expm1", ops::expm1, Working::SmallestFloat, Takes::RealsHere},
    {"log", ops::log, Working::SmallestFloat},
    {"log2", ops::log2, Working::SmallestFloat},
    {"log10", ops::log10, Working::SmallestFloat},
    {"log1p", ops::log1p, Working::SmallestFloat, Takes::RealsHere},
    {"logaddexp", ops::logAddExp, Working::SmallestFloat, Takes::Reals},
    {"sin", ops::sin, Working::SmallestFloat},
    {"cos", ops::cos, Working::SmallestFloat},
    {"tan", ops::tan, Working::SmallestFloat},
    {"sinh", ops::sinh, Working::SmallestFloat},
    {"cosh", ops::cosh, Working::SmallestFloat},
    {"tanh", ops::tanh, Working::SmallestFloat},
    {"arcsin", ops::asin, Working::SmallestFloat, Takes::RealsHere},
    {"arccos", ops::acos, Working::SmallestFloat, Takes::RealsHere},
    {"arctan", ops::atan, Working::SmallestFloat, Takes::RealsHere},
    {"arcsinh", ops::asinh, Working::SmallestFloat, Takes::RealsHere},
    {"arccosh", ops::acosh, Working::SmallestFloat, Takes::RealsHere},
    {"arctanh", ops::atanh, Working::SmallestFloat, Takes::RealsHere},
    {"arctan2", ops::atan2, Working::SmallestFloat, Takes::Reals},
    {"hypot", ops::hypot, Working::SmallestFloat, Takes::Reals},
    {"copysign", ops::copySign, Working::SmallestFloat, Takes::Reals},
    {"maximum", ops::maximum, Working::Same, Takes::RealsHere},
    {"minimum", ops::minimum, Working::Same, Takes::RealsHere},
    {"equal", ops::equal, Working::Comparison},
    {"not_equal", ops::notEqual, Working::Comparison},
    {"less", ops::less, Working::Comparison, Takes::RealsHere},
    {"less_equal", ops::lessEqual, Working::Comparison, Takes::RealsHere},
    {"greater", ops::greater, Working::Comparison, Takes::RealsHere},
    {"greater_equal", ops::greaterEqual, Working::Comparison, Takes::RealsHere},
    {"isnan", ops::isNan, Working::Same},
    {"isinf", ops::isInf, Working::Same},
    {"isfinite", ops::isFinite, Working::Same},
    {"logical_and", ops::logicalAnd, Working::Comparison},
    {"logical_or", ops::logicalOr, Working::Comparison},
    {"logical_xor", ops::logicalXor, Working::Comparison},
    {"logical_not", ops::logicalNot, Working::Comparison},
    {"bitwise_and", ops::bitAnd, Working::Same, Takes::Integers},
    {"bitwise_or", ops::bitOr, Working::Same, Takes::Integers},
    {"bitwise_xor", ops::bitXor, Working::Same, Takes::Integers},
    {"invert", ops::bitNot, Working::Same, Takes::Integers},
    {"left_shift", ops::shiftLeft, Working::BoolAsInt8, Takes::Integers},
    {"right_shift", ops::shiftRight, Working::BoolAsInt8, Takes::Integers},
};

DType smallestFloatFor(TensorList operands, DType promoted) {
    if (isInexact(promoted) || std::ranges::any_of(operands, &Tensor::isNumber)) {
        return promote(promoted, DType::Float16);
    }
    DType dtype = DType::Float16;
    for (const Tensor& operand : operands) {
        dtype = promote(dtype, operand.dtype());
    }
    return dtype;
}

void requireTaken(const Ufunc& ufunc, DType dtype, TensorList operands) {
    if (ufunc.takes == Takes::RealsHere && isComplex(dtype)) {
        throw notSupported(Text("{} of complex numbers", ufunc.name));
    }
    const bool refusesBool = ufunc.working == Working::NotBool && dtype == DType::Bool;
    if (refusesBool || (ufunc.takes == Takes::Integers && isInexact(dtype)) ||
        (ufunc.takes == Takes::Reals && isComplex(dtype))) {
        throw Error(&ufunc.operation == &ops::sign ? "UFuncTypeError" : "TypeError",
                    Text("{} does not work on {} values.", ufunc.name, nameOf(dtype)))
            .withOperands(operandsOf(operands))
            .withHint(refusesBool                      ? Text("Convert them first, with .astype(int) for example.")
                      : ufunc.takes == Takes::Integers ? ops::bitOperationHint(ufunc.name)
                                                       : Text());
    }
}

DType workingDType(const Ufunc& ufunc, TensorList operands, DType promoted) {
    switch (ufunc.working) {
    case Working::BoolAsInt8: return promoted == DType::Bool ? DType::Int8 : promoted;
    case Working::SmallestFloat: return smallestFloatFor(operands, promoted);
    case Working::Float64: return isInexact(promoted) ? promoted : DType::Float64;
    case Working::Comparison:
        return isInteger(promoted) && std::ranges::any_of(operands, &Tensor::isNumber) ? DType::Int64 : promoted;

    default: return promoted;
    }
}

bool holdsAnywhere(const Tensor& condition) {
    return ops::any(condition).item().toBool();
}

// NumPy's answers where they are not PyTorch's. Absent for the rest.
Tensor integerEdgeCase(const ops::PointwiseOperation& operation, TensorList operands, DType dtype) {
    const Tensor& last = operands.back();
    if (&operation == &ops::power && holdsAnywhere(ops::less.apply({last, ops::number(0)}, {.dtype = DType::Int64})) &&
        operands[0].count() > 0) {
        throw Error("ValueError", "integers cannot be raised to a negative integer power.")
            .withHint("Make the base or the exponent a float, such as 2.0 ** -1.");
    }
    const bool divides = &operation == &ops::floorDivide || &operation == &ops::remainder || &operation == &ops::fmod;
    if (divides && holdsAnywhere(ops::logicalNot(last))) {
        ops::noteWarning(Text("This divides an integer by zero, for which NumPy gives 0."),
                         Text("Leave out the zeros, or divide floats, which have an infinity."));
        const std::vector<Tensor> both = inCommonDType({operands[0], last, ops::zeros({}, dtype)});
        const Tensor isZero = ops::logicalNot(both[1]);
        return ops::where(isZero, 0, operation(both[0], ops::where(isZero, 1, both[1])));
    }
    return &operation == &ops::reciprocal ? ops::cast(operation(asInexact(last)), dtype) : Tensor();
}

Tensor signOfInexact(const Tensor& array) {
    if (isComplex(array.dtype())) {
        return ops::where(ops::logicalNot(array), 0, ops::divide(array, ops::abs(array)));
    }
    return ops::where(ops::isNan(array), array, ops::sign(array));
}

Value finishUfunc(Call& c, const Tensor& result) {
    if (!c.has("out")) {
        return makeArrayOrScalar(result);
    }
    storeOutput(c.object<Array>("out").tensor(), result);
    return c["out"];
}

Value callUfunc(Call& c, const ops::PointwiseOperation& operation) {
    std::vector<Tensor> operands;
    for (int position = 0; position < operation.arity(); ++position) {
        operands.push_back(toOperand(c[position]));
    }
    return finishUfunc(c, applyUfunc(operation, operands, readDType(c["dtype"])));
}

Value clipArray(Call& c) {
    std::vector<Tensor> operands{toArray(c[0])};
    const DType own = operands[0].dtype();
    const Tensor bounds[] = {c.has(1) ? toOperand(c[1]) : Tensor(), c.has(2) ? toOperand(c[2]) : Tensor()};
    std::ranges::copy_if(bounds, std::back_inserter(operands), [](const Tensor& bound) { return bool(bound); });
    const DType dtype = promote(operands);
    if (isFloating(dtype) && operands.size() == 3) {
        return finishUfunc(c, ops::clampBetween.apply(operands, {dtype}));
    }
    Tensor result = copyOf(ops::cast(operands[0], dtype));
    for (const bool upper : {false, true}) {
        const Tensor& bound = bounds[upper];
        // A Python integer beyond the dtype's range on its own side bounds nothing.
        const bool idle = bound && bound.isNumber() && isInteger(own) && isInteger(bound.dtype()) &&
                          !bound.item().fits(own) && (bound.item().toInteger() > 0) == upper;
        if (bound && !idle) {
            result = applyUfunc(upper ? ops::minimum : ops::maximum, {result, bound});
        }
    }
    return finishUfunc(c, result);
}

Value roundArray(Call& c) {
    const Tensor array = notComplex(toArray(c[0]), "round");
    const std::int64_t decimals = c.integer(1);
    if (isInteger(array.dtype()) && decimals >= 0) {
        return makeArrayOrScalar(copyOf(array));
    }
    if (decimals == 0) {
        return makeArrayOrScalar(applyUfunc(ops::round, {array}));
    }
    const Tensor values = asInexact(array);
    const Tensor scale = ops::full({}, std::pow(10.0, std::abs(static_cast<double>(decimals))), values.dtype());
    const ops::PointwiseOptions sparing{.spareOperands = 1};
    const Tensor whole = ops::round.apply({(decimals > 0 ? ops::multiply : ops::divide)(values, scale)}, sparing);
    const Tensor rounded = (decimals > 0 ? ops::divide : ops::multiply).apply({whole, scale}, sparing);
    if (rounded.dtype() == array.dtype()) {
        return makeArrayOrScalar(rounded);
    }
    Tensor result = copyOf(array);
    isInteger(array.dtype()) ? ops::copyInto(result, rounded) : storeOutput(result, rounded);
    return makeArrayOrScalar(result);
}

Value roundScalar(Call& c) {
    if (c[0].as<Array>()) {
        throw Error("TypeError", "round() takes one number, not an array.").withHint("Use np.round(...).");
    }
    if (c.has(1)) {
        return roundArray(c);
    }
    const Tensor number = toArray(c[0]);
    return makeArray(isFloating(number.dtype()) ? ops::round(number) : number)
        .object()
        ->convert(script::Conversion::Int);
}

Value scaledBy(Call& c, double factor) {
    const Tensor array = toArray(c[0]);
    return makeArrayOrScalar(ops::multiply(ops::cast(array, promote(array.dtype(), DType::Float16)), factor));
}

Tensor closeCells(Call& c) {
    const std::vector<Tensor> both = inCommonDType({toOperand(c[0]), toOperand(c[1]), ops::number(1.0)});
    return ops::isClose(both[0], both[1], c.real("rtol"), c.real("atol"), c.boolean("equal_nan"));
}

Value arraysEqual(Call& c) {
    const std::vector<Tensor> both = inCommonDType({toArray(c[0]), toArray(c[1])});
    return c.boolean(2) && isInexact(both[0].dtype())
               ? both[0].shape() == both[1].shape() && ops::allClose(both[0], both[1], 0, 0, true)
               : ops::allEqual(both[0], both[1]);
}

Value withoutNan(Call& c) {
    const Tensor array = notComplex(toArray(c[0]), "nan_to_num");
    return makeArrayOrScalar(
        isFloating(array.dtype())
            ? ops::nanToNumber(array, c.real("nan"), c.optionalReal("posinf"), c.optionalReal("neginf"))
            : copyOf(array));
}

} // namespace

Tensor applyUfunc(const ops::PointwiseOperation& operation, TensorList operands, std::optional<DType> asked) {
    const Ufunc& ufunc = *std::ranges::find(ufuncs, &operation, [](const Ufunc& each) { return &each.operation; });
    const DType promoted = promote(operands);
    requireTaken(ufunc, asked.value_or(promoted), operands);
    const DType dtype = asked.value_or(workingDType(ufunc, operands, promoted));
    for (const Tensor& operand : operands) {
        if (operand.isNumber() && isInteger(dtype)) {
            requireFit(operand.item(), dtype);
        }
    }
    if (dtype == DType::Bool && operation.arity() == 1 && ufunc.working == Working::Same &&
        !backend::givesBool(operation.kernel) && ufunc.takes != Takes::Integers) {
        return copyOf(operands[0]);
    }
    if (&operation == &ops::sign && isInexact(dtype)) {
        return signOfInexact(ops::cast(operands[0], dtype));
    }
    const Tensor edgeCase = isInteger(dtype) ? integerEdgeCase(operation, operands, dtype) : Tensor();
    const ops::PointwiseOptions options{.dtype = dtype, .defaultFloat = DType::Float64, .mayBeFused = true};
    const Tensor result = edgeCase ? edgeCase : operation.apply(operands, options);
    // Even a remainder of zero has the divisor's sign.
    return &operation == &ops::remainder && isFloating(dtype) ? ops::copySign.apply({result, operands[1]}, options)
                                                              : result;
}

void storeOutput(const Tensor& target, const Tensor& result) {
    const DType from = result.dtype();
    if (!canCast(from, target.dtype()) || (target.dtype() == DType::UInt8 && from > DType::UInt8)) {
        throw Error("UFuncTypeError",
                    Text("the {} result cannot be stored in an array of {}.", nameOf(from), nameOf(target.dtype())))
            .withHint("Write a = a + b in place of a += b, which makes a new array.");
    }
    if (!broadcastsTo(result.shape(), target.shape())) {
        throw Error("ValueError", Text("a result of shape ({}) cannot be stored in an array of shape ({}).",
                                       describe(result.shape()), describe(target.shape())));
    }
    ops::copyInto(target, result);
}

void offerUfuncs(Binder& binder) {
    for (const Ufunc& ufunc : ufuncs) {
        const ops::PointwiseOperation& operation = ufunc.operation;
        binder.function(
            ufunc.name, std::string(operation.arity() == 1 ? "x" : "x1, x2") + ufuncKeywords,
            [&operation](Call& c) { return callUfunc(c, operation); }, operation.help);
    }
    binder.both("clip", "a, min|a_min=None, max|a_max=None, out=None", clipArray, "Limits each value to a range.");
    binder.both("round", "a, decimals=0, !out=None", roundArray, "Rounds to a number of decimals; ties go to even.");
    binder.method("__round__", "self, ndigits=None", roundScalar, "");
    binder.function(
        "deg2rad", "x, /", [](Call& c) { return scaledBy(c, std::numbers::pi / 180); }, "Degrees to radians.");
    binder.function(
        "rad2deg", "x, /", [](Call& c) { return scaledBy(c, 180 / std::numbers::pi); }, "Radians to degrees.");
    binder.function("nan_to_num", "x, !copy=True, nan=0.0, posinf=None, neginf=None", withoutNan,
                    "Replaces NaN and the infinities with finite numbers.");
    const char* const tolerances = "a, b, rtol=1e-05, atol=1e-08, equal_nan=False";
    binder.function(
        "isclose", tolerances, [](Call& c) { return makeArrayOrScalar(closeCells(c)); },
        "Whether each pair of values is nearly equal.");
    binder.function(
        "allclose", tolerances, [](Call& c) -> Value { return ops::all(closeCells(c)).item().toBool(); },
        "Whether all pairs of values are nearly equal.");
    binder.function("array_equal", "a1, a2, equal_nan=False", arraysEqual, "Whether shapes and values are the same.");
}

} // namespace td::numpy
