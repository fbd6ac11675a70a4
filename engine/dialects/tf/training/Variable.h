#pragma once

#include "engine/dialects/tf/tensors/Eager.h"

namespace td::tf {

Value makeVariable(const Dense& initial, std::string name, bool trainable);
// A TypeError unless it is one.
const Eager& eagerVariableIn(const Value& value);

// The method `assign` of v[key], given a tuple that starts with those two; an AttributeError for None.
Value sliceAssignMethod(const Value& origin);

// assign and its kin, for eager and graph Variables alike.
void addVariableMethods(TypeBuilder& type);

} // namespace td::tf
