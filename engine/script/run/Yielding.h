#pragma once

#include "engine/script/run/Node.h"

// Functions with `yield`. It is a statement here, and stands in no `try` or `with`, so a paused call is just its
// variables and a position in each block that it is inside.
namespace td::script {

struct YieldStatement final : Statement {
    // Leaves the value, or for `yield from` its iterator, as the frame's result.
    Flow execute(Frame& frame) const override;

    Expression* value = nullptr; // null for a bare `yield`
    bool delegates = false;      // yield from
};

// The one statement of a function with `yield`: it returns a generator that runs the real body.
struct GeneratorStart final : Statement {
    Flow execute(Frame& frame) const override;

    Block body;
};

// Looks inside `if` and loops. Null if there is none.
const Statement* firstYieldIn(const Block& block);

extern const Type generatorType;

} // namespace td::script
