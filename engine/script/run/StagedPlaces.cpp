#include "engine/script/run/Expressions.h"
#include "engine/script/run/Staging.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Unwinding.h"

#include <algorithm>

namespace td::script {
namespace {

Value valueAtPlace(const Expression& place, Frame& frame) {
    try {
        return place.evaluate(frame);
    } catch (const Error&) {
        return Value::absent();
    }
}

} // namespace

AssignedPlaces::AssignedPlaces(std::initializer_list<std::span<Statement* const>> blocks, const Frame& frame,
                               const Expression* loopTarget)
    : program_(frame.scope.program) {
    addTarget(loopTarget);
    for (const std::span<Statement* const> block : blocks) {
        addBlock(block);
    }
    std::vector<const Expression*> kept;
    Stager::Names keptNames;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const auto* attribute = dynamic_cast<const AttributeAccess*>(places_[place]);
        const auto* item = dynamic_cast<const Subscript*>(places_[place]);
        if (attribute ? isFixed(attribute->owner) : !item || (isFixed(item->container) && isFixed(item->key))) {
            kept.push_back(places_[place]);
            keptNames.push_back(names_[place]);
        }
    }
    places_ = std::move(kept);
    names_ = std::move(keptNames);
}

void AssignedPlaces::addBlock(std::span<Statement* const> block) {
    for (const Statement* statement : block) {
        if (const auto* assignment = dynamic_cast<const Assignment*>(statement)) {
            std::ranges::for_each(assignment->targets, [this](const Expression* target) { addTarget(target); });
        } else if (const auto* augmented = dynamic_cast<const AugmentedAssignment*>(statement)) {
            addTarget(augmented->target);
        } else if (const auto* choice = dynamic_cast<const IfStatement*>(statement)) {
            for (const IfStatement::Branch& branch : choice->branches) {
                addBlock(branch.body);
            }
            addBlock(choice->otherwise);
        } else if (const auto* whileLoop = dynamic_cast<const WhileLoop*>(statement)) {
            addBlock(whileLoop->body);
            addBlock(whileLoop->otherwise);
        } else if (const auto* forLoop = dynamic_cast<const ForLoop*>(statement)) {
            addTarget(forLoop->target);
            addBlock(forLoop->body);
            addBlock(forLoop->otherwise);
        } else if (const auto* with = dynamic_cast<const WithStatement*>(statement)) {
            addTarget(with->target);
            addBlock(with->body);
        } else if (const auto* attempt = dynamic_cast<const TryStatement*>(statement)) {
            for (const Block* part : {&attempt->body, &attempt->otherwise, &attempt->finally}) {
                addBlock(*part);
            }
            for (const TryStatement::Handler& handler : attempt->handlers) {
                addBlock(handler.body);
            }
        }
    }
}

void AssignedPlaces::addTarget(const Expression* target) {
    if (const auto* several = dynamic_cast<const SequenceDisplay*>(target)) {
        std::ranges::for_each(several->items, [this](const Expression* item) { addTarget(item); });
    } else if (const auto* starred = dynamic_cast<const Starred*>(target)) {
        addTarget(starred->operand);
    } else if (target && std::ranges::count(names_, textOf(program_, target->span)) == 0) {
        places_.push_back(target);
        names_.emplace_back(textOf(program_, target->span));
    }
}

// Whether it gives the same object throughout the statements.
bool AssignedPlaces::isFixed(const Expression* expression) const {
    if (std::ranges::count(names_, textOf(program_, expression->span)) > 0) {
        return false;
    }
    if (const auto* attribute = dynamic_cast<const AttributeAccess*>(expression)) {
        return isFixed(attribute->owner);
    }
    if (const auto* item = dynamic_cast<const Subscript*>(expression)) {
        return isFixed(item->container) && isFixed(item->key);
    }
    return dynamic_cast<const Variable*>(expression) || dynamic_cast<const Constant*>(expression);
}

bool AssignedPlaces::isLocal(std::size_t place) const {
    const auto* variable = dynamic_cast<const Variable*>(places_[place]);
    return variable && variable->place == Variable::Place::Slot;
}

Values AssignedPlaces::read(Frame& frame) const {
    Values values;
    for (const Expression* place : places_) {
        values.push_back(valueAtPlace(*place, frame));
    }
    return values;
}

void AssignedPlaces::write(Frame& frame, ValueSpan values) const {
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const Value& value = values[place];
        if (const auto* variable = dynamic_cast<const Variable*>(places_[place])) {
            variable->store(frame, value);
            continue;
        }
        const Value present = valueAtPlace(*places_[place], frame);
        if (value.isAbsent() && !present.isAbsent()) {
            places_[place]->remove(frame);
        } else if (!value.isAbsent() && !value.is(present)) {
            places_[place]->assign(frame, value);
        }
    }
}

} // namespace td::script
