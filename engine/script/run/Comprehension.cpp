#include "engine/script/run/Comprehension.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Generator.h"
#include "engine/script/run/StoredCode.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/Set.h"

namespace td::script {
namespace {

// Binds the target of one clause to its next item that meets the conditions. At the end it drops the iterator.
[[gnu::always_inline]] inline bool advanceClause(const Comprehension& code, std::size_t number, Frame& inner) {
    const Comprehension::Clause& clause = code.clauses[number];
    auto& iterator = *static_cast<Iterator*>(inner.slots[number].object());
    for (bool wanted = false; !wanted;) {
        inner.runtime.interpreter.checkpoint();
        if (!assignNext(*clause.target, iterator, *clause.iterable, inner)) {
            inner.slots[number] = Value::absent();
            return false;
        }
        wanted = true;
        for (const Expression* condition : clause.conditions) {
            wanted = wanted && tested(*condition, inner);
        }
    }
    return true;
}

// code.advance(inner), with the innermost clause in line.
[[gnu::always_inline]] inline bool advanceQuickly(const Comprehension& code, Frame& inner) {
    const std::size_t last = code.clauses.size() - 1;
    return (!inner.slots[last].isAbsent() && advanceClause(code, last, inner)) || (last > 0 && code.advance(inner));
}

// The variable of the last clause, if a value can simply be put into its slot and there is at most one condition.
const Variable* simpleTargetOf(const Comprehension& code) {
    const Comprehension::Clause& clause = code.clauses.back();
    const auto* variable =
        clause.target->form == Expression::Form::Variable ? static_cast<const Variable*>(clause.target) : nullptr;
    return variable && !variable->ready && !variable->note && clause.conditions.size() <= 1 ? variable : nullptr;
}

// Runs `action` for each binding of the targets.
template <class Action>
[[gnu::always_inline]] inline void forEachBinding(const Comprehension& code, Frame& inner, Action action) {
    const std::size_t last = code.clauses.size() - 1;
    const Comprehension::Clause& clause = code.clauses[last];
    const Variable* variable = simpleTargetOf(code);
    if (!variable || variable->global->watched || inner.runtime.stager) {
        while (advanceQuickly(code, inner)) {
            action();
        }
        return;
    }
    Interpreter& interpreter = inner.runtime.interpreter;
    Value& target = inner.slots[variable->slot];
    const Expression* condition = clause.conditions.empty() ? nullptr : clause.conditions.front();
    for (; code.advance(inner); inner.slots[last] = Value::absent()) {
        auto& iterator = *static_cast<Iterator*>(inner.slots[last].object());
        for (bool wanted = true;; wanted = !condition || tested(*condition, inner)) {
            if (wanted) {
                action();
            }
            interpreter.checkpoint();
            Value item = nextItemOf(iterator, *clause.iterable, inner);
            if (item.isAbsent()) {
                break;
            }
            target = std::move(item);
        }
    }
}

class ExpressionGenerator final : public Generator {
public:
    ExpressionGenerator(const Comprehension& code, Runtime& runtime, ValueSpan slots)
        : Generator(*code.scope, runtime), code_(code), slots_(Values(slots.begin(), slots.end())),
          onlyTarget_(code.clauses.size() == 1 && code.clauses[0].conditions.empty() ? simpleTargetOf(code) : nullptr) {
    }

    Value next() override {
        return whileRunning([&]() __attribute__((always_inline)) { return nextElement(); });
    }
    Recipe recipe() const override {
        Values parts{scope_.program, code_.span.begin, code_.span.end};
        appendSlots(parts, scope_, *slots_);
        return {isRunning() ? nullptr : "generator.expression", std::move(parts)};
    }
    void visitReferences(References& references) const override {
        Generator::visitReferences(references);
        for (const Value& value : *slots_) {
            references.addChangeable(value);
        }
    }

private:
    bool hasStarted() const override { return false; }
    bool hasEnded() const override { return slots_->front().isAbsent(); }
    void end() override { std::fill_n(slots_.edit(*this).begin(), code_.clauses.size(), Value::absent()); }

    Value advance(const Value& /*sent*/, bool /*raises*/) override { return nextElement(); }

    // advanceQuickly, for a single clause without conditions.
    [[gnu::always_inline]] bool advanceSimply(Frame& frame) const {
        runtime_.interpreter.checkpoint();
        Value item = nextItemOf(*static_cast<Iterator*>(frame.slots[0].object()), *code_.clauses[0].iterable, frame);
        const bool goesOn = !item.isAbsent();
        frame.slots[goesOn ? onlyTarget_->slot : 0] = std::move(item);
        return goesOn;
    }
    [[gnu::noinline]] bool advanceAnyhow(Frame& frame) const { return advanceQuickly(code_, frame); }

    [[gnu::always_inline]] Value nextElement() {
        Frame frame(runtime_, scope_, slots_.edit(*this).data());
        try {
            const bool isSimple =
                onlyTarget_ && !onlyTarget_->global->watched && !runtime_.stager && frame.slots[0].isObject();
            return (isSimple ? advanceSimply(frame) : advanceAnyhow(frame)) ? evaluated(*code_.element, frame)
                                                                            : Value::absent();
        } catch (const Error& error) {
            if (isRaisedAs(error, "StopIteration")) {
                code_.raise(frame, Error("RuntimeError", "generator raised StopIteration"));
            }
            throw;
        }
    }

    const Comprehension& code_;
    Journaled<Values> slots_;
    const Variable* onlyTarget_;
};

Value remakeGeneratorExpression(const RecipeParts& parts) {
    const auto& code = nodeAt<Comprehension>(parts.object<Program>(0), parts.integer(1), parts.integer(2));
    const Values slots = slotsAmong(parts.from(3), *code.scope);
    for (std::size_t clause = 0; clause < code.clauses.size(); ++clause) {
        RecipeParts::require(slots[clause].isAbsent() ||
                             (slots[clause].as<Iterator>() && (clause == 0 || !slots[clause - 1].isAbsent())));
    }
    return makeRef<ExpressionGenerator>(code, Interpreter::current().runtime(), slots);
}

const Maker generatorExpressionMaker{"generator.expression", remakeGeneratorExpression};

} // namespace

Ref<Iterator> startIterating(Frame& frame, const Expression& iterable) {
    const Value value = evaluated(iterable, frame);
    return iterable.blamed(frame, [&] { return iterate(value); }, {{&iterable, value}});
}

Value Comprehension::evaluate(Frame& frame) const {
    ValueBuffer slots(scope->slotCount);
    slots[0] = startIterating(frame, *clauses[0].iterable);
    scope->prepare(slots.data(), scope->capture(frame.slots));
    if (kind == Kind::Generator) {
        return makeRef<ExpressionGenerator>(*this, frame.runtime, slots.from(0));
    }
    Frame inner(frame.runtime, *scope, slots.data());
    return gather(inner);
}

bool Comprehension::advance(Frame& inner) const {
    std::size_t active = clauses.size();
    while (active > 0 && inner.slots[active - 1].isAbsent()) {
        --active;
    }
    while (active > 0) {
        if (!advanceClause(*this, active - 1, inner)) {
            --active;
        } else if (active == clauses.size()) {
            return true;
        } else {
            inner.slots[active] = startIterating(inner, *clauses[active].iterable);
            ++active;
        }
    }
    return false;
}

Value Comprehension::gather(Frame& inner) const {
    if (kind == Kind::List) {
        Values items;
        if (clauses.size() == 1 && clauses[0].conditions.empty()) {
            constexpr std::size_t mostForeseen = 1 << 16; // the first element may yet fail
            items.reserve(std::min(knownRemainderOf(*static_cast<Iterator*>(inner.slots[0].object())), mostForeseen));
        }
        const Expression& made = *element;
        forEachBinding(*this, inner, [&]() __attribute__((always_inline)) { items.push_back(evaluated(made, inner)); });
        return makeList(std::move(items));
    }
    const Ref<Dict> dict = kind == Kind::Dict ? makeRef<Dict>() : nullptr;
    const Ref<Set> set = dict ? nullptr : makeRef<Set>();
    while (advanceQuickly(*this, inner)) {
        const Value keyValue = key ? evaluated(*key, inner) : Value();
        const Value value = evaluated(*element, inner);
        blamed(inner, [&] { dict ? dict->set(keyValue, value) : set->edit().add(value); });
    }
    return dict ? Value(dict) : Value(set);
}

} // namespace td::script
