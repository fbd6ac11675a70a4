#pragma once

#include "engine/dialects/tf/core/Operation.h"
#include "engine/dialects/tf/functions/Random.h"

namespace td::tf {

// Among a step's arguments: the value that a parameter or an earlier step has in each run.
class Slot final : public script::Object {
public:
    static const Type scriptType;

    explicit Slot(std::size_t index) : Object(scriptType), index(index) {}

    script::Recipe recipe() const override { return {"tf.slot", {index}}; }

    const std::size_t index;
};

// The operations that one traced function, branch or loop body asked for, in order. It is plain data, and does not
// change once it has run. A slot holds None where the path that was taken gave it no value.
class Trace final : public script::Object {
public:
    static const Type scriptType;

    struct Step {
        const Operation* operation = nullptr;
        Values arguments = {};
        std::vector<script::Name> keywords = {};
        std::size_t slot = 0;               // of its result, which its parts follow
        std::size_t partCount = 0;          // if the result is a sequence that is taken apart
        std::optional<SeedPair> seeds = {}; // of a random operation
        std::string device = {};            // of a tf.device inside the trace
        SourcePlace place = {};
    };

    Trace() : Object(scriptType) {}

    // `site` tells one chain of calls from another: each has random streams of its own.
    Values run(script::ValueSpan feeds, std::uint64_t site) const;
    // Runs only the steps that `wanted` needs, asking `feed` for the parameters among them.
    Value runFor(const Value& wanted, const std::function<Value(std::size_t)>& feed) const;

    // The slots and eager values from which a gradient may reach `wanted`; `onlyCertain` leaves out those behind
    // branches, loops and calls.
    Values gradientSourcesOf(Values wanted, bool onlyCertain) const;

    script::Recipe recipe() const override;
    void visitReferences(script::References& references) const override;

    std::vector<std::size_t> parameters; // their slots
    std::vector<Step> steps;
    Values results;
    std::size_t slotCount = 0;

private:
    // What a run needs to know of a step, worked out before the first.
    struct StepPlan {
        enum class Argument : std::uint8_t { Constant, Slot, LastUse, Nested };

        std::vector<Argument> arguments;
        std::vector<std::size_t> spent; // the slots that no later step reads
        bool isNeeded = false;          // otherwise it serves only a watched variable
    };

    void plan() const;
    void runStep(std::size_t index, const StepPlan& plan, Values& slots, std::uint64_t site) const;
    static StepPlan planOf(const Step& step);

    mutable std::vector<StepPlan> plans_;
    mutable std::vector<script::Name> reportedNames_;
    mutable bool watchesTensors_ = false;
};

// The leaves of a step's arguments, with each Trace replaced by the eager tensors and Variables that its results use.
Values leavesWithHeldTensors(const Value& arguments);

} // namespace td::tf
