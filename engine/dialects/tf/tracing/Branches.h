#pragma once

#include "engine/dialects/tf/core/Operation.h"
#include "engine/script/run/Stager.h"

// Branches and loops as steps of the trace in progress. See script::Stager for the rows of values.
namespace td::tf {

Values traceBranches(const Value& condition, const script::Stager::Branch& whenTrue,
                     const script::Stager::Branch& whenFalse, const script::Stager::Names& names);
// `looseShapes` may give, for each tensor among the loop's values, the shape that it must keep.
Values traceLoop(const script::Stager::Loop& loop, const Values& looseShapes = {});
// The nested Specs of the items of a tensor, a data set or its iterator.
Value itemSpecOf(const Value& iterable);

// tf.cond, tf.while_loop and tf.map_fn.
void addControlFlow(ModuleBuilder& module);

} // namespace td::tf
