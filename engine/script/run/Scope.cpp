#include "engine/script/run/Scope.h"

#include "engine/script/run/Variable.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

namespace td::script {
namespace {

const Type cellType{"cell"};

template <class T>
std::optional<std::size_t> positionAmong(const std::vector<T>& items, const T& item) {
    const auto found = std::ranges::find(items, item);
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

} // namespace

Cell::Cell(Value value) : Object(cellType), value(std::move(value)) {}

void Scope::resolve() {
    declareLocals();
    placeVariables();
    markCells();
}

void Scope::declareLocals() {
    for (const Variable* variable : variables) {
        Scope* home = this;
        while (variable->escapesComprehensions && home->kind == Kind::Comprehension) {
            home = home->parent;
        }
        const Name name = variable->name;
        if (variable->isTarget && home->kind != Kind::TopLevel && !positionAmong(home->locals, name) &&
            !positionAmong(home->declaredGlobal, name) && !positionAmong(home->declaredNonlocal, name)) {
            home->locals.push_back(name);
        }
    }
    for (Scope* child : children) {
        child->declareLocals();
    }
}

std::optional<std::size_t> Scope::slotOfLocal(Name name) const {
    return positionAmong(locals, name);
}

std::optional<std::size_t> Scope::slotOfCaptured(Name name) {
    if (!positionAmong(capturedNames_, name)) {
        const std::optional<std::size_t> outer = parent ? parent->slotToShare(name) : std::nullopt;
        if (!outer) {
            return std::nullopt;
        }
        captures.push_back({*outer, locals.size() + captures.size()});
        capturedNames_.push_back(name);
    }
    return locals.size() + *positionAmong(capturedNames_, name);
}

// The functions inside a class do not see its variables, except for __class__.
std::optional<std::size_t> Scope::slotToShare(Name name) {
    if (kind != Kind::Class && positionAmong(declaredGlobal, name)) {
        return std::nullopt;
    }
    const std::optional<std::size_t> slot = slotOfLocal(name);
    if (!slot || (kind == Kind::Class && *slot != 0)) {
        return slotOfCaptured(name);
    }
    if (!positionAmong(sharedSlots, *slot)) {
        sharedSlots.push_back(*slot);
    }
    return slot;
}

void Scope::placeVariables() {
    for (Variable* variable : variables) {
        variable->global = &program.module().global(variable->name);
        if (positionAmong(declaredGlobal, variable->name)) {
            continue;
        }
        std::optional<std::size_t> slot = slotOfLocal(variable->name);
        slot = slot ? slot : slotOfCaptured(variable->name);
        if (slot) {
            variable->place = Variable::Place::Slot;
            variable->slot = *slot;
        } else if (positionAmong(declaredNonlocal, variable->name)) {
            Error error = syntaxError(Text("no enclosing function has a variable {}.", variable->name.text()))
                              .withHint("For a variable at the top level, write global instead of nonlocal.");
            error.trace.push_back(placeOf(program, variable->span));
            throw error;
        }
    }
    for (Scope* child : children) {
        child->placeVariables();
    }
}

void Scope::markCells() {
    slotCount = locals.size() + captures.size();
    for (Variable* variable : variables) {
        if (variable->place == Variable::Place::Slot &&
            (variable->slot >= locals.size() || positionAmong(sharedSlots, variable->slot))) {
            variable->place = Variable::Place::Cell;
        } else {
            variable->ready = variable->place == Variable::Place::Slot ? nullptr : &variable->global->binding->value;
        }
    }
    for (Scope* child : children) {
        child->markCells();
    }
}

Values Scope::capture(const Value* outerSlots) const {
    Values cells;
    cells.reserve(captures.size());
    for (const Capture& one : captures) {
        cells.push_back(outerSlots[one.outerSlot]);
    }
    return cells;
}

} // namespace td::script
