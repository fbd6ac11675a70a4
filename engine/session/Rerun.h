#pragma once

#include "engine/session/Snapshots.h"

namespace td {

class Session;

// Runs the statements of a history once more, each with its own origin, among the variables that there are.
void rerun(Session& session, const std::vector<Submission>& statements);

} // namespace td
