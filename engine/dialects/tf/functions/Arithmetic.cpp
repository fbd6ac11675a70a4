#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/core/Texts.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::tf {
namespace {

Value addOrJoin(Inputs& in) {
    if (!in.isText()) {
        return in.result(ops::add(in[0], in[1]));
    }
    const std::vector<Tensor> sides = ops::broadcastTensors(in.all());
    std::vector<std::string> texts = textsOf(sides[0]);
    const std::vector<std::string> endings = textsOf(sides[1]);
    for (std::size_t position = 0; position < texts.size(); ++position) {
        texts[position] += endings[position];
    }
    return in.result(numberTexts(texts, sides[0].shape()));
}

Tensor trueQuotient(const Inputs& in) {
    if (!isInteger(in[0].dtype())) {
        return ops::divide.apply({in[0], in[1]}, {.mayBeFused = true});
    }
    const DType dtype = sizeOf(in[0].dtype()) > 2 ? DType::Float64 : DType::Float32;
    return ops::cast(in[0], dtype) / ops::cast(in[1], dtype);
}

Value floorQuotient(Inputs& in) {
    return wrap(isInteger(in[0].dtype()) ? ops::floorDivide(in[0], in[1]) : ops::floor(in[0] / in[1]));
}

Value powerOf(Inputs& in) {
    const Tensor result = ops::power.apply({in[0], in[1]}, {.mayBeFused = true});
    if (isInteger(result.dtype()) && result.count() > 0 && ops::any(ops::less(in[1], 0)).item().toBool()) {
        throw in.failure("an integer cannot be raised to a negative power.")
            .withHint("Use floats, as in tf.cast(x, tf.float32).");
    }
    return wrap(result);
}

// Where both are equal, TensorFlow sends the whole gradient to the first.
Value extremeOf(Inputs& in) {
    if (autograd::Mode::current().tapes().empty() || !isFloating(in[0].dtype())) {
        return applyPointwise(in);
    }
    const auto& firstWins = in.operation.pointwise == &ops::maximum ? ops::greaterEqual : ops::lessEqual;
    return wrap(ops::where(ops::logicalOr(firstWins(in[0], in[1]), ops::isNan(in[0])), in[0], in[1]));
}

Value compareCells(Inputs& in) {
    return wrap(in.operation.pointwise->apply(in.all()));
}

// Unlike tf.equal, == answers for shapes that do not fit.
Value compareLoosely(Inputs& in) {
    Shape shape = in[0].shape();
    return broadcastWith(shape, in[1].shape())
               ? compareCells(in)
               : wrap(ops::full({}, in.operation.pointwise == &ops::notEqual, DType::Bool, in.device()));
}

Value divideOrZero(Inputs& in) {
    const Tensor zero = ops::equal(in[1], 0);
    const DType dtype = trueQuotient(in).dtype();
    return wrap(ops::where(zero, 0, ops::cast(in[0], dtype) / ops::cast(ops::where(zero, 1, in[1]), dtype)));
}

Value sumOfList(Inputs& in) {
    if (in.all().empty() || !sequenceItems(in.call[0])) {
        throw in.failure("add_n needs a list of at least one tensor.", "ValueError");
    }
    Tensor total = in[0];
    for (const Tensor& term : in.all().subspan(1)) {
        if (!(term.shape() == total.shape())) {
            throw in.failure("add_n needs tensors of one shape.");
        }
        total = total + term;
    }
    return in.result(total);
}

Value clipByValue(Inputs& in) {
    const Tensor clipped = ops::clampMin(ops::clampMax(in[0], in[2]), in[1]);
    if (!(clipped.shape() == in[0].shape())) {
        throw in.failure("the bounds must broadcast to the shape of the tensor.", "ValueError");
    }
    return wrap(clipped);
}

Value chooseWhere(Inputs& in) {
    if (static_cast<bool>(in[0]) != static_cast<bool>(in[1])) {
        throw in.failure("tf.where takes both x and y, or neither.", "ValueError");
    }
    return in[0] ? in.result(ops::where(in.tensor(0, takes::bools), in[0], in[1]))
                 : wrap(ops::nonzero(in.tensor(0, takes::numbers | takes::bools)));
}

struct PairRow {
    const char* paths;
    const char* nodeName;
    TypeSet types;
    const ops::PointwiseOperation& pointwise;
    Operation::Body body = applyPointwise;
};

Operation& addPair(Catalog& catalog, const PairRow& row) {
    Operation& operation = catalog.add(row.paths, "$x, $y", row.nodeName, row.types, row.body, row.pointwise.help);
    operation.pointwise = &row.pointwise;
    return operation.onRagged(raggedCellByCell);
}

void addSigns(Catalog& catalog) {
    constexpr TypeSet bits = takes::integers | takes::bools;
    // An operator is its function under another name in graphs.
    static const PairRow rows[] = {
        {"subtract math.subtract", "Sub", takes::numbers, ops::subtract},
        {"internal.subtract", "sub", takes::numbers, ops::subtract},
        {"multiply math.multiply", "Mul", takes::numbers, ops::multiply},
        {"internal.multiply", "mul", takes::numbers | takes::bools, ops::multiply},
        {"math.floormod math.mod", "FloorMod", takes::reals, ops::remainder},
        {"internal.mod", "mod", takes::reals, ops::remainder},
        {"pow math.pow", "Pow", takes::signedNumbers, ops::power, powerOf},
        {"internal.pow", "pow", takes::signedNumbers, ops::power, powerOf},
        {"realdiv", "RealDiv", takes::inexact, ops::divide},
        {"truncatediv", "TruncateDiv", takes::reals, ops::truncateDivide},
        {"truncatemod", "TruncateMod", takes::indices | takes::floats, ops::fmod},
        {"maximum math.maximum", "Maximum", takes::reals, ops::maximum, extremeOf},
        {"minimum math.minimum", "Minimum", takes::reals, ops::minimum, extremeOf},
        {"equal math.equal", "Equal", takes::anything, ops::equal, compareCells},
        {"not_equal math.not_equal", "NotEqual", takes::anything, ops::notEqual, compareCells},
        {"internal.equal", "Equal", takes::anything, ops::equal, compareLoosely},
        {"internal.not_equal", "NotEqual", takes::anything, ops::notEqual, compareLoosely},
        {"less math.less", "Less", takes::reals, ops::less},
        {"less_equal math.less_equal", "LessEqual", takes::reals, ops::lessEqual},
        {"greater math.greater", "Greater", takes::reals, ops::greater},
        {"greater_equal math.greater_equal", "GreaterEqual", takes::reals, ops::greaterEqual},
        {"logical_and math.logical_and", "LogicalAnd", takes::bools, ops::logicalAnd},
        {"logical_or math.logical_or", "LogicalOr", takes::bools, ops::logicalOr},
        {"math.logical_xor", "LogicalXor", takes::bools, ops::logicalXor},
        {"internal.and", "and", bits, ops::bitAnd},
        {"internal.or", "or", bits, ops::bitOr},
        {"internal.xor", "xor", bits, ops::bitXor},
        {"bitwise.bitwise_and", "BitwiseAnd", takes::integers, ops::bitAnd},
        {"bitwise.bitwise_or", "BitwiseOr", takes::integers, ops::bitOr},
        {"bitwise.bitwise_xor", "BitwiseXor", takes::integers, ops::bitXor},
        {"bitwise.left_shift", "LeftShift", takes::integers, ops::shiftLeft},
        {"bitwise.right_shift", "RightShift", takes::integers, ops::shiftRight}};
    for (const PairRow& row : rows) {
        addPair(catalog, row);
    }
    constexpr TypeSet addable = takes::numbers | takes::texts;
    addPair(catalog, {"add math.add", "Add", addable, ops::add, addOrJoin}).with(Operation::FirstDecides);
    addPair(catalog, {"internal.add", "add", addable, ops::add, addOrJoin}).with(Operation::FirstDecides);
    addPair(catalog, {"math.floordiv", "floordiv", takes::reals, ops::floorDivide, floorQuotient})
        .with(Operation::NoGradient)
        .lackingKernelsFor(takes::complexes);
    addPair(catalog, {"divide math.divide truediv math.truediv", "truediv", takes::numbers, ops::divide,
                      [](Inputs& in) { return wrap(trueQuotient(in)); }})
        .refusingWith("TypeError");
}

} // namespace

void addArithmetic(Catalog& catalog) {
    addSigns(catalog);
    catalog.add(
        "v1.div", "$x, $y", "div", takes::numbers,
        [](Inputs& in) { return isInteger(in[0].dtype()) ? floorQuotient(in) : wrap(in[0] / in[1]); },
        "An older division, which rounds integers down.");
    catalog.add(
        "scalar_mul math.scalar_mul", "$scalar, $x", "scalar_mul/Mul", takes::numbers,
        [](Inputs& in) {
            if (in[0].rank() != 0) {
                throw in.failure("the first argument must be a single number.", "ValueError");
            }
            return wrap(in[0] * in[1]);
        },
        "Multiplies a tensor by a number.");
    catalog
        .add("math.divide_no_nan", "$x, $y", "div_no_nan", takes::numbers, divideOrZero, "x / y, but 0 where y is 0.")
        .refusingWith("TypeError")
        .onRagged(raggedCellByCell);
    catalog
        .add(
            "math.squared_difference", "$x, $y", "SquaredDifference", takes::indices | takes::inexact,
            [](Inputs& in) {
                const Tensor difference = in[0] - in[1];
                return wrap(isComplex(difference.dtype()) ? ops::conjugate(difference) * difference
                                                          : ops::square(difference));
            },
            "The square of x - y.")
        .onRagged(raggedCellByCell);
    catalog.add("atan2 math.atan2", "$y, $x", "Atan2", takes::floats, applyPointwise, ops::atan2.help).pointwise =
        &ops::atan2;
    catalog
        .add("complex dtypes.complex", "$real, $imag", "Complex", takes::wideFloats, applyPointwise,
             ops::makeComplex.help)
        .refusingWith("TypeError")
        .pointwise = &ops::makeComplex;
    catalog.add("add_n math.add_n", "$inputs", "AddN", takes::numbers, sumOfList, "The sum of a list of tensors.")
        .with(Operation::OperandList);
    catalog
        .add("clip_by_value", "$t, $clip_value_min, $clip_value_max", "clip_by_value", takes::reals, clipByValue,
             "Keeps each value between two bounds.")
        .onRagged(raggedCellByCell);
    catalog
        .add("where", "condition, $x=None, $y=None", "SelectV2", takes::anything, chooseWhere,
             "x where the condition holds and y elsewhere; without them, the positions where it holds.")
        .with(Operation::SizeFromValues)
        .onRagged(raggedCellByCell);
}

} // namespace td::tf
