#pragma once

#include "engine/autograd/Plan.h"

namespace td::ops {

// Runs a plan back from `output`, which is at `slot`, only for the samples that this leaves in the nodes.
// No `.grad` changes and no saved value is freed.
void rehearseBackward(autograd::Plan& plan, int slot, const Tensor& output);

} // namespace td::ops
