#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// owner.__dict__, vars(owner) or globals(): a dict that reads and writes the attributes of an object, a script's class
// or a module. Absent if the value has none of its own.
Value attributesAsDict(const Value& owner);

} // namespace td::script
