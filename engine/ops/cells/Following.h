#pragma once

#include "engine/ops/cells/Rule.h"

#include <unordered_map>

// Follows cells through the rules of one step, in either direction.
namespace td::cells {

// The operations that led from some operands to some results, in the order in which they ran.
struct Chain {
    std::vector<Seen> operands;
    std::vector<const Rule*> rules;
    std::vector<Seen> results;

    // Which operands an input of a rule stands for, where several share its memory as in x + x.T.
    bool standsFor(const Rule& rule, const Seen& input, std::size_t operand) const;
};

// Cells of the operands, or of the results.
struct LitCells {
    std::vector<std::unordered_map<std::int64_t, Part>> byAddress; // for each tensor
    bool isComplete = true;                                        // false if there were more than the allowance

    Part partOf(std::size_t tensor, std::int64_t address) const;
};

// `allowance` is about how many terms may be looked at.
LitCells sourcesOf(const Chain& chain, std::size_t result, std::int64_t address, std::int64_t allowance);
LitCells fedBy(const Chain& chain, std::size_t operand, std::int64_t address, std::int64_t allowance);

} // namespace td::cells
