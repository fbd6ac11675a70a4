#include "engine/session/archive/LooseTensors.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/host/Limits.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"

#include <set>

namespace td {
namespace {

void gatherLooseTensors(const std::string& path, const script::Value& value, std::set<const void*>& seen,
                        io::NamedTensors& found) {
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        found.push_back({path, ops::onHost(holder->tensor())});
        if (const Tensor gradient = autograd::gradOf(holder->tensor())) {
            found.push_back({path + ".grad", ops::onHost(gradient)});
        }
        return;
    }
    if (!value.isObject() || !seen.insert(value.object()).second) {
        return;
    }
    const script::NestingLevel level;
    if (const script::Values* items = script::sequenceItems(value)) {
        for (std::size_t each = 0; each < items->size(); ++each) {
            gatherLooseTensors(path + '.' + std::to_string(each), (*items)[each], seen, found);
        }
    } else if (const auto* dict = value.as<script::Dict>()) {
        for (const auto& [key, item] : dict->items()) {
            if (key.as<script::Str>() || key.isInt()) {
                gatherLooseTensors(path + '.' + script::str(key), item, seen, found);
            }
        }
    } else if (const auto* instance = script::Instance::of(value)) {
        for (const auto& [name, attribute] : instance->attributes()) {
            gatherLooseTensors(path + '.' + name.text(), attribute, seen, found);
        }
    }
}

} // namespace

LooseTensors looseTensorsOf(const Workspace& workspace) {
    LooseTensors loose;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        for (const auto& [name, value] : variablesOf(interpreter)) {
            const std::size_t before = loose.tensors.size();
            std::set<const void*> seen;
            gatherLooseTensors(name, value, seen, loose.tensors);
            if (loose.tensors.size() == before) {
                loose.otherVariables.push_back(name);
            }
        }
    });
    return loose;
}

void addAsVariables(Workspace& workspace, const io::NamedTensors& tensors) {
    const script::Interpreter::Scope scope(workspace.interpreter());
    for (const auto& [name, tensor] : tensors) {
        workspace.interpreter().setGlobal(name, torch::wrap(tensor));
    }
}

} // namespace td
