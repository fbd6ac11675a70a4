#pragma once

#include "engine/script/host/Interpreter.h"
#include "engine/session/Snapshots.h"

#include <map>

namespace td {

using Bindings = std::vector<std::pair<std::string, script::Value>>;

// The globals that a learner thinks of as variables: no modules, functions, classes or names with a leading underscore.
Bindings variablesOf(const script::Interpreter& interpreter);

// The bytes of the tensors in `before` that no variable in `after` holds.
std::size_t bytesLetGo(const Bindings& before, const Bindings& after);

// Its revision is left at 0.
VariableSummary summarise(const std::string& name, const script::Value& value);

// Tells which variables have changed, and summarises only those again.
class VariableTracker {
public:
    const std::vector<VariableSummary>& update(const Bindings& variables);

    std::uint64_t latestRevision() const { return latestRevision_; }
    // So that no revision comes twice, though the variables are another workspace's.
    void continueFrom(const VariableTracker& earlier) { latestRevision_ = earlier.latestRevision_; }
    // The variables that were assigned, or whose tensor was written to, after that revision.
    std::vector<std::string> changedSince(std::uint64_t revision) const;

private:
    struct Seen {
        script::Value value;
        Ref<Counted> storage;
        std::uint64_t version = 0;
        std::vector<std::int64_t> stridesAndOffset;
        VariableSummary summary;
        std::uint64_t changedAt = 0;
    };

    std::map<std::string, Seen> seen_;
    std::vector<VariableSummary> summaries_;
    std::uint64_t latestRevision_ = 0;
};

} // namespace td
