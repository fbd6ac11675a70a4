#include "engine/dialects/torch/core/Arithmetic.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/pointwise/Operators.h"

#include <numbers>

// The cell-by-cell functions that take more than plain operands, or are made of several operations.
namespace td::torch {
namespace {

Tensor asInexact(const Tensor& input) {
    return isInexact(input.dtype()) ? input : ops::cast(input, defaultFloat());
}

Tensor clampInput(const Tensor& input, Call& c) {
    const Tensor low = c.has("min") ? termArgument(c, "min") : Tensor();
    const Tensor high = c.has("max") ? termArgument(c, "max") : Tensor();
    if (low && high && low.isNumber() != high.isNumber() && std::max(low.rank(), high.rank()) > 0) {
        throw Error("TypeError", "clamp() takes min and max either both as numbers or both as tensors.");
    }
    const DType dtype = resultType({input, low ? low : input, high ? high : input}, defaultFloat());
    for (const Tensor& bound : {low, high}) {
        if (bound && bound.isNumber() && isInteger(dtype)) {
            requireFit(bound.item(), dtype);
        }
    }
    return ops::clamp(ops::cast(input, dtype), low, high);
}

Tensor roundInput(const Tensor& input, Call& c) {
    if (!c.given("decimals")) {
        return ops::round(input);
    }
    if (!isFloating(input.dtype())) {
        throw dtypeRefusal("NotImplementedError", "round(decimals=)", input);
    }
    return ops::roundToDecimals(input, c.integer("decimals"));
}

Tensor chooseCells(const Tensor& condition, const Tensor& ifTrue, const Tensor& ifFalse) {
    if (condition.dtype() > DType::UInt8) {
        throw Error("RuntimeError", Text("where needs a bool condition, and $1 is {}.", nameOf(condition.dtype())))
            .withOperands(operandsOf({condition}))
            .withHint("Compare it with something: $1 > 0");
    }
    const DType dtype = resultType({ifTrue, ifFalse}, defaultFloat());
    return ops::where.apply({ops::cast(condition, DType::Bool), ifTrue, ifFalse}, {.dtype = dtype});
}

Value whereFunction(const Tensor& condition, Call& c) {
    if (!c.has(1) && !c.has(2)) {
        return tensorTuple(ops::unbind(ops::nonzero(condition.rank() > 0 ? condition : ops::flatten(condition)), 1));
    }
    return wrap(chooseCells(condition, termArgument(c, 1), termArgument(c, 2)));
}

const Tensor& comparedTensor(const Tensor& input, Call& c) {
    const Tensor& other = tensorArgument(c, 1);
    if (other.dtype() != input.dtype()) {
        throw Error("RuntimeError", Text("{} needs one dtype, but $1 is {} and $2 is {}.", c.functionName(),
                                         nameOf(input.dtype()), nameOf(other.dtype())))
            .withOperands(operandsOf({input, other}))
            .withHint(ops::commonDTypeHint(input, other));
    }
    return other;
}

Tensor closeCells(const Tensor& input, Call& c) {
    return ops::isClose(input, comparedTensor(input, c), c.real("rtol"), c.real("atol"), c.boolean("equal_nan"));
}

Tensor membership(const Tensor& input, Call& c) {
    if (termArgument(c, 1).dtype() == DType::Bool) {
        throw dtypeRefusal("RuntimeError", "isin", termArgument(c, 1));
    }
    const Tensor found = ops::isAmong(input, termArgument(c, 1));
    return c.boolean("invert") ? ops::logicalNot(found) : found;
}

Tensor ignoringNan(const ops::PointwiseOperation& choose, const Tensor& left, const Tensor& right) {
    const Tensor unlessRight = chooseCells(ops::isNan(right), left, choose(left, right));
    return chooseCells(ops::isNan(left), right, unlessRight);
}

Tensor logitOf(const Tensor& input, Call& c) {
    const Tensor chance = c.has(1) ? ops::clamp(asInexact(input), c.real(1), 1 - c.real(1)) : asInexact(input);
    return ops::log(chance / (1.0 - chance));
}

Tensor scaledSum(const Tensor& input, const Tensor& term, Call& c) {
    const ops::PointwiseOptions sparing{.spareOperands = 2, .mayBeFused = true};
    return c.given("value") ? ops::multiplyAdd.apply({input, term, ops::Term(numberArgument(c, "value"))}, sparing)
                            : ops::add.apply({input, term}, sparing);
}

void declareChangingFormulas(const Binder& binder) {
    binder.add("clamp clip", "input, min=None, max=None", clampInput, {.lacks = complexes});
    binder.add("round", "input, *, decimals=0", roundInput, {.lacks = bools | complexes});
    binder.add("frac", "input", [](const Tensor& x, Call&) { return ops::fraction(x); },
               {.lacks = wholeNumbers | complexes, .help = "The part of each value after the point."});
    binder.add("sgn", "input",
               [](const Tensor& x, Call&) {
                   return isComplex(x.dtype()) ? chooseCells(ops::equal(x, 0), x, x / ops::abs(x)) : ops::sign(x);
               },
               {.gradFn = "SgnBackward0", .help = "Each value divided by its size, or 0."});
    binder.add("nan_to_num", "input, nan=0.0, posinf=None, neginf=None",
               [](const Tensor& x, Call& c) {
                   return ops::nanToNumber(x, c.optionalReal(1).value_or(0), c.optionalReal(2), c.optionalReal(3));
               },
               {.help = "Replaces NaN and the infinities by finite numbers."});
    binder.add("lerp", "input, end, weight",
               [](const Tensor& x, Call& c) { return ops::lerp(x, comparedTensor(x, c), termArgument(c, 2)); },
               {.lacks = wholeNumbers, .help = "Goes a fraction of the way from input to end."});
    binder.add("addcmul", "input, tensor1, tensor2, *, value=1",
               [](const Tensor& x, Call& c) {
                   const Tensor left = tensorArgument(c, 1), right = tensorArgument(c, 2);
                   const bool inOnePass = !c.given("value") && left.dtype() == x.dtype() && right.dtype() == x.dtype();
                   return inOnePass ? ops::multiplyAdd(x, left, right)
                                    : scaledSum(x, ops::multiply.apply({left, right}, {.mayBeFused = true}), c);
               },
               {.gradFn = "AddcmulBackward0", .lacks = bools, .help = "Adds value times the product of two tensors."});
    binder.add("addcdiv", "input, tensor1, tensor2, *, value=1",
               [](const Tensor& x, Call& c) {
                   return scaledSum(
                       x, ops::divide.apply({tensorArgument(c, 1), tensorArgument(c, 2)}, {.mayBeFused = true}), c);
               },
               {.gradFn = "AddcdivBackward0", .help = "Adds value times the quotient of two tensors."});
    binder.add("deg2rad", "input", [](const Tensor& x, Call&) { return asInexact(x) * (std::numbers::pi / 180); },
               {.gradFn = "Deg2RadBackward0", .refuses = complexes, .help = "Turns degrees into radians."});
    binder.add("rad2deg", "input", [](const Tensor& x, Call&) { return asInexact(x) * (180 / std::numbers::pi); },
               {.gradFn = "Rad2DegBackward0", .refuses = complexes, .help = "Turns radians into degrees."});
    binder.add("logit", "input, eps=None", logitOf,
               {.gradFn = "LogitBackward0", .lacks = complexes, .help = "The inverse of sigmoid."});
}

void declareComparisons(const Binder& binder) {
    constexpr const char* tolerances = "input, other, rtol=1e-05, atol=1e-08, equal_nan=False";
    binder.add("isclose", tolerances, closeCells, {.help = "Whether each pair of cells is equal within a tolerance."});
    binder.add("allclose", tolerances,
               [](const Tensor& x, Call& c) -> Value { return ops::all(closeCells(x, c)).item().toBool(); },
               {.help = "Whether all pairs of cells are equal within a tolerance."});
    binder.add("equal", "input, other",
               [](const Tensor& x, Call& c) -> Value { return ops::allEqual(x, tensorArgument(c, 1)); },
               {.help = "Whether two tensors have the same shape and values."});
    binder.add("isposinf", "input",
               [](const Tensor& x, Call&) { return ops::logicalAnd(ops::isInf(x), ops::greater(x, 0)); },
               {.refuses = complexes, .help = "Whether each value is plus infinity."});
    binder.add("isneginf", "input",
               [](const Tensor& x, Call&) { return ops::logicalAnd(ops::isInf(x), ops::less(x, 0)); },
               {.refuses = complexes, .help = "Whether each value is minus infinity."});
    binder.add("signbit", "input",
               [](const Tensor& x, Call&) { return ops::less(ops::copySign(1.0, asInexact(x)), 0); },
               {.lacks = complexes, .help = "Whether each value has its sign bit set, as -0.0 has."});
    binder.functionsOnly().add("isin", "elements, test_elements, *, invert=False", membership,
                               {.refuses = bools | complexes, .help = "Whether each value is among the others."});
}

} // namespace

void declareFormulas(const Binder& binder) {
    declareChangingFormulas(binder.withInPlace());
    declareComparisons(binder.withoutOut());
    binder.add("fmax", "input, other",
               [](const Tensor& x, Call& c) { return ignoringNan(ops::maximum, x, tensorArgument(c, 1)); },
               {.gradFn = "FmaxBackward0", .refuses = complexes, .help = "The larger of each pair, passing over NaN."});
    binder.add(
        "fmin", "input, other",
        [](const Tensor& x, Call& c) { return ignoringNan(ops::minimum, x, tensorArgument(c, 1)); },
        {.gradFn = "FminBackward0", .refuses = complexes, .help = "The smaller of each pair, passing over NaN."});
    binder.withoutOut().add("positive", "input", [](const Tensor& x, Call&) { return x; },
                            {.refuses = bools, .help = "The tensor itself: +x."});
    binder.withoutOut().add("conj conj_physical", "input",
                            [](const Tensor& x, Call&) { return isComplex(x.dtype()) ? ops::conjugate(x) : x; });
    binder.methodsOnly().add("where", "self, condition, other", [](const Tensor& x, Call& c) {
        return chooseCells(tensorArgument(c, 1), x, termArgument(c, 2));
    });
    const Binder functions = binder.functionsOnly();
    functions.add("where", "condition, input=None, other=None", whereFunction);
    functions.add("complex", "real, imag",
                  [](const Tensor& x, Call& c) { return ops::makeComplex(x, comparedTensor(x, c)); },
                  {.refuses = wholeNumbers | complexes});
    functions.add("polar", "abs, angle",
                  [](const Tensor& x, Call& c) {
                      const Tensor& angle = comparedTensor(x, c);
                      return ops::makeComplex(x * ops::cos(angle), x * ops::sin(angle));
                  },
                  {.refuses = wholeNumbers | complexes, .help = "Makes complex numbers from sizes and angles."});
}

} // namespace td::torch
