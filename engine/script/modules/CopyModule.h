#pragma once

#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Instance.h"

namespace td::script {

// For a native __deepcopy__: a new object of the same type, with a deep copy of each attribute.
// `memo` is the dict that __deepcopy__ receives, which makes shared parts stay shared in the copy.
Ref<Instance> deepCopyOfInstance(const Instance& original, Dict& memo);

} // namespace td::script
