#include "engine/training/digits/NetworkScript.h"

#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/script/host/Outline.h"
#include "engine/session/CodeBlocks.h"

#include <algorithm>

namespace td {
namespace {

using script::Outline;

constexpr const char* loadingInTorch = R"(
from safetensors.torch import load_file
saved = load_file({})
places = sorted({{int(name.split(".")[0]) for name in saved}})  # dropout moves the layers' numbers
for layer, place in zip([layer for layer in network if layer.state_dict()], places, strict=True):
    layer.load_state_dict({{name: saved[f"{{place}}.{{name}}"] for name in layer.state_dict()}}))";

constexpr const char* loadingInKeras = R"(
from safetensors.numpy import load_file
saved = load_file({})  # it has PyTorch's names and layouts
places = sorted({{int(name.split(".")[0]) for name in saved}})
for layer, place in zip([layer for layer in network.layers if layer.weights], places, strict=True):
    for variable, name in zip(layer.weights, ["weight", "bias", "running_mean", "running_var"]):
        array = saved[f"{{place}}.{{name}}"].astype("float32")
        variable.assign(array.transpose(2, 3, 1, 0) if array.ndim == 4 else array.T))";

// In double quotes, which is how an exported history finds its files.
std::string literalOfWeights(const FilePath& path) {
    std::string text = replacedAll(path.string(), "\\", "\\\\");
    return '"' + replacedAll(replacedAll(replacedAll(text, "\"", "\\\""), "\n", "\\n"), "\r", "\\r") + '"';
}

// From `def build_network` to the end of the line that calls it, which for a GPU lie inside TensorFlow's `with`.
Outline::Stretch codeThatBuilds(const Outline& outline) {
    const std::vector<Outline::Entry>& last = outline.statements().back().body;
    const std::vector<Outline::Entry>& block = last.empty() ? outline.statements() : last;
    const auto call = std::ranges::find(block, std::string("network"), &Outline::Entry::target);
    if (call == block.end() || call == block.begin()) {
        throw Error("ValueError", Text("the experiment's script has no line that sets {}.", "network"))
            .withHint("Install TensorDesk again.");
    }
    return {(call - 1)->whole.begin, call->whole.end};
}

} // namespace

std::string withOwnModelOrWeights(const std::string& script, const ExperimentSettings& settings,
                                  const FilePath* exportFolder) {
    const FilePath weights = settings.at("weights");
    const bool isOwn = settings.at("model") == "own";
    if (isOwn && !weights.empty()) {
        throw Error("ValueError", Text("loaded weights are for the experiment's own models.")).withOperation("weights");
    }
    if (isOwn && trimmed(settings.at("definition")).empty()) {
        throw Error("ValueError", Text("there is no model of yours to train yet.")).withOperation("definition");
    }
    if (exportFolder && !weights.empty()) {
        io::writeFileAtomically(*exportFolder / weights.filename(), io::readFile(weights));
        return replacedAll(script, literalOfWeights(weights), literalOfWeights(weights.filename()));
    }
    if (exportFolder || (!isOwn && weights.empty())) {
        return script;
    }
    const Outline outline(script);
    const Outline::Stretch building = codeThatBuilds(outline);
    const std::size_t columns = outline.columnOf(building.begin);
    std::string written = outline.source();
    if (isOwn) {
        return written.replace(building.begin, building.end - building.begin,
                               trimmed(indented(Outline(settings.at("definition")).source(), columns)));
    }
    const bool isTorch = outline.firstAssignmentTo("device") != nullptr;
    const std::string loading =
        fmt::format(fmt::runtime(isTorch ? loadingInTorch : loadingInKeras), literalOfWeights(weights));
    return written.insert(building.end, indented(loading, columns));
}

} // namespace td
