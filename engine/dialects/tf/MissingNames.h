#pragma once

#include "engine/dialects/tf/core/Script.h"

// What to say about the names that a tutorial may use and this dialect does not have.
namespace td::tf {

// TensorFlow's real names that we lack, for the module with this path below tf.
void addMissingNames(ModuleBuilder& module, std::string_view path);

// The names of version 1, NumPy and PyTorch, each with the way to write it in tf.
void addOtherSpellings(ModuleBuilder& module);

// A function of version 1 that has another path now.
struct MovedName {
    const char* older;
    const char* modern;
};
std::span<const MovedName> movedNames();

} // namespace td::tf
