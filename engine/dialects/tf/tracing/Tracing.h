#pragma once

#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/tracing/Spec.h"
#include "engine/dialects/tf/tracing/Trace.h"

#include <unordered_map>

namespace td::tf {

// Until it is closed, operations are added to a Trace instead of being run.
class Tracing {
public:
    // `scope` is empty for a function, and names a branch or loop of the one that is being traced.
    explicit Tracing(const std::string& scope = {});
    ~Tracing();
    Tracing(const Tracing&) = delete;
    Tracing& operator=(const Tracing&) = delete;

    // Null while operations run at once, or go to a graph for a Session.
    static Tracing* current();

    // Add them before any operation. `fed` is what the call that began the tracing passed, if there is one.
    Value addParameter(const Spec& spec, const std::string& name, Value fed = Value::absent());

    // Adds the step that computes `whole`, and its `parts` if it has several results.
    void record(Node& whole, std::span<const script::Name> keywords, const Values& parts);
    // Adds a step of an internal operation, which gives a tuple of values that fit `specs`.
    Values emit(std::string_view path, const std::string& name, const Values& arguments, const Values& specs = {});

    // Whether it is a node of this very trace.
    bool owns(const Value& leaf) const;
    // The structure with each node's value in the call that began the tracing.
    Value valueNow(const Value& structure);
    // Throws unless the function that is being traced may make Variables.
    void noteNewVariable();

    void close();
    // An absent result becomes None. The trace's last parameters are then the `captures`.
    Ref<Trace> finish(const Values& results);

    Values captures; // the nodes of outer traces that it uses
    bool mayMakeVariables = false;
    bool hasMadeVariables = false;

private:
    Value withSlots(const Value& structure);
    std::size_t slotOfCaptured(Node& node);

    Tracing* const outer_;
    const bool isFunction_;
    const std::optional<Device> outerDevice_;
    const Ref<Graph> graph_;
    const Ref<Trace> trace_;
    std::optional<GraphScope> scope_;
    Values fed_;
    std::unordered_map<const Node*, std::size_t> capturedSlots_;
    std::vector<Ref<Node>> nodes_;
};

// For what has a value only while operations run at once.
void refuseWhileTracing(const Text& what);

} // namespace td::tf
