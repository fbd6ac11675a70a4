#pragma once

#include "engine/views/distributions/Histogram.h"
#include "engine/views/distributions/Sampler.h"
#include "engine/views/inspect/Statistics.h"

#include <array>

namespace td {

class Workspace;

// What a scatter plots upward. A variable has no second draw, so each of its values meets the next.
enum class ScatterOf { TwoDraws, Itself, Index };

// Two samplers, and how to look at them.
struct Comparison {
    static constexpr std::int64_t fewestSamples = 10;
    static constexpr std::int64_t mostSamples = 10'000'000;
    static constexpr std::int64_t mostBins = 1000;
    static constexpr std::int64_t largestSeed = 4'294'967'295;
    static constexpr std::int64_t mostScatterPoints = 10'000;

    std::array<Sampler, 2> samplers{{{Sampler::Kind::Rand}, {Sampler::Kind::Randn}}};
    Dialect dialect = Dialect::Torch;
    std::int64_t samples = 10'000;
    std::int64_t seed = 0;
    std::int64_t bins = 80;
    bool sameAxes = true; // the bins then span both samplers' values together
    ScatterOf scatter = ScatterOf::TwoDraws;

    // The code that gives one side's numbers to `name`.
    std::string code(std::size_t side, const std::string& name) const;
};

struct SampleReport {
    std::optional<Error> problem; // if set, there is nothing else
    inspect::Statistics statistics;
    std::optional<Theory> theory;
    bool wholeNumbers = false;
    Histogram histogram;
    std::vector<double> scatterX; // evenly thinned to mostScatterPoints
    std::vector<double> scatterY;
    std::int64_t scatterTotal = 0; // before thinning
};

// Runs each side's code and takes it back, so the workspace and its seeds stay as they were.
std::array<SampleReport, 2> drawComparison(const Workspace& workspace, const Comparison& comparison);

} // namespace td
