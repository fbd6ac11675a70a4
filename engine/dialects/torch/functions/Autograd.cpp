#include "engine/autograd/Node.h"
#include "engine/dialects/torch/advice/GradientAdvice.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/CutHints.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <algorithm>
#include <map>

namespace td::torch {
namespace {

// A tensor, or a list or tuple of tensors and Nones. None alone gives none.
std::vector<Tensor> oneOrManyTensors(const Call& c, Call::Key key) {
    if (!c.has(key)) {
        return {};
    }
    std::vector<Tensor> tensors;
    for (const Value& item : tensorIn(c[key]) ? Values{c[key]} : script::collect(c[key])) {
        if (!tensorIn(item) && !item.isNone()) {
            throw c.wrongType(key, "a tensor or a list of tensors");
        }
        tensors.push_back(item.isNone() ? Tensor() : *tensorIn(item));
    }
    return tensors;
}

std::vector<Tensor> presentTensors(const Call& c, Call::Key key) {
    std::vector<Tensor> tensors = oneOrManyTensors(c, key);
    if (tensors.empty() ||
        !std::all_of(tensors.begin(), tensors.end(), [](const Tensor& each) { return bool(each); })) {
        throw c.wrongType(key, "a tensor or a list of tensors");
    }
    return tensors;
}

ops::BackwardOptions backwardOptions(const Call& c) {
    const bool createGraph = c.boolean("create_graph");
    return {.retainGraph = c.has("retain_graph") ? c.boolean("retain_graph") : createGraph, .createGraph = createGraph};
}

Value runBackward(Call& c) {
    const std::vector<Tensor> inputs = c.has("inputs") ? presentTensors(c, "inputs") : std::vector<Tensor>();
    if (const Tensor* output = tensorIn(c[0])) {
        ops::backward({*output}, oneOrManyTensors(c, 1), backwardOptions(c), inputs);
    } else {
        ops::backward(presentTensors(c, 0), oneOrManyTensors(c, 1), backwardOptions(c), inputs);
    }
    return Value::noneBecause([](const std::string& name) {
        return Text("{} is None, which is what backward() returns. Call it on a line of its own; the gradients go into "
                    "each .grad.",
                    name);
    });
}

Value gradientsOfInputs(Call& c) {
    ops::BackwardOptions options = backwardOptions(c);
    options.allowUnused = c.boolean("allow_unused");
    return tensorTuple(ops::gradients(presentTensors(c, "outputs"), presentTensors(c, "inputs"),
                                      oneOrManyTensors(c, "grad_outputs"), options));
}

// no_grad and its kin: for a `with` block, or as a function's decorator.
class GradModeSwitch final : public script::Object {
public:
    static const Type scriptType;

    // With `atOnce` the mode changes now, and only a `with` block or decorating changes it back.
    GradModeSwitch(bool enabled, bool atOnce) : Object(scriptType), enabled_(enabled) {
        if (atOnce) {
            enter();
            state_.edit(*this).enteredEarly = true;
        }
    }

    Value enter() override {
        State& state = state_.edit(*this);
        if (!std::exchange(state.enteredEarly, false)) {
            state.earlier = state.earlier << 1 | autograd::Mode::current().gradEnabled();
        }
        autograd::Mode::current().setGradEnabled(enabled_);
        return {};
    }

    void exit() override {
        State& state = state_.edit(*this);
        autograd::Mode::current().setGradEnabled((state.earlier & 1) != 0);
        state.earlier >>= 1;
    }

    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override {
        if (arguments.values.size() != 1 || !script::isCallable(arguments.values[0])) {
            throw Error("TypeError", "this switches gradients for a `with` block, or decorates one function.");
        }
        if (std::exchange(state_.edit(*this).enteredEarly, false)) {
            exit();
        }
        return decorated(arguments.values[0], enabled_);
    }
    script::Recipe recipe() const override { return {"torch.grad_mode", {enabled_}}; }

    static Value decorated(const Value& function, bool enabled) {
        const auto switched = [function, enabled](Call& c) {
            const Restorer restorer;
            autograd::Mode::current().setGradEnabled(enabled);
            return script::call(function, c.arguments());
        };
        return script::makeFunction("decorated", "*args, **kwargs", switched,
                                    {"torch.grad_mode.function", {function, enabled}});
    }

private:
    struct State {
        std::uint64_t earlier = 0; // a bit for each block that is open
        bool enteredEarly = false;
    };
    struct Restorer {
        ~Restorer() { autograd::Mode::current().setGradEnabled(earlier); }
        bool earlier = autograd::Mode::current().gradEnabled();
    };

    bool enabled_;
    Journaled<State> state_;
};

const Type GradModeSwitch::scriptType{"torch.autograd.grad_mode.no_grad"};

const script::Maker gradModeMakers[] = {
    {"torch.grad_mode",
     [](const script::RecipeParts& parts) -> Value { return makeRef<GradModeSwitch>(parts.flag(0), false); }},
    {"torch.grad_mode.function",
     [](const script::RecipeParts& parts) { return GradModeSwitch::decorated(parts[0], parts.flag(1)); }},
};

// `@torch.no_grad` works without brackets too.
Value switchOrDecorate(const Value& function, bool enabled) {
    const Value mode = makeRef<GradModeSwitch>(enabled, false);
    return script::isCallable(function) ? script::call(mode, {function}) : mode;
}

void defineGradModes(ModuleBuilder& module) {
    module.function(
        "no_grad", "function=None, /", [](Call& c) { return switchOrDecorate(c[0], false); },
        "Stops recording operations for gradients, inside a with block.");
    module.function(
        "enable_grad", "function=None, /", [](Call& c) { return switchOrDecorate(c[0], true); },
        "Records operations for gradients again, inside a with block.");
    module.function(
        "inference_mode", "mode=True", [](Call& c) { return switchOrDecorate(c[0], !script::truth(c[0])); },
        "Stops recording operations for gradients, as no_grad does.");
    module.function(
        "set_grad_enabled", "mode", [](Call& c) -> Value { return makeRef<GradModeSwitch>(c.boolean(0), true); },
        "Switches the recording of operations on or off.");
}

void defineAutogradModule(ModuleBuilder& module) {
    defineGradModes(module);
    module.function("backward", "tensors, grad_tensors=None, retain_graph=None, create_graph=False, *, inputs=None",
                    runBackward, "Adds the gradients of these tensors to the .grad of the leaves.");
    module.function("grad",
                    "outputs, inputs, grad_outputs=None, retain_graph=None, create_graph=False, !only_inputs=True, "
                    "allow_unused=None, !is_grads_batched=False, !materialize_grads=False",
                    gradientsOfInputs, "Returns the gradients of outputs with respect to inputs, leaving .grad alone.");
    module.function(
        "Variable", "data, requires_grad=False",
        [](Call& c) {
            const Tensor tensor = autograd::detach(tensorArgument(c, 0));
            autograd::setRequiresGrad(tensor, c.boolean(1));
            return wrap(tensor);
        },
        "The older way to ask for gradients; it gives a plain tensor.");
    module.lacks("detect_anomaly forward_ad Function functional gradcheck graph profiler set_detect_anomaly");
}

// A tensor's grad_fn.
class GraphNode final : public script::Object {
public:
    static const Type scriptType;

    explicit GraphNode(autograd::Node& node) : Object(typeNamed(node.name)), node(&node) {}

    const Ref<autograd::Node> node;

private:
    // Each name is a class of its own in PyTorch. Like the names, these are kept for the life of the process.
    static const Type& typeNamed(const char* name) {
        static std::mutex guard;
        static std::map<std::string, Type> types;
        const std::lock_guard lock(guard);
        return types.try_emplace(name, name, Type::Definition(), &scriptType).first->second;
    }
};

Value earlierNodes(Call& c) {
    Values pairs;
    for (const autograd::Edge& edge : c.self<GraphNode>().node->inputs) {
        pairs.push_back(makeTuple({edge.node ? Value(makeRef<GraphNode>(*edge.node)) : Value(), 0}));
    }
    return makeTuple(std::move(pairs));
}

void defineGraphNode(TypeBuilder& type) {
    type.method("name", "self", [](Call& c) -> Value { return c[0].type().name(); });
    type.property("next_functions", earlierNodes);
    type.lacks("metadata register_hook variable");
}

const Type GraphNode::scriptType{"torch.autograd.graph.Node", defineGraphNode};

Value gradFnOf(Call& c) {
    const Tensor& tensor = tensorArgument(c, 0);
    return autograd::isLeaf(tensor) ? Value() : Value(makeRef<GraphNode>(*autograd::nodeOf(tensor)));
}

Value changeRequiresGrad(Call& c) {
    if (!c[1].isBool()) {
        throw Error("RuntimeError", Text("requires_grad must be True or False, not a {}.", script::typeName(c[1])));
    }
    autograd::setRequiresGrad(tensorArgument(c, 0), c[1].asBool());
    return c[0];
}

Value replaceData(Call& c) {
    const Tensor& target = tensorArgument(c, 0);
    const Tensor& data = tensorArgument(c, 1);
    if (autograd::requiresGrad(target) && !isInexact(data.dtype())) {
        throw Error("RuntimeError",
                    Text("a tensor that requires a gradient cannot hold {} data.", nameOf(data.dtype())));
    }
    ops::checkTrainingStep(target);
    target.rebind(data);
    return {};
}

void defineGradientProperties(TypeBuilder& type) {
    type.property(
        "requires_grad", [](Call& c) -> Value { return autograd::requiresGrad(tensorArgument(c, 0)); },
        changeRequiresGrad, "Whether operations on the tensor are recorded for gradients.");
    type.property(
        "grad", [](Call& c) { return gradientOrReason(tensorArgument(c, 0)); },
        [](Call& c) -> Value {
            autograd::setGrad(tensorArgument(c, 0), optionalTensor(c, 1));
            return {};
        },
        "The gradient that backward() has added up, or None.");
    type.property(
        "data",
        [](Call& c) {
            const Tensor& tensor = tensorArgument(c, 0);
            return wrap(ops::markCut(tensor, Cut::Detached, autograd::detach(tensor)));
        },
        replaceData, "The same memory, cut off from the gradient graph.");
    type.property("grad_fn", gradFnOf, {}, "The recorded operation that made the tensor, or None.");
    type.property(
        "is_leaf", [](Call& c) -> Value { return autograd::isLeaf(tensorArgument(c, 0)); }, {},
        "Whether no recorded operation made the tensor.");
    type.property("retains_grad", [](Call& c) -> Value { return autograd::retainsGrad(tensorArgument(c, 0)); });
}

} // namespace

void defineAutograd(ModuleBuilder& module) {
    defineGradModes(module);
    module.function(
        "is_grad_enabled", "", [](Call&) -> Value { return autograd::Mode::current().gradEnabled(); },
        "Whether operations are being recorded for gradients.");
    module.submodule("autograd", defineAutogradModule);
}

void defineGradientMembers(TypeBuilder& type) {
    defineGradientProperties(type);
    type.method("backward", "self, gradient=None, retain_graph=None, create_graph=False, inputs=None", runBackward,
                "Adds the gradient of this tensor to the .grad of the leaves that it came from.");
    type.method("requires_grad_", "self, requires_grad=True", changeRequiresGrad,
                "Starts, or stops, recording operations on the tensor.");
    type.method(
        "retain_grad", "self",
        [](Call& c) -> Value {
            autograd::retainGrad(tensorArgument(c, 0));
            return {};
        },
        "Makes a tensor that is no leaf keep its gradient too.");
    type.method(
        "detach_", "self",
        [](Call& c) {
            autograd::detachInPlace(tensorArgument(c, 0));
            return c[0];
        },
        "Cuts the tensor off from the gradient graph.");
}

} // namespace td::torch
