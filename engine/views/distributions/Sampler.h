#pragma once

#include "engine/session/Snapshots.h"

namespace td {

// Where the numbers of a histogram come from.
struct Sampler {
    enum class Kind { Rand, Randn, Randint, Uniform, Normal, Variable };
    Kind kind = Kind::Rand;
    double first = 0;     // low, a or mean; NaN if what was typed is no number
    double second = 1;    // high, b or std
    std::string variable; // of Kind::Variable, which draws nothing
};

// Throws a ValueError that says what is wrong. Its `operation` is "first" or "second".
void checkSampler(const Sampler& sampler);

std::string seedCode(Dialect dialect, std::int64_t seed);

// One line of the framework's code, which draws `count` numbers into `name`.
std::string drawCode(const Sampler& sampler, Dialect dialect, const std::string& name, std::int64_t count);

// A short name for the draw, such as u or u2, that no variable has.
std::string freeNameFor(const Sampler& sampler, const std::vector<VariableSummary>& variables);

// What mathematics says of a sampler's numbers.
struct Theory {
    double mean = 0;
    double deviation = 1;
    bool isFlat = false; // else a bell
    double low = 0;      // the ends of a flat density; a whole number owns half a unit on either side
    double high = 0;
};

// None for a variable.
std::optional<Theory> theoryOf(const Sampler& sampler);

struct DensityCurve {
    std::vector<double> values;
    std::vector<double> densities;
};

// From `low` to `high`, which must enclose a flat density. Its steps are upright.
DensityCurve densityCurve(const Theory& theory, double low, double high);

} // namespace td
