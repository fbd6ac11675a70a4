#include "engine/dialects/tf/functions/Random.h"

#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/functions/Streams.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/library/Bridge.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/ops/random/GeneratorState.h"
#include "engine/ops/random/MersenneTwister.h"
#include "engine/ops/random/Philox.h"

#include <cmath>
#include <map>

namespace td::tf {
namespace {

constexpr std::int64_t seedModulus = 0x7FFFFFFF;
constexpr std::int64_t defaultGlobalSeed = 87654321;

// The seeds, and how far each stream that can be asked for again has been read.
class Seeds final : public Counted {
public:
    void reseed(std::optional<std::int64_t> seed) {
        const std::uint64_t magnitude = !seed       ? ops::unpredictableSeed()
                                        : *seed < 0 ? 0 - static_cast<std::uint64_t>(*seed)
                                                    : *seed;
        const std::uint32_t key[] = {static_cast<std::uint32_t>(magnitude),
                                     static_cast<std::uint32_t>(magnitude >> 32)};
        state_.edit(*this) = {seed, ops::MersenneTwister::fromKey({key, key[1] == 0 ? 1U : 2U}), {}};
    }

    std::optional<std::int64_t> global() const { return state_->global; }

    SeedPair nextPair(std::optional<std::int64_t> seed) {
        return seedPairOf(state_->global, seed ? *seed : nextOperationSeed(state_.edit(*this)));
    }

    // The stream of an eager operation goes by its seed, and that of a graph's by its site, as a negative number.
    ops::Philox reserve(Sampler sampler, DType dtype, std::optional<std::int64_t> seed, std::uint64_t blocks) {
        const DrawSite* site = DrawSite::current() && DrawSite::current()->draws ? DrawSite::current() : nullptr;
        if (site && !site->seeds) {
            return ops::Philox::forSeeds(unseededKey_, ++unseededDraws_);
        }
        const auto [first, second] = site ? *site->seeds : nextPair(seed);
        std::uint64_t offset = 0;
        if (site || seed) {
            const std::int64_t stream = site ? ~static_cast<std::int64_t>(site->key >> 1) : second;
            std::uint64_t& read = state_.edit(*this).offsets[{sampler, dtype, stream}];
            offset = std::exchange(read, read + blocks);
        }
        return ops::Philox::forSeeds(first, second, offset);
    }

    void exchangeState(StateWords& words) {
        State& state = state_.edit(*this);
        state.global = words.exchangeOptional(state.global);
        state.operationSeeds.exchangeState(words);
        const auto stored = std::exchange(state.offsets, {});
        auto next = stored.begin();
        for (std::uint64_t left = words.exchange(stored.size()); left > 0; --left) {
            const auto [stream, offset] = next == stored.end() ? decltype(stored)::value_type() : *next++;
            const auto sampler = Sampler(words.exchange(int(std::get<Sampler>(stream)), int(Sampler::Candidates)));
            const auto dtype = DType(words.exchange(int(std::get<DType>(stream)), int(DType::Complex128)));
            const auto seed = static_cast<std::int64_t>(words.exchange(std::get<std::int64_t>(stream)));
            state.offsets[{sampler, dtype, seed}] = words.exchange(offset);
        }
    }

private:
    struct State {
        std::optional<std::int64_t> global;
        ops::MersenneTwister operationSeeds{static_cast<std::uint32_t>(ops::unpredictableSeed())};
        std::map<std::tuple<Sampler, DType, std::int64_t>, std::uint64_t> offsets;
    };

    static std::int64_t nextOperationSeed(State& state) {
        std::int64_t word = state.operationSeeds.next();
        while (word > seedModulus) {
            word = state.operationSeeds.next();
        }
        return word;
    }

    Journaled<State> state_;
    const std::uint64_t unseededKey_ = ops::unpredictableSeed();
    std::uint64_t unseededDraws_ = 0;
};

Shape sampleShape(const Inputs& in) {
    if (in.call["shape"].isInt()) {
        throw in.failure("the shape must be a list.").withHint(Text("Write [{}].", in.call["shape"].asInt()));
    }
    return in.shape("shape");
}

Value uniformIntegers(const Inputs& in, const Shape& shape, DType dtype) {
    if (!in.call.has("minval") && !in.call.has("maxval") && in.call.functionName().starts_with("stateless")) {
        return wrap(wholeRangeIntegers(streamFor(in, Sampler::Uniform, dtype, shape), shape, dtype, in.device()));
    }
    if (!in.call.has("maxval")) {
        throw in.failure("random integers need a maxval.", "ValueError")
            .withHint("Write tf.random.uniform([3], maxval=10, dtype=tf.int32).");
    }
    const std::int64_t low = in.tensorOf("minval", dtype).item().toInteger();
    const std::int64_t high = in.tensorOf("maxval", dtype).item().toInteger();
    const ops::Philox stream = streamFor(in, Sampler::Uniform, dtype, shape);
    if (shape.count() == 0) {
        return wrap(ops::zeros(shape, dtype, in.device()));
    }
    if (low >= high) {
        throw in.failure(Text("there is no integer from {} up to, but not including, {}.", low, high));
    }
    return wrap(ops::philoxIntegers(stream, shape, low, high, dtype, in.device()));
}

Value uniformValues(Inputs& in) {
    const DType dtype = in.type("dtype", DType::Float32, takes::floats | takes::indices, "ValueError").dtype;
    const Shape shape = sampleShape(in);
    if (isInteger(dtype)) {
        return uniformIntegers(in, shape, dtype);
    }
    const Tensor low = in.tensorOf("minval", dtype);
    const Tensor high = in.call.has("maxval") ? in.tensorOf("maxval", dtype) : ops::ones({}, dtype, in.device());
    const Tensor units = ops::philoxUniform(streamFor(in, Sampler::Uniform, dtype, shape), shape, dtype, in.device());
    return wrap(ops::multiplyAdd.apply({low, units, high - low}, {.spareOperands = 2}));
}

Value normalValues(Inputs& in) {
    const DType dtype = in.type("dtype", DType::Float32, takes::floats, "TypeError").dtype;
    const Shape shape = sampleShape(in);
    const Tensor mean = in.tensorOf("mean", dtype);
    const Tensor deviation = in.tensorOf("stddev", dtype);
    const bool truncated = in.call.functionName().ends_with("truncated_normal");
    const ops::Philox stream = streamFor(in, truncated ? Sampler::TruncatedNormal : Sampler::Normal, dtype, shape);
    const Tensor units =
        (truncated ? ops::philoxTruncatedNormal : ops::philoxNormal)(stream, shape, dtype, in.device());
    return wrap(ops::multiplyAdd.apply({mean, units, deviation}, {.spareOperands = 2}));
}

Value shuffleRows(Inputs& in) {
    const std::int64_t rows = in[0].rank() == 0 || in[0].count() == 0 ? 1 : in[0].size(0);
    const ops::Philox stream = // one word for each row but the last, in whole blocks of four
        reserveBlocks(in, Sampler::Shuffle, in[0].dtype(), (rows + 2) / 4);
    return in.result(
        rows == 1 ? in[0]
                  : ops::indexSelect(in[0], 0, ops::toDevice(ops::philoxPermutation(stream, rows), in.device())));
}

Value dropOut(Inputs& in) {
    const double rate = in.call.real("rate");
    if (!(rate >= 0 && rate < 1)) {
        throw in.failure(Text("rate must be at least 0 and less than 1, not {}.", rate), "ValueError");
    }
    ops::checkTapeDropout(in[0], rate);
    const DType dtype = in[0].dtype();
    const Shape shape = in.call.has("noise_shape") ? in.shape("noise_shape") : in[0].shape();
    const Tensor units = ops::philoxUniform(streamFor(in, Sampler::Uniform, dtype, shape), shape, dtype, in.device());
    return wrap(ops::where(ops::greaterEqual(units, rate), in[0] * (1 / (1 - rate)), 0));
}

} // namespace

ops::Philox reserveBlocks(const Inputs& in, Sampler sampler, DType dtype, std::uint64_t blocks) {
    return stateOf<Seeds>().reserve(sampler, dtype, in.call.optionalInteger("seed"), blocks);
}

ops::Philox streamFor(const Inputs& in, Sampler sampler, DType dtype, const Shape& shape) {
    if (!in.call.functionName().starts_with("stateless")) {
        return reserveBlocks(in, sampler, dtype, blocksPerValue * shape.count());
    }
    const Shape seeds = in.integers("seed");
    if (seeds.rank() != 2) {
        throw in.failure("a stateless seed is a list of two integers.");
    }
    return ops::Philox::forStatelessSeeds(seeds[0], seeds[1]);
}

SeedPair seedPairOf(std::optional<std::int64_t> global, std::int64_t own) {
    const auto reduced = [](std::int64_t seed) { return (seed % seedModulus + seedModulus) % seedModulus; };
    const SeedPair pair{reduced(global.value_or(defaultGlobalSeed)), reduced(own)};
    return pair == SeedPair() ? SeedPair{0, seedModulus} : pair;
}

std::optional<SeedPair> nextEagerSeeds(std::optional<std::int64_t> own) {
    return own || globalSeed() ? std::optional(stateOf<Seeds>().nextPair(own)) : std::nullopt;
}

std::optional<std::int64_t> globalSeed() {
    return stateOf<Seeds>().global();
}

std::uint64_t newDrawSite() {
    return ops::unpredictableSeed();
}

Value setGlobalSeed(Call& c) {
    const bool isWholeFloat = c[0].isFloat() && std::abs(c.real(0)) < 0x1p53 && std::trunc(c.real(0)) == c.real(0);
    const std::optional<std::int64_t> seed = isWholeFloat ? static_cast<std::int64_t>(c.real(0)) : c.optionalInteger(0);
    defaultGraph().setSeed(seed);
    if (!isBuildingGraph()) {
        stateOf<Seeds>().reseed(seed);
    }
    return {};
}

void addRandom(Catalog& catalog) {
    constexpr const char* uniformHelp = "Values spread evenly from minval up to, but not including, maxval.";
    constexpr const char* normalHelp = "Values from the bell curve with this mean and standard deviation.";
    constexpr const char* truncatedHelp =
        "Values from the bell curve, drawn again if over two deviations from the mean.";
    const std::string bounds = "minval=0, maxval=None, dtype=tf.float32";
    const std::string moments = "mean=0.0, stddev=1.0, dtype=tf.float32";
    catalog
        .add("random.uniform v1.random_uniform", "shape, " + bounds + ", seed=None", "random_uniform/RandomUniform", 0,
             uniformValues, uniformHelp)
        .with(Operation::Random);
    catalog
        .add("random.normal v1.random_normal", "shape, " + moments + ", seed=None", "random_normal", 0, normalValues,
             normalHelp)
        .with(Operation::Random);
    catalog
        .add("random.truncated_normal v1.truncated_normal", "shape, " + moments + ", seed=None", "truncated_normal", 0,
             normalValues, truncatedHelp)
        .with(Operation::Random);
    catalog.add("random.stateless_uniform", "shape, seed, " + bounds, "stateless_random_uniform", 0, uniformValues,
                uniformHelp);
    catalog.add("random.stateless_normal", "shape, seed, " + moments, "stateless_random_normal", 0, normalValues,
                normalHelp);
    catalog.add("random.stateless_truncated_normal", "shape, seed, " + moments, "stateless_truncated_normal", 0,
                normalValues, truncatedHelp);
    catalog
        .add("random.shuffle v1.random_shuffle", "$value, seed=None", "RandomShuffle", takes::anything, shuffleRows,
             "The rows in a random order.")
        .with(Operation::Random)
        .with(Operation::NoGradient);
    catalog
        .add("nn.dropout", "$x, rate, noise_shape=None, seed=None", "dropout/SelectV2", takes::floats, dropOut,
             "Zeroes a random share of the values and scales the rest up.")
        .with(Operation::Random)
        .refusingWith("ValueError");
}

void exchangeRandomState(StateWords& words) {
    stateOf<Seeds>().exchangeState(words);
}

void defineRandom(ModuleBuilder& module) {
    Catalog::offer(module, "random");
    module.function("set_seed", "seed", setGlobalSeed, "Makes the random numbers that follow repeatable.");
    addLibraryNames(module, "random");
    module.lacks("all_candidate_sampler experimental fixed_unigram_candidate_sampler learned_unigram_candidate_sampler "
                 "stateless_binomial stateless_parameterized_truncated_normal stateless_poisson");
    module.misspelling("rand", "In TensorFlow, write tf.random.uniform([2, 3])");
    module.misspelling("randn", "In TensorFlow, write tf.random.normal([2, 3])");
    module.misspelling("randint", "In TensorFlow, write tf.random.uniform([2, 3], 0, 10, dtype=tf.int32)");
}

} // namespace td::tf
