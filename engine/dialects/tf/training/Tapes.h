#pragma once

#include "engine/script/values/Value.h"

namespace td::autograd {
class Tape;
}

// The tapes of the current interpreter, for the Gradients view.
namespace td::tf {

// Null unless it is a tf.GradientTape.
const autograd::Tape* tapeIn(const script::Value& value);

// The one that last began to record, which may have been a function's own; null if none has.
const autograd::Tape* latestTape();

} // namespace td::tf
