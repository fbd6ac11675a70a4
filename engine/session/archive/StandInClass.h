#pragma once

#include "engine/script/values/Type.h"

// A class is code, which a file does not hold. Its objects come back under a stand-in of the same name, with all their
// attributes, and its methods work again as soon as the class has been defined anew.
namespace td::archive {

// The methods of a script's class that a stand-in takes over.
std::vector<std::string> ownMethodsOf(const script::Type& scriptClass);

// `nativeBase` can be allocated.
script::Value makeStandInClass(const std::string& name, const script::Type& nativeBase,
                               const std::vector<std::string>& methods);

} // namespace td::archive
