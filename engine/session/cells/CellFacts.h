#pragma once

#include "engine/session/Snapshots.h"

#include <set>

// Plain data about cells that have run. A cell is known by its Submission::title, and its lines count from 1.
namespace td {

class Workspace;

// What an assignment or a `return` gave when it last ran.
struct LineNote {
    int line = 0;
    std::string target; // "x", "self.w" or "return"
    std::string number; // empty for a tensor that has axes, or lies on a GPU
    std::vector<std::int64_t> shape;
};

// Where code has paused, or failed.
struct CallPlace {
    std::string title;
    int line = 0;
    std::string function; // empty at the top level
    std::vector<std::string> locals;
};

struct CellFacts {
    // Of the latest cell, and of the earlier ones whose functions can still be called.
    std::map<std::string, std::vector<LineNote>> notes;
    std::vector<std::string> inputs; // the globals that the latest cell read, once it has ended
    std::optional<CallPlace> pausedAt;
    std::vector<std::string> justAssigned; // by the statement that was last stepped, where they can be seen now
    std::optional<CallPlace> failedIn;     // a function in which the latest submission failed
};

CellFacts cellFactsOf(const Workspace& workspace);

// How many times to undo, to come to the state before that submission. Absent if undo does not reach so far.
std::optional<std::size_t> undoStepsToBefore(const Workspace& workspace, SubmissionId id, bool changedAnything);

// Those of these submissions that the history no longer holds.
std::set<SubmissionId> undoneAmong(const Workspace& workspace, std::set<SubmissionId> ids);

// What the learner wants of the debugger.
struct DebugRequests {
    enum class Step : std::uint8_t { None, Into, Over, Out };

    std::map<std::string, std::set<int>> breakpoints;
    Step step = Step::None;       // from the present pause, or else from the next statement; it holds once
    bool showsFailedCall = false; // its locals count as variables, until the workspace changes
};

} // namespace td
