#pragma once

// Every operation. A file that needs one family may include that family's header alone.
#include "engine/autograd/Autograd.h"
#include "engine/ops/core/Gradients.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/indexing/Indexing.h"
#include "engine/ops/linalg/Decompositions.h"
#include "engine/ops/linalg/Products.h"
#include "engine/ops/pointwise/Pointwise.h"
#include "engine/ops/random/TorchRandom.h"
#include "engine/ops/reduction/Ordering.h"
#include "engine/ops/reduction/Reductions.h"
#include "engine/ops/shape/Joining.h"
#include "engine/ops/shape/Views.h"
#include "engine/ops/window/Windows.h"
#include "engine/tensor/Promotion.h"
