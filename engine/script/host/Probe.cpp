#include "engine/script/host/Probe.h"

#include "engine/script/run/Expressions.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Variable.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace td::script {
namespace {

// Also in inner scopes; in those of functions only `withFunctions`.
void addGlobalUses(const Scope& scope, bool withFunctions, std::vector<const Variable*>& uses) {
    std::ranges::copy_if(scope.variables, std::back_inserter(uses),
                         [](const Variable* variable) { return variable->place == Variable::Place::Global; });
    for (const Scope* child : scope.children) {
        if (withFunctions || child->kind != Scope::Kind::Function) {
            addGlobalUses(*child, withFunctions, uses);
        }
    }
}

// A target stands before the expression that is worked out first. This says where each one really gets its value.
void addBindingPlaces(const Expression* target, std::uint32_t place,
                      std::unordered_map<const Expression*, std::uint32_t>& places) {
    places[target] = place;
    if (const auto* display = dynamic_cast<const SequenceDisplay*>(target)) {
        for (const Expression* item : display->items) {
            addBindingPlaces(item, place, places);
        }
    }
}

} // namespace

Value NotedExpression::evaluate(Frame& frame) const {
    Value value = inner->evaluate(frame);
    note->take(value, frame.runtime);
    return value;
}

std::vector<const Note*> addNotes(Program& program, std::unique_ptr<Note> (*make)()) {
    Code& code = program.code();
    std::vector<const Note*> notes;
    const auto noteAt = [&](Span span) {
        auto* note = static_cast<Note*>(code.nodes.emplace_back(make()).get());
        note->span = span;
        notes.push_back(note);
        return note;
    };
    const auto noteValue = [&](Expression*& value, Span target) {
        auto wrapper = std::make_unique<NotedExpression>();
        wrapper->span = value->span;
        wrapper->note = noteAt(target);
        wrapper->inner = std::exchange(value, wrapper.get());
        code.nodes.push_back(std::move(wrapper));
    };
    constexpr std::string_view returnWord = "return";
    for (std::size_t index = 0, count = code.nodes.size(); index < count; ++index) {
        Node* node = code.nodes[index].get();
        if (auto* assignment = dynamic_cast<Assignment*>(node)) {
            if (dynamic_cast<const AttributeAccess*>(assignment->targets.back())) {
                noteValue(assignment->value, assignment->targets.back()->span);
            }
        } else if (auto* jump = dynamic_cast<Jump*>(node);
                   jump && jump->result && jump->span.begin != jump->result->span.begin) { // unlike a lambda's
            noteValue(jump->result,
                      {jump->span.begin, jump->span.begin + static_cast<std::uint32_t>(returnWord.size())});
        }
    }
    for (const Scope& scope : code.scopes) {
        for (Variable* variable : scope.variables) {
            if (variable->isTarget && !variable->isImported && scope.kind != Scope::Kind::Comprehension) {
                variable->note = noteAt(variable->span);
            }
        }
    }
    std::ranges::sort(notes, {}, [](const Note* note) { return note->span.begin; });
    return notes;
}

NamedValues localsOf(const Frame& frame) {
    const Scope& scope = frame.scope;
    const bool isInsideCaller =
        scope.kind == Scope::Kind::Comprehension && frame.caller && &frame.caller->scope == scope.parent;
    NamedValues locals = isInsideCaller ? localsOf(*frame.caller) : NamedValues();
    for (std::size_t slot = 0; slot < scope.slotCount; ++slot) {
        const bool isOwn = slot < scope.locals.size();
        const Name name = isOwn ? scope.locals[slot] : scope.capturedNames()[slot - scope.locals.size()];
        const auto* cell = dynamic_cast<const Cell*>(frame.slots[slot].object());
        const Value& value = cell ? *cell->value : frame.slots[slot];
        const bool isWritten = std::ranges::count(scope.variables, name, &Variable::name) > 0;
        if (!value.isAbsent() && (isWritten || scope.kind == Scope::Kind::Function)) { // unlike a hidden iterator
            std::erase_if(locals, [&](const auto& outer) { return outer.first == name.text(); });
            locals.emplace_back(name.text(), value);
        }
    }
    return locals;
}

std::vector<std::string> inputsOf(const Program& program) {
    std::unordered_map<const Expression*, std::uint32_t> bindingPlaces;
    std::unordered_set<const Expression*> updated;
    for (const auto& node : program.code().nodes) {
        if (const auto* assignment = dynamic_cast<const Assignment*>(node.get())) {
            for (const Expression* target : assignment->targets) {
                addBindingPlaces(target, assignment->span.end, bindingPlaces);
            }
        } else if (const auto* update = dynamic_cast<const AugmentedAssignment*>(node.get())) {
            updated.insert(update->target);
        }
    }
    std::vector<const Variable*> uses;
    addGlobalUses(program.code().scopes.front(), false, uses);
    const auto isRead = [&](const Variable* use) { return !use->isTarget || updated.contains(use); };
    std::unordered_map<const Global*, std::uint32_t> firstBound;
    for (const Variable* use : uses) {
        if (!isRead(use)) {
            const auto found = bindingPlaces.find(use);
            const std::uint32_t place = found == bindingPlaces.end() ? use->span.begin : found->second;
            std::uint32_t& first = firstBound.try_emplace(use->global, place).first->second;
            first = std::min(first, place);
        }
    }
    std::set<std::string> inputs;
    std::unordered_set<const Scope*> entered;
    for (std::size_t index = 0, ofTopLevel = uses.size(); index < uses.size(); ++index) {
        const Variable* use = uses[index];
        const Value& value = use->global->binding->value;
        if (!isRead(use) || value.isAbsent()) {
            continue;
        }
        if (const auto bound = firstBound.find(use->global);
            bound == firstBound.end() || (index < ofTopLevel && use->span.begin < bound->second)) {
            inputs.insert(use->name.text());
        }
        const auto* function = value.as<Function>();
        const Scope* body = function ? function->definition().scope : nullptr;
        if (body && &body->program.module() == &program.module() && entered.insert(body).second) {
            addGlobalUses(*body, true, uses);
        }
    }
    return {inputs.begin(), inputs.end()};
}

} // namespace td::script
