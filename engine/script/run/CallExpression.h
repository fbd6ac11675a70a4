#pragma once

#include "engine/script/run/Expressions.h"

namespace td::script {

struct CallExpression final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* function = nullptr;
    const AttributeAccess* method = nullptr; // `function`, if it is a.b
    Expressions arguments;                   // the positional ones, then one for each keyword
    std::vector<Name> keywords;              // an empty Name stands for **
    bool hasStars = false;
};

} // namespace td::script
