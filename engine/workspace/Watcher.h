#pragma once

#include "engine/script/Interpreter.h"
#include "engine/tensor/Tensor.h"
#include "engine/workspace/Divergence.h"
#include "engine/workspace/WorkspaceListener.h"

namespace td {

// Turns one run's watched assignments into rows for its listener. Reading a number from a GPU waits for all the work
// queued there, so such numbers are copied on the GPU and read in batches.
class Watcher {
public:
    Watcher(RunPlan plan, WorkspaceListener& listener);

    // Returns whether the assignment was a step.
    bool record(const script::WatchedAssignment& assignment, const script::Interpreter& interpreter);
    void flush();

private:
    struct Place {
        std::size_t row;
        std::size_t column;
    };

    void addValue(const script::Value& value);

    RunPlan plan_;
    WorkspaceListener& listener_;
    std::int64_t step_;
    DivergenceDetector divergence_;
    std::vector<WatchRow> waitingRows_;
    std::vector<Tensor> unreadCells_;
    std::vector<Place> unreadPlaces_;
};

} // namespace td
