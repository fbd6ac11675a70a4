#pragma once

#include "engine/script/binding/Call.h"

namespace td::script {

class Type;

// json.loads for this text, with the call's `object_hook` and `object_pairs_hook`.
Value readJson(const Value& text, const Call& c);

extern const Type jsonErrorType;

} // namespace td::script
