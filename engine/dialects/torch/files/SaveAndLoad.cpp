#include "engine/dialects/common/Notices.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/torch/advice/WeightAdvice.h"
#include "engine/dialects/torch/files/Files.h"
#include "engine/dialects/torch/files/PickledNames.h"
#include "engine/dialects/torch/files/Pickling.h"
#include "engine/io/Safetensors.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/io/pickle/Tensors.h"
#include "engine/io/pickle/TorchFile.h"

namespace td::torch {
namespace {

// Nothing for an open file, which must have `method`.
std::optional<std::string> pathOrOpenFile(const Call& c, const char* method) {
    if (c["f"].as<script::Str>() || c["f"].type().find("__fspath__")) {
        return c.path("f");
    }
    if (script::findAttribute(c["f"], method).isAbsent()) {
        throw c.wrongType("f", "a path or an open file");
    }
    return std::nullopt;
}

Value saveTorchFile(Call& c) {
    const std::optional<std::string> path = pathOrOpenFile(c, "write");
    const int protocol = protocolArgument(c, "pickle_protocol", 2);
    if (protocol < 2) {
        throw notSupported(fmt::format("torch.save(pickle_protocol={})", protocol));
    }
    checkSnapshot(c["obj"]);
    io::pickle::Graph graph;
    pickleInto(graph, c["obj"], StoragePlace::BesidePickle);
    const std::optional<FilePath> target = path ? dialects::surroundings().fileToWrite(*path) : std::nullopt;
    if (path && !target) {
        return {};
    }
    std::string bytes;
    if (c.boolean("_use_new_zipfile_serialization")) {
        io::ZipWriter archive = target ? io::ZipWriter(*target) : io::ZipWriter(&bytes);
        writeTorchFile(graph, archive, protocol);
    } else if (bytes = earlyTorchFileOf(graph, protocol); target) {
        io::writeFileAtomically(*target, bytes);
    }
    if (!target) {
        script::callMethod(c["f"], "write", {script::makeBytes(std::move(bytes))});
    }
    return {};
}

// PyTorch reads these too, and TensorDesk 0.1 wrote a state_dict so.
void readSafetensorsAsPickle(io::pickle::Graph& graph, std::string_view bytes, const FilePath& path) {
    std::vector<Text> notices;
    io::pickle::Node& dict = graph.call(io::pickle::Maker::OrderedDict, {});
    for (const auto& [name, tensor] : io::parseSafetensors(bytes, path, &notices)) {
        dict.items.emplace_back(graph.text(name));
        dict.items.emplace_back(pickledView(graph, addStorage(graph, tensor, dict.items.size()), tensor, false));
    }
    graph.root = dict;
    dialects::showNotices(notices);
}

// Those given to torch.serialization.add_safe_globals.
std::vector<std::string> namesDeclaredSafe() {
    const Value module = script::Interpreter::current().importModule("torch.serialization");
    std::vector<std::string> names;
    for (const Value& declared : script::collect(script::callMethod(module, "get_safe_globals"))) {
        const PickledName name = pickledNameOf(declared);
        const std::string dotted = name.module + '.' + name.name;
        names.push_back(dotted == "pathlib.Path" ? "pathlib.PosixPath" : dotted); // which is one class here
    }
    return names;
}

Value loadTorchFile(Call& c) {
    UnpicklingOptions options{"<file>", !c.has("weights_only") || c.boolean("weights_only"), c["map_location"],
                              c.text("encoding"), namesDeclaredSafe()};
    io::pickle::Graph graph;
    const auto parse = [&](std::string_view bytes) {
        io::isSafetensors(bytes) ? readSafetensorsAsPickle(graph, bytes, options.path)
                                 : parseTorchFile(graph, bytes, options.path);
    };
    if (const std::optional<std::string> path = pathOrOpenFile(c, "read")) {
        options.path = dialects::surroundings().fileToRead(*path);
        io::isZip(io::readFileStart(options.path, 4)) ? readTorchFile(graph, options.path)
                                                      : parse(io::readFile(options.path));
    } else {
        parse(bytesReadFrom(c["f"], {}));
    }
    return unpickle(graph, options);
}

} // namespace

void defineSaveAndLoad(ModuleBuilder& module) {
    module.function("save", "obj, f, !pickle_module=None, pickle_protocol=2, _use_new_zipfile_serialization=True",
                    saveTorchFile, "Writes tensors, a state_dict, a checkpoint or a whole model in PyTorch's format.");
    module.function("load",
                    "f, map_location=None, !pickle_module=None, *, weights_only=None, mmap=None, encoding='utf-8'",
                    loadTorchFile, "Reads what torch.save wrote. Nothing in the file is ever run.");
}

} // namespace td::torch
