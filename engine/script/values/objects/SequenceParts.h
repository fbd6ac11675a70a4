#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

class TypeBuilder;

void defineList(TypeBuilder& type);
void defineTuple(TypeBuilder& type);

// A stable sort by Python's <, on key(item) unless the key is None.
Values sortedValues(const Values& items, const Value& key, bool descending);

// The reprs of the items, with commas between.
std::string joinedReprs(const Values& items);

} // namespace td::script
