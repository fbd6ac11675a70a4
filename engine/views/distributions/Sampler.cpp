#include "engine/views/distributions/Sampler.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace td {
namespace {

using SamplerKind = Sampler::Kind;

Error badParameter(const char* which, Text message) {
    return Error("ValueError", std::move(message)).withOperation(which);
}

void checkParameter(const char* which, const char* name, double value, bool mustBeWhole) {
    // Whole numbers stay exact as doubles, and the others stay finite as float32 far into a bell's tails.
    const double largest = mustBeWhole ? 1e15 : 1e30;
    if (mustBeWhole && value != std::floor(value)) {
        throw badParameter(which, Text("{} must be a whole number.", name));
    }
    if (std::isnan(value)) {
        throw badParameter(which, Text("{} must be a number, such as 2 or -0.5.", name));
    }
    if (std::abs(value) > largest) {
        throw badParameter(which, Text("{0} must lie between -{1} and {1}.", name, fmt::format("{:g}", largest)));
    }
}

std::string torchDraw(const Sampler& sampler, std::int64_t count) {
    const double first = sampler.first;
    const double second = sampler.second;
    switch (sampler.kind) {
    case SamplerKind::Randn: return fmt::format("torch.randn({})", count);
    case SamplerKind::Randint: return fmt::format("torch.randint({:.0f}, {:.0f}, ({},))", first, second, count);
    case SamplerKind::Uniform: return fmt::format("torch.empty({}).uniform_({}, {})", count, first, second);
    case SamplerKind::Normal: return fmt::format("torch.normal({}, {}, size=({},))", first, second, count);
    default: return fmt::format("torch.rand({})", count);
    }
}

std::string tensorFlowDraw(const Sampler& sampler, std::int64_t count) {
    const double first = sampler.first;
    const double second = sampler.second;
    const bool fits32Bits = std::max(std::abs(first), std::abs(second)) <= std::numeric_limits<std::int32_t>::max();
    switch (sampler.kind) {
    case SamplerKind::Randn: return fmt::format("tf.random.normal([{}])", count);
    case SamplerKind::Randint:
        return fmt::format("tf.random.uniform([{}], {:.0f}, {:.0f}, dtype=tf.int{})", count, first, second,
                           fits32Bits ? 32 : 64);
    case SamplerKind::Uniform:
        return fmt::format("tf.random.uniform([{}], minval={}, maxval={})", count, first, second);
    case SamplerKind::Normal: return fmt::format("tf.random.normal([{}], mean={}, stddev={})", count, first, second);
    default: return fmt::format("tf.random.uniform([{}])", count);
    }
}

Theory flatTheory(double low, double high) {
    return {(low + high) / 2, (high - low) / std::sqrt(12.0), true, low, high};
}

} // namespace

void checkSampler(const Sampler& sampler) {
    if (sampler.kind == SamplerKind::Normal) {
        checkParameter("first", "mean", sampler.first, false);
        checkParameter("second", "std", sampler.second, false);
        if (static_cast<float>(sampler.second) <= 0) {
            throw badParameter("second", "std must be above 0: it is how far the numbers spread around the mean.");
        }
    } else if (sampler.kind == SamplerKind::Uniform || sampler.kind == SamplerKind::Randint) {
        const bool whole = sampler.kind == SamplerKind::Randint;
        const char* low = whole ? "low" : "a";
        const char* high = whole ? "high" : "b";
        checkParameter("first", low, sampler.first, whole);
        checkParameter("second", high, sampler.second, whole);
        if (sampler.second <= sampler.first) {
            throw badParameter(
                "second",
                Text("{1} must be greater than {0}: the numbers start at {0} and stop before {1}.", low, high));
        }
        if (!whole && static_cast<float>(sampler.first) == static_cast<float>(sampler.second)) {
            throw badParameter("second", "a and b are the same number in float32, which keeps about 7 digits.");
        }
    }
}

std::string seedCode(Dialect dialect, std::int64_t seed) {
    return fmt::format("{}({})", dialect == Dialect::Torch ? "torch.manual_seed" : "tf.random.set_seed", seed);
}

std::string drawCode(const Sampler& sampler, Dialect dialect, const std::string& name, std::int64_t count) {
    return name + " = " + (dialect == Dialect::Torch ? torchDraw(sampler, count) : tensorFlowDraw(sampler, count));
}

std::string freeNameFor(const Sampler& sampler, const std::vector<VariableSummary>& variables) {
    const bool isBell = sampler.kind == SamplerKind::Randn || sampler.kind == SamplerKind::Normal;
    const std::string stem = isBell ? "n" : sampler.kind == SamplerKind::Randint ? "k" : "u";
    std::string name = stem;
    const auto hasTheName = [&name](const VariableSummary& variable) { return variable.name == name; };
    for (int number = 2; std::any_of(variables.begin(), variables.end(), hasTheName); ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

std::optional<Theory> theoryOf(const Sampler& sampler) {
    switch (sampler.kind) {
    case SamplerKind::Rand: return flatTheory(0, 1);
    case SamplerKind::Uniform: return flatTheory(sampler.first, sampler.second);
    case SamplerKind::Randn: return Theory{0, 1};
    case SamplerKind::Normal: return Theory{sampler.first, sampler.second};
    case SamplerKind::Randint: {
        Theory theory = flatTheory(sampler.first - 0.5, sampler.second - 0.5);
        const double choices = sampler.second - sampler.first;
        theory.deviation = std::sqrt((choices * choices - 1) / 12);
        return theory;
    }
    case SamplerKind::Variable: break;
    }
    return std::nullopt;
}

DensityCurve densityCurve(const Theory& theory, double low, double high) {
    if (theory.isFlat) {
        const double level = 1 / (theory.high - theory.low);
        return {{low, theory.low, theory.low, theory.high, theory.high, high}, {0, 0, level, level, 0, 0}};
    }
    // The points go where the bell is, however narrow it is on the axis.
    constexpr int pointsPerDeviation = 20;
    constexpr int reach = 6 * pointsPerDeviation;
    DensityCurve curve{{low}};
    for (int i = -reach; i <= reach; ++i) {
        const double value = theory.mean + theory.deviation * i / pointsPerDeviation;
        if (value > low && value < high) {
            curve.values.push_back(value);
        }
    }
    curve.values.push_back(high);
    for (const double value : curve.values) {
        const double deviations = (value - theory.mean) / theory.deviation;
        curve.densities.push_back(std::exp(-deviations * deviations / 2) /
                                  (theory.deviation * std::sqrt(2 * std::numbers::pi)));
    }
    return curve;
}

} // namespace td
