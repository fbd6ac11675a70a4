#include "engine/dialects/torch/advice/ModuleAdvice.h"
#include "engine/script/values/objects/Descriptors.h"

#include <algorithm>
#include <array>

namespace td::torch {
namespace {

bool holdsWeights(const Value& value) {
    const auto* dict = value.as<Dict>();
    return dict && dict->size() > 0 && dict->size() < 10'000 &&
           std::ranges::any_of(
               dict->items(),
               [](const auto& item) { return tensorIn(item.second) || item.second.template as<Dict>(); });
}

// Whether the error says that a value of this type was the wrong thing.
bool complainsOf(const Error& error, const Value& value) {
    return error.message.worded().find(script::typeName(value)) != std::string::npos;
}

bool lacksWhatModelsHave(const Error& error) {
    const std::string message = error.message.worded();
    const auto lacks = [&](const char* name) { return message.ends_with(fmt::format("attribute '{}'.", name)); };
    return message.ends_with("not callable.") ||
           std::ranges::any_of(std::array{"eval", "train", "to", "parameters", "state_dict", "load_state_dict"}, lacks);
}

Text hintForClass(const Error& error, const Type& type, bool isReceiver, bool involvesTensor) {
    const bool hasTooMany =
        error.className == "TypeError" && error.message.worded().find("at most") != std::string::npos;
    if (Text misspelt = misspeltInitHint(type); hasTooMany && !misspelt.empty()) {
        return misspelt;
    }
    if (!type.derivesFrom(ModuleObject::scriptType) || type.qualifiedName().find(".loss.") != std::string::npos) {
        return {};
    }
    if (involvesTensor && !isReceiver && !isLearnersClass(type)) {
        return layerAsFunctionHint(type);
    }
    const bool lacksSelf = isReceiver && error.message.worded().find("self") != std::string::npos;
    return lacksSelf || (involvesTensor && hasTooMany)
               ? Text("{0} is the class, not a model. Make one first, and use that: model = {0}()", type.name())
               : Text();
}

Text hintForValue(const Error& error, const script::Involved& involved) {
    const auto& [source, value] = involved;
    if (const auto* module = value.as<ModuleObject>()) {
        if (wasMadeFromTensor(*module)) {
            return Text("{} is a layer, not a tensor. {}", source, layerAsFunctionHint(module->type()));
        }
        return error.className == "AttributeError" ? misspeltInitHint(module->type()) : Text();
    }
    if (value.type().name() == "_IncompatibleKeys") {
        return Text("{} is the report that load_state_dict returns. It changes the model in place, so call "
                    "model.load_state_dict(...) without assigning the result.",
                    source);
    }
    if (holdsWeights(value) && lacksWhatModelsHave(error)) {
        return Text(
            "{} is a dict of saved values, not a model. Build the model, then give the weights to its load_state_dict.",
            source);
    }
    if (value.type().qualifiedName().starts_with("torch.return_types.") && value.type().find("indices")) {
        return Text("{0} is a pair. Take {0}.values for the values, or {0}.indices for their positions.", source);
    }
    if (value.isFloat() && error.message.worded().ends_with("'backward'.")) {
        return Text("{} is a plain number, as item() gives. Call backward() on the tensor itself, and use item() only "
                    "to show it.",
                    source);
    }
    if (value.as<script::BoundMethod>() && (error.hint.empty() || error.className == "AttributeError")) {
        return Text("{0} is a method. Call it: {0}()", source);
    }
    return {};
}

} // namespace

void adviseOnMixUps(Error& error, std::span<const script::Involved> involved) {
    const bool involvesTensor = std::ranges::any_of(involved, [](const script::Involved& each) {
        return tensorIn(each.value) && tensorIn(each.value)->rank() > 0;
    });
    for (const script::Involved& each : involved) {
        Text hint;
        if (const Type* type = each.value.as<Type>()) {
            hint = hintForClass(error, *type, involved.back().source.starts_with(each.source + '.'), involvesTensor);
        } else if (complainsOf(error, each.value)) {
            hint = hintForValue(error, each);
        }
        if (!hint.empty()) {
            error.hint = std::move(hint);
            return;
        }
    }
}

} // namespace td::torch
