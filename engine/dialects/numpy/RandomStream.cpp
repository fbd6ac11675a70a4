#include "engine/dialects/numpy/RandomStream.h"

#include "engine/base/Memory.h"
#include "engine/base/Stop.h"
#include "engine/dialects/numpy/Ziggurat.h"
#include "engine/ops/random/GeneratorState.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace td::numpy {
namespace {

constexpr std::size_t wordsPerBatch = 4096;

// All ones, up to the highest bit of a number that is not 0.
std::uint64_t maskCovering(std::uint64_t number) {
    return ~std::uint64_t{0} >> std::countl_zero(number);
}

// Lemire's method: scales a word of `bits` bits to 0..highest, or rejects one that would bias the result.
std::optional<std::uint64_t> scaledWord(std::uint64_t word, int bits, std::uint64_t highest) {
    const __uint128_t words = __uint128_t{1} << bits;
    const __uint128_t choices = __uint128_t{highest} + 1;
    const __uint128_t product = (word & (words - 1)) * choices;
    const __uint128_t fraction = product & (words - 1);
    if (fraction < choices && fraction < words % choices) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(product >> bits);
}

std::optional<std::uint64_t> maskedWord(std::uint64_t word, std::uint64_t highest) {
    const std::uint64_t draw = word & maskCovering(highest);
    return draw <= highest ? std::optional(draw) : std::nullopt;
}

std::vector<std::int64_t> numbersBelow(std::int64_t count) {
    memory::require(count, sizeof(std::int64_t));
    std::vector<std::int64_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

} // namespace

void RandomStream::exchangeState(StateWords& words) {
    if (isLegacy()) {
        std::get<ops::MersenneTwister>(source_).exchangeState(words);
    } else {
        std::get<Pcg64>(source_).exchangeState(words);
    }
    spareNormal_ = words.exchangeSpare(spareNormal_);
}

double RandomStream::uniform() {
    if (!isLegacy()) {
        return static_cast<double>(nextWord(true) >> 11) * 0x1p-53;
    }
    const std::uint64_t high = nextWord() >> 5;
    const std::uint64_t low = nextWord() >> 6;
    return static_cast<double>(high << 26 | low) * 0x1p-53;
}

double RandomStream::exponential() {
    return isLegacy() ? -std::log(1 - uniform()) : zigguratExponential(*this);
}

// A legacy stream uses Marsaglia's polar method, which makes two at a time.
double RandomStream::normal() {
    if (!isLegacy()) {
        return zigguratNormal(*this);
    }
    if (spareNormal_) {
        return *std::exchange(spareNormal_, std::nullopt);
    }
    while (true) {
        const double x = 2 * uniform() - 1;
        const double y = 2 * uniform() - 1;
        const double squaredRadius = x * x + y * y;
        if (squaredRadius < 1 && squaredRadius != 0) {
            const double scale = std::sqrt(-2 * std::log(squaredRadius) / squaredRadius);
            spareNormal_ = scale * x;
            return scale * y;
        }
    }
}

[[gnu::flatten]] void RandomStream::fill(std::span<double> values, Draw draw) {
    constexpr std::size_t few = 16;
    if (auto* twister = std::get_if<ops::MersenneTwister>(&source_); twister && values.size() > few) {
        if (draw == &RandomStream::uniform) {
            return twister->fillSplitUniforms(values);
        }
        if (draw == &RandomStream::normal) {
            if (spareNormal_) {
                values[0] = normal();
                values = values.subspan(1);
            }
            twister->fillPolarNormals(values.first(values.size() / 2 * 2));
            values = values.last(values.size() % 2);
        }
    }
    if (Pcg64* generator = std::get_if<Pcg64>(&source_); generator && draw == &RandomStream::uniform) {
        Pcg64 local = *generator; // stays in registers
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (index % wordsPerBatch == 0) {
                throwIfStopped();
            }
            values[index] = static_cast<double>(static_cast<std::int64_t>(local.nextWide() >> 11)) * 0x1p-53;
        }
        *generator = local;
        return;
    }
    for (double& value : values) {
        throwIfStopped();
        value = (this->*draw)();
    }
}

[[gnu::flatten]] std::uint64_t RandomStream::maskedUpTo(std::uint64_t highest) {
    while (highest != 0) {
        if (const auto draw = maskedWord(nextWord(highest >> 32 != 0), highest)) {
            return *draw;
        }
    }
    return 0;
}

std::uint64_t RandomStream::upTo(std::uint64_t highest) {
    if (isLegacy() || highest == 0) {
        return maskedUpTo(highest);
    }
    const bool wide = highest >> 32 != 0;
    while (true) {
        if (const auto draw = scaledWord(nextWord(wide), wide ? 64 : 32, highest)) {
            return *draw;
        }
    }
}

// Each round draws a word for every missing value, so none is drawn in vain. A rejected value is overwritten.
void RandomStream::fillUpTo(std::span<std::int64_t> values, std::uint64_t highest) {
    if (highest == 0 || highest >> 32 != 0) {
        for (std::int64_t& value : values) {
            throwIfStopped();
            value = static_cast<std::int64_t>(upTo(highest));
        }
        return;
    }
    const std::uint64_t mask = maskCovering(highest), choices = highest + 1,
                        biased = (std::uint64_t{1} << 32) % choices;
    std::uint32_t words[wordsPerBatch];
    for (std::int64_t *next = values.data(), *end = next + values.size(); next != end;) {
        throwIfStopped();
        const std::span batch(words, std::min<std::size_t>(wordsPerBatch, end - next));
        std::visit([batch](auto& source) { source.fillWords(batch); }, source_);
        if (isLegacy()) {
            for (const std::uint64_t word : batch) {
                *next = static_cast<std::int64_t>(word & mask);
                next += (word & mask) <= highest;
            }
        } else {
            for (const std::uint64_t word : batch) {
                *next = static_cast<std::int64_t>(word * choices >> 32);
                next += static_cast<std::uint32_t>(word * choices) >= biased;
            }
        }
    }
}

std::vector<std::int64_t> RandomStream::narrowUpTo(std::uint32_t highest, int bits, std::size_t count) {
    memory::require(count, sizeof(std::int64_t));
    std::vector<std::int64_t> draws(highest == 0 ? count : 0);
    while (draws.size() < count) {
        throwIfStopped();
        const std::uint64_t word = nextWord();
        for (int used = 0; used < 32 && draws.size() < count; used += bits) {
            if (const auto draw =
                    isLegacy() ? maskedWord(word >> used, highest) : scaledWord(word >> used, bits, highest)) {
                draws.push_back(static_cast<std::int64_t>(*draw));
            }
        }
    }
    return draws;
}

void RandomStream::shuffleDownTo(std::int64_t first, std::vector<std::int64_t>& values,
                                 std::uint64_t (RandomStream::*draw)(std::uint64_t)) {
    for (std::int64_t last = std::ssize(values) - 1; last >= first; --last) {
        throwIfStopped();
        std::swap(values[last], values[(this->*draw)(last)]);
    }
}

std::vector<std::int64_t> RandomStream::permutation(std::int64_t count) {
    std::vector<std::int64_t> order = numbersBelow(count);
    if (count >> 32 != 0) {
        shuffleDownTo(1, order, &RandomStream::maskedUpTo);
        return order;
    }
    // The same in bulk. A rejected word swaps a value with itself, which costs less than a branch that is hard to
    // foresee.
    std::uint32_t words[wordsPerBatch];
    for (std::int64_t last = count - 1; last > 0;) {
        throwIfStopped();
        const std::span batch(words, std::min<std::size_t>(wordsPerBatch, last));
        std::visit([batch](auto& source) { source.fillWords(batch); }, source_);
        for (const std::uint64_t word : batch) {
            const auto draw = static_cast<std::int64_t>(word & maskCovering(last));
            const std::int64_t isTaken = draw <= last;
            std::swap(order[last], order[last + isTaken * (draw - last)]);
            last -= isTaken;
        }
    }
    return order;
}

// default_rng shuffles the end of the population for a large share of a large one, and else uses Floyd's algorithm.
std::vector<std::int64_t> RandomStream::sample(std::int64_t population, std::int64_t count) {
    if (isLegacy()) {
        const std::vector<std::int64_t> order = permutation(population);
        return {order.begin(), order.begin() + count};
    }
    if (population > 10000 && count > population / 50) {
        std::vector<std::int64_t> order = numbersBelow(population);
        shuffleDownTo(std::max<std::int64_t>(population - count, 1), order, &RandomStream::upTo);
        return {order.end() - count, order.end()};
    }
    memory::require(count, 8 * sizeof(std::int64_t)); // with the set's nodes and buckets
    std::vector<std::int64_t> chosen;
    std::unordered_set<std::int64_t> taken;
    for (std::int64_t highest = population - count; highest < population; ++highest) {
        throwIfStopped();
        const auto draw = static_cast<std::int64_t>(upTo(highest));
        taken.insert(chosen.emplace_back(taken.contains(draw) ? highest : draw));
    }
    shuffleDownTo(1, chosen, &RandomStream::upTo);
    return chosen;
}

} // namespace td::numpy
