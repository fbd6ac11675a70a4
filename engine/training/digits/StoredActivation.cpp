#include "engine/training/digits/StoredActivation.h"

#include "engine/io/DigitData.h"
#include "engine/io/Refusals.h"
#include "engine/io/pickle/TorchFile.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace td {
namespace {

struct HiddenActivation {
    const char* setting;
    const char* layer;
    const ops::PointwiseOperation& apply;
};

const HiddenActivation hiddenActivations[] = {
    {"relu", "ReLU", ops::relu}, {"tanh", "Tanh", ops::tanh}, {"sigmoid", "Sigmoid", ops::sigmoid}};

// The class of an object, without its module if that is PyTorch's.
std::string pickledLayerKind(const io::pickle::Node& object) {
    const std::string& name = object.callee.as(io::pickle::Kind::Name).text;
    return name.starts_with("torch.nn.") ? name.substr(name.rfind('.') + 1) : name;
}

// Of the first Sequential that has weights.
std::vector<std::string> pickledLayerKinds(const io::pickle::Graph& graph) {
    for (const io::pickle::Node& node : graph.nodes()) {
        if (node.kind != io::pickle::Kind::Object || pickledLayerKind(node) != "Sequential" || !node.state.node()) {
            continue;
        }
        std::vector<std::string> kinds;
        const std::vector<io::pickle::Item>& state = node.state.node()->items;
        for (std::size_t at = 0; at + 1 < state.size(); at += 2) {
            if (state[at].node() && state[at].node()->text == "_modules" && state[at + 1].node()) {
                for (const io::pickle::Item& layer : state[at + 1].node()->items) {
                    if (layer.kind() == io::pickle::Kind::Object) {
                        kinds.push_back(pickledLayerKind(*layer.node()));
                    }
                }
            }
        }
        if (std::ranges::count(kinds, "Linear") > 0) {
            return kinds;
        }
    }
    return {};
}

std::vector<std::string> layerKindsOfExperiment(const std::string& model, int layers, const char* activation) {
    if (model == "cnn") {
        return {"Conv2d", "ReLU", "MaxPool2d", "Conv2d", "ReLU", "MaxPool2d", "Flatten", "Linear"};
    }
    std::vector<std::string> kinds{"Linear"};
    for (int layer = 0; layer < layers; ++layer) {
        kinds.insert(kinds.end(), {activation, "Linear"});
    }
    return kinds;
}

} // namespace

std::vector<std::int64_t> layerNumbersIn(const io::NamedTensors& tensors) {
    std::set<std::int64_t> numbers;
    for (const io::NamedTensor& each : tensors) {
        if (std::int32_t number = 0;
            std::from_chars(each.name.data(), each.name.data() + each.name.size(), number).ec == std::errc()) {
            numbers.insert(number);
        }
    }
    return {numbers.begin(), numbers.end()};
}

std::string activationOfWholeModel(const FilePath& path, const std::string& model, int layers) {
    io::pickle::Graph graph;
    io::pickle::readTorchFile(graph, path);
    std::vector<std::string> kinds = pickledLayerKinds(graph);
    if (kinds.empty()) {
        return {};
    }
    if (kinds.back().ends_with("Softmax")) { // which changes no answer
        kinds.pop_back();
    }
    std::vector<std::string> plain = kinds; // the shapes tell of batch norm
    std::erase_if(plain, [](const std::string& kind) { return kind == "Dropout" || kind.starts_with("BatchNorm"); });
    for (const HiddenActivation& activation : hiddenActivations) {
        if (plain == layerKindsOfExperiment(model, layers, activation.layer)) {
            return activation.setting;
        }
    }
    throw io::damagedFile(path, Text("the network experiment has no model of these layers: {}.",
                                     fmt::format("{}", fmt::join(kinds, ", "))))
        .withHint(Text("Load it in the console, with torch.load(path, weights_only=False)"));
}

std::string activationThatReadsBest(const io::NamedTensors& tensors, const io::DigitData& data) {
    constexpr std::int64_t mostImages = 2000;
    const std::int64_t count = std::min(mostImages, data.trainImages.size(0));
    const Tensor images = ops::reshape(ops::narrow(data.trainImages, 0, 0, count), {count, -1});
    const Tensor labels = ops::cast(ops::narrow(data.trainLabels, 0, 0, count), DType::Int64);
    const auto part = [&](std::int64_t position, const char* kind) {
        const auto found = std::ranges::find(tensors, fmt::format("{}.{}", position, kind), &io::NamedTensor::name);
        return found == tensors.end() ? Tensor() : ops::cast(found->tensor, DType::Float32);
    };
    const auto mistakes = [&](const HiddenActivation& activation) {
        Tensor flowing = ops::cast(images, DType::Float32) / 255;
        for (bool isFirst = true; const std::int64_t at : layerNumbersIn(tensors)) {
            if (const Tensor mean = part(at, "running_mean")) {
                flowing = (flowing - mean) / ops::sqrt(part(at, "running_var") + 1e-5) * part(at, "weight") +
                          part(at, "bias");
            } else {
                flowing = nn::linear(std::exchange(isFirst, false) ? flowing : activation.apply(flowing),
                                     part(at, "weight"), part(at, "bias"));
            }
        }
        return ops::sum(ops::notEqual(ops::argmax(flowing, 1), labels)).item().toInteger();
    };
    return std::ranges::min_element(hiddenActivations, {}, mistakes)->setting;
}

} // namespace td
