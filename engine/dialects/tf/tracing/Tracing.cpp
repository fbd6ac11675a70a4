#include "engine/dialects/tf/tracing/Tracing.h"

#include "engine/dialects/tf/Devices.h"
#include "engine/script/host/Review.h"
#include "engine/script/run/Stager.h"

namespace td::tf {

Tracing::Tracing(const std::string& scope)
    : outer_(current()), isFunction_(scope.empty()), outerDevice_(chosenDevice()), graph_(makeRef<Graph>()),
      trace_(makeRef<Trace>()) {
    graph_->tracing = this;
    graph_->setSeed(outer_ ? outer_->graph_->seed() : globalSeed());
    scope_.emplace(*graph_, isFunction_ ? "" : scope + "/");
}

// Latest first, so that no long chain of inputs is freed by recursion.
Tracing::~Tracing() {
    close();
    while (!nodes_.empty()) {
        nodes_.pop_back();
    }
}

Tracing* Tracing::current() {
    return isBuildingGraph() ? defaultGraph().tracing : nullptr;
}

void Tracing::close() {
    scope_.reset();
    graph_->tracing = nullptr;
}

Value Tracing::addParameter(const Spec& spec, const std::string& name, Value fed) {
    Value symbol = makeSymbol(spec, name);
    trace_->parameters.push_back(symbolIn(symbol)->slot = trace_->slotCount++);
    fed_.push_back(std::move(fed));
    return symbol;
}

bool Tracing::owns(const Value& leaf) const {
    return symbolIn(leaf) && symbolIn(leaf)->graph == graph_->number;
}

std::size_t Tracing::slotOfCaptured(Node& node) {
    if (const auto known = capturedSlots_.find(&node); known != capturedSlots_.end()) {
        return known->second;
    }
    const Tracing* home = outer_;
    while (home && !home->owns(node)) {
        home = home->outer_;
    }
    if (!home) {
        throw node.outOfScope();
    }
    captures.emplace_back(node);
    fed_.emplace_back(node);
    return capturedSlots_[&node] = trace_->parameters.emplace_back(trace_->slotCount++);
}

Value Tracing::withSlots(const Value& structure) {
    return mapStructure(structure, [this](const Value& leaf) -> Value {
        script::requireUsable(leaf);
        Node* node = symbolIn(leaf);
        if (!node) {
            return leaf.isAbsent() ? Value() : leaf;
        }
        node->isUsed = true;
        if (!node->constant.isNone()) {
            return node->constant;
        }
        return makeRef<Slot>(owns(leaf) ? node->slot : slotOfCaptured(*node));
    });
}

void Tracing::record(Node& whole, std::span<const script::Name> keywords, const Values& parts) {
    Trace::Step step{whole.operation, *sequenceItems(withSlots(whole.arguments)), {keywords.begin(), keywords.end()}};
    step.slot = whole.slot = trace_->slotCount++;
    step.partCount = parts.size();
    step.seeds = whole.seeds;
    nodes_.emplace_back(&whole);
    for (const Value& part : parts) {
        nodes_.emplace_back(symbolIn(part))->slot = trace_->slotCount++;
    }
    if (const std::optional<Device> device = chosenDevice(); device && device != outerDevice_) {
        step.device = deviceName(*device);
    }
    if (const script::Interpreter& interpreter = script::Interpreter::current();
        script::whereaboutsOf(interpreter).program) {
        step.place = script::runningPlaceOf(interpreter);
    }
    trace_->steps.push_back(std::move(step));
}

Values Tracing::emit(std::string_view path, const std::string& name, const Values& arguments, const Values& specs) {
    const Value given = makeTuple(arguments);
    const auto whole = makeRef<Node>(Node::Kind::Action, "", nodesAmong(given), nullptr);
    whole->operation = &Catalog::find(path);
    whole->arguments = given;
    whole->passesGradients = !whole->operation->has(Operation::NoGradient);
    Values parts;
    for (const Value& spec : specs) {
        parts.push_back(makeSymbol(*spec.as<Spec>(), "", {whole}));
        symbolIn(parts.back())->name = fmt::format("{}:{}", name, parts.size() - 1);
    }
    record(*whole, {}, parts);
    return parts;
}

Value Tracing::valueNow(const Value& structure) {
    const Value wanted = withSlots(structure);
    const EagerScope eager;
    return trace_->runFor(wanted, [this](std::size_t parameter) {
        const Value& fed = fed_[parameter];
        if (fed.isAbsent()) {
            throw Error("ValueError", "a Variable cannot start from a value that is not known while tracing.")
                .withHint("Make the Variable before the call, outside the function.");
        }
        return symbolIn(fed) && outer_ ? outer_->valueNow(fed) : fed;
    });
}

void Tracing::noteNewVariable() {
    if (!isFunction_) {
        return outer_->noteNewVariable();
    }
    if (!mayMakeVariables) {
        throw Error("ValueError", "a tf.function may make Variables only once, in its first call.")
            .withHint("Make Variables and optimizers outside the function. A new optimizer with momentum, or a new "
                      "Adam, needs a new tf.function.");
    }
    hasMadeVariables = true;
}

Ref<Trace> Tracing::finish(const Values& results) {
    close();
    trace_->results = *sequenceItems(withSlots(makeTuple(results)));
    return trace_;
}

void refuseWhileTracing(const Text& what) {
    if (Tracing::current()) {
        throw notSupported(Text("{} inside a tf.function or Dataset.map", what));
    }
}

} // namespace td::tf
