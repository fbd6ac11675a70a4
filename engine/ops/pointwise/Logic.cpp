#include "engine/ops/pointwise/Declaring.h"

namespace td::ops {

constinit const PointwiseOperation equal =
    pointwise("eq", "True where the cells are equal.", MapOp::Equal, Domain::Any);

constinit const PointwiseOperation notEqual =
    pointwise("ne", "True where the cells differ.", MapOp::NotEqual, Domain::Any);

constinit const PointwiseOperation less =
    pointwise("lt", "True where the first is smaller.", MapOp::Less, Domain::Ordered);

constinit const PointwiseOperation lessEqual =
    pointwise("le", "True where the first is smaller or equal.", MapOp::LessEqual, Domain::Ordered);

constinit const PointwiseOperation greater =
    pointwise("gt", "True where the first is larger.", MapOp::Greater, Domain::Ordered);

constinit const PointwiseOperation greaterEqual =
    pointwise("ge", "True where the first is larger or equal.", MapOp::GreaterEqual, Domain::Ordered);

constinit const PointwiseOperation isNan =
    pointwise("isnan", "True where a cell is NaN, not a number.", MapOp::IsNan, Domain::Any);

constinit const PointwiseOperation isInf =
    pointwise("isinf", "True where a cell is infinite.", MapOp::IsInf, Domain::Any);

constinit const PointwiseOperation isFinite =
    pointwise("isfinite", "True where a cell is neither infinite nor NaN.", MapOp::IsFinite, Domain::Any);

constinit const PointwiseOperation logicalAnd =
    pointwise("logical_and", "True where both are true.", MapOp::LogicalAnd, Domain::Any);

constinit const PointwiseOperation logicalOr =
    pointwise("logical_or", "True where at least one is true.", MapOp::LogicalOr, Domain::Any);

constinit const PointwiseOperation logicalXor =
    pointwise("logical_xor", "True where exactly one is true.", MapOp::LogicalXor, Domain::Any);

constinit const PointwiseOperation logicalNot =
    pointwise("logical_not", "True where a cell is false or zero.", MapOp::LogicalNot, Domain::Any);

constinit const PointwiseOperation bitAnd = pointwise("bitwise_and", "Keeps the bits that are set in both.",
                                                      MapOp::BitAnd, Domain::Integers, {}, valuesAboveOne);

constinit const PointwiseOperation bitOr = pointwise("bitwise_or", "Keeps the bits that are set in either.",
                                                     MapOp::BitOr, Domain::Integers, {}, valuesAboveOne);

constinit const PointwiseOperation bitXor = pointwise("bitwise_xor", "Keeps the bits that are set in exactly one.",
                                                      MapOp::BitXor, Domain::Integers, {}, valuesAboveOne);

constinit const PointwiseOperation bitNot =
    pointwise("bitwise_not", "Flips every bit.", MapOp::BitNot, Domain::Integers, {}, valuesAboveOne);

constinit const PointwiseOperation shiftLeft =
    pointwise("bitwise_left_shift", "Moves the bits left, doubling at each place.", MapOp::ShiftLeft, Domain::Integers,
              {}, valuesAboveOne);

constinit const PointwiseOperation shiftRight =
    pointwise("bitwise_right_shift", "Moves the bits right, halving at each place.", MapOp::ShiftRight,
              Domain::Integers, {}, valuesAboveOne);

PointwiseList logicDeclarations() {
    return {&equal, &notEqual, &less,       &lessEqual, &greater,    &greaterEqual, &isNan,
            &isInf, &isFinite, &logicalAnd, &logicalOr, &logicalXor, &logicalNot,   &bitAnd,
            &bitOr, &bitXor,   &bitNot,     &shiftLeft, &shiftRight};
}

} // namespace td::ops
