#pragma once

#include "engine/dialects/tf/core/Script.h"

// The lines with which tutorials quieten TensorFlow's log. There is no log here, so every level is already met.
namespace td::tf {

// tf.get_logger
void addLogger(ModuleBuilder& module);
// tf.debugging.set_log_device_placement
void addPlacementLog(ModuleBuilder& module);
// tf.compat.v1.logging
void defineLogging(ModuleBuilder& module);

} // namespace td::tf
