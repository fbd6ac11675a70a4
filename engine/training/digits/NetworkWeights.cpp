#include "engine/training/digits/NetworkWeights.h"

#include "engine/io/Files.h"
#include "engine/io/Refusals.h"
#include "engine/io/Safetensors.h"
#include "engine/io/TensorFiles.h"
#include "engine/script/host/Outline.h"
#include "engine/session/Workspace.h"
#include "engine/session/files/ImportedFiles.h"
#include "engine/training/digits/StoredActivation.h"
#include "engine/training/digits/TrainedNetwork.h"
#include "engine/training/experiments/Experiment.h"

#include <algorithm>

namespace td {
namespace {

using ShapesByName = std::map<std::string, Shape>;

// The shapes of a model whose layers have the numbers that a file's have, which dropout moves.
class WantedShapes {
public:
    WantedShapes(std::vector<std::int64_t> numbers, bool normalises)
        : numbers_(std::move(numbers)), normalises_(normalises) {}

    void addLayer(const Shape& weight, bool isLast = false) {
        const std::int64_t number = nextNumber();
        shapes[fmt::format("{}.weight", number)] = weight;
        shapes[fmt::format("{}.bias", number)] = {weight[0]};
        if (normalises_ && !isLast) {
            const std::int64_t ofNorm = nextNumber();
            for (const char* part : {"weight", "bias", "running_mean", "running_var"}) {
                shapes[fmt::format("{}.{}", ofNorm, part)] = {weight[0]};
            }
            shapes[fmt::format("{}.num_batches_tracked", ofNorm)] = Shape();
        }
    }

    ShapesByName shapes;

private:
    std::int64_t nextNumber() {
        if (taken_ == numbers_.size()) {
            numbers_.push_back(numbers_.empty() ? 0 : numbers_.back() + 2);
        }
        return numbers_[taken_++];
    }

    std::vector<std::int64_t> numbers_;
    bool normalises_;
    std::size_t taken_ = 0;
};

// The settings of the only model that could have these weights, and the shapes that it would have.
std::pair<ExperimentSettings, ShapesByName>
likeliestModel(const ShapesByName& found, const std::vector<std::int64_t>& numbers, std::int64_t classes) {
    const auto first = found.find(fmt::format("{}.weight", numbers.empty() ? 0 : numbers.front()));
    const Shape firstShape = first == found.end() || first->second.rank() == 0 ? Shape{classes} : first->second;
    const bool normalises =
        std::ranges::any_of(found, [](const auto& each) { return each.first.ends_with(".running_mean"); });
    WantedShapes wanted(numbers, normalises);
    ExperimentSettings settings{{"model", "linear"}, {"norm", normalises ? "batch" : "none"}};
    if (firstShape.rank() == 4) {
        wanted.addLayer({16, 1, 5, 5});
        wanted.addLayer({32, 16, 5, 5});
        wanted.addLayer({classes, 512}, true);
        settings["model"] = "cnn";
        return {settings, wanted.shapes};
    }
    const std::int64_t layers = std::max<std::int64_t>(0, std::ssize(numbers) - 1) / (normalises ? 2 : 1);
    std::int64_t inputs = std::ssize(DigitPixels{});
    for (std::int64_t layer = 0; layer < layers; ++layer) {
        wanted.addLayer({firstShape[0], std::exchange(inputs, firstShape[0])});
    }
    wanted.addLayer({classes, inputs}, true);
    if (layers > 0) {
        settings["model"] = "mlp";
        settings["layers"] = std::to_string(layers);
        settings["hidden"] = std::to_string(inputs);
    }
    return {settings, wanted.shapes};
}

// In a checkpoint, the model's tensors are those beside its first layer's.
io::NamedTensors weightsInTorchFile(const FilePath& path) {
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
FilePath safetensorsCopyOf(const io::NamedTensors& tensors, const FilePath& original) {
    const std::size_t hash = std::hash<std::string>()(io::readFile(original));
    FilePath copy = files::usualCopyFolder() / fmt::format("weights-{:016x}.safetensors", hash);
    io::createFolder(copy.parent_path());
    io::writeSafetensors(copy, tensors);
    return copy;
}

ExperimentSettings settingsForShapes(const io::NamedTensors& tensors, const FilePath& path, std::int64_t classes) {
    ShapesByName found;
    for (const io::NamedTensor& each : tensors) {
        found[each.name] = each.tensor.shape();
    }
    auto [settings, wanted] = likeliestModel(found, layerNumbersIn(tensors), classes);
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

// Also says whether the activation is a guess.
std::pair<ExperimentSettings, bool> readWeightsFile(const Workspace& workspace, const FilePath& path) {
    const bool isTorchFile = io::recogniseFile(path) == io::FileFormat::Torch;
    const std::string bytes = isTorchFile ? "" : io::readFile(path);
    const io::NamedTensors tensors = isTorchFile ? weightsInTorchFile(path) : io::parseSafetensors(bytes, path);
    ExperimentSettings settings =
        settingsForShapes(tensors, path, std::max<std::int64_t>(10, std::ssize(workspace.dataSummary().classNames)));
    const bool isMlp = settings["model"] == "mlp";
    std::string activation =
        isTorchFile ? activationOfWholeModel(path, settings["model"], isMlp ? std::stoi(settings["layers"]) : 0)
                    : io::safetensorsMetadata(bytes)["activation"];
    const bool isInferred = isTorchFile && activation.empty() && isMlp;
    if (isInferred) {
        activation = activationThatReadsBest(tensors, workspace.data());
    }
    if (isMlp) {
        settings["activation"] = activation.empty() ? "relu" : activation;
    }
    settings["weights"] = absolute(safetensorsCopyOf(tensors, path)).string();
    return {settings, isInferred};
}

} // namespace

void saveNetworkWeights(const Workspace& workspace, const FilePath& path) {
    const StoredNetwork network = storedNetwork(workspace);
    std::map<std::string, std::string> notes{{"format", "pt"}};
    if (!network.activation.empty()) { // shapes tell everything else about the model
        notes["activation"] = network.activation;
    }
    io::writeSafetensors(path, network.tensors, notes);
}

ExperimentSettings settingsForWeights(const Workspace& workspace, const FilePath& path) {
    return readWeightsFile(workspace, path).first;
}

Submission codeToLoadWeights(const Workspace& workspace, const FilePath& path, Dialect dialect) {
    const auto [settings, isInferred] = readWeightsFile(workspace, path);
    const Submission whole =
        prepareExperiment(findExperiment("digits-network"), dialect, settings, workspace.dataSummary());
    const script::Outline outline(whole.code);
    const auto training = std::ranges::find_if(outline.statements(), [&](const script::Outline::Entry& entry) {
        return outline.textOf(entry.whole) == "measure()";
    });
    std::string code = outline.source().substr(0, training == outline.statements().end() ? 0 : training->whole.begin);
    if (isInferred) {
        code += "print(f\"The file names no activation. Of relu, tanh and sigmoid, {activation} reads best.\")\n";
    }
    code += "measure()\nprint(f\"test accuracy {accuracy:.1%}\")\n";
    return {std::move(code),
            Origin::Experiment,
            "load-weights.py",
            {.recipe = {.settings = settings}, .keptFor = whole.plan.keptFor, .kept = whole.plan.kept}};
}

} // namespace td
