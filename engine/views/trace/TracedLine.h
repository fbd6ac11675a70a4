#pragma once

#include "engine/ops/cells/Following.h"
#include "engine/ops/cells/Recording.h"

namespace td::trace {

// An operand or a result of a step, as it was then.
struct TracedTensor {
    std::string name; // a variable's, or the source text
    cells::Seen seen;
    const void* object = nullptr; // the script's; only compared, since it may be gone
    bool isNumber = false;        // a Python number beside an operator
};

// One sub-expression that gave tensors.
struct TracedStep {
    std::string text;
    std::size_t begin = 0; // bytes into the line
    std::size_t end = 0;
    std::string symbol; // of an operator with two operands
    std::vector<TracedTensor> operands;
    std::vector<const cells::Rule*> rules;
    std::vector<TracedTensor> results;
    bool ranLoop = false; // so it has no rules

    cells::Chain chain() const;
    // Drops the rules that lead to no result, such as those of an operation's checks.
    void dropIdleRules();
    // The operand that is the same object as `result`, or null.
    const TracedTensor* earlierSelfOf(const TracedTensor& result) const;
    // Whether that operand was changed, as by add_, and not just handed on, as by contiguous.
    bool changesInPlace(const TracedTensor& result) const;
};

struct TracedLine {
    std::uint64_t number = 0; // from 1
    std::string code;
    std::vector<TracedStep> steps; // in the order in which they ended
    std::vector<std::string> assignedNames;
    bool isNameless = true; // none of its results is a variable, though a tuple may hold some
    cells::Recording::Harvest recorded;
};

bool haveOneLayout(const cells::Seen& seen, const Layout& layout);

} // namespace td::trace
