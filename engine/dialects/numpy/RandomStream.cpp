#include "engine/dialects/numpy/RandomStream.h"

#include "engine/base/Memory.h"
#include "engine/base/Stop.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace td::numpy {
namespace {

// All ones, up to the highest bit of a number that is not 0.
std::uint64_t maskCovering(std::uint64_t number) {
    return ~std::uint64_t{0} >> std::countl_zero(number);
}

} // namespace

double RandomStream::uniform() {
    const std::uint64_t high = twister_.next() >> 5;
    const std::uint64_t low = twister_.next() >> 6;
    return static_cast<double>(high << 26 | low) * 0x1p-53;
}

// Marsaglia's polar method, which makes two at a time.
double RandomStream::normal() {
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

std::uint64_t RandomStream::upTo(std::uint64_t highest) {
    while (highest != 0) {
        const std::uint64_t draw = (highest >> 32 ? twister_.nextWide() : twister_.next()) & maskCovering(highest);
        if (draw <= highest) {
            return draw;
        }
    }
    return 0;
}

std::vector<std::int64_t> RandomStream::narrowUpTo(std::uint32_t highest, int bits, std::size_t count) {
    memory::require(count, sizeof(std::int64_t));
    std::vector<std::int64_t> draws(highest == 0 ? count : 0);
    while (draws.size() < count) {
        throwIfStopped();
        const std::uint32_t word = twister_.next();
        for (int used = 0; used < 32 && draws.size() < count; used += bits) {
            if (const std::uint64_t draw = word >> used & maskCovering(highest); draw <= highest) {
                draws.push_back(static_cast<std::int64_t>(draw));
            }
        }
    }
    return draws;
}

std::vector<std::int64_t> RandomStream::permutation(std::int64_t count) {
    memory::require(count, sizeof(std::int64_t));
    std::vector<std::int64_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (std::int64_t last = count - 1; last > 0; --last) {
        throwIfStopped();
        std::swap(order[last], order[upTo(last)]);
    }
    return order;
}

} // namespace td::numpy
