#pragma once

#include "engine/script/run/Variable.h"

// The statements that raise exceptions, or act when one passes. On Stop a script may tidy up, in `finally`, `__exit__`
// and `except KeyboardInterrupt`, but it cannot go on.
namespace td::script {

// An exception, or a class of them.
[[noreturn]] void raiseValue(const Value& raised);

struct RaiseStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* exception = nullptr; // null for a bare `raise`
    Expression* cause = nullptr;
};

struct AssertStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* condition = nullptr;
    Expression* message = nullptr;
};

struct TryStatement final : Statement {
    struct Handler {
        Expression* classes = nullptr; // null for a bare `except`
        Variable* variable = nullptr;
        Block body;
    };

    Flow execute(Frame& frame) const override;

    Block body;
    std::vector<Handler> handlers;
    Block otherwise;
    Block finally;

private:
    Flow executeHandled(Frame& frame) const;
    Flow handle(Frame& frame, const Error& error) const;
    void handleStop(Frame& frame) const;
    Flow executeHandler(Frame& frame, std::size_t index, const Value& exception) const;
};

// With one item; `with a, b:` is one inside another.
struct WithStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* manager = nullptr;
    Expression* target = nullptr;
    Block body;

private:
    Value enter(Frame& frame, const Value& context) const;
    // Whether the context puts an end to the exception, which is None if there is none.
    bool leave(Frame& frame, const Value& context, const Value& exception) const;
};

} // namespace td::script
