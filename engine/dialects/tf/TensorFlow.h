#pragma once

#include "engine/tensor/Device.h"

namespace td::script {
class Interpreter;
}

namespace td::tf {

// Offers the module tensorflow.
void install(script::Interpreter& interpreter);

// Where operations run outside any `with tf.device(...)`. Call it between statements.
void setDefaultDevice(script::Interpreter& interpreter, Device device);

} // namespace td::tf
