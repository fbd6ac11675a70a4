#pragma once

#include "engine/script/run/Node.h"
#include "engine/script/values/objects/Iterator.h"

namespace td::script {

// What a generator function and a generator expression have in common. An error or Stop inside one ends it.
class Generator : public Iterator {
public:
    static const Type scriptType;

    // Makes the yield at which it waits give `sent`, or raise it. Returns the next item, or absent at the end.
    Value resume(const Value& sent, bool raises);
    void close();

    Value next() override { return resume({}, false); }
    std::string repr() final;
    void visitReferences(References& references) const override { references.add(program_); }

protected:
    Generator(const Scope& scope, Runtime& runtime)
        : Iterator(scriptType), scope_(scope), runtime_(runtime), program_(&scope.program) {}

    bool isRunning() const { return isRunning_; }
    // Runs some of its code, unless it is running already. The action starts a Frame, which checks the stack.
    template <class Action>
    [[gnu::always_inline]] Value whileRunning(Action action) {
        requireIdle();
        const Temporarily running(isRunning_, true);
        const Interpreter::Scope current(runtime_.interpreter);
        try {
            return action();
        } catch (...) {
            end();
            throw;
        }
    }
    // Whether it waits at a yield that can be sent or thrown to.
    virtual bool hasStarted() const = 0;
    virtual bool hasEnded() const = 0;
    virtual Value advance(const Value& sent, bool raises) = 0;
    virtual void end() = 0;

    const Scope& scope_;
    Runtime& runtime_;

private:
    void requireIdle() const {
        if (isRunning_) [[unlikely]] {
            refuseReentry();
        }
    }
    [[noreturn]] static void refuseReentry();

    Ref<const Program> program_;
    bool isRunning_ = false;
};

} // namespace td::script
