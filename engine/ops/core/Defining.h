#pragma once

// What a file that defines operations works with.
#include "engine/autograd/Recording.h"
#include "engine/ops/Ops.h"
#include "engine/ops/core/Checks.h"
#include "engine/ops/core/Launch.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::ops {

using autograd::firstInput;
using autograd::isRecorded;
using autograd::named;
using autograd::record;
using autograd::secondInput;
using autograd::Step;
using autograd::theResult;
using autograd::thirdInput;
using autograd::unrecorded;

// Each file ends with the declarations of its operations, which Registry.cpp collects.
using Declarations = std::span<const Operation>;

} // namespace td::ops
