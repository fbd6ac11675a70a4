#include "engine/script/run/Yielding.h"

#include "engine/script/run/Comprehension.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Generator.h"
#include "engine/script/run/StoredCode.h"
#include "engine/script/run/Unwinding.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Exception.h"

namespace td::script {
namespace {

// The next item of `yield from`. A generator is given what was sent or thrown.
Value passOn(Iterator& inner, const Value& sent, bool raises) {
    auto* generator = Value(inner).as<Generator>();
    if (generator && raises && isInstance(sent, builtinException("GeneratorExit"))) {
        generator->close();
    } else if (generator) {
        return generator->resume(sent, raises);
    }
    if (raises) {
        raiseValue(sent);
    }
    return inner.next();
}

class FunctionGenerator final : public Generator {
public:
    struct PausedCall {
        Values slots;
        Pause pause;
        bool hasEnded = false;
        Value result;
    };

    FunctionGenerator(const GeneratorStart& code, const Scope& scope, Runtime& runtime, PausedCall call)
        : Generator(scope, runtime), code_(code), call_(std::move(call)) {}

    // Dropped in the middle of a `try` or a `with`, it is closed as in Python. One that an earlier statement made is
    // dropped only when undo lets go of it, which is no time to run code.
    ~FunctionGenerator() override {
        if (scope_.yieldsWhileGuarded && hasStarted() && !isRemnant_ && madeIn_ == Transaction::currentNumber() &&
            Interpreter::hasCurrent() && &Interpreter::current().runtime() == &runtime_) {
            try {
                const auto remnant = makeRef<FunctionGenerator>(code_, scope_, runtime_, *call_);
                remnant->isRemnant_ = true;
                runtime_.interpreter.closeSoon(remnant);
            } catch (const std::exception&) {
                // With no memory left for that, it is only freed.
            }
        }
    }

    Value next() override {
        return whileRunning([&] { return advance({}, false); });
    }
    Value takeResult() override { return std::exchange(call_.edit(*this).result, {}); }

    // Unless it has ended, its variables follow, and then the step and the value of each Mark.
    Recipe recipe() const override {
        Values parts{scope_.program, code_.span.begin, call_->hasEnded};
        if (!call_->hasEnded) {
            appendSlots(parts, scope_, call_->slots);
        }
        for (const Pause::Mark& mark : call_->pause.marks) {
            parts.insert(parts.end(), {mark.step, mark.held});
        }
        return {isRunning() ? nullptr : "generator", std::move(parts)};
    }

    void visitReferences(References& references) const override {
        Generator::visitReferences(references);
        if (references.isClearing()) {
            const_cast<PausedCall&>(*call_) = {};
        }
        for (const Value& value : call_->slots) {
            references.add(value);
        }
        for (const Pause::Mark& mark : call_->pause.marks) {
            references.add(mark.held);
        }
        references.add(call_->result);
    }

private:
    bool hasStarted() const override { return !call_->pause.marks.empty(); }
    bool hasEnded() const override { return call_->hasEnded; }
    void end() override { call_.edit(*this) = {.hasEnded = true}; }

    Value advance(const Value& sent, bool raises) override {
        if (call_->hasEnded) {
            return Value::absent();
        }
        PausedCall& paused = call_.edit(*this);
        paused.pause.sent = sent;
        paused.pause.raises = raises;
        Frame frame(runtime_, scope_, paused.slots.data());
        frame.statement = &code_;
        frame.pause = &paused.pause;
        frame.isResuming = hasStarted();
        try {
            const Flow flow = executeBlock(code_.body, frame);
            if (flow == Flow::Yield) {
                return std::move(frame.result);
            }
            paused = {.hasEnded = true, .result = flow == Flow::Return ? frame.result : Value()};
            return Value::absent();
        } catch (std::exception& failure) {
            const auto* error = dynamic_cast<const Error*>(&failure);
            if (error && isRaisedAs(*error, "StopIteration")) {
                frame.statement->raise(frame, Error("RuntimeError", "generator raised StopIteration"));
            }
            if (error && !error->trace.empty()) {
                throw;
            }
            frame.statement->fail(failure, frame);
        }
    }

    const GeneratorStart& code_;
    Journaled<PausedCall> call_;
    std::uint64_t madeIn_ = Transaction::currentNumber();
    bool isRemnant_ = false;
};

Value remakeFunctionGenerator(const RecipeParts& parts) {
    const auto& function = nodeAt<FunctionDefinition>(parts.object<Program>(0), parts.integer(1));
    const auto* code = dynamic_cast<const GeneratorStart*>(function.body.front());
    RecipeParts::require(code != nullptr);
    FunctionGenerator::PausedCall paused{.hasEnded = parts.flag(2)};
    if (!paused.hasEnded) {
        paused.slots = slotsAmong(parts.from(3), *function.scope);
        for (std::size_t at = 4 + paused.slots.size(); at < parts.size(); at += 2) {
            paused.pause.marks.push_back({static_cast<std::size_t>(parts.integer(at)), parts[at + 1]});
        }
    }
    return makeRef<FunctionGenerator>(*code, *function.scope, Interpreter::current().runtime(), std::move(paused));
}

const Maker functionGeneratorMaker{"generator", remakeFunctionGenerator};

} // namespace

Flow YieldStatement::execute(Frame& frame) const {
    const bool isResuming = frame.isResuming;
    if (!isResuming && !delegates) {
        frame.result = value ? evaluated(*value, frame) : Value();
        return markedStep(frame, Flow::Yield, 0);
    }
    if (!delegates && !returns && targets.empty() && !frame.pause->raises && frame.pause->sent.isNone()) {
        takeStep(frame, 1);
        return Flow::Next;
    }
    const Value inner = isResuming ? frame.takeMark(1).held : startIterating(frame, *value);
    Value received = isResuming ? std::move(frame.pause->sent) : Value();
    const bool raises = isResuming && frame.pause->raises;
    if (auto* iterator = inner.as<Iterator>()) {
        if (Value item = blamed(frame, [&] { return passOn(*iterator, received, raises); }); !item.isAbsent()) {
            frame.result = std::move(item);
            return frame.marked(Flow::Yield, 0, inner);
        }
        received = iterator->takeResult();
    } else if (raises) {
        raiseValue(received);
    }
    for (const Expression* target : targets) {
        target->assign(frame, received);
    }
    frame.result = std::move(received);
    return returns ? Flow::Return : Flow::Next;
}

Flow GeneratorStart::execute(Frame& frame) const {
    frame.result = makeRef<FunctionGenerator>(
        *this, frame.scope, frame.runtime,
        FunctionGenerator::PausedCall{Values(frame.slots, frame.slots + frame.scope.slotCount)});
    return Flow::Return;
}

} // namespace td::script
