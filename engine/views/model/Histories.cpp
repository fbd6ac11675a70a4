#include "engine/dialects/common/LayerLog.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"
#include "engine/views/model/ModelQuestions.h"
#include "engine/views/model/OpenModel.h"

#include <algorithm>
#include <cmath>
#include <set>

// The questions about how a model has changed.
namespace td::models {
namespace {

constexpr double explodingNorm = 1000;
constexpr double vanishingShare = 0.001; // of the largest layer's norm

LayerHistory layerHistoryOf(std::string name, const dialects::WeightHistory& logged) {
    LayerHistory layer{.name = std::move(name), .units = logged.units, .deadUnits = logged.moments.back().deadUnits};
    for (const dialects::WeightMoment& moment : logged.moments) {
        layer.steps.push_back(static_cast<double>(moment.step));
        layer.outputs.push_back(moment.output);
        layer.gradients.push_back(moment.gradient);
        if (logged.units > 0) {
            layer.deadShares.push_back(static_cast<double>(moment.deadUnits) / static_cast<double>(logged.units));
        }
    }
    return layer;
}

// The largest of the last few, so that one easy batch raises no alarm.
double recentNormOf(const LayerHistory& layer) {
    double largest = 0;
    for (const double norm : std::span(layer.gradients).last(std::min<std::size_t>(layer.gradients.size(), 5))) {
        largest = std::isfinite(norm) ? std::max(largest, norm) : HUGE_VAL;
    }
    return largest;
}

// A gradient that is large from the start may only belong to a summed loss, or to data in large units.
void diagnose(std::vector<LayerHistory>& layers) {
    double largest = 0;
    for (const LayerHistory& layer : layers) {
        largest = std::max(largest, recentNormOf(layer));
    }
    for (LayerHistory& layer : layers) {
        const double norm = recentNormOf(layer);
        if (std::isinf(norm) || norm > explodingNorm * explodingNorm ||
            (norm > explodingNorm && norm > 10 * layer.gradients.front())) {
            layer.trouble = LayerHistory::Trouble::Exploding;
        } else if (largest <= explodingNorm && norm < vanishingShare * largest) {
            layer.trouble = LayerHistory::Trouble::Vanishing;
        }
    }
}

std::uint64_t fingerprintOfValue(script::Interpreter& interpreter, const script::Value& value) {
    std::vector<trace::NamedTensor> tensors;
    if (value.as<dialects::TensorValue>()) {
        tensors = leavesOf(value);
    } else if (!value.isAbsent() && (isModel(value) || !weightsReadBy(value).empty())) {
        interpreter.setGlobal("_model", value);
        const OpenModel model(interpreter, "_model");
        tensors = model.weightsOf(value);
        std::ranges::move(leavesOf(script::callMethod(model.adapter, "buffers")), std::back_inserter(tensors));
    } else {
        return 0;
    }
    std::uint64_t fingerprint = 0;
    const auto mix = [&](std::uint64_t part) { fingerprint = (fingerprint ^ part) * 0x100000001b3; };
    mix(reinterpret_cast<std::uintptr_t>(value.object()));
    for (const trace::NamedTensor& each : tensors) {
        mix(reinterpret_cast<std::uintptr_t>(&each.tensor.storage()));
        mix(each.tensor.storage().version());
    }
    return fingerprint;
}

} // namespace

std::vector<LayerHistory> historyOfLayers(const Workspace& workspace, const std::string& name) {
    std::vector<LayerHistory> layers;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const OpenModel model(interpreter, name);
        std::set<const TensorBody*> claimed;
        for (const OpenModel::Layer& layer : model.layers()) {
            if (model.opens(layer.value)) {
                continue;
            }
            bool isListed = false;
            for (const trace::NamedTensor& weight : model.weightsOf(layer.value)) {
                const dialects::WeightHistory* logged = dialects::historyOf(weight.tensor);
                if (claimed.insert(weight.tensor.body()).second && logged && !std::exchange(isListed, true)) {
                    layers.push_back(layerHistoryOf(layer.name, *logged));
                }
            }
        }
        for (const trace::NamedTensor& weight : model.weightsOf(model.value)) {
            const dialects::WeightHistory* logged = dialects::historyOf(weight.tensor);
            if (logged && !claimed.contains(weight.tensor.body())) {
                layers.push_back(layerHistoryOf(weight.name, *logged));
            }
        }
    });
    diagnose(layers);
    return layers;
}

std::uint64_t fingerprintOf(const Workspace& workspace, const std::string& name) {
    std::uint64_t fingerprint = 0;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        fingerprint = fingerprintOfValue(interpreter, interpreter.global(script::Name(name)));
    });
    return fingerprint;
}

std::uint64_t fingerprintOfObject(const Workspace& workspace, const script::Value& object) {
    std::uint64_t fingerprint = 0;
    workspace.tryOut("",
                     [&](script::Interpreter& interpreter) { fingerprint = fingerprintOfValue(interpreter, object); });
    return fingerprint;
}

} // namespace td::models
