#pragma once

#include "engine/base/StateWords.h"
#include "engine/dialects/tf/core/Script.h"

namespace td::tf {

using SeedPair = std::array<std::int64_t, 2>;

// What an operation with a seed of its own, or its place in a graph, draws with.
SeedPair seedPairOf(std::optional<std::int64_t> global, std::int64_t own);
// For one eager operation; nothing if neither seed is set.
std::optional<SeedPair> nextEagerSeeds(std::optional<std::int64_t> own);
std::optional<std::int64_t> globalSeed();

// While it lives, one operation of a graph is running. If it `draws`, it has a stream of its own under `key`.
class DrawSite {
public:
    DrawSite(std::uint64_t key, bool draws, const std::optional<SeedPair>& seeds)
        : key(key), draws(draws), seeds(seeds), outer_(std::exchange(current_, this)) {}
    ~DrawSite() { current_ = outer_; }
    DrawSite(const DrawSite&) = delete;
    DrawSite& operator=(const DrawSite&) = delete;

    static const DrawSite* current() { return current_; }
    static std::uint64_t currentKey() { return current_ ? current_->key : 0; }
    static std::uint64_t within(std::uint64_t key, std::uint64_t part) { return (key + part + 1) * 0x9E3779B97F4A7C15; }

    const std::uint64_t key;
    const bool draws;
    const std::optional<SeedPair> seeds;

private:
    static inline constinit thread_local const DrawSite* current_ = nullptr;
    const DrawSite* outer_;
};

// A key that no other function, Session or pass over a data set has.
std::uint64_t newDrawSite();

// tf.random.set_seed
Value setGlobalSeed(Call& c);

// Stores or restores the seeds of the current interpreter.
void exchangeRandomState(StateWords& words);

void defineRandom(ModuleBuilder& module);

} // namespace td::tf
