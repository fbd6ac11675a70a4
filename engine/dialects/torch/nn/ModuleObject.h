#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

namespace td::torch {

// nn.Module. Its parameters, buffers and children are ordinary attributes, told apart by their values.
class ModuleObject : public Instance {
public:
    static const Type scriptType;

    // Something found inside a module, with the dotted path that leads to it.
    struct Entry {
        std::string path;
        Value value;
    };
    enum class Part : std::uint8_t { Parameters, Buffers, Children };

    ModuleObject();

    // What Module.__init__ does.
    void initialise();

    // Its own, in the order in which they were set. A value that it holds twice is listed twice.
    std::vector<Entry> own(Part part) const;
    // Itself and all below it, each once unless `withRepeats`.
    std::vector<Entry> modules(bool withRepeats = false);

    void registerBuffer(Name name, const Value& value, bool persistent = true);
    bool isBuffer(Name name) const { return findBuffer(name) != nullptr; }
    // Whether a buffer belongs in the state_dict.
    bool isPersistent(Name buffer) const;

    // For copy.deepcopy.
    Value deepCopy(script::Dict& memo) const;

    Value getAttribute(Name name) override;
    bool setAttribute(Name name, const Value& value) override;
    bool deleteAttribute(Name name) override;
    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override;
    std::string repr() override;

    SourcePlace madeAt; // in the learner's code, for the Model page

private:
    struct BufferName {
        Name name;
        bool persistent;
    };

    const BufferName* findBuffer(Name name) const;

    Journaled<std::vector<BufferName>> buffers_;
};

// "a.b", or "b" if `path` is empty.
std::string joinPath(const std::string& path, const std::string& name);

// The methods of nn.Module.
void defineModuleType(TypeBuilder& type);

// Those that reach its parts by name, such as get_submodule and _modules.
void defineModuleParts(TypeBuilder& type);

// What zero_grad does to one parameter.
void clearGradient(const Tensor& parameter, bool toNone);

} // namespace td::torch
