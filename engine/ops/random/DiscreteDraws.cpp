#include "engine/ops/cells/Families.h"
#include "engine/ops/random/Drawing.h"

#include <algorithm>

namespace td::ops {
namespace {

void requireWholeNumbersFit(const char* operation, std::int64_t lowest, std::int64_t highest, DType dtype) {
    const bool fits =
        dtype == DType::Bool ? lowest >= 0 && highest <= 1 : Scalar(lowest).fits(dtype) && Scalar(highest).fits(dtype);
    if (!fits || isComplex(dtype)) {
        throw failure(operation, Text("{} cannot hold all the numbers from {} to {}.", nameOf(dtype), lowest, highest));
    }
}

Error badProbability() {
    return failure("bernoulli", "a probability must be from 0 to 1.");
}

void requireWeights(const Tensor& weights, std::int64_t samples, bool replacement) {
    requireFloating("multinomial", weights);
    if (weights.rank() != 1 && weights.rank() != 2) {
        throw failure("multinomial", "the weights $1 must be a vector, or a matrix with one set in each row.",
                      {weights});
    }
    if (samples < 1 || (!replacement && samples > weights.size(-1))) {
        throw failure("multinomial", Text("cannot draw {} samples from {} choices.", samples, weights.size(-1)),
                      {weights})
            .withHint("To let a choice come up again, pass replacement=True.");
    }
    const bool usable = all(logicalAnd(isFinite(weights), greaterEqual(weights, 0))).item().toBool() &&
                        all(any(weights, -1)).item().toBool();
    if (!usable) {
        throw failure("multinomial", "the weights $1 must be finite, not negative, and not all 0.", {weights});
    }
}

} // namespace

Tensor randint(Generator& generator, const Shape& shape, std::int64_t low, std::int64_t high, DType dtype,
               Device device) {
    if (low >= high) {
        throw failure("randint", Text("there is no whole number from {} up to, but not including, {}.", low, high));
    }
    requireWholeNumbersFit("randint", low, high - 1, dtype);
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t range = static_cast<std::uint64_t>(high) - first;
    MersenneTwister& words = generator.edit().words;
    if (range >= 1u << 28) {
        return generate(shape, dtype, device,
                        [&](std::int64_t) { return static_cast<std::int64_t>(first + words.nextWide() % range); });
    }
    // Lemire's remainder, by two multiplications.
    const std::uint64_t inverse = ~std::uint64_t{0} / range + 1;
    return generateInBatches<std::int64_t>(shape, dtype, device, [&](std::span<std::int64_t> values) {
        std::uint32_t drawn[drawsPerBatch];
        words.fillWords({drawn, values.size()});
        std::transform(drawn, drawn + values.size(), values.begin(), [=](std::uint32_t word) {
            return static_cast<std::int64_t>(first +
                                             static_cast<std::uint64_t>(__uint128_t{inverse * word} * range >> 64));
        });
    });
}

Tensor randperm(Generator& generator, std::int64_t count, DType dtype, Device device) {
    if (count < 0) {
        throw failure("randperm", Text("cannot shuffle a negative number of values, {}.", count));
    }
    requireWholeNumbersFit("randperm", 0, std::max<std::int64_t>(count - 1, 0), dtype);
    const Tensor order = arange(count);
    const std::span<std::int64_t> values = elementsOf<std::int64_t>(order);
    MersenneTwister& words = generator.edit().words;
    for (std::size_t index = 0; index + 1 < values.size(); ++index) {
        throwIfStopped();
        std::swap(values[index], values[index + words.next() % (values.size() - index)]);
    }
    return toDevice(cast(order, dtype), device);
}

Tensor bernoulli(Generator& generator, const Tensor& probabilities) {
    const autograd::Unrecorded guard;
    requireFloating("bernoulli", probabilities);
    if (!all(logicalAnd(greaterEqual(probabilities, 0), lessEqual(probabilities, 1))).item().toBool()) {
        throw badProbability();
    }
    const DType precision = promoteTypes(probabilities.dtype(), DType::Float32);
    const Tensor draws = uniform(generator, probabilities.shape(), 0, 1, precision, probabilities.device());
    return cast(less(draws, probabilities), probabilities.dtype());
}

Tensor bernoulli(Generator& generator, const Shape& shape, double probability, DType dtype, Device device) {
    if (!(probability >= 0 && probability <= 1)) {
        throw badProbability();
    }
    const Tensor coins = allocate(shape, DType::Float32);
    generator.edit().words.fillCoins(elementsOf<float>(coins), probability);
    const cells::Recording::Pause pause; // a coin is drawn, whatever its dtype, and not made from another cell
    return toDevice(cast(coins, dtype), device);
}

Tensor multinomial(Generator& generator, const Tensor& weights, std::int64_t samples, bool replacement) {
    const autograd::Unrecorded guard;
    requireWeights(weights, samples, replacement);
    if (!replacement || samples == 1) {
        // A race: each choice arrives after a random time that shrinks with its weight, and the first ones win.
        const Tensor times = exponential(generator, weights.shape(), 1, weights.dtype(), weights.device());
        return topk(weights / times, samples).indices;
    }
    const Tensor totals = cumsum(weights, -1);
    const std::vector<double> shares = toDoubles(totals / narrow(totals, -1, -1, 1));
    const std::int64_t choices = weights.size(-1);
    Shape shape = weights.shape();
    shape[shape.rank() - 1] = samples;
    MersenneTwister& words = generator.edit().words;
    const Tensor draws = generate(shape, DType::Int64, weights.device(), [&](std::int64_t index) {
        const auto row = shares.begin() + index / samples * choices;
        return std::lower_bound(row, row + choices - 1, nextUniform53(words)) - row;
    });
    cells::alongAxis(draws, weights, weights.rank() - 1, "draw({$0|, })", cells::Part::Deciding);
    return draws;
}

Declarations discreteDrawDeclarations() {
    static constinit const Operation declared[] = {
        {"randint",
         Family::Creation,
         "low, high, size",
         "Draws whole numbers from low up to, but not including, high.",
         {{}, [](TensorList) { return randint(*makeRef<Generator>(0), {2, 3}, 0, 10, DType::Int64); }},
         false},
        {"randperm",
         Family::Creation,
         "n",
         "Shuffles the numbers from 0 to n - 1.",
         {{}, [](TensorList) { return randperm(*makeRef<Generator>(0), 6); }},
         false},
        {"bernoulli",
         Family::Creation,
         "input",
         "Flips a coin for each cell, giving 1 with the cell's probability.",
         {{{{2, 3}, 0, 1}}, [](TensorList x) { return bernoulli(*makeRef<Generator>(0), x[0]); }},
         false},
        {"multinomial",
         Family::Creation,
         "input, num_samples, replacement=False",
         "Draws positions, each as likely as its weight.",
         {{{{2, 3}, 0, 1}}, [](TensorList x) { return multinomial(*makeRef<Generator>(0), x[0], 4, true); }},
         false},
    };
    return declared;
}

} // namespace td::ops
