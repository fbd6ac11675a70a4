#pragma once

#include "engine/base/Transaction.h"

namespace td::tf {

// An interpreter's state for tf.config.run_functions_eagerly.
struct TracingSwitch final : Counted {
    Journaled<bool> runsEagerly;
};

} // namespace td::tf
