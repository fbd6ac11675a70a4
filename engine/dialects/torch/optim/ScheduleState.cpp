#include "engine/dialects/torch/optim/Optimizer.h"

namespace td::torch {
namespace {

// A function is not stored: the schedule that takes the state has its own.
Value scheduleState(Call& c) {
    const auto state = makeRef<Dict>();
    for (const auto& [name, value] : Instance::Attributes(Instance::of(c[0])->attributes())) {
        if (name == "milestones") {
            const Value collections = script::Interpreter::current().importModule("collections");
            state->set(name.text(), script::callMethod(collections, "Counter", {value}));
        } else if (name == "lr_lambda") {
            state->set("lr_lambdas", makeList(Values(groupsOf(script::getAttribute(c[0], "optimizer")).size())));
        } else if (name != "optimizer") {
            state->set(name.text(), value);
        }
    }
    state->set("_step_count", script::toIndex(script::getAttribute(c[0], "last_epoch")) + 1);
    state->set("_is_initial", false);
    state->set("_get_lr_called_within_step", false);
    return state;
}

// PyTorch keeps them as a Counter.
Value listedMilestones(const Value& saved) {
    if (!saved.as<Dict>()) {
        return saved;
    }
    Value listed = makeList();
    for (const auto& [milestone, times] : saved.as<Dict>()->items()) {
        script::callMethod(listed, "extend", {script::binary(BinaryOperator::Multiply, makeList({milestone}), times)});
    }
    return listed;
}

Value loadScheduleState(Call& c) {
    for (const auto& [key, value] : c.object<Dict>(1).items()) {
        if (const std::string name = script::str(key); name != "lr_lambdas") {
            script::setAttribute(c[0], name, name == "milestones" ? listedMilestones(value) : value);
        }
    }
    return {};
}

} // namespace

void defineScheduleState(TypeBuilder& type) {
    type.method("state_dict", "self", scheduleState, "The settings of the schedule, and how far it has come.");
    type.method("load_state_dict", "self, state_dict", loadScheduleState, "Restores what state_dict gave.");
}

} // namespace td::torch
