#pragma once

#include "engine/ops/core/Term.h"
#include "engine/ops/random/MersenneTwister.h"

#include <optional>

// PyTorch's CPU random stream. Values are drawn on the host whatever the device, so that they match across devices.
namespace td::ops {

// Make one with makeRef. Its state takes part in transactions.
class Generator final : public Counted {
public:
    struct State {
        std::uint64_t seed = 0;
        MersenneTwister words;
        std::optional<double> spareNormal;
    };

    explicit Generator(std::uint64_t seed) { reseed(seed); }

    void reseed(std::uint64_t seed) { edit() = {seed, MersenneTwister(static_cast<std::uint32_t>(seed)), {}}; }
    std::uint64_t seed() const { return state_->seed; }
    std::uint64_t nextWide() { return edit().words.nextWide(); }
    State& edit() { return state_.edit(*this); }

private:
    Journaled<State> state_;
};

// rand and randn, with the bounds or moments of uniform_ and normal_.
Tensor uniform(Generator& generator, const Shape& shape, double low, double high, DType dtype, Device device = {});
Tensor normal(Generator& generator, const Shape& shape, double mean, double deviation, DType dtype, Device device = {});
// normal_, whose values depend on whether `target` is contiguous. For the other in-place forms, draw and copyInto.
void fillNormal(Generator& generator, const Tensor& target, double mean, double deviation);
// torch.normal where the mean or the deviation is a tensor.
Tensor normalAround(Generator& generator, const Term& mean, const Term& deviation);

// From `low` up to, but not including, `high`.
Tensor randint(Generator& generator, const Shape& shape, std::int64_t low, std::int64_t high, DType dtype,
               Device device = {});
Tensor randperm(Generator& generator, std::int64_t count, DType dtype = DType::Int64, Device device = {});

// 1 with each cell's probability, else 0; and the same with one probability for all, as dropout draws.
Tensor bernoulli(Generator& generator, const Tensor& probabilities);
Tensor bernoulli(Generator& generator, const Shape& shape, double probability, DType dtype, Device device = {});
Tensor exponential(Generator& generator, const Shape& shape, double rate, DType dtype, Device device = {});
// Positions along the last axis of a vector or matrix of weights.
Tensor multinomial(Generator& generator, const Tensor& weights, std::int64_t samples, bool replacement);

} // namespace td::ops
