#include "engine/autograd/Mode.h"
#include "engine/backend/Loader.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/dialects/tf/tracing/TracingSwitch.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/io/DataSetNames.h"
#include "engine/script/host/Advice.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/DataSource.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/Records.h"

namespace td::archive {
namespace {

constexpr io::DataSetKind publishedSetKinds[] = {io::DataSetKind::Mnist, io::DataSetKind::FashionMnist};

// What the options of PyTorch and NumPy have in common.
Json packedPrinting(const auto& options) {
    return {{"precision", options.precision},
            {"threshold", packedNumber(static_cast<double>(options.threshold))},
            {"edge_items", options.edgeItems},
            {"line_width", options.lineWidth}};
}

std::int64_t clampedAt(const Json& row, const char* key, double highest) {
    const double number = unpackedNumber(row.at(key));
    return static_cast<std::int64_t>(number > 0 ? std::min(number, highest) : 0);
}

template <class Options>
Options unpackedPrinting(const Json& row) {
    Options options;
    options.precision = static_cast<int>(clampedAt(row, "precision", 1000));
    options.threshold = static_cast<decltype(options.threshold)>(clampedAt(row, "threshold", 1e18));
    options.edgeItems = clampedAt(row, "edge_items", 1e9);
    options.lineWidth = clampedAt(row, "line_width", 1e9);
    return options;
}

// A download is named, since its folder differs from one computer to the next.
Json packedDataChoice(const DataSummary& data) {
    for (const io::DataSetKind kind : publishedSetKinds) {
        if (!data.folder.empty() && data.folder == fullSetFolderOf(kind)) {
            return {{"name", nameOf(kind)}};
        }
    }
    return {{"name", data.name}, {"folder", data.folder}};
}

// Absent if it is not to be had. A stranger's file must not send the program to another computer's shared folder.
std::optional<FilePath> folderOfDataChoice(const Json& choice, FileTrust trust) {
    if (choice.contains("folder")) {
        const std::string& folder = textAt(choice, "folder");
        const bool isRemote = folder.size() > 1 && folder.find_first_not_of("/\\") > 1;
        return isRemote && trust == FileTrust::Restricted ? std::nullopt : std::optional(folder);
    }
    for (const io::DataSetKind kind : publishedSetKinds) {
        if (textAt(choice, "name") == nameOf(kind) && !fullSetFolderOf(kind).empty()) {
            return fullSetFolderOf(kind);
        }
    }
    return std::nullopt;
}

std::vector<Text> chooseData(const Json& choice, Workspace& workspace, FileTrust trust) {
    if (choice == packedDataChoice(workspace.dataSummary())) {
        return {};
    }
    const std::optional<FilePath> folder = folderOfDataChoice(choice, trust);
    if (!folder || failureOf([&] { workspace.useDataFolderOfFile(*folder); })) {
        return {Text("This workspace was saved with the data set {}, which is not to be found here. Its variables are "
                     "whole, but code that loads data now gets the set in use. File > Data sets chooses another.",
                     choice.value("folder", textAt(choice, "name")))};
    }
    return {folder->empty()
                ? Text("The data set in use is now the built-in sample, as when this workspace was saved.")
                : Text("The data set in use is now {}, as when this workspace was saved.", folder->string())};
}

Json packedSwitches(const Workspace& workspace) {
    script::Interpreter& interpreter = script::Interpreter::current();
    return {{"grad", workspace.recordsGradients()},
            {"run_functions_eagerly", *interpreter.state<tf::TracingSwitch>().runsEagerly},
            {"hide_warnings", interpreter.state<script::Advice>().hidesWarnings}};
}

void unpackSwitches(const Json& row) {
    script::Interpreter& interpreter = script::Interpreter::current();
    autograd::Mode::current().setGradEnabled(row.value("grad", true));
    auto& tracing = interpreter.state<tf::TracingSwitch>();
    tracing.runsEagerly.edit(tracing) = row.value("run_functions_eagerly", false);
    interpreter.state<script::Advice>().hidesWarnings = row.value("hide_warnings", false);
}

} // namespace

void packSettings(const Workspace& workspace, Json& manifest) {
    const torch::Settings& settings = torch::settings();
    manifest["torch_default_dtype"] = nameOf(settings.defaultFloat);
    manifest["torch_default_device"] = nameOf(settings.defaultDevice);
    Json& printing = manifest["printing"] = {{"torch", packedPrinting(settings.printing)},
                                             {"numpy", packedPrinting(numpy::printOptions())}};
    if (settings.printing.scientific) {
        printing["torch"]["scientific"] = *settings.printing.scientific;
    }
    printing["numpy"]["suppress"] = numpy::printOptions().suppress;
    manifest["switches"] = packedSwitches(workspace);
    manifest["data"] = packedDataChoice(workspace.dataSummary());
}

std::vector<Text> unpackSettings(const Json& manifest, Workspace& workspace, FileTrust trust) {
    torch::Settings& settings = torch::editSettings();
    for (const DTypeFacts& facts : allDTypes) {
        if (isFloating(facts.dtype) && textAt(manifest, "torch_default_dtype") == facts.name) {
            settings.defaultFloat = facts.dtype;
        }
    }
    if (manifest.value("torch_default_device", "cpu") != "cpu" &&
        backend::probeGpu().state == backend::GpuState::Ready) {
        settings.defaultDevice = Device::cuda();
    }
    if (manifest.contains("printing")) {
        const Json& ofTorch = manifest["printing"].at("torch");
        settings.printing = unpackedPrinting<torch::PrintOptions>(ofTorch);
        if (ofTorch.contains("scientific")) {
            settings.printing.scientific = ofTorch["scientific"].get<bool>();
        }
        auto ofNumPy = unpackedPrinting<numpy::PrintOptions>(manifest["printing"].at("numpy"));
        ofNumPy.suppress = manifest["printing"]["numpy"].value("suppress", false);
        numpy::setPrintOptions(ofNumPy);
    }
    unpackSwitches(manifest.value("switches", Json::object()));
    return manifest.contains("data") ? chooseData(manifest["data"], workspace, trust) : std::vector<Text>();
}

} // namespace td::archive
