#pragma once

#include "engine/script/values/Type.h"

// Format 1 holds no code. The objects of a script's class come back under a stand-in of the same name, with all their
// attributes, and its methods work again as soon as the class has been defined anew.
namespace td::archive {

script::Value makeStandInClass(const std::string& name, const script::Type& nativeBase,
                               const std::vector<std::string>& methods);

} // namespace td::archive
