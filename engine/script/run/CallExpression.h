#pragma once

#include "engine/script/run/Expressions.h"

namespace td::script {

struct CallExpression : Expression {
    // One with no keywords, no stars and few arguments gets a class that is made for their number.
    static std::unique_ptr<CallExpression> make(bool isMethod, std::size_t argumentCount, bool isPlain);

    Value evaluate(Frame& frame) const override;

    Expression* function = nullptr;
    const AttributeAccess* method = nullptr; // `function`, if it is a.b
    Expressions arguments;                   // the positional ones, then one for each keyword
    std::vector<Name> keywords;              // an empty Name stands for **
    bool hasStars = false;
};

} // namespace td::script
