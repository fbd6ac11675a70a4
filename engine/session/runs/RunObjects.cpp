#include "engine/session/runs/RunObjects.h"

#include "engine/script/host/Interpreter.h"

#include <algorithm>
#include <utility>

namespace td {
namespace {

RunObjects::Objects variablesNamedAs(const RunObjects::Objects& objects, const script::Interpreter& interpreter) {
    RunObjects::Objects variables;
    for (const auto& [name, object] : objects) {
        if (const script::Value value = interpreter.global(script::Name(name)); !value.isAbsent()) {
            variables[name] = value;
        }
    }
    return variables;
}

} // namespace

void RunObjects::set(const std::string& experiment, std::optional<Objects> objects) {
    all_.edit(*this)[experiment] = std::move(objects);
}

void RunObjects::take(const script::Interpreter& interpreter, const std::string& experiment,
                      const std::vector<std::string>& names) {
    Objects wanted;
    for (const std::string& name : names) {
        wanted[name] = {};
    }
    set(experiment, variablesNamedAs(wanted, interpreter));
}

script::Value RunObjects::find(const script::Interpreter& interpreter, const std::string& experiment,
                               const std::string& name) const {
    const auto found = all_->find(experiment);
    if (found == all_->end()) {
        return script::Value::absent();
    }
    const std::optional<Objects>& objects = found->second;
    if (!objects) {
        return interpreter.global(script::Name(name));
    }
    return objects->contains(name) ? objects->at(name) : script::Value::absent();
}

void RunObjects::renewAfter(const script::Interpreter& interpreter, const std::function<void()>& runAgain) {
    std::map<std::string, Objects> before;
    for (const auto& [experiment, objects] : *all_) {
        before[experiment] = variablesNamedAs(objects.value_or(Objects()), interpreter);
    }
    runAgain();
    const auto isSame = [](const auto& one, const auto& other) { return one.second.is(other.second); };
    for (const auto& [experiment, earlier] : before) {
        Objects now = variablesNamedAs(all_->at(experiment).value_or(Objects()), interpreter);
        if (!std::ranges::equal(earlier, now, isSame)) {
            set(experiment, std::move(now));
        }
    }
}

} // namespace td
