#pragma once

#include "engine/script/run/Node.h"

namespace td::script {

struct ExpressionStatement final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* value = nullptr;
};

// a = b = value, and a `def` or a `class` with its decorators.
struct Assignment final : Statement {
    Flow execute(Frame& frame) const override;

    Expressions targets;
    Expression* value = nullptr;
};

struct AugmentedAssignment final : Statement {
    Flow execute(Frame& frame) const override;
    // The target's next value.
    Value combine(Frame& frame, const Value& current) const;

    BinaryOperator operation{};
    Expression* target = nullptr;
    Expression* value = nullptr;
};

struct Deletion final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* target = nullptr;
};

// break, continue, return and whatever does nothing, such as pass.
struct Jump final : Statement {
    Jump() { isJump = true; }

    Flow execute(Frame& frame) const override;

    Flow flow = Flow::Next;
    Expression* result = nullptr;
};

struct IfStatement final : Statement {
    struct Branch {
        Expression* condition;
        Block body;
    };

    Flow execute(Frame& frame) const override;

    std::vector<Branch> branches;
    Block otherwise;
};

struct WhileLoop final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* condition = nullptr;
    Block body;
    Block otherwise;
};

struct ForLoop final : Statement {
    Flow execute(Frame& frame) const override;

    Expression* target = nullptr;
    Expression* iterable = nullptr;
    Block body;
    Block otherwise;
};

struct ImportStatement final : Statement {
    struct Item {
        std::string module;
        Name member; // for `from`; "*" has no target
        Expression* target = nullptr;
        bool bindsTopModule = false; // import a.b binds a
    };

    Flow execute(Frame& frame) const override;

    std::vector<Item> items;
    bool isProbe = false; // the code around it is ready for an ImportError
};

} // namespace td::script
