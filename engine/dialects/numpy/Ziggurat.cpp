#include "engine/dialects/numpy/Ziggurat.h"

#include <array>
#include <cmath>

namespace td::numpy {
namespace {

constexpr int topLayer = 255;
constexpr long double normalTail = 3.6541528853610087963519472518L;
constexpr long double exponentialTail = 7.6971174701310497140446280481L;

// Layers of equal area under a falling density. Layer 0 is the base, with the tail.
struct ZigguratLayers {
    std::array<std::uint64_t, topLayer + 1> inside{}; // a draw below this lies under the curve for certain
    std::array<double, topLayer + 1> step{};          // from a draw to a value
    std::array<double, topLayer + 1> height{};

    template <class Real>
    ZigguratLayers(Real tail, Real area, Real draws, Real (*density)(Real), Real (*inverse)(Real)) {
        inside[0] = static_cast<std::uint64_t>(tail * density(tail) / area * draws);
        step[0] = static_cast<double>(area / density(tail) / draws);
        height[0] = 1;
        Real edge = tail;
        for (int layer = topLayer; layer > 0; --layer) {
            step[layer] = static_cast<double>(edge / draws);
            height[layer] = static_cast<double>(density(edge));
            const Real next = layer > 1 ? inverse(area / edge + density(edge)) : 0;
            inside[layer] = static_cast<std::uint64_t>(next / edge * draws);
            edge = next;
        }
    }

    bool isUnder(RandomStream& stream, std::size_t layer, double density) const {
        return (height[layer - 1] - height[layer]) * stream.uniform() + height[layer] < density;
    }
};

double beyondNormalTail(RandomStream& stream) {
    constexpr auto tail = static_cast<double>(normalTail);
    while (true) {
        const double x = -(1 / tail) * std::log1p(-stream.uniform());
        const double y = -std::log1p(-stream.uniform());
        if (y + y > x * x) {
            return tail + x;
        }
    }
}

} // namespace

double zigguratNormal(RandomStream& stream) {
    static constexpr double signs[] = {1, -1}; // a branch would be mispredicted every other time
    static const ZigguratLayers layers(
        static_cast<double>(normalTail), 0.004928673233974652, 0x1p52, +[](double x) { return std::exp(-0.5 * x * x); },
        +[](double y) { return std::sqrt(-2 * std::log(y)); });
    while (true) {
        const std::uint64_t word = stream.nextWord(true);
        const std::size_t layer = word & topLayer;
        const std::uint64_t draw = word >> 9 & ((std::uint64_t{1} << 52) - 1);
        const double x =
            static_cast<double>(static_cast<std::int64_t>(draw)) * layers.step[layer] * signs[word >> 8 & 1];
        if (draw < layers.inside[layer]) {
            return x;
        }
        if (layer == 0) {
            return beyondNormalTail(stream) * ((draw >> 8 & 1) != 0 ? -1 : 1);
        }
        if (layers.isUnder(stream, layer, std::exp(-0.5 * x * x))) {
            return x;
        }
    }
}

double zigguratExponential(RandomStream& stream) {
    static const ZigguratLayers layers(
        exponentialTail, 0.0039496598225815571993L, 0x1p53L, +[](long double x) { return std::exp(-x); },
        +[](long double y) { return -std::log(y); });
    while (true) {
        const std::uint64_t word = stream.nextWord(true) >> 3;
        const std::size_t layer = word & topLayer;
        const double x = static_cast<double>(word >> 8) * layers.step[layer];
        if (word >> 8 < layers.inside[layer]) {
            return x;
        }
        if (layer == 0) {
            return static_cast<double>(exponentialTail) - std::log1p(-stream.uniform());
        }
        if (layers.isUnder(stream, layer, std::exp(-x))) {
            return x;
        }
    }
}

} // namespace td::numpy
