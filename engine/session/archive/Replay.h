#pragma once

#include "engine/session/Snapshots.h"

namespace td {

class Workspace;

// What "Run history again" runs, for Workspace::runAgain.
struct Replay {
    // The seeds of the start, then each statement; of a stopped one, its definitions.
    std::vector<Submission> statements;
    int stoppedCount = 0; // statements that were stopped part-way
};

Replay replayOf(const Workspace& workspace);

} // namespace td
