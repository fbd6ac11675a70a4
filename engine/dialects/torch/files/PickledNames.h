#pragma once

#include "engine/dialects/torch/core/Script.h"

// Classes, functions and dtypes, which a pickle holds by name. No script code runs to find one.
namespace td::torch {

struct PickledName {
    std::string module;
    std::string name; // with dots for a class inside a class

    // Whether the module is the learner's, and loaded.
    bool isOwn() const;
};

// Absent unless the name is on the allow-list or the learner's own, and is defined.
Value valueOfPickledName(const PickledName& name);
// The name that a class, a function or a dtype claims. It may lead to another value, or to none.
PickledName pickledNameOf(const Value& value);

bool isEnum(const Type& type);
// The member that has this value, found without running any code. Absent if there is none.
Value enumMemberWith(const Value& value, const Type& type);

// Calls a function of library/_pickled_values.py.
Value callPickledValues(const char* function, std::initializer_list<Value> arguments);

// Null if objects of `type` are all in their attributes and items. Otherwise the special method or the base class in
// the way.
const char* obstacleToPickling(const Type& type);

// Throws if hashing `key` would run a script's code.
void requirePlainKey(const Value& key, const char* errorClass);

} // namespace td::torch
