#pragma once

#include "engine/session/runs/RunLog.h"

namespace td {

// What a workspace holds beside its variables. Undo leaves it alone, and it may change while code runs.
struct Annotations {
    RunLog& runs;
};

} // namespace td
