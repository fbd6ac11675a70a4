#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace td {

// Code to run when a script's counter of steps has become `step`.
struct StepChange {
    std::int64_t step = 0;
    std::string code;
};

// The script with `if COUNTER == N:` for each change, where its loop has just advanced `counter`, and after the
// changes that are there already. Throws an Error if no loop does.
std::string withChanges(const std::string& script, const std::string& counter, const std::vector<StepChange>& changes);

} // namespace td
