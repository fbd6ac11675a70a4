#pragma once

#include "engine/session/Snapshots.h"

namespace td {

class Workspace;

// What "Run history again" can run, for Workspace::runAgain.
struct Replay {
    std::vector<Submission>
        everything; // the seeds of the start, then each statement; of a stopped one, its definitions
    std::vector<Submission> definitions; // only the imports, functions and classes among them
    int stoppedCount = 0;                // statements that were stopped part-way
};

Replay replayOf(Workspace& workspace);

} // namespace td
