#pragma once

#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/indexing/Indexing.h"
#include "engine/ops/pointwise/PointwiseOperation.h"
#include "engine/ops/reduction/ReductionOperation.h"

// Script values as the arguments of engine/ops.
namespace td::dialects {

// Sizes or dims: one integer, or a list, tuple, range or integer vector of them. Anything else is a TypeError.
Shape readShape(const script::Value& value);
// f(2, 3) or f((2, 3)), from Call::rest().
Shape readShape(script::ValueSpan values);
// As readShape; None means all axes.
ops::Axes readAxes(const script::Value& value);
// A plain tuple of the sizes.
script::Value shapeTuple(const Shape& shape);

// What stood between the square brackets. Lists and arrays become int64 positions or masks, True and False 0-d masks;
// a tensor of `reader` passes as it is. What cannot index is an IndexError.
std::vector<ops::Index> readIndices(const script::Value& key, Framework reader);

// Null for @.
const ops::PointwiseOperation* operationFor(script::BinaryOperator operation);

} // namespace td::dialects
