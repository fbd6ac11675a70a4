#include "engine/dialects/tf/graph/Session.h"

#include "engine/autograd/CellSample.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/training/Variable.h"

#include <algorithm>

namespace td::tf {

// The values of a graph's Variables, from one run to the next.
class Session final : public script::Object {
public:
    static const Type scriptType;

    struct State {
        std::map<std::uint64_t, Value> variables;
        bool closed = false;
    };

    explicit Session(Graph& graph) : Object(scriptType), graph(&graph) {}

    State& edit() { return state.edit(*this); }

    Value enter() override;
    void exit() override;

    const Ref<Graph> graph;
    const std::uint64_t drawSite = newDrawSite();
    Journaled<State> state;
};

namespace {

struct DefaultSessions final : Counted {
    std::vector<Ref<Session>>& edit() { return stack.edit(*this); }

    Journaled<std::vector<Ref<Session>>> stack;
};

struct LatestRun final : Counted {
    struct State {
        std::uint64_t graph = 0;
        std::map<std::uint64_t, Value> fed; // by the order of the node
        std::map<std::uint64_t, Value> variables;
    };

    void remember(const Session& session, const Run& run, const std::vector<const Node*>& fedNodes) {
        State& latest = state.edit(*this);
        if (std::exchange(latest.graph, session.graph->number) != session.graph->number) {
            latest.fed.clear();
        }
        for (const Node* node : fedNodes) {
            latest.fed[node->order] = run.valueOf(*node);
        }
        latest.variables = session.state->variables;
    }

    Journaled<State> state;
};

// Its options choose devices and threads, never a result.
const Type configType{
    "tensorflow.core.protobuf.config_pb2.ConfigProto", [](TypeBuilder& type) {
        type.constructor(
            "*, allow_soft_placement=True, log_device_placement=False, intra_op_parallelism_threads=0, "
            "inter_op_parallelism_threads=0, !gpu_options=None, !device_count=None",
            [](Call&) -> Value { return makeRef<script::Object>(configType); }, "Accepted as a Session's config.");
        type.lacks("gpu_options");
    }};

Value openSession(Call& c) {
    if (c.has("config") && !script::isInstance(c["config"], configType)) {
        throw c.wrongType("config", "a ConfigProto");
    }
    Graph* graph = c.optionalObject<Graph>("graph");
    return makeRef<Session>(graph ? *graph : defaultGraph());
}

Value closeSession(Call& c) {
    Session& session = c.self<Session>();
    session.edit() = {{}, true};
    std::erase(stateOf<DefaultSessions>().edit(), Ref<Session>(&session));
    return {};
}

Value sessionScope(Call& c) {
    const Ref<Session> session = &c.self<Session>();
    return makeScope([session]() -> Value { return stateOf<DefaultSessions>().edit().emplace_back(session); },
                     [session] { std::erase(stateOf<DefaultSessions>().edit(), session); });
}

void defineSession(TypeBuilder& type) {
    type.constructor("!target='', graph=None, config=None", openSession,
                     "Runs a graph, and keeps its Variables' values.");
    type.method(
        "run", "self, fetches, feed_dict=None, !options=None, !run_metadata=None",
        [](Call& c) { return runInSession(c[0], c[1], c[2]); },
        "Computes some of the graph's tensors, as NumPy values.");
    type.method("close", "self", closeSession, "Frees the Variables' values.");
    type.method("as_default", "self", sessionScope, "For `with`: makes x.eval() use this Session.");
    type.property("graph", [](Call& c) -> Value { return c.self<Session>().graph; });
    type.lacks("graph_def list_devices make_callable partial_run");
}

const Node& nodeOfSession(const Session& session, const Value& value) {
    const Node* node = value.as<Node>();
    if (value.as<script::Str>()) {
        throw notSupported(Text("Fetching or feeding a tensor by its name"));
    }
    if (!node) {
        throw Error(eagerIn(value) ? "RuntimeError" : "TypeError",
                    Text("a Session runs the tensors and operations of a graph, not {}.", script::typeName(value)))
            .withHint("Make them inside `with graph.as_default():`. An eager tensor already has its value: x.numpy().");
    }
    if (node->graph != session.graph->number) {
        throw Error("ValueError", Text("{} is not in this Session's graph.", node->name));
    }
    return *node;
}

Session& chosenSession(const Value& given) {
    if (Session* session = given.as<Session>()) {
        return *session;
    }
    const std::vector<Ref<Session>>& open = *stateOf<DefaultSessions>().stack;
    if (!given.isNone() || open.empty()) {
        throw Error("ValueError", "there is no Session to run this in.")
            .withHint("Put it inside `with tf.compat.v1.Session() as sess:`, or pass session=sess.");
    }
    return *open.back();
}

// Whether the run does nothing with the Variable but assign it, which needs no earlier value.
bool isOnlyAssigned(const Node& variable, const std::vector<Node*>& needed, const std::vector<Ref<Node>>& fetches) {
    const auto leavesUnread = [&](const Node* node) {
        const bool assignsIt = node->operation && std::string_view(node->operation->nodeName) == "AssignVariableOp" &&
                               !node->inputs.empty() && node->inputs[0].get() == &variable &&
                               std::ranges::count(leavesOf(node->arguments), &variable,
                                                  [](const Value& leaf) { return leaf.as<Node>(); }) == 1;
        return assignsIt || std::ranges::count(node->inputs, &variable, &Ref<Node>::get) == 0;
    };
    return std::ranges::count(fetches, &variable, &Ref<Node>::get) == 0 && std::ranges::all_of(needed, leavesUnread);
}

} // namespace

const Type Session::scriptType{"tensorflow.python.client.session.Session", defineSession};

Value Session::enter() {
    enterGraph(*graph);
    return stateOf<DefaultSessions>().edit().emplace_back(this);
}

void Session::exit() {
    script::callMethod(this, "close");
    leaveGraph();
}

Run::~Run() {
    for (const auto& [node, tape] : tapes_) {
        if (tape->isRecording()) {
            tape->stop();
        }
    }
}

void Run::feed(const Node& node, const Value& value) {
    if (value.as<Node>() || eagerIn(value) || node.kind == Node::Kind::Action) {
        throw Error("TypeError", "a feed_dict gives tensors their values as numbers, lists or NumPy arrays.");
    }
    const Dense dense = node.elements.isText ? toDense(value, node.elements)
                                             : Dense(ops::clone(numpy::toArray(value, node.elements.dtype)));
    if (!areCompatible(node.shape, dense.tensor.shape())) {
        throw Error("ValueError", Text("cannot feed a value of shape {} to {}, which has shape {}.",
                                       shapeText(dense.tensor.shape()), node.name, shapeText(node.shape)));
    }
    values_[&node] = wrap(dense);
}

void Run::compute(const std::vector<Ref<Node>>& fetches) {
    const std::vector<Node*> needed =
        withInputs(fetches, [this](const Node& node) { return !values_.contains(&node); });
    for (const Node* node : needed) {
        if (!node->differentiatedBy.empty()) {
            (tapes_[node] = makeRef<autograd::Tape>(false, false))->start();
        }
    }
    std::map<const Node*, Value> unassigned; // the Session gets each once its assignment has run
    for (const Node* node : needed) {
        throwIfStopped();
        current_ = node;
        const auto fed = values_.find(node);
        if (fed != values_.end()) {
            keep(*node, fed->second);
        } else if (node->initializer && !session_.state->variables.contains(node->initializer->order) &&
                   isOnlyAssigned(*node, needed, fetches)) {
            unassigned[node] = makeVariable(toDense(node->samples[0]), node->name, node->trainable);
            keep(*node, unassigned[node]);
        } else {
            keep(*node, node->compute(*this));
        }
        if (auto assigned = unassigned.extract(node->inputs.empty() ? nullptr : node->inputs[0].get())) {
            setVariable(assigned.key()->initializer->order, assigned.mapped());
        }
    }
}

void Run::keep(const Node& node, Value value) {
    const Eager* eager = eagerIn(value);
    if (eager && eager->variable && node.kind == Node::Kind::Tensor) {
        value = wrap(toDense(value)); // an assignment gives the values of that moment
    }
    for (const auto& [gradient, tape] : tapes_) {
        if (std::ranges::count(gradient->differentiatedBy, &node, &Ref<Node>::get) > 0) {
            tape->watch(eagerIn(value)->dense.tensor);
        }
    }
    values_[&node] = std::move(value);
}

std::uint64_t Run::drawSite() const {
    return DrawSite::within(session_.drawSite, current_->order);
}

Value Run::variable(std::uint64_t key) const {
    const auto found = session_.state->variables.find(key);
    if (found == session_.state->variables.end()) {
        throw Error("FailedPreconditionError",
                    Text("the Variable {} has no value yet in this Session.", current_->name))
            .withHint("First run sess.run(tf.compat.v1.global_variables_initializer()).");
    }
    return found->second;
}

void Run::setVariable(std::uint64_t key, Value variable) {
    session_.edit().variables[key] = std::move(variable);
}

Value runInSession(const Value& given, const Value& fetches, const Value& feeds) {
    Session& session = chosenSession(given);
    if (session.state->closed) {
        throw Error("RuntimeError", "this Session is closed.");
    }
    for (const Value& fetch : leavesOf(fetches)) {
        nodeOfSession(session, fetch);
    }
    const EagerScope eager;
    Run run(session);
    std::vector<const Node*> fed;
    if (!feeds.isNone()) {
        const auto pairs = makeRef<script::Dict>();
        pairs->update(feeds);
        for (const auto& [key, value] : pairs->items()) {
            run.feed(*fed.emplace_back(&nodeOfSession(session, key)), value);
        }
    }
    run.compute(nodesAmong(fetches));
    if (autograd::CellSample::areWanted()) {
        stateOf<LatestRun>().remember(session, run, fed);
    }
    return mapStructure(fetches, [&](const Value& fetch) {
        const Node& node = *fetch.as<Node>();
        return node.kind == Node::Kind::Action ? Value() : toNumPy(eagerIn(run.valueOf(node))->dense);
    });
}

Value replayNode(const Node& node, const std::vector<std::pair<const Node*, Value>>& inputs) {
    const LatestRun::State& latest = *stateOf<LatestRun>().state;
    if (const auto fed = latest.fed.find(node.order); node.isPlaceholder && fed != latest.fed.end()) {
        return fed->second;
    }
    const auto session = makeRef<Session>(defaultGraph());
    session->edit().variables = latest.variables;
    const EagerScope eager;
    Run run(*session);
    for (const auto& [input, value] : inputs) {
        run.give(*input, value);
    }
    run.compute({Ref<Node>(const_cast<Node*>(&node))});
    return run.valueOf(node);
}

void addSessions(ModuleBuilder& module) {
    module.type(configType);
    module.type(Session::scriptType);
    module.function(
        "InteractiveSession", "!target='', graph=None, config=None",
        [](Call& c) -> Value { return stateOf<DefaultSessions>().edit().emplace_back(openSession(c).as<Session>()); },
        "A Session that x.eval() uses without a `with`.");
}

} // namespace td::tf
