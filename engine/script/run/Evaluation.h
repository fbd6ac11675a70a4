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

// `source` is the expression that the iterator came from.
[[gnu::always_inline]] inline Value nextItemOf(Iterator& iterator, const Expression& source, const Frame& frame) {
    try {
        return nextOf(iterator);
    } catch (std::exception& failure) {
        source.fail(failure, frame);
    }
}

bool assignNextPair(const SequenceDisplay& targets, PairIterator& iterator, const Expression& source, Frame& frame);

// Gives `target` the next item. False at the end.
[[gnu::always_inline]] inline bool assignNext(const Expression& target, Iterator& iterator, const Expression& source,
                                              Frame& frame) {
    if (iterator.manner() == Iterator::Manner::Pairs && target.form == Expression::Form::Sequence) {
        if (const auto& targets = static_cast<const SequenceDisplay&>(target);
            targets.items.size() == 2 && !targets.hasStars) {
            return assignNextPair(targets, static_cast<PairIterator&>(iterator), source, frame);
        }
    }
    Value item = nextItemOf(iterator, source, frame);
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

// frame.marked(flow, step) and frame.takeMark(steps).step, for the marks that hold nothing.
[[gnu::always_inline]] inline Flow markedStep(Frame& frame, Flow flow, std::size_t step) {
    if (flow == Flow::Yield) {
        frame.pause->marks.emplace_back().step = step;
    }
    return flow;
}
[[gnu::always_inline]] inline std::size_t takeStep(Frame& frame, std::size_t steps) {
    auto& marks = frame.pause->marks;
    const std::size_t step = marks.back().step;
    if (step >= steps) [[unlikely]] {
        return frame.takeMark(steps).step;
    }
    marks.pop_back();
    frame.isResuming = !marks.empty();
    return step;
}

[[gnu::always_inline]] inline Flow executeFrom(Block::const_iterator next, const Block& block, Frame& frame) {
    for (; next != block.end(); ++next) {
        beginStatement(**next, frame);
        if (const Flow flow = executeBegun(**next, frame); flow != Flow::Next) {
            return markedStep(frame, flow, next - block.begin());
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
// Whether the innermost `try` is sure to catch a KeyError and put an end to it, so that nobody will read its hint.
bool isKeyErrorAwaited();
void prepareCells(const Function& function, Value* slots);

// A few values, such as the variables of a call that a function takes plainly. Unlike a ValueBuffer it lies apart from
// its room, so that the compiler can keep it in registers.
class PlainSlots {
public:
    struct Room {
        alignas(Value) std::byte bytes[Function::mostPlainSlots * sizeof(Value)];
    };

    explicit PlainSlots(Room& room) : first_(reinterpret_cast<Value*>(room.bytes)), end_(first_) {}
    [[gnu::always_inline]] ~PlainSlots() {
        for (Value* value = first_; value != end_; ++value) {
            value->~Value();
        }
    }
    PlainSlots(const PlainSlots&) = delete;
    PlainSlots& operator=(const PlainSlots&) = delete;

    [[gnu::always_inline]] void append(Value value) { new (end_++) Value(std::move(value)); }
    [[gnu::always_inline]] void append(const Expression& argument, Frame& frame) {
        new (end_) Value(evaluated(argument, frame));
        ++end_;
    }
    Value* data() const { return first_; }
    // After the arguments: adds the defaults, the other variables and the cells.
    [[gnu::always_inline]] Value* complete(const Function& function) {
        const Function::Entry& entry = function.entry();
        if (end_ != first_ + entry.slotCount) {
            while (end_ < first_ + entry.parameterCount) {
                append(function.defaults()[end_ - first_]);
            }
            while (end_ < first_ + entry.slotCount) {
                append(Value::absent());
            }
        }
        if (entry.hasCells) {
            prepareCells(function, first_);
        }
        return first_;
    }

private:
    Value* const first_;
    Value* end_;
};

// Runs a function whose slots are ready. Its Interpreter must be the current one, and have no Stager.
[[gnu::always_inline]] inline Value runBody(const FunctionDefinition& definition, Runtime& runtime, Value* slots) {
    Frame frame(runtime, *definition.scope, slots);
    try {
        for (const Statement* statement : definition.body) {
            frame.statement = statement;
            runtime.interpreter.checkpoint();
            if (runtime.stepper) [[unlikely]] {
                if (runtime.stepper->execute(*statement, frame) != Flow::Next) {
                    break;
                }
            } else if (statement->isJump && static_cast<const Jump*>(statement)->result) {
                return evaluated(*static_cast<const Jump*>(statement)->result, frame);
            } else if (statement->execute(frame) != Flow::Next) {
                break;
            }
        }
    } catch (std::exception& failure) {
        blameStatement(failure, frame);
    }
    return std::move(frame.result);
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
