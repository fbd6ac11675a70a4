#include "engine/script/run/Comprehension.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/Generator.h"
#include "engine/script/run/StoredCode.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/ValueBuffer.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/Set.h"

namespace td::script {
namespace {

class ExpressionGenerator final : public Generator {
public:
    ExpressionGenerator(const Comprehension& code, Runtime& runtime, ValueSpan slots)
        : Generator(*code.scope, runtime), code_(code), slots_(Values(slots.begin(), slots.end())) {}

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

    Value advance(const Value& /*sent*/, bool /*raises*/) override {
        Frame frame(runtime_, scope_, slots_.edit(*this).data());
        try {
            return code_.advance(frame) ? code_.element->evaluate(frame) : Value::absent();
        } catch (const Error& error) {
            if (isRaisedAs(error, "StopIteration")) {
                code_.raise(frame, Error("RuntimeError", "generator raised StopIteration"));
            }
            throw;
        }
    }

    const Comprehension& code_;
    Journaled<Values> slots_;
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
    const Value value = iterable.evaluate(frame);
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
        inner.runtime.interpreter.checkpoint();
        const Clause& clause = clauses[active - 1];
        auto* iterator = static_cast<Iterator*>(inner.slots[active - 1].object());
        Value item = clause.iterable->blamed(inner, [&] { return iterator->next(); });
        if (item.isAbsent()) {
            inner.slots[--active] = Value::absent();
            continue;
        }
        clause.target->assign(inner, std::move(item));
        bool wanted = true;
        for (const Expression* condition : clause.conditions) {
            wanted = wanted && condition->test(inner);
        }
        if (wanted && active == clauses.size()) {
            return true;
        }
        if (wanted) {
            inner.slots[active] = startIterating(inner, *clauses[active].iterable);
            ++active;
        }
    }
    return false;
}

Value Comprehension::gather(Frame& inner) const {
    if (kind == Kind::List) {
        Values items;
        while (advance(inner)) {
            items.push_back(element->evaluate(inner));
        }
        return makeList(std::move(items));
    }
    const Ref<Dict> dict = kind == Kind::Dict ? makeRef<Dict>() : nullptr;
    const Ref<Set> set = dict ? nullptr : makeRef<Set>();
    while (advance(inner)) {
        const Value keyValue = key ? key->evaluate(inner) : Value();
        const Value value = element->evaluate(inner);
        blamed(inner, [&] { dict ? dict->set(keyValue, value) : set->edit().add(value); });
    }
    return dict ? Value(dict) : Value(set);
}

} // namespace td::script
