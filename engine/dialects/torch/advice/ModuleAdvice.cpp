#include "engine/dialects/torch/advice/ModuleAdvice.h"

#include "engine/autograd/Autograd.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::torch {
namespace {

// What the latest call of parameters() found wrong, for an optimiser that then gets none.
struct LatestListing final : Counted {
    Text fault;
};

// The layers with weights that are made while the forward of a script's class runs.
class ForwardInProgress {
public:
    ForwardInProgress() : outer_(std::exchange(innermost, this)) {}
    ~ForwardInProgress() { innermost = outer_; }
    ForwardInProgress(const ForwardInProgress&) = delete;
    ForwardInProgress& operator=(const ForwardInProgress&) = delete;

    static inline constinit thread_local ForwardInProgress* innermost = nullptr;
    Values layersMade;

private:
    ForwardInProgress* outer_;
};

Value runScriptedForward(ModuleObject& module, Name forward, const script::Arguments& arguments) {
    const ForwardInProgress running;
    Value result = script::callMethod(&module, forward, arguments);
    for (const Value& layer : running.layersMade) {
        if (layer.object()->referenceCount() == 1) {
            ops::noteMistake(
                Mistake::Kind::UntrainedLayers,
                Text("{}.forward makes a new {} at each call, with new random weights that are never trained.",
                     module.type().name(), script::typeName(layer)),
                Text("Make the layer once, as an attribute in __init__, and only call it in forward."));
        }
    }
    if (result.isNone() && !result.noneReason()) {
        return Value::noneBecause([](const std::string& name) {
            return Text("{} is None because the model's forward returned nothing. End forward with a return statement.",
                        name);
        });
    }
    return result;
}

// Tensors inside a module have no names in the script, and must not borrow those of others of their shape.
void nameInnerOperands(Error& error, const ModuleObject& module, const script::Arguments& arguments) {
    const Tensor* input = arguments.values.empty() ? nullptr : tensorIn(arguments.values[0]);
    const bool isAboutDTypes = std::string_view(error.message.pattern()).ends_with("needs them to have one dtype.");
    for (Operand& operand : error.operands) {
        if (isAboutDTypes && &operand == &error.operands.front() && input && operand.dtype == nameOf(input->dtype())) {
            operand.identity = input->body(); // the layers before handed its dtype on
        }
        if (operand.role.empty()) {
            operand.role = input && operand.identity == input->body() ? Text("the input of {}", module.type().name())
                                                                      : Text("a tensor");
        }
        for (const auto& [name, parameter] : module.own(ModuleObject::Part::Parameters)) {
            const bool isViewOfWeight = isAboutDTypes && &operand != &error.operands.front() && name == "weight" &&
                                        operand.dtype == nameOf(tensorIn(parameter)->dtype());
            if (isViewOfWeight || operand.identity == tensorIn(parameter)->body()) {
                operand.role = Text("the layer's {}", name);
            }
        }
    }
}

// The script's own method that is nearly called `wanted`, underscores aside.
std::string methodResembling(const Type& type, std::string_view wanted) {
    for (const std::string& stored : script::attributeNames(type)) {
        const std::string name =
            stored.starts_with('_' + type.name() + "__") ? stored.substr(type.name().size() + 1) : stored;
        std::string bare = name;
        std::erase(bare, '_');
        if (!ModuleObject::scriptType.find(name) &&
            (bare == wanted || !script::spellingHint(bare, {std::string(wanted)}).empty())) {
            return name;
        }
    }
    return {};
}

bool isAmongEntries(const Value& value, const std::vector<ModuleObject::Entry>& entries) {
    return std::ranges::any_of(entries, [&](const ModuleObject::Entry& entry) { return entry.value.is(value); });
}

// A weight, or a layer with weights, that parameters() has not found.
bool isLeftOut(const Value& value, const std::vector<ModuleObject::Entry>& listed, int depthLeft = 2) {
    constexpr std::size_t mostItemsSeen = 4;
    if (const Tensor* tensor = tensorIn(value)) {
        return autograd::requiresGrad(*tensor) && autograd::isLeaf(*tensor) && !isAmongEntries(value, listed);
    }
    if (auto* module = value.as<ModuleObject>()) {
        return std::ranges::any_of(module->modules(), [&](const ModuleObject::Entry& inner) {
            return std::ranges::any_of(
                inner.value.as<ModuleObject>()->own(ModuleObject::Part::Parameters),
                [&](const ModuleObject::Entry& weight) { return isLeftOut(weight.value, listed); });
        });
    }
    const auto inside = [&](const Value& item) { return depthLeft > 0 && isLeftOut(item, listed, depthLeft - 1); };
    if (const Values* items = script::sequenceItems(value)) {
        return std::ranges::any_of(std::span(*items).first(std::min(items->size(), mostItemsSeen)), inside);
    }
    const auto* dict = value.as<Dict>();
    return dict && dict->size() <= 64 &&
           std::ranges::any_of(dict->items(), [&](const auto& item) { return inside(item.second); });
}

// The remedy for the first attribute whose weights are left out, which is also noted; or empty.
Text noteWeightsLeftOut(ModuleObject& root, const std::vector<ModuleObject::Entry>& parameters) {
    for (const auto& [path, module] : root.modules()) {
        if (!isLearnersClass(module.type())) {
            continue;
        }
        for (const auto& [name, value] : module.as<ModuleObject>()->attributes()) {
            if (value.as<ModuleObject>() || script::isInstance(value, TensorObject::parameterType) ||
                !isLeftOut(value, parameters)) {
                continue;
            }
            Text remedy =
                tensorIn(value)
                    ? Text("self.{0} is a plain tensor. Make it a parameter: self.{0} = nn.Parameter(...)", name.text())
                    : Text("self.{} is a plain {}. Keep layers in an nn.ModuleList or nn.ModuleDict, and weights in an "
                           "nn.ParameterList.",
                           name.text(), script::typeName(value));
            ops::noteMistake(Mistake::Kind::UntrainedLayers,
                             Text("parameters() leaves out the weights in self.{} of {}. An optimiser made from it "
                                  "does not train them, and state_dict() does not save them.",
                                  name.text(), script::typeName(module)),
                             remedy);
            return remedy;
        }
    }
    return {};
}

} // namespace

Value runForward(ModuleObject& module, const script::Arguments& arguments) {
    static const Name forward("forward");
    try {
        return isLearnersClass(module.type()) ? runScriptedForward(module, forward, arguments)
                                              : script::callMethod(&module, forward, arguments);
    } catch (Error& error) {
        if (error.trace.empty()) {
            nameInnerOperands(error, module, arguments);
        }
        throw;
    }
}

bool wasMadeFromTensor(const ModuleObject& layer) {
    return !isLearnersClass(layer.type()) &&
           std::ranges::any_of(layer.attributes(), [](const Instance::Attribute& setting) {
               return tensorIn(setting.value) && tensorIn(setting.value)->rank() > 0 &&
                      script::isAmong(
                          setting.name.text(),
                          "inplace dim start_dim p negative_slope alpha approximate beta min_val kernel_size");
           });
}

Text layerAsFunctionHint(const Type& layer) {
    if (layer.qualifiedName().find(".activation.") != std::string::npos || layer.name() == "Flatten") {
        return Text("nn.{0}(x) makes a layer, and computes nothing. Make the layer first, then call it: nn.{0}({1})(x)",
                    layer.name(), layer.name().ends_with("Softmax") ? "dim=1" : "");
    }
    return Text("{0} is a class. Make one from its settings, once, and then call that with the tensor: layer = "
                "{0}(...), then layer(x).",
                layer.name());
}

void reviewNewLayer(ModuleObject& layer) {
    constexpr std::size_t mostFollowed = 16;
    if (wasMadeFromTensor(layer)) {
        ops::noteMistake(Mistake::Kind::LayerAsFunction,
                         Text("This gives {} a tensor in place of a setting.", layer.type().name()),
                         layerAsFunctionHint(layer.type()));
    }
    if (ForwardInProgress* running = ForwardInProgress::innermost;
        running && running->layersMade.size() < mostFollowed && !layer.own(ModuleObject::Part::Parameters).empty()) {
        running->layersMade.emplace_back(layer);
    }
}

Text misspeltInitHint(const Type& type) {
    static const Name init("__init__");
    if (!isLearnersClass(type) || type.findOwn(init)) {
        return {};
    }
    const std::string name = methodResembling(type, "init");
    return name.empty()
               ? Text()
               : Text("{} has a method {}, which never runs. Spell it __init__, with two underscores on each side.",
                      type.name(), name);
}

Text missingForwardHint(const Value& module) {
    const Type& type = module.type();
    if (type.name() == "ModuleList") {
        return "A ModuleList only holds its layers. Call them one by one in a loop, or use nn.Sequential(*layers), "
               "which does that.";
    }
    if (!isLearnersClass(type) && &type != &ModuleObject::scriptType) {
        return Text("A {} only holds its items. Pick one with square brackets, and use that.", type.name());
    }
    const std::string name = methodResembling(type, "forward");
    return name.empty() ? Text("Define forward(self, x) in the class, indented as __init__ is.")
                        : Text("The class has a method {}. Spell it forward.", name);
}

void reviewParameters(ModuleObject& root, const std::vector<ModuleObject::Entry>& parameters) {
    Text fault = noteWeightsLeftOut(root, parameters);
    const auto learns = [](const ModuleObject::Entry& entry) { return autograd::requiresGrad(*tensorIn(entry.value)); };
    if (!parameters.empty()) {
        fault = std::ranges::any_of(parameters, learns)
                    ? Text()
                    : Text("All the model's parameters are frozen. Set requires_grad back to True on those that are to "
                           "learn, such as the last layer's.");
    } else if (fault.empty()) {
        fault = misspeltInitHint(root.type());
        if (fault.empty()) {
            fault = Text("{} has no layer with weights among its attributes. Make each one in __init__, as in self.fc "
                         "= nn.Linear(...).",
                         root.type().name());
        }
    }
    script::Interpreter::current().state<LatestListing>().fault = std::move(fault);
}

Text noParametersHint(const Value& given) {
    if (const Text& fault = script::Interpreter::current().state<LatestListing>().fault; !fault.empty()) {
        return fault;
    }
    return script::sequenceItems(given)
               ? Text("The list is empty. Give it model.parameters(), or the tensors to learn.")
               : Text("What parameters() returns can be read only once, and a filter may let nothing through. Call "
                      "model.parameters() again here.");
}

} // namespace td::torch
