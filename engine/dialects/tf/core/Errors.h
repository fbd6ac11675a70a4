#pragma once

#include "engine/dialects/tf/core/Script.h"

namespace td::tf {

// tf.errors.InvalidArgumentError, which TensorFlow's kernels raise for nearly everything.
Error invalidArgument(Text message);

// Gives an error from engine/ops TensorFlow's class, and a hint in TensorFlow's spelling.
void adoptError(Error& error);

void addExceptions(script::Interpreter& interpreter);
void defineErrors(ModuleBuilder& module);

} // namespace td::tf
