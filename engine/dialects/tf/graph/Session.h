#pragma once

#include "engine/autograd/Tape.h"
#include "engine/dialects/tf/graph/Node.h"

namespace td::tf {

class Session;

// One Session.run: each node that is needed is computed once, earliest first.
class Run {
public:
    explicit Run(Session& session) : session_(session) {}
    ~Run();
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    void feed(const Node& node, const Value& value);
    void give(const Node& node, Value eager) { values_[&node] = std::move(eager); }
    void compute(const std::vector<Ref<Node>>& fetches);

    // Of a node that has been computed.
    const Value& valueOf(const Node& node) const { return values_.at(&node); }

    // For the node that is being computed.
    const Node& current() const { return *current_; }
    autograd::Tape& tape() const { return *tapes_.at(current_); }
    std::uint64_t drawSite() const;
    // The session's eager Variables.
    Value variable(std::uint64_t key) const;
    void setVariable(std::uint64_t key, Value variable);

private:
    void keep(const Node& node, Value value);

    Session& session_;
    const Node* current_ = nullptr;
    std::unordered_map<const Node*, Value> values_;
    std::unordered_map<const Node*, Ref<autograd::Tape>> tapes_; // one for each gradient
};

// With None for `session`, the default one.
Value runInSession(const Value& session, const Value& fetches, const Value& feeds);

// For the Gradients view: one node's value, from those of its inputs. A placeholder has what it was last fed, and a
// Variable its value after the latest run, even if that Session is closed; either throws if it has none.
Value replayNode(const Node& node, const std::vector<std::pair<const Node*, Value>>& inputs);

void addSessions(ModuleBuilder& module);

} // namespace td::tf
