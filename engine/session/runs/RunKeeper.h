#pragma once

#include "engine/session/runs/RunLog.h"

#include <string_view>

namespace td {

namespace script {
class Interpreter;
}

// Keeps the record of the run under way in the log, and makes the changes that are asked of that run.
class RunKeeper {
public:
    // A plan that names no experiment is not logged.
    RunKeeper(RunLog& log, const RunPlan& plan);

    bool isLogging() const { return number_ != 0; }
    void beginOwnRun();
    void addCurve(const RunCurve& curve);
    void addPoint(const WatchRow& row);

    // Of a run that goes on with an earlier one: whether that had this point, and the value that it began with.
    bool hadBefore(std::size_t watch, std::int64_t step) const;
    std::optional<double> firstValue() const;

    // The script's `step` has taken this value, which is the moment for a change.
    void beginStep(std::int64_t step, script::Interpreter& interpreter);
    void makeWantedChange(std::int64_t step, script::Interpreter& interpreter);

    // Call it when `code` has ended. Returns the code with the changes that were made meanwhile, for the history.
    std::string conclude(std::string_view code, bool wasStopped);

private:
    struct MadeChange {
        std::int64_t step;
        std::string code;
    };

    RunLog& log_;
    int number_ = 0;
    std::vector<double> lastEarlierSteps_; // by watch
    std::vector<MadeChange> made_;
};

// The script with `if step == N:` and `lines` after the line of its loop that assigns `step`, and after the changes
// that are already there.
std::string withChangeAtStep(std::string script, std::int64_t step, std::string_view lines);

} // namespace td
