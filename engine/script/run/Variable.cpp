#include "engine/script/run/Variable.h"

#include "engine/script/host/Probe.h"
#include "engine/script/run/Stager.h"
#include "engine/script/run/Statements.h"
#include "engine/script/values/text/Spelling.h"
#include <algorithm>

namespace td::script {

inline const Value& Variable::stored(const Frame& frame) const {
    switch (place) {
    case Place::Slot: return frame.slots[slot];
    case Place::Cell: return *static_cast<Cell*>(frame.slots[slot].object())->value;
    default: return global->binding->value;
    }
}

Value Variable::evaluate(Frame& frame) const {
    const Value& value = stored(frame);
    if (!value.isAbsent()) {
        return value;
    }
    return place == Place::Global && !global->builtin.isAbsent() ? global->builtin : evaluateUnbound(frame);
}

[[gnu::noinline]] Value Variable::evaluateUnbound(Frame& frame) const {
    if (place != Place::Global && frame.scope.kind != Scope::Kind::Class) {
        raise(frame, Error(slot < frame.scope.locals.size() ? "UnboundLocalError" : "NameError",
                           Text("the local variable '{}' is used before it has a value.", name.text()))
                         .withHint(global->binding->value.isAbsent()
                                       ? Text()
                                       : Text("Assigning to {0} anywhere in a function makes it local. To change the "
                                              "outer one, start the function with: global {0}",
                                              name.text())));
    }
    if (!global->binding->value.isAbsent()) {
        return global->binding->value;
    }
    if (global->builtin.isAbsent()) {
        const Members& builtins = frame.runtime.interpreter.builtins().members();
        const Member* member = builtins.find(name);
        if (!member) {
            const Text* hint = builtins.hintFor(name);
            Error error = builtins.isLacking(name.text())
                              ? notSupported(name.text() + "()")
                              : Error("NameError", Text("name '{}' is not defined.", name.text()));
            raise(frame, std::move(error).withHint(hint ? *hint : hintForUnknown(frame)));
        }
        global->builtin = member->value;
    }
    return global->builtin;
}

Text Variable::hintForUnknown(const Frame& frame) const {
    if (std::ranges::count(frame.runtime.interpreter.moduleNames(), name.text()) > 0) {
        return {"Import it first: {}", "import " + name.text()};
    }
    const bool inMethod = !frame.scope.locals.empty() && frame.scope.locals[0] == "self";
    if (const Instance* self = inMethod ? Instance::of(frame.slots[0]) : nullptr;
        self && (self->findAttribute(name) || self->type().find(name))) {
        return {"Did you mean {}?", "self." + name.text()};
    }
    std::vector<std::string> known;
    for (const Scope* scope = &frame.scope; scope; scope = scope->parent) {
        for (const Name local : scope->locals) {
            known.push_back(local.text());
        }
    }
    for (const auto& binding : frame.scope.program.module().bindings()) {
        known.push_back(binding.first);
    }
    frame.runtime.interpreter.builtins().listAttributes(known);
    return spellingHint(name.text(), known);
}

void Variable::store(Frame& frame, Value value) const {
    if (place == Place::Slot) {
        frame.slots[slot] = std::move(value);
    } else if (place == Place::Global) {
        frame.runtime.bind(*global, std::move(value));
    } else {
        Cell& cell = *static_cast<Cell*>(frame.slots[slot].object());
        (value.isCounted() ? cell.value.edit(cell) : cell.value.edit<Counted>(cell)) = std::move(value);
    }
}

void Variable::assign(Frame& frame, Value value) const {
    if (note) {
        note->take(value, frame.runtime);
    }
    Stager* stager = frame.runtime.stager;
    if ((!global->watched && !stager) || frame.runtime.insideHook) [[likely]] {
        store(frame, std::move(value));
        return;
    }
    store(frame, value);
    const WatchedAssignment assignment{name.text(), value, frame.scope.owner().qualifiedName,
                                       lineOf(frame.scope.program, span.begin)};
    const bool isLeftForLater = stager && !frame.scope.program.isLibrary() && stager->reportLater(assignment);
    if (global->watched && !isLeftForLater) {
        const Temporarily inHook(frame.runtime.insideHook, true);
        frame.runtime.host.assigned(assignment);
    }
}

void Variable::update(Frame& frame, const AugmentedAssignment& statement) const {
    assign(frame, statement.combine(frame, evaluate(frame)));
}

void Variable::remove(Frame& frame) const {
    if (stored(frame).isAbsent()) {
        evaluateUnbound(frame);
        raise(frame, Error("NameError", Text("name '{}' is not defined.", name.text())));
    }
    store(frame, Value::absent());
}

} // namespace td::script
