#pragma once

#include "engine/script/values/Value.h"

namespace td::archive {

// In format 1, schedules and loaders have other attributes than the library's classes. This gives such an object
// today's, once everything in the file has its contents. It runs no script, and leaves other objects as they are.
void upgradeFromFormatOne(const script::Value& object);

} // namespace td::archive
