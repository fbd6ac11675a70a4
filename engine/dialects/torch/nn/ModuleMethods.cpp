#include "engine/dialects/torch/advice/ModuleAdvice.h"
#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Devices.h"
#include "engine/dialects/torch/functions/Placement.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/dialects/torch/nn/StateDict.h"
#include "engine/ops/Ops.h"
#include "engine/script/host/Limits.h"

#include <unordered_set>

namespace td::torch {
namespace {

using Part = ModuleObject::Part;
using ModuleEntries = std::vector<ModuleObject::Entry>;

bool wantsRepeats(const Call& c) {
    return c.declares("remove_duplicate") && !c.boolean("remove_duplicate");
}

// The parameters, buffers or children of the receiver and, with `recurse`, of all below it; each once.
ModuleEntries partsOf(const Call& c, Part part, bool recurse = true) {
    ModuleEntries found;
    std::unordered_set<const void*> seen;
    const bool repeats = wantsRepeats(c);
    ModuleEntries modules{{"", c[0]}};
    if (recurse) {
        modules = c.self<ModuleObject>().modules(repeats);
    }
    for (const auto& [path, module] : modules) {
        for (const auto& [name, value] : module.as<ModuleObject>()->own(part)) {
            if (repeats || seen.insert(value.object()).second) {
                found.push_back({joinPath(path, name), value});
            }
        }
    }
    return found;
}

// A method whose name begins with named_ yields (name, value) pairs.
Value yieldEntries(const Call& c, const ModuleEntries& entries) {
    const bool named = c.functionName().starts_with("named_");
    const std::string prefix = c.declares("prefix") ? c.text("prefix") : "";
    Values items;
    for (const auto& [path, value] : entries) {
        items.push_back(named ? makeTuple({path.empty() ? prefix : joinPath(prefix, path), value}) : value);
    }
    return script::makeIterator(std::move(items));
}

void defineListings(TypeBuilder& type) {
    const auto parameters = [](Call& c) {
        const ModuleEntries found = partsOf(c, Part::Parameters, c.boolean("recurse"));
        if (c.boolean("recurse")) {
            reviewParameters(c.self<ModuleObject>(), found);
        }
        return yieldEntries(c, found);
    };
    const auto buffers = [](Call& c) { return yieldEntries(c, partsOf(c, Part::Buffers, c.boolean("recurse"))); };
    const auto children = [](Call& c) { return yieldEntries(c, partsOf(c, Part::Children, false)); };
    const auto modules = [](Call& c) { return yieldEntries(c, c.self<ModuleObject>().modules(wantsRepeats(c))); };
    const char* namedSignature = "self, prefix='', recurse=True, remove_duplicate=True";
    type.method("parameters", "self, recurse=True", parameters, "The tensors that training changes.");
    type.method("named_parameters", namedSignature, parameters, "The parameters, each with its name.");
    type.method("buffers", "self, recurse=True", buffers, "The tensors that the module keeps but does not train.");
    type.method("named_buffers", namedSignature, buffers, "The buffers, each with its name.");
    type.method("children", "self", children, "The modules directly inside this one.");
    type.method("named_children", "self", children, "The children, each with its name.");
    type.method("modules", "self", modules, "This module and all those inside it.");
    type.method("named_modules", "self, !memo=None, prefix='', remove_duplicate=True", modules,
                "The modules, each with its name.");
}

Name newPartName(const Call& c) {
    const std::string& name = c.text("name");
    if (name.empty() || name.find('.') != std::string::npos) {
        throw Error("KeyError", Text("a part of a module needs a name without dots, not '{}'.", name));
    }
    return name;
}

Value registerPart(Call& c, const Type& wanted) {
    if (c.has(2) && !script::isInstance(c[2], wanted)) {
        throw c.wrongType(2, Text::verbatim(wanted.name()));
    }
    if (c.declares("persistent")) {
        c.self<ModuleObject>().registerBuffer(newPartName(c), c[2], c.boolean("persistent"));
    } else {
        c.self<ModuleObject>().setAttribute(newPartName(c), c[2]);
    }
    return {};
}

void defineRegistering(TypeBuilder& type) {
    type.method(
        "register_buffer", "self, name, tensor, persistent=True",
        [](Call& c) { return registerPart(c, TensorObject::scriptType); },
        "Keeps a tensor that is saved and moved with the module, but not trained.");
    type.method(
        "register_parameter", "self, name, param", [](Call& c) { return registerPart(c, TensorObject::parameterType); },
        "Adds a parameter under a name.");
    type.method(
        "add_module", "self, name, module", [](Call& c) { return registerPart(c, ModuleObject::scriptType); },
        "Adds a child under a name.");
    type.alias("register_module", "add_module");
}

// Parameters stay the same objects, so an optimiser that holds them goes on working.
Value convertModule(const Call& c, const Destination& destination) {
    if (destination.dtype && !isInexact(*destination.dtype)) {
        throw Error("TypeError", Text("a module's parameters cannot become {}.", nameOf(*destination.dtype)));
    }
    const autograd::Unrecorded unrecorded;
    for (const Part part : {Part::Parameters, Part::Buffers}) {
        for (const auto& entry : partsOf(c, part)) {
            const Tensor& tensor = *tensorIn(entry.value);
            const Destination wanted{isInexact(tensor.dtype()) ? destination.dtype : std::nullopt, destination.device};
            const Tensor converted = convertTo(tensor, wanted);
            if (!converted.sameAs(tensor)) {
                const Tensor gradient = autograd::gradOf(tensor);
                tensor.replaceData(converted);
                autograd::setGrad(tensor, gradient ? convertTo(gradient, wanted) : gradient);
            }
        }
    }
    return c[0];
}

void defineModuleMoves(TypeBuilder& type) {
    const char* help = "Converts the parameters and buffers in place.";
    type.method(
        "to", "self, *where, dtype=None, device=None, non_blocking=False",
        [](Call& c) { return convertModule(c, destinationArguments(c)); }, help);
    type.method("cpu", "self", [](Call& c) { return convertModule(c, {.device = Device::cpu()}); }, help);
    type.method(
        "cuda", "self, device=None", [](Call& c) { return convertModule(c, {.device = gpuArgument(c)}); }, help);
    type.method(
        "type", "self, dst_type",
        [](Call& c) {
            const std::optional<DType> dtype = dtypeIn(c[1]) ? dtypeIn(c[1]) : dtypeOfTensorClass(c[1]);
            return dtype ? convertModule(c, {dtype}) : throw c.wrongType(1, Text::verbatim("torch.dtype"));
        },
        help);
    type.method("float", "self", [](Call& c) { return convertModule(c, {DType::Float32}); }, help);
    type.method("double", "self", [](Call& c) { return convertModule(c, {DType::Float64}); }, help);
    type.method("half", "self", [](Call& c) { return convertModule(c, {DType::Float16}); }, help);
    type.method("bfloat16", "self", [](Call& c) { return convertModule(c, {DType::BFloat16}); }, help);
}

// It goes through the children's own methods, which a script may have overridden.
Value passToChildren(const Call& c) {
    for (const auto& child : partsOf(c, Part::Children, false)) {
        script::callMethod(child.value, c.functionName(), {c[1]});
    }
    return c[0];
}

Value setTraining(Call& c) {
    if (!c[1].isBool()) {
        throw Error("ValueError", Text("mode must be True or False, not a {}.", script::typeName(c[1])));
    }
    c.self<ModuleObject>().setAttribute("training", c[1]);
    return passToChildren(c);
}

Value applyToAll(Call& c) {
    passToChildren(c);
    script::call(c[1], {c[0]});
    return c[0];
}

Value zeroGradients(Call& c) {
    for (const auto& parameter : partsOf(c, Part::Parameters)) {
        clearGradient(*tensorIn(parameter.value), c.boolean(1));
    }
    return {};
}

Value requireGradients(Call& c) {
    for (const auto& parameter : partsOf(c, Part::Parameters)) {
        autograd::setRequiresGrad(*tensorIn(parameter.value), c.boolean(1));
    }
    return c[0];
}

Value missingForward(Call& c) {
    throw Error("NotImplementedError",
                Text("{} has no forward method, so it cannot be called.", script::typeName(c[0])))
        .withHint(missingForwardHint(c[0]));
}

} // namespace

void defineModuleType(TypeBuilder& type) {
    type.subclassable<ModuleObject>();
    type.method("__deepcopy__", "self, memo",
                [](Call& c) { return c.self<ModuleObject>().deepCopy(c.object<script::Dict>(1)); });
    type.method(
        "__init__", "self",
        [](Call& c) -> Value {
            c.self<ModuleObject>().initialise();
            return {};
        },
        "The base class of layers and models.");
    type.method("forward", "self, *inputs, **keywords", missingForward, "What calling the module computes.");
    type.method(
        "extra_repr", "self", [](Call&) -> Value { return ""; }, "The settings that printing the module shows.");
    type.method("train", "self, mode=True", setTraining, "Switches layers such as dropout to training behaviour.");
    type.method(
        "eval", "self", [](Call& c) { return script::callMethod(c[0], "train", {false}); },
        "Switches layers such as dropout to evaluation behaviour.");
    type.method("apply", "self, fn", applyToAll, "Calls a function on every module inside, then on this one.");
    type.method("zero_grad", "self, set_to_none=True", zeroGradients, "Clears the gradients of the parameters.");
    type.method("requires_grad_", "self, requires_grad=True", requireGradients, "Thaws or freezes the parameters.");
    defineListings(type);
    defineRegistering(type);
    defineModuleMoves(type);
    defineStateDict(type);
    defineModuleHooks(type);
    defineModuleParts(type);
    type.method(
        "compile", "self, *args, **kwargs", [](Call&) { return Value(); },
        "Does nothing: TensorDesk runs the module as it is.");
    type.method(
        "share_memory", "self", [](Call& c) { return c[0]; }, "Returns the module, since TensorDesk has one process.");
    type.lacks("get_extra_state ipu mtia register_load_state_dict_post_hook register_load_state_dict_pre_hook "
               "register_state_dict_post_hook register_state_dict_pre_hook set_extra_state to_empty xpu");
}

} // namespace td::torch
