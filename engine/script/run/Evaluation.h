#pragma once

#include "engine/script/host/Probe.h"
#include "engine/script/run/Expressions.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Variable.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/ValueBuffer.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Walking.h"

// What nodes use to run the nodes inside them. A call costs more than most nodes' own work, so these do the commonest
// cases in line, and call the node's virtual function for the rest.
namespace td::script {

// The value of a constant or of a plain variable, and otherwise an absent one. Running any code may change it.
[[gnu::always_inline]] inline const Value& peek(const Expression& expression, const Frame& frame) {
    return expression.ready ? *expression.ready : frame.slots[expression.slot];
}

// expression.evaluate(frame)
[[gnu::always_inline]] inline Value evaluated(const Expression& expression, Frame& frame) {
    const Value& ready = peek(expression, frame);
    return ready.isAbsent() ? expression.evaluate(frame) : ready;
}

bool truthOfValue(const Expression& source, const Value& value, const Frame& frame);

// condition.test(frame)
[[gnu::always_inline]] inline bool tested(const Expression& condition, Frame& frame) {
    if (condition.form == Expression::Form::Condition) {
        return condition.test(frame);
    }
    const Value value = evaluated(condition, frame);
    return value.isIntegral() ? value.asBool() : truthOfValue(condition, value, frame);
}

// target.assign(frame, value)
[[gnu::always_inline]] inline void assignTo(const Expression& target, Frame& frame, Value&& value) {
    const auto* variable = target.form == Expression::Form::Variable ? static_cast<const Variable*>(&target) : nullptr;
    if (!variable || variable->global->watched || frame.runtime.stager || variable->place == Variable::Place::Cell) {
        return target.assign(frame, std::move(value));
    }
    if (variable->note) {
        variable->note->take(value, frame.runtime);
    }
    if (variable->place == Variable::Place::Slot) {
        frame.slots[variable->slot] = std::move(value);
    } else {
        frame.runtime.bind(*variable->global, std::move(value));
    }
}

bool assignNextPair(const SequenceDisplay& targets, PairIterator& iterator, const Expression& source, Frame& frame);

// Gives `target` the next item of the iterator that came from `source`. False at the end.
[[gnu::always_inline]] inline bool assignNext(const Expression& target, Iterator& iterator, const Expression& source,
                                              Frame& frame) {
    if (iterator.manner() == Iterator::Manner::Pairs && target.form == Expression::Form::Sequence) {
        if (const auto& targets = static_cast<const SequenceDisplay&>(target);
            targets.items.size() == 2 && !targets.hasStars) {
            return assignNextPair(targets, static_cast<PairIterator&>(iterator), source, frame);
        }
    }
    Value item = [&]() __attribute__((always_inline)) {
        try {
            return nextOf(iterator);
        } catch (std::exception& failure) {
            source.fail(failure, frame);
        }
    }();
    if (item.isAbsent()) {
        return false;
    }
    assignTo(target, frame, std::move(item));
    return true;
}

[[gnu::always_inline]] inline void beginStatement(const Statement& statement, Frame& frame) {
    frame.statement = &statement;
    frame.runtime.interpreter.checkpoint();
}

[[gnu::always_inline]] inline Flow executeBegun(const Statement& statement, Frame& frame) {
    Probe* stepper = frame.runtime.stepper;
    return stepper ? stepper->execute(statement, frame) : statement.execute(frame);
}

[[gnu::always_inline]] inline Flow executeFrom(Block::const_iterator next, const Block& block, Frame& frame) {
    for (; next != block.end(); ++next) {
        beginStatement(**next, frame);
        if (const Flow flow = executeBegun(**next, frame); flow != Flow::Next) {
            return flow == Flow::Yield ? frame.marked(flow, next - block.begin()) : flow;
        }
    }
    return Flow::Next;
}

// executeBlock(block, frame)
[[gnu::always_inline]] inline Flow executed(const Block& block, Frame& frame) {
    if (frame.runtime.stager || frame.isResuming) [[unlikely]] {
        return executeBlock(block, frame);
    }
    return executeFrom(block.begin(), block, frame);
}

// Inside a `catch`: throws the failure on, and blames the frame's statement if no expression has claimed it.
[[noreturn]] void blameStatement(std::exception& failure, const Frame& frame);
void prepareCells(const Function& function, Value* slots);

// Runs a function whose parameters are all in their slots.
[[gnu::always_inline]] inline Value runBound(const Function& function, Value* slots) {
    const FunctionDefinition& definition = function.definition();
    if (!definition.scope->sharedSlots.empty() || !function.captured().empty()) {
        prepareCells(function, slots);
    }
    const Interpreter::Scope current(function.runtime().interpreter);
    Frame frame(function.runtime(), *definition.scope, slots);
    try {
        if (frame.runtime.stager) [[unlikely]] {
            executeBlock(definition.body, frame);
            return std::move(frame.result);
        }
        for (const Statement* statement : definition.body) {
            beginStatement(*statement, frame);
            if (statement->isJump && !frame.runtime.stepper) {
                if (const Expression* result = static_cast<const Jump*>(statement)->result) {
                    return evaluated(*result, frame);
                }
            }
            if (executeBegun(*statement, frame) != Flow::Next) {
                break;
            }
        }
    } catch (std::exception& failure) {
        blameStatement(failure, frame);
    }
    return std::move(frame.result);
}

// `slots` has room for all the function's variables, and holds arguments that it takes plainly.
[[gnu::always_inline]] inline Value runPlainly(const Function& function, ValueBuffer& slots) {
    while (slots.size() < function.defaults().size()) {
        slots.append(function.defaults()[slots.size()]);
    }
    slots.fillUp();
    return runBound(function, slots.data());
}

[[gnu::always_inline]] inline AttributeAccess::Known& knownAbout(const AttributeAccess& access, const Type& type) {
    if (access.known.type != &type || access.known.edition != ScriptClass::edition()) [[unlikely]] {
        access.learn(type);
    }
    return access.known;
}

// Of an object whose type is known to be plain. Null if it has no such attribute of its own.
[[gnu::always_inline]] inline const Value* ownAttributeOf(const Value& target, const AttributeAccess& access) {
    const Instance::Attributes& attributes = static_cast<const Instance*>(target.object())->attributes();
    std::size_t& position = access.known.position;
    if (position < attributes.size() && attributes[position].name == access.name) [[likely]] {
        return &attributes[position].value;
    }
    for (const Instance::Attribute& attribute : attributes) {
        if (attribute.name == access.name) {
            position = &attribute - attributes.data();
            return &attribute.value;
        }
    }
    return nullptr;
}

// The attribute, if it simply lies in a script's object, its class or a native module. Otherwise null.
[[gnu::always_inline]] inline const Value* storedAttribute(const AttributeAccess& access, const Value& target) {
    if (!target.isObject()) {
        return nullptr;
    }
    const AttributeAccess::Known& known = knownAbout(access, target.object()->type());
    if (known.isPlain && !(known.member && known.member->kind == Member::Kind::Property)) {
        const Value* own = ownAttributeOf(target, access);
        return own || !known.member || known.member->kind != Member::Kind::Value ? own : &known.member->value;
    }
    const Member* member = known.type == &Module::scriptType && !known.member
                               ? static_cast<const Module*>(target.object())->plainMember(access.name)
                               : nullptr;
    return member ? &member->value : nullptr;
}

} // namespace td::script
