#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/ops/indexing/Indexing.h"

namespace td::tf {

// What stood between a tensor's square brackets: integers, slices, None and `...`. A list counts as a tuple.
std::vector<ops::Index> readSliceKey(const Value& key);

} // namespace td::tf
