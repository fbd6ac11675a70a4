#pragma once

#include "engine/script/run/Node.h"

// Functions with `yield`. It is a statement here, never a part of an expression, so a paused call is just its
// variables and its Pause.
namespace td::script {

// yield value, `targets = yield value` or `return (yield value)`
struct YieldStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* value = nullptr; // null for a bare `yield`
    bool delegates = false;      // yield from
    Expressions targets;
    bool returns = false;
};

// The one statement of a function with `yield`: it returns a generator that runs the real body.
struct GeneratorStart final : Statement {
    Flow execute(Frame& frame) const override;

    Block body;
};

} // namespace td::script
