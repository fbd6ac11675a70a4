#pragma once

#include "engine/script/run/Node.h"

namespace td::script {

// [x for ...], {x for ...}, {k: v for ...} or (x for ...). Slot i of its frame holds the iterator of clause i.
struct Comprehension final : Expression {
    enum class Kind : std::uint8_t { List, Set, Dict, Generator };
    struct Clause {
        Expression* target = nullptr;
        Expression* iterable = nullptr;
        Expressions conditions;
    };

    Value evaluate(Frame& frame) const override;
    // Binds the targets to their next values; false when there are no more.
    bool advance(Frame& inner) const;

    Kind kind = Kind::List;
    Expression* key = nullptr;
    Expression* element = nullptr;
    std::vector<Clause> clauses;
    Scope* scope = nullptr;

private:
    Value gather(Frame& inner) const;
};

// Evaluates `iterable` and starts to walk it.
Ref<Iterator> startIterating(Frame& frame, const Expression& iterable);

} // namespace td::script
