#pragma once

#include "engine/script/run/Variable.h"

// The statements that raise exceptions, or act when one passes. td::Stopped runs no script code on its way out:
// of `except`, `finally` and `with`, only native exits happen.
namespace td::script {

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
};

// With one item; `with a, b:` is one inside another.
struct WithStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* manager = nullptr;
    Expression* target = nullptr;
    Block body;

private:
    Flow executeInside(Frame& frame, Value entered) const;
    Flow executeScripted(Frame& frame, const Value& context) const;
};

} // namespace td::script
