#include "engine/nn/Resizing.h"

#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"
#include "engine/nn/TapTable.h"
#include "engine/ops/creation/Generating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace td::nn {
namespace {

double cubicWeight(double distance, double a) {
    return distance < 1   ? ((a + 2) * distance - (a + 3)) * distance * distance + 1
           : distance < 2 ? (((distance - 5) * distance + 8) * distance - 4) * a
                          : 0;
}

double lanczosWeight(double distance, double radius) {
    const double angle = std::numbers::pi * distance;
    return distance >= radius ? 0
           : distance < 1e-3  ? 1
                              : radius * std::sin(angle) * std::sin(angle / radius) / (angle * angle);
}

// Which old pixels along one axis make each new one. Places are counted in old pixels.
class Resampling {
public:
    Resampling(std::int64_t from, std::int64_t to, const ResizeOptions& options, DType dtype)
        : options_(options), last_(from - 1),
          inSingles_(dtype != DType::Float64 || options.filter == ResizeFilter::Nearest) {
        const auto ratio = [](std::int64_t a, std::int64_t b) {
            return static_cast<double>(a) / static_cast<double>(b);
        };
        step_ = rounded(options.grid == ResizeGrid::Corners ? (to > 1 ? ratio(from - 1, to - 1) : 0)
                        : options.factor                    ? 1 / *options.factor
                                                            : ratio(from, to));
        const bool widens = options.antialias && options.filter != ResizeFilter::Cubic;
        stretch_ = widens ? std::max(step_, 1.0) : 1;
    }

    std::int64_t nearest(std::int64_t pixel) const {
        const double shift = options_.grid == ResizeGrid::Centres ? 0.5 : 0;
        const double place = rounded((static_cast<double>(pixel) + shift) * step_);
        return clamped(options_.grid == ResizeGrid::Corners ? std::round(place) : std::floor(place));
    }

    bool blends() const { return options_.filter != ResizeFilter::Nearest; }

    std::int64_t taps() const { return static_cast<std::int64_t>(std::ceil(2 * reach())); }

    std::int64_t source(std::int64_t pixel, std::int64_t tap) const { return clamped(placeOfTap(pixel, tap)); }

    // Before the weights of a pixel are scaled to add up to 1.
    double weight(std::int64_t pixel, std::int64_t tap) const {
        const double place = placeOfTap(pixel, tap);
        if (options_.filter != ResizeFilter::Cubic && place != static_cast<double>(clamped(place))) {
            return 0;
        }
        const double distance = std::fabs(place - centreOf(pixel));
        switch (options_.filter) {
        case ResizeFilter::Cubic: return cubicWeight(distance, -0.75);
        case ResizeFilter::KeysCubic: return cubicWeight(distance / stretch_, -0.5);
        case ResizeFilter::Lanczos3: return lanczosWeight(distance / stretch_, 3);
        case ResizeFilter::Lanczos5: return lanczosWeight(distance / stretch_, 5);
        case ResizeFilter::Area: return std::clamp(reach() - distance, 0.0, std::min(step_, 1.0));
        default: return std::max(1 - distance / stretch_, 0.0);
        }
    }

private:
    // The frameworks find places in float32, which decides between neighbours.
    double rounded(double value) const { return inSingles_ ? static_cast<float>(value) : value; }

    std::int64_t clamped(double place) const {
        return static_cast<std::int64_t>(std::clamp(place, 0.0, static_cast<double>(last_)));
    }

    double centreOf(std::int64_t pixel) const {
        const double shift = options_.grid == ResizeGrid::Centres ? 0.5 : 0;
        return rounded((static_cast<double>(pixel) + shift) * step_ - shift);
    }

    double reach() const {
        switch (options_.filter) {
        case ResizeFilter::Linear: return stretch_;
        case ResizeFilter::Lanczos3: return 3 * stretch_;
        case ResizeFilter::Lanczos5: return 5 * stretch_;
        case ResizeFilter::Area: return (step_ + 1) / 2;
        default: return 2 * stretch_;
        }
    }

    double placeOfTap(std::int64_t pixel, std::int64_t tap) const {
        return std::floor(centreOf(pixel) - reach()) + 1 + static_cast<double>(tap);
    }

    ResizeOptions options_;
    std::int64_t last_;
    bool inSingles_;
    double step_ = 1;
    double stretch_ = 1;
};

Tensor nearestPixels(const Tensor& input, std::int64_t dim, std::int64_t size, const Resampling& resampling) {
    const std::int64_t times = size / input.size(dim);
    bool onlyRepeats = times > 1 && size % input.size(dim) == 0;
    const Tensor sources = ops::generate({size}, DType::Int64, input.device(), [&](std::int64_t pixel) {
        onlyRepeats = onlyRepeats && resampling.nearest(pixel) == pixel / times;
        return resampling.nearest(pixel);
    });
    return onlyRepeats ? ops::repeatInterleave(input, times, dim) : ops::indexSelect(input, dim, sources);
}

Tensor blended(const Tensor& input, int axis, std::int64_t size, const Resampling& resampling) {
    const std::int64_t taps = resampling.taps();
    const Tensor sources = ops::generate({taps, size}, DType::Int64, input.device(), [&](std::int64_t index) {
        return resampling.source(index % size, index / size);
    });
    Shape shape = Shape::filled(input.rank() - axis + 1, 1);
    shape[0] = taps;
    shape[1] = size;
    const Tensor weights = ops::generate(shape, DType::Float64, input.device(), [&](std::int64_t index) {
        return resampling.weight(index % size, index / size);
    });
    const Tensor shares = ops::cast(weights / ops::sum(weights, 0, true), input.dtype());
    constexpr std::int64_t mostTapsOneByOne = 4; // beyond which one large sum is faster
    if (taps > mostTapsOneByOne) {
        return ops::sum(ops::indexSelect(input, axis, sources) * shares, axis);
    }
    Shape block = input.shape().slice(axis, input.rank());
    block[0] = size;
    const bool hasShortRows = block.count() <= 4 * size; // of channels, along which a share is slow to broadcast
    Tensor total;
    for (std::int64_t tap = 0; tap < taps; ++tap) {
        const Tensor pixels = ops::indexSelect(input, axis, ops::select(sources, 0, tap));
        Tensor share = ops::select(shares, 0, tap);
        share = hasShortRows ? ops::contiguous(ops::expand(share, block)) : share;
        total = total ? ops::multiplyAdd(total, pixels, share) : pixels * share;
    }
    return total;
}

Tensor resizedInSteps(const Tensor& input, int axis, std::int64_t size, const Resampling& resampling) {
    return resampling.blends() ? blended(input, axis, size, resampling) : nearestPixels(input, axis, size, resampling);
}

TapTable tapsOf(std::int64_t size, const Resampling& resampling) {
    TapTable table;
    std::vector<double> weights(resampling.blends() ? resampling.taps() : 0);
    for (std::int64_t pixel = 0; pixel < size; ++pixel) {
        double total = 0;
        for (std::int64_t tap = 0; tap < std::ssize(weights); ++tap) {
            total += weights[tap] = resampling.weight(pixel, tap);
        }
        for (std::int64_t tap = 0; tap < std::ssize(weights); ++tap) {
            table.addTap(resampling.source(pixel, tap), weights[tap] / total);
        }
        if (!resampling.blends()) {
            table.addTap(resampling.nearest(pixel), 1);
        }
        table.endLine();
    }
    return table;
}

class FusedResize final : public FusedLayer {
public:
    FusedResize(int axis, std::int64_t from, std::int64_t size, const Resampling& resampling)
        : axis_(axis), from_(from), size_(size), resampling_(resampling), taps_(tapsOf(size, resampling)) {}

private:
    std::vector<Tensor> composed(TensorList operands) const override {
        return {resizedInSteps(operands[0], axis_, size_, resampling_)};
    }
    std::vector<Tensor> forward(TensorList operands, std::vector<Tensor>&) override {
        return {taps_.appliedTo(operands[0], axis_)};
    }
    std::vector<Tensor> backward(TensorList ofResults, TensorList) const override {
        return {taps_.transposed(from_).appliedTo(ofResults[0], axis_)};
    }

    int axis_;
    std::int64_t from_, size_;
    Resampling resampling_;
    TapTable taps_;
};

} // namespace

Tensor resize(const Tensor& input, std::int64_t dim, std::int64_t size, const ResizeOptions& options) {
    const std::int64_t from = input.size(dim);
    if (from < 1 || size < 1 || (options.factor && !(*options.factor * static_cast<double>(from) >= 0.5))) {
        throw failure("interpolate", Text("an axis of $1 cannot be resized from {} to {}.", from, size), {input});
    }
    const Resampling resampling(from, size, options, input.dtype());
    if (resampling.blends()) {
        ops::requireFloating("interpolate", input);
        if (size == from && options.factor.value_or(1) == 1) {
            return ops::clone(input);
        }
    }
    const int axis = axisOf(dim, input.rank());
    constexpr std::int64_t longestTabled = 1 << 16; // the tables do not count towards the memory allowance
    if (!canBeFused({input}) || std::max(from, size) > longestTabled || resampling.taps() > 64 * longestTabled / size) {
        return resizedInSteps(input, axis, size, resampling);
    }
    return makeRef<FusedResize>(axis, from, size, resampling)->apply("UpsampleBackward0", {input})[0];
}

Declarations resizingDeclarations() {
    static constinit const Operation declared[] = {
        {"interpolate",
         Family::Window,
         "input, size, mode='nearest'",
         "Resizes images or sequences, working out each new pixel from the old ones round it.",
         {{{{2, 3}}},
          [](TensorList x) {
              return resize(resize(x[0], 1, 5), 0, 3, {ResizeFilter::Nearest}) +
                     resize(resize(x[0], 1, 5, {ResizeFilter::Cubic, ResizeGrid::Corners}), 0, 3);
          }}},
    };
    return declared;
}

} // namespace td::nn
