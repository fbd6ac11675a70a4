#include "engine/dialects/numpy/Pcg64.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace td::numpy {
namespace {

using SeedPool = std::array<std::uint32_t, 4>;

// A hash whose key moves on with each word.
struct SeedHash {
    std::uint32_t key;
    std::uint32_t keyFactor;

    std::uint32_t operator()(std::uint32_t word) {
        word ^= key;
        key *= keyFactor;
        word *= key;
        return word ^ word >> 16;
    }
};

// Every word of the pool comes to depend on every word of the seed.
SeedPool pooledSeed(std::span<const std::uint32_t> seed) {
    SeedHash hash{0x43b0d7e5, 0x931e8875};
    SeedPool pool;
    for (std::size_t position = 0; position < pool.size(); ++position) {
        pool[position] = hash(position < seed.size() ? seed[position] : 0);
    }
    for (std::size_t source = 0; source < std::max(pool.size(), seed.size()); ++source) {
        for (std::size_t target = 0; target < pool.size(); ++target) {
            if (source != target) {
                const std::uint32_t word = source < pool.size() ? pool[source] : seed[source];
                const std::uint32_t mixed = 0xca01f9ddU * pool[target] - 0x4973f715U * hash(word);
                pool[target] = mixed ^ mixed >> 16;
            }
        }
    }
    return pool;
}

__uint128_t joinedHalves(std::uint64_t high, std::uint64_t low) {
    return static_cast<__uint128_t>(high) << 64 | low;
}

__uint128_t numberFromPool(const SeedPool& pool, SeedHash& hash) {
    std::array<std::uint64_t, 4> words;
    for (std::size_t position = 0; position < pool.size(); ++position) {
        words[position] = hash(pool[position]);
    }
    return joinedHalves(words[1] << 32 | words[0], words[3] << 32 | words[2]);
}

} // namespace

Pcg64::Pcg64(std::span<const std::uint32_t> seed) {
    const SeedPool pool = pooledSeed(seed);
    SeedHash hash{0x8b51f9dd, 0x58f38ded};
    const __uint128_t start = numberFromPool(pool, hash);
    increment_ = numberFromPool(pool, hash) << 1 | 1;
    state_ = increment_ + start;
    advance();
}

std::uint32_t Pcg64::next() {
    if (spareHalf_) {
        return *std::exchange(spareHalf_, std::nullopt);
    }
    const std::uint64_t wide = nextWide();
    spareHalf_ = static_cast<std::uint32_t>(wide >> 32);
    return static_cast<std::uint32_t>(wide);
}

[[gnu::flatten]] void Pcg64::fillWords(std::span<std::uint32_t> words) {
    Pcg64 local = *this; // stays in registers
    std::size_t done = 0;
    if (!words.empty() && spareHalf_) {
        words[done++] = local.next();
    }
    for (; done + 2 <= words.size(); done += 2) {
        const std::uint64_t wide = local.nextWide();
        words[done] = static_cast<std::uint32_t>(wide);
        words[done + 1] = static_cast<std::uint32_t>(wide >> 32);
    }
    if (done < words.size()) {
        words[done] = local.next();
    }
    *this = local;
}

void Pcg64::exchangeState(StateWords& words) {
    for (__uint128_t* wide : {&state_, &increment_}) {
        const __uint128_t high = words.exchange(static_cast<std::uint64_t>(*wide >> 64));
        *wide = high << 64 | words.exchange(static_cast<std::uint64_t>(*wide));
    }
    spareHalf_ = words.exchangeOptional(spareHalf_);
}

} // namespace td::numpy
