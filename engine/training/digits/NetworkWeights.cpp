#include "engine/training/digits/NetworkWeights.h"

#include "engine/io/Files.h"
#include "engine/io/Refusals.h"
#include "engine/io/Safetensors.h"
#include "engine/io/TensorFiles.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/host/Outline.h"
#include "engine/script/values/objects/Str.h"
#include "engine/session/Workspace.h"
#include "engine/session/files/ImportedFiles.h"
#include "engine/training/digits/NetworkLayers.h"
#include "engine/training/digits/StoredActivation.h"
#include "engine/training/experiments/Experiment.h"

#include <algorithm>

namespace td {
namespace {

constexpr const char* loadingInTorch = R"(
from safetensors.torch import load_file
network.load_state_dict(load_file({}))
)";

constexpr const char* loadingInTensorFlow = R"(
from safetensors.numpy import load_file
saved = load_file({})
for i in range(len(weights)):  # the file has PyTorch's names and layout
    weights[i].assign(saved[f"{{2 * i}}.weight"].T.astype("float32"))
    biases[i].assign(saved[f"{{2 * i}}.bias"].astype("float32"))
)";

using ShapesByName = std::map<std::string, Shape>;

void addLayerShapes(ShapesByName& shapes, std::int64_t position, const Shape& weight) {
    shapes[fmt::format("{}.weight", position)] = weight;
    shapes[fmt::format("{}.bias", position)] = {weight[0]};
}

// The settings of the only model that could have these weights, and the shapes that it would have.
std::pair<ExperimentSettings, ShapesByName> likeliestModel(const ShapesByName& found, std::int64_t classes) {
    const auto first = found.find("0.weight");
    const Shape firstShape = first == found.end() || first->second.rank() == 0 ? Shape{classes} : first->second;
    ShapesByName wanted;
    if (firstShape.rank() == 4) {
        addLayerShapes(wanted, 0, {16, 1, 5, 5});
        addLayerShapes(wanted, 3, {32, 16, 5, 5});
        addLayerShapes(wanted, 7, {classes, 512});
        return {{{"model", "cnn"}}, wanted};
    }
    const std::int64_t layers = std::max<std::int64_t>(0, (std::ssize(found) - 1) / 2);
    std::int64_t inputs = std::ssize(DigitPixels{});
    for (std::int64_t layer = 0; layer < layers; ++layer) {
        addLayerShapes(wanted, 2 * layer, {firstShape[0], std::exchange(inputs, firstShape[0])});
    }
    addLayerShapes(wanted, 2 * layers, {classes, inputs});
    if (layers == 0) {
        return {{{"model", "linear"}}, wanted};
    }
    return {{{"model", "mlp"}, {"layers", std::to_string(layers)}, {"hidden", std::to_string(inputs)}}, wanted};
}

// In a checkpoint, the model's tensors are those beside its first layer's.
io::NamedTensors weightsInTorchFile(const std::filesystem::path& path) {
    io::NamedTensors tensors = io::readTensors(path).tensors;
    constexpr std::string_view firstName = "0.weight";
    const auto first = std::ranges::find_if(tensors, [&](const auto& each) { return each.name.ends_with(firstName); });
    const std::string prefix =
        first == tensors.end() ? "" : first->name.substr(0, first->name.size() - firstName.size());
    std::erase_if(tensors, [&](const io::NamedTensor& each) { return !each.name.starts_with(prefix); });
    for (io::NamedTensor& each : tensors) {
        each.name.erase(0, prefix.size());
    }
    return tensors;
}

// For the scripts of both dialects to load. It is named by its content, so an earlier statement keeps its meaning.
std::filesystem::path safetensorsCopyOf(const io::NamedTensors& tensors, const std::filesystem::path& original) {
    const std::size_t hash = std::hash<std::string>()(io::readFile(original));
    std::filesystem::path copy = files::usualCopyFolder() / fmt::format("weights-{:016x}.safetensors", hash);
    io::createFolder(copy.parent_path());
    io::writeSafetensors(copy, tensors);
    return copy;
}

ExperimentSettings settingsForWeights(const io::NamedTensors& tensors, const std::filesystem::path& path,
                                      std::int64_t classes) {
    ShapesByName found;
    for (const io::NamedTensor& each : tensors) {
        found[each.name] = each.tensor.shape();
    }
    auto [settings, wanted] = likeliestModel(found, classes);
    const auto misfit = [&](const Text& cause) {
        return io::damagedFile(path, cause)
            .withHint(Text("Choose weights that the network experiment saved. For a model of your own, use "
                           "load_state_dict."));
    };
    for (const auto& [name, shape] : wanted) {
        if (!found.contains(name)) {
            throw misfit(Text("it has no tensor called {}.", name));
        }
        if (found[name] != shape) {
            throw misfit(Text("its {} is {}, where the model has {}.", name, describe(found[name]), describe(shape)));
        }
    }
    if (found.size() != wanted.size()) {
        throw misfit(Text("it has {} tensors, where the model has {}.", found.size(), wanted.size()));
    }
    return settings;
}

} // namespace

void saveNetworkWeights(const Workspace& workspace, const std::filesystem::path& path) {
    const std::vector<NetworkLayer> layers = passThroughNetwork(workspace, {});
    io::NamedTensors tensors;
    std::map<std::string, std::string> notes{{"format", "pt"}};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        for (const auto& [name, tensor] : {std::pair("weight", layers[i].weight), std::pair("bias", layers[i].bias)}) {
            if (tensor) {
                tensors.push_back({fmt::format("{}.{}", i, name), ops::onHost(tensor)});
            }
        }
        // Shapes tell everything else about the model.
        if (layers[i].kind == "Tanh" || layers[i].kind == "Sigmoid") {
            notes["activation"] = layers[i].kind == "Tanh" ? "tanh" : "sigmoid";
        }
    }
    io::writeSafetensors(path, tensors, notes);
}

Submission codeToLoadWeights(const Workspace& workspace, const std::filesystem::path& path, Dialect dialect) {
    const DataSummary data = workspace.dataSummary();
    const bool isTorchFile = io::recogniseFile(path) == io::FileFormat::Torch;
    const std::string bytes = isTorchFile ? "" : io::readFile(path);
    const io::NamedTensors tensors = isTorchFile ? weightsInTorchFile(path) : io::parseSafetensors(bytes, path);
    ExperimentSettings settings =
        settingsForWeights(tensors, path, std::max<std::int64_t>(10, std::ssize(data.classNames)));
    std::string activation = isTorchFile ? activationOfWholeModel(path, settings["model"], tensors.size())
                                         : io::safetensorsMetadata(bytes)["activation"];
    const bool isInferred = isTorchFile && activation.empty() && settings["model"] == "mlp";
    if (isInferred) {
        activation = activationThatReadsBest(tensors, workspace.data());
    }
    if (!activation.empty()) {
        settings["activation"] = activation;
    }
    const std::filesystem::path loaded = isTorchFile ? safetensorsCopyOf(tensors, path) : path;
    const Submission whole = prepareExperiment(findExperiment("digits-network"), dialect, settings, data);
    const script::Outline outline(whole.code);
    const auto training = std::ranges::find_if(outline.statements(), [&](const script::Outline::Entry& entry) {
        return outline.textOf(entry.whole) == "measure()";
    });
    std::string code =
        outline.source().substr(0, training == outline.statements().end() ? 0 : training->whole.begin - 1);
    code += fmt::format(fmt::runtime(dialect == Dialect::Torch ? loadingInTorch : loadingInTensorFlow),
                        script::quoteText(absolute(loaded).string()));
    if (isInferred) {
        code += "print(f\"The file names no activation. Of relu, tanh and sigmoid, {activation} reads best.\")\n";
    }
    code += "measure()\nprint(f\"test accuracy {accuracy:.1%}\")\n";
    return {std::move(code),
            Origin::Experiment,
            "load-weights.py",
            {.keptFor = whole.plan.keptFor, .kept = whole.plan.kept}};
}

} // namespace td
