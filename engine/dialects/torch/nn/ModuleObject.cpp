#include "engine/dialects/torch/nn/ModuleObject.h"

#include "engine/autograd/Autograd.h"
#include "engine/base/Memory.h"
#include "engine/dialects/common/LayerLog.h"
#include "engine/dialects/torch/advice/ModuleAdvice.h"
#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/nn/Placeholders.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/binding/CallSite.h"
#include "engine/script/host/Limits.h"
#include "engine/script/host/LineObserver.h"
#include "engine/script/modules/CopyModule.h"

#include <algorithm>
#include <unordered_set>

namespace td::torch {
namespace {

bool isParameter(const Value& value) {
    return script::isInstance(value, TensorObject::parameterType);
}

std::string indentLaterLines(const std::string& text) {
    std::string indented;
    for (const char character : text) {
        indented += character;
        indented += character == '\n' ? "  " : "";
    }
    return indented;
}

// `seen` is null to list repeats.
void gatherModules(ModuleObject& module, const std::string& path, std::unordered_set<const void*>* seen,
                   std::vector<ModuleObject::Entry>& found) {
    script::requireStack();
    throwIfStopped();
    if (seen && !seen->insert(&module).second) {
        return;
    }
    memory::require(found.size(), 2 * (sizeof(ModuleObject::Entry) + path.size()));
    found.push_back({path, module});
    for (const auto& [name, child] : module.own(ModuleObject::Part::Children)) {
        gatherModules(*child.as<ModuleObject>(), joinPath(path, name), seen, found);
    }
}

} // namespace

const Type ModuleObject::scriptType{"torch.nn.modules.module.Module", defineModuleType};

// Once __init__ has begun, the call that led to it is no longer known.
ModuleObject::ModuleObject()
    : Instance(scriptType), madeAt(script::CallSite::coming ? dialects::placeOfLearnersCall() : SourcePlace()) {}

void ModuleObject::initialise() {
    Instance::setAttribute("training", true);
    dialects::forgetLastInputOf(this);
}

std::vector<ModuleObject::Entry> ModuleObject::own(Part part) const {
    std::vector<Entry> entries;
    for (const auto& [name, value] : attributes()) {
        const bool belongs = part == Part::Children     ? value.as<ModuleObject>() != nullptr
                             : part == Part::Parameters ? isParameter(value)
                                                        : tensorIn(value) && !isParameter(value) && findBuffer(name);
        if (belongs) {
            entries.push_back({name.text(), value});
        }
    }
    return entries;
}

std::vector<ModuleObject::Entry> ModuleObject::modules(bool withRepeats) {
    std::unordered_set<const void*> seen;
    std::vector<Entry> found;
    gatherModules(*this, "", withRepeats ? nullptr : &seen, found);
    return found;
}

void ModuleObject::registerBuffer(Name name, const Value& value, bool persistent) {
    std::vector<BufferName>& buffers = buffers_.edit(*this);
    std::erase_if(buffers, [&](const BufferName& buffer) { return buffer.name == name; });
    buffers.push_back({name, persistent});
    Instance::setAttribute(name, value);
}

const ModuleObject::BufferName* ModuleObject::findBuffer(Name name) const {
    const auto found =
        std::find_if(buffers_->begin(), buffers_->end(), [&](const BufferName& buffer) { return buffer.name == name; });
    return found == buffers_->end() ? nullptr : &*found;
}

bool ModuleObject::isPersistent(Name buffer) const {
    return findBuffer(buffer) && findBuffer(buffer)->persistent;
}

Value ModuleObject::deepCopy(script::Dict& memo) const {
    const Value copy = script::deepCopyOfInstance(*this, memo);
    ModuleObject& module = *copy.as<ModuleObject>();
    module.buffers_.edit(module) = *buffers_;
    module.madeAt = madeAt;
    return copy;
}

Value ModuleObject::getAttribute(Name name) {
    if (const Value* value = findAttribute(name)) {
        return *value;
    }
    if (!isHookTable(name)) {
        return Value::absent();
    }
    Instance::setAttribute(name, makeRef<Dict>(Dict::orderedType));
    return Instance::getAttribute(name);
}

bool ModuleObject::setAttribute(Name name, const Value& value) {
    static const Name training("training");
    const bool isPart = isParameter(value) || value.as<ModuleObject>();
    if (isPart && !findAttribute(training)) {
        throw Error("AttributeError",
                    Text("{} cannot hold '{}' before nn.Module has been set up.", type().name(), name.text()))
            .withHint("Begin __init__ with super().__init__()");
    }
    if (const std::optional<bool> persistent = persistenceOfBuffer(value)) {
        registerBuffer(name, wrap(autograd::detach(*tensorIn(value))), *persistent);
        return true;
    }
    const Value* earlier = findAttribute(name);
    if (earlier && !isPart && !value.isNone() && (isParameter(*earlier) || earlier->as<ModuleObject>())) {
        throw Error("TypeError", Text("'{}' is a {}, so a {} cannot take its place.", name.text(),
                                      script::typeName(*earlier), script::typeName(value)))
            .withHint(isParameter(*earlier)
                          ? Text("To change its values, assign the tensor to its .data. A new nn.Parameter would also "
                                 "do, but an optimiser made earlier would not know it.")
                          : Text());
    }
    return Instance::setAttribute(name, value);
}

bool ModuleObject::deleteAttribute(Name name) {
    if (isBuffer(name)) {
        std::erase_if(buffers_.edit(*this), [&](const BufferName& buffer) { return buffer.name == name; });
    }
    return Instance::deleteAttribute(name);
}

Value ModuleObject::call(const script::Arguments& arguments) {
    const auto run = [&] { return callWithHooks(*this, arguments, runForward); };
    script::LineObserver* observer = script::LineObserver::current();
    const Value self(this);
    const dialects::LayerCall call(self, arguments, [](const Tensor& copy) { return wrap(copy); });
    return call.gave(observer ? observer->observeLayer(self, arguments, run) : run());
}

std::string ModuleObject::repr() {
    script::requireStack();
    std::string inside = script::str(script::callMethod(this, "extra_repr"));
    const std::vector<Entry> children = own(Part::Children);
    if (children.empty() && inside.find('\n') == std::string::npos) {
        return type().name() + "(" + inside + ")";
    }
    for (const auto& [name, child] : children) {
        const std::string line = fmt::format("({}): {}", name, script::repr(child));
        memory::require(inside.size() + line.size(), 4);
        inside += (inside.empty() ? "" : "\n") + line;
    }
    return type().name() + "(\n  " + indentLaterLines(inside) + "\n)";
}

std::string joinPath(const std::string& path, const std::string& name) {
    return path.empty() ? name : path + "." + name;
}

void clearGradient(const Tensor& parameter, bool toNone) {
    if (toNone) {
        autograd::setGrad(parameter, {});
    } else if (const Tensor gradient = autograd::gradOf(parameter)) {
        const autograd::Unrecorded unrecorded;
        ops::copyInto(gradient, 0);
        gradient.storage().setContent(Content::Zeroed);
    }
}

} // namespace td::torch
