#include "engine/training/digits/NetworkLayers.h"

#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"
#include "engine/training/experiments/Experiment.h"

namespace td {
namespace {

Error noDigitNetwork() {
    return Error("ValueError", Text("the workspace holds no network that reads digits."))
        .withHint(Text("Press Start to train one, or load weights."));
}

script::Value partOfNetwork(const Workspace& workspace, VariableRole role) {
    return objectInRole(workspace, findExperiment("digits-network"), role);
}

Tensor numbersHeldBy(const script::Value& value) {
    const auto* holder = value.as<dialects::TensorValue>();
    return holder ? holder->tensor() : Tensor();
}

Tensor requiredNumbers(const script::Value& value) {
    if (!numbersHeldBy(value)) {
        throw noDigitNetwork();
    }
    return numbersHeldBy(value);
}

std::vector<NetworkLayer> passThroughModules(const script::Value& network, const Tensor& pixels) {
    const script::Values modules = script::collect(network);
    const Tensor first =
        requiredNumbers(modules.empty() ? script::Value() : script::findAttribute(modules[0], "weight"));
    Tensor flowing = first.rank() == 4 ? ops::reshape(pixels, {1, 1, digitSide, digitSide}) : pixels;
    flowing = ops::toDevice(ops::cast(flowing, first.dtype()), first.device());
    std::vector<NetworkLayer> layers;
    for (const script::Value& module : modules) {
        flowing = requiredNumbers(script::call(module, {torch::wrap(flowing)}));
        layers.push_back({script::typeName(module), numbersHeldBy(script::findAttribute(module, "weight")),
                          numbersHeldBy(script::findAttribute(module, "bias")), flowing});
    }
    return layers;
}

std::vector<NetworkLayer> passThroughVariables(const Workspace& workspace, Tensor flowing) {
    const script::Values weights = script::collect(partOfNetwork(workspace, VariableRole::Weights));
    const script::Value biases = partOfNetwork(workspace, VariableRole::Biases);
    std::vector<NetworkLayer> layers;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (i > 0) {
            const std::string name = script::str(partOfNetwork(workspace, VariableRole::ActivationName));
            flowing = ops::onHost(requiredNumbers(
                script::call(partOfNetwork(workspace, VariableRole::Activation), {numpy::makeArray(flowing)})));
            layers.push_back({name == "tanh" ? "Tanh" : name == "sigmoid" ? "Sigmoid" : "ReLU", {}, {}, flowing});
        }
        const Tensor weight = ops::transpose(ops::onHost(requiredNumbers(weights[i])), 0, 1);
        const Tensor bias = ops::onHost(requiredNumbers(script::getItem(biases, i)));
        flowing = nn::linear(flowing, weight, bias);
        layers.push_back({"Linear", weight, bias, flowing, true});
    }
    return layers;
}

} // namespace

std::vector<NetworkLayer> passThroughNetwork(const Workspace& workspace, const DigitPixels& image) {
    std::vector<NetworkLayer> layers;
    workspace.tryOut("", [&] {
        const script::Value network = partOfNetwork(workspace, VariableRole::Network);
        const bool isModule = network.as<torch::ModuleObject>() != nullptr;
        if (!isModule && partOfNetwork(workspace, VariableRole::Biases).isNone()) {
            return;
        }
        const autograd::Unrecorded unrecorded;
        const Tensor bytes = ops::fromBytes(image.data(), {1, std::ssize(image)}, DType::UInt8);
        const Tensor pixels = ops::cast(bytes, DType::Float32) / 255;
        layers = isModule ? passThroughModules(network, pixels) : passThroughVariables(workspace, pixels);
    });
    if (layers.empty() || layers.back().output.count() == 0) {
        throw noDigitNetwork();
    }
    return layers;
}

} // namespace td
