#include "engine/views/model/OpenModel.h"

#include "engine/dialects/common/LayerLog.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Variable.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"
#include "engine/views/model/ModelQuestions.h"

#include <algorithm>

namespace td::models {
namespace {

using script::Value;
using trace::NamedTensor;

void gatherLeaves(const std::string& name, const Value& value, int depthLeft, std::vector<NamedTensor>& found) {
    constexpr std::size_t mostItems = 1024;
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        found.push_back({name, value, holder->tensor()});
    } else if (depthLeft == 0 || found.size() >= mostItems) {
        return;
    } else if (const script::Values* items = script::sequenceItems(value)) {
        for (std::size_t index = 0; index < std::min(items->size(), mostItems); ++index) {
            if ((*items)[index].isObject()) {
                gatherLeaves(fmt::format("{}[{}]", name, index), (*items)[index], depthLeft - 1, found);
            }
        }
    } else if (const auto* dict = value.as<script::Dict>(); dict && dict->size() <= mostItems) {
        for (const auto& [key, item] : dict->items()) {
            gatherLeaves(fmt::format("{}[{}]", name, script::repr(key)), item, depthLeft - 1, found);
        }
    }
}

void gatherWeightsRead(const script::Scope& scope, std::vector<NamedTensor>& found) {
    for (const script::Variable* variable : scope.variables) {
        if (variable->place != script::Variable::Place::Global) {
            continue;
        }
        for (NamedTensor& leaf :
             leavesOf(script::Interpreter::current().global(variable->name), variable->name.text())) {
            const auto isIt = [&](const NamedTensor& other) { return other.value.is(leaf.value); };
            if (leaf.value.as<dialects::TensorValue>()->isTrainable() && std::ranges::none_of(found, isIt)) {
                found.push_back(std::move(leaf));
            }
        }
    }
    for (const script::Scope* inner : scope.children) {
        gatherWeightsRead(*inner, found);
    }
}

bool mayHoldData(const Value& value) {
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        return holder->tensor().rank() > 0 && !holder->isTrainable();
    }
    return std::ranges::any_of(value.type().lookupOrder(), [](const script::Type* type) {
        return type->name().ends_with("Dataset") || type->name() == "DataLoader";
    });
}

} // namespace

bool isLearnersFunction(const Value& value) {
    const auto* function = value.as<script::Function>();
    return function && !function->definition().scope->program.isLibrary();
}

std::vector<NamedTensor> weightsReadBy(const Value& function) {
    std::vector<NamedTensor> found;
    if (isLearnersFunction(function) &&
        std::ranges::count_if(function.as<script::Function>()->defaults(), &Value::isAbsent) == 1) {
        gatherWeightsRead(*function.as<script::Function>()->definition().scope, found);
    }
    return found;
}

std::vector<NamedTensor> leavesOf(const Value& value, const std::string& name) {
    std::vector<NamedTensor> found;
    gatherLeaves(name, value, 3, found);
    return found;
}

std::pair<Value, Value> asArgsAndKwargs(const script::Arguments& arguments) {
    const auto keywords = makeRef<script::Dict>();
    for (std::size_t index = 0; index < arguments.keywords.size(); ++index) {
        keywords->set(arguments.keywords[index].text(), arguments.keywordValues()[index]);
    }
    const script::ValueSpan positional = arguments.positional();
    return {script::makeTuple(script::Values(positional.begin(), positional.end())), Value(keywords)};
}

Listing listModels(const Workspace& workspace) {
    Listing listing;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        for (const auto& [name, value] : interpreter.globals()) {
            if (name.starts_with('_') || value.isAbsent()) {
                continue;
            }
            if (isModel(value) || !weightsReadBy(value).empty()) {
                listing.models.push_back({name, script::typeName(value)});
            } else if (mayHoldData(value)) {
                listing.data.push_back(name);
            }
        }
    });
    return listing;
}

OpenModel::OpenModel(script::Interpreter& interpreter, std::string name)
    : interpreter(interpreter), name(std::move(name)), value(interpreter.global(script::Name(this->name))) {
    script::Values weights;
    for (const NamedTensor& weight : weightsReadBy(value)) {
        weights.push_back(script::makeTuple({weight.name, weight.value}));
    }
    if (weights.empty() && (value.isAbsent() || !isModel(value))) {
        throw Error("NameError", Text("the workspace has no model called {}.", this->name));
    }
    if (interpreter.runtime().stager) {
        throw Error("RuntimeError", Text("a model cannot be shown while a tf.function is being traced."));
    }
    adapter = script::callMethod(interpreter.importModule("_models"), "adapter_of",
                                 {value, script::makeList(std::move(weights))});
    isTensorFlow = script::truth(script::getAttribute(adapter, "is_tensorflow"));
}

std::vector<OpenModel::Layer> OpenModel::layers() const {
    std::vector<Layer> found;
    for (const Value& pair : script::collect(script::callMethod(adapter, "layers"))) {
        const std::string path = script::str(script::getItem(pair, 0));
        found.push_back({path.empty() ? name : path, script::getItem(pair, 1)});
    }
    return found;
}

std::vector<NamedTensor> OpenModel::weightsOf(const Value& layer) const {
    std::vector<NamedTensor> found;
    for (const Value& pair : script::collect(script::callMethod(adapter, "weights_of", {layer}))) {
        std::ranges::move(leavesOf(script::getItem(pair, 1), script::str(script::getItem(pair, 0))),
                          std::back_inserter(found));
    }
    return found;
}

bool OpenModel::opens(const Value& layer) const {
    const script::Member* method = layer.type().find(script::Name(isTensorFlow ? "call" : "forward"));
    return (method && isLearnersFunction(method->value)) ||
           script::truth(script::callMethod(adapter, "is_container", {layer}));
}

Value OpenModel::callWithLastInput(const char* function, script::Values arguments) const {
    Value last;
    if (const dialects::LastInput* input = dialects::lastInputOf(value)) {
        const auto [positional, keywords] = asArgsAndKwargs({input->values, input->keywords});
        last = script::makeTuple({positional, keywords});
    }
    script::setAttribute(adapter, "training_input", dialects::trainingInputOf(value));
    arguments.insert(arguments.begin(), {adapter, last});
    return script::callMethod(interpreter.importModule("_model_inputs"), function, script::Arguments{arguments});
}

} // namespace td::models
