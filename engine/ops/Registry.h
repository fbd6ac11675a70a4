#pragma once

#include "engine/ops/core/Operation.h"
#include "engine/ops/pointwise/PointwiseOperation.h"
#include "engine/ops/reduction/ReductionOperation.h"

namespace td::ops {

// Every declared operation of engine/ops. Those of engine/nn are listed by nn::operations().
const OperationList& operations();

// The operations whose calls all look alike, so that a dialect can bind them in a loop.
const std::vector<const PointwiseOperation*>& pointwiseOperations();
const std::vector<const ReductionOperation*>& reductionOperations();

// The inputs of an operation's example, the same at each call, and its result for them.
std::vector<Tensor> exampleInputs(const Operation& operation);
Tensor runExample(const Operation& operation, TensorList inputs);

} // namespace td::ops
