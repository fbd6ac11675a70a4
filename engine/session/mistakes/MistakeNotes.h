#pragma once

#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/script/host/Program.h"
#include "engine/script/host/Review.h"

#include <map>
#include <unordered_map>

namespace td {

class WorkspaceListener;

// Turns what operations see into notes for the learner: each kind once for a line, and one NaN or infinity for a
// top-level statement. It also decides how much looking through large results is worth.
class MistakeNotes final : public ops::MistakeDetector, private script::Reviewer {
public:
    MistakeNotes(script::Interpreter& interpreter, WorkspaceListener& listener)
        : interpreter_(interpreter), listener_(listener) {}

    // When a submission has ended, after which its statements may be gone.
    void endRun();

    bool wants(Mistake::Kind kind) override;
    void note(Mistake mistake) override;
    void suspect(ops::Suspicion seen) override;
    void becomeWary() override { topStatement().isWary = true; }
    bool hasLookedAway() override { return topStatement().lookedAway; }

private:
    struct TopStatement {
        const void* identity = nullptr;
        bool isWary = false;
        bool lookedAway = false;
        bool notedNotFinite = false;
    };
    using Line = std::tuple<const script::Program*, int, Mistake::Kind>;

    bool affords(std::int64_t cells, bool hazardous) override;
    void review(std::string_view source, const script::Value& result) override;
    TopStatement& topStatement();

    script::Interpreter& interpreter_;
    WorkspaceListener& listener_;
    std::map<Line, Ref<const script::Program>> noted_;           // holding the Program keeps its address taken
    std::unordered_map<const void*, std::int64_t> cellsChecked_; // in large results, for each statement
    TopStatement top_;
    const void* suspectedStatement_ = nullptr;
};

} // namespace td
