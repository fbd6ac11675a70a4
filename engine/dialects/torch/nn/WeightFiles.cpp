#include "engine/dialects/torch/nn/WeightFiles.h"

#include "engine/dialects/common/Notices.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/io/Safetensors.h"
#include "engine/ops/creation/Host.h"

namespace td::torch {
namespace {

using dialects::Framework;

io::NamedTensors namedTensorsIn(const Dict& given, Framework framework) {
    io::NamedTensors tensors;
    for (const auto& [key, value] : given.items()) {
        const auto* holder = value.as<dialects::TensorValue>();
        if (!key.as<script::Str>() || !holder || holder->framework() != framework) {
            throw Error("ValueError", Text("this file holds only tensors under names, but {} is a {}.",
                                           script::repr(key), script::typeName(value)))
                .withHint(Text("Save model.state_dict() by itself."));
        }
        tensors.push_back({key.as<script::Str>()->text(), ops::onHost(holder->tensor())});
    }
    return tensors;
}

Value saveWeightFile(Call& c, const Dict& weights, Framework framework) {
    std::map<std::string, std::string> notes;
    if (const Dict* given = c.optionalObject<Dict>("metadata")) {
        for (const auto& [key, value] : given->items()) {
            if (!key.as<script::Str>() || !value.as<script::Str>()) {
                throw c.wrongType("metadata", "a dict of strings");
            }
            notes[script::str(key)] = script::str(value);
        }
    }
    const io::NamedTensors tensors = namedTensorsIn(weights, framework);
    if (const auto target = dialects::surroundings().fileToWrite(c.path(1))) {
        io::writeSafetensors(*target, tensors, notes);
    }
    return {};
}

io::NamedTensors readWeightFile(const std::string& path) {
    std::vector<Text> notices;
    io::NamedTensors tensors = io::readSafetensors(dialects::surroundings().fileToRead(path), &notices);
    dialects::showNotices(notices);
    return tensors;
}

// `device` is None, or what .to() takes.
Value loadTorchTensors(const std::string& path, const Value& device) {
    const auto loaded = makeRef<Dict>();
    for (const auto& [name, tensor] : readWeightFile(path)) {
        loaded->set(name, device.isNone() ? wrap(tensor) : script::callMethod(wrap(tensor), "to", {device}));
    }
    return loaded;
}

void defineTorchWeightFiles(ModuleBuilder& module) {
    module.function(
        "save_file", "tensors, filename, metadata=None",
        [](Call& c) { return saveWeightFile(c, c.object<Dict>(0), Framework::Torch); },
        "Writes a dict of tensors, such as model.state_dict(), to a safetensors file.");
    module.function(
        "load_file", "filename, device='cpu'", [](Call& c) { return loadTorchTensors(c.path(0), c[1]); },
        "Reads a safetensors file as a dict of tensors, which load_state_dict takes.");
    module.function(
        "save_model", "model, filename, metadata=None",
        [](Call& c) {
            const Value state = script::callMethod(c[0], "state_dict");
            if (!state.as<Dict>()) {
                throw c.wrongType("model", "a Module");
            }
            return saveWeightFile(c, *state.as<Dict>(), Framework::Torch);
        },
        "Writes a model's state_dict to a safetensors file.");
    module.function(
        "load_model", "model, filename, strict=True, device='cpu'",
        [](Call& c) {
            const Value state = loadTorchTensors(c.path(1), c[3]);
            return makeTuple(script::collect(script::callMethod(c[0], "load_state_dict", {state, c[2]})));
        },
        "Loads a safetensors file into a model, and returns the missing and the unexpected names.");
    module.lacks("load save");
}

void defineNumPyWeightFiles(ModuleBuilder& module) {
    module.function(
        "save_file", "tensor_dict, filename, metadata=None",
        [](Call& c) { return saveWeightFile(c, c.object<Dict>(0), Framework::NumPy); },
        "Writes a dict of arrays to a safetensors file.");
    module.function(
        "load_file", "filename",
        [](Call& c) -> Value {
            const auto loaded = makeRef<Dict>();
            for (const auto& [name, tensor] : readWeightFile(c.path(0))) {
                if (tensor.dtype() == DType::BFloat16) {
                    throw Error("TypeError", Text("{} is bfloat16, which NumPy lacks.", name));
                }
                loaded->set(name, numpy::makeArray(tensor));
            }
            return loaded;
        },
        "Reads a safetensors file as a dict of arrays.");
    module.lacks("load save");
}

} // namespace

void defineSafetensors(ModuleBuilder& module) {
    module.submodule("torch", defineTorchWeightFiles);
    module.submodule("numpy", defineNumPyWeightFiles);
    module.lacks("deserialize flax safe_open serialize tensorflow");
}

} // namespace td::torch
