#include "engine/dialects/torch/advice/WeightAdvice.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>

namespace td::torch {
namespace {

std::uint32_t snapshotVersionOf(const Tensor& tensor) {
    return static_cast<std::uint32_t>(tensor.storage().version() + 1);
}

bool wasTrainedSince(const Value& saved, int depthLeft) {
    if (const Tensor* tensor = tensorIn(saved)) {
        return tensor->snapshotVersion() != 0 && tensor->snapshotVersion() != snapshotVersionOf(*tensor) &&
               tensor->storage().content() == Content::Trained;
    }
    const auto* dict = saved.as<Dict>();
    return dict && depthLeft > 0 && std::ranges::any_of(dict->items(), [&](const auto& item) {
               return wasTrainedSince(item.second, depthLeft - 1);
           });
}

std::size_t sharedKeyCount(const Dict& own, const Dict& given) {
    return std::ranges::count_if(own.items(), [&](const auto& item) { return given.find(item.first) != nullptr; });
}

// What each key of `longer` has before a key of `shorter`, such as "module."; empty unless that makes all the keys
// match.
std::string commonPrefix(const Dict& longer, const Dict& shorter) {
    if (longer.size() != shorter.size() || longer.size() == 0) {
        return {};
    }
    const std::string first = script::str(longer.items().front().first);
    for (std::size_t dot = first.find('.'); dot != std::string::npos; dot = first.find('.', dot + 1)) {
        std::string prefix = first.substr(0, dot + 1);
        if (std::ranges::all_of(shorter.items(), [&](const auto& item) {
                return longer.find(prefix + script::str(item.first)) != nullptr;
            })) {
            return prefix;
        }
    }
    return {};
}

} // namespace

Tensor snapshotOf(const Tensor& weight) {
    Tensor snapshot = autograd::detach(weight);
    snapshot.snapshotVersion() = snapshotVersionOf(weight);
    return snapshot;
}

void checkSnapshot(const Value& saved) {
    if (ops::MistakeDetector::current() && wasTrainedSince(saved, 2)) {
        ops::noteMistake(Mistake::Kind::WeightsNotCopied,
                         Text("state_dict() makes no copy, and training has gone on since this one was taken. It now "
                              "holds the latest weights, not those of that moment."),
                         Text("Keep a copy: best = copy.deepcopy(model.state_dict())"));
    }
}

Text unmatchedKeysHint(const Dict& own, const Dict& given) {
    for (const auto& [key, value] : given.items()) {
        if (const auto* inner = value.as<Dict>();
            inner && (sharedKeyCount(own, *inner) > 0 || !commonPrefix(*inner, own).empty())) {
            return Text(
                "This is a whole checkpoint. The weights are in its entry {0}: load_state_dict(checkpoint[{0}])",
                script::repr(key));
        }
        if (value.as<ModuleObject>()) {
            return Text("This is a whole checkpoint, with a model in its entry {0}: "
                        "load_state_dict(checkpoint[{0}].state_dict())",
                        script::repr(key));
        }
    }
    if (given.find("param_groups")) {
        return "This is the state of an optimiser. Give it to the optimiser's load_state_dict, and the model's weights "
               "to the model's.";
    }
    if (const std::string prefix = commonPrefix(given, own); !prefix.empty()) {
        return Text("Each saved key begins with '{0}'. Take that off: {1}", prefix,
                    fmt::format("{{k[{}:]: v for k, v in saved.items()}}", prefix.size()));
    }
    if (const std::string prefix = commonPrefix(own, given); !prefix.empty()) {
        return Text("Each key of the model begins with '{0}'. Put that in front: {1}", prefix,
                    fmt::format("{{'{}' + k: v for k, v in saved.items()}}", prefix));
    }
    const std::size_t shared = sharedKeyCount(own, given);
    if (shared == own.size()) {
        return "The saved model had more layers than this one. Build the same model. Only if you mean to do without "
               "those layers, add strict=False.";
    }
    if (shared > 0 && shared == given.size()) {
        return "This model has more layers than the saved one. Build the same model. Only if you mean to train the new "
               "layers from random weights, add strict=False.";
    }
    return "The keys are the names of the model's layers. Build the model with the same layers, under the same names, "
           "as the one that was saved.";
}

void noteNothingLoaded(const Dict& own, const Dict& given) {
    ops::noteMistake(
        Mistake::Kind::WeightsNotLoaded,
        Text("No weight was loaded: none of these keys is one of the model's, and strict=False hides that."),
        unmatchedKeysHint(own, given));
}

Text notWeightsHint(const Value& given) {
    return given.as<script::Str>()     ? Text("Read the file first: load_state_dict(torch.load(path))")
           : given.as<ModuleObject>()  ? Text("This is a whole model. Use it as it is, or pass its state_dict().")
           : script::isCallable(given) ? Text("state_dict is a method. Call it, with brackets: model.state_dict()")
                                       : Text();
}

} // namespace td::torch
