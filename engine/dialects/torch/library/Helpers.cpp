#include "engine/dialects/torch/library/Helpers.h"

#include "engine/dialects/torch/advice/GradientAdvice.h"
#include "engine/dialects/torch/nn/ModuleObject.h"

namespace td::torch {
namespace {

// Unlike Module.children, it lists a module as often as it is held.
Value listChildren(Call& c, bool byName) {
    Values listed;
    for (const auto& [name, value] : c.object<ModuleObject>(0).attributes()) {
        if (value.as<ModuleObject>()) {
            listed.push_back(byName ? Value(name.text()) : value);
        }
    }
    return makeList(std::move(listed));
}

} // namespace

void defineLibraryHelpers(ModuleBuilder& module) {
    module.function("children", "module, /", [](Call& c) { return listChildren(c, false); });
    module.function("child_names", "module, /", [](Call& c) { return listChildren(c, true); });
    module.function("check_schedule_order", "optimizer, /", [](Call& c) -> Value {
        checkScheduleOrder(c[0]);
        return {};
    });
    defineBatchHelpers(module);
    defineImageHelpers(module);
}

} // namespace td::torch
