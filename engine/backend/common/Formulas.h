#pragma once

#include "engine/backend/common/Layout.h"

#include <limits>

// What sorting, histograms, distances, windows and Adam do to one element.
namespace td::backend {

// An unsigned number that orders as the value does. All NaNs are equal and last, and so are -0 and 0 equal.
template <class T>
TD_PORTABLE auto sortKey(T value) {
    using Key = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
    constexpr Key sign = Key{1} << (8 * sizeof(T) - 1);
    if constexpr (std::is_integral_v<T>) {
        return static_cast<Key>(value) ^ sign;
    } else {
        const Key bits = std::bit_cast<Key>(value + T(0)); // which turns -0 into 0
        const Key flip = (Key{0} - (bits >> (8 * sizeof(T) - 1))) | sign;
        return (bits ^ flip) | (Key{0} - isNan(value));
    }
}

// A value's bin in a Histogram, or `bins` if it has none.
template <class T, class Bin>
TD_PORTABLE Bin evenBinOf(T value, T low, T high, Bin bins) {
    const T place = (value - low) * static_cast<T>(bins) / (high - low);
    const bool inside = (value >= low) & (value <= high);
    const Bin bin = static_cast<Bin>(inside & (place < static_cast<T>(bins)) ? place : static_cast<T>(bins));
    return inside ? (bin < bins ? bin : bins - 1) : bins;
}

TD_PORTABLE Index binBetweenEdges(double value, const double* edges, Index bins) {
    if (!(value >= edges[0] && value <= edges[bins])) {
        return bins;
    }
    Index bin = 0;
    for (Index span = bins; span > 1; span -= span / 2) {
        bin += edges[bin + span / 2] <= value ? span / 2 : 0;
    }
    return bin;
}

// Whether a Histogram works in float32 rather than float64.
inline bool binsInFloat32(const Histogram& histogram) {
    const auto width = static_cast<float>(histogram.high) - static_cast<float>(histogram.low);
    return !histogram.edges && workDTypeOf(histogram.input.dtype) == DType::Float32 && width > 0 &&
           std::isfinite(width * static_cast<float>(histogram.bins));
}

// A p-norm is the root of the total of its terms.
TD_PORTABLE double addNormTerm(double total, double difference, double p) {
    const double size = std::fabs(difference);
    if (p == HUGE_VAL) {
        return larger(total, size);
    }
    return total + (p == 1 ? size : p == 2 ? size * size : p == 0 ? (size != 0) : std::pow(size, p));
}

TD_PORTABLE double normRoot(double total, double p) {
    return p == 0 || p == 1 || p == HUGE_VAL ? total : p == 2 ? std::sqrt(total) : std::pow(total, 1 / p);
}

struct Span {
    Index begin;
    Index end;
};

// The steps among `count` for which start + step * stride lies in [0, size).
TD_PORTABLE Span stepsInside(Index start, Index stride, Index count, Index size) {
    if (start >= 0 && start + (count - 1) * stride < size) {
        return {0, count};
    }
    const Index first = start >= 0 ? 0 : smaller(count, divideUp(-start, stride));
    return {first, start >= size ? first : larger(first, smaller(count, divideUp(size - start, stride)))};
}

// A window's movement along the height or the width.
struct WindowAxis {
    WindowAxis(const Window& window, int axis, const View& input, const View& output, Index taps)
        : inputSize(input.sizes[2 + axis]), outputSize(output.sizes[2 + axis]), taps(taps), stride(window.stride[axis]),
          padding(window.padding[axis]), dilation(window.dilation[axis]) {}

    TD_PORTABLE Index inputAt(Index output, Index tap) const { return output * stride - padding + tap * dilation; }
    TD_PORTABLE Span tapsInside(Index output) const {
        return stepsInside(inputAt(output, 0), dilation, taps, inputSize);
    }
    TD_PORTABLE Span outputsInside(Index tap) const {
        return stepsInside(inputAt(0, tap), stride, outputSize, inputSize);
    }

    // The output whose window has `input` at this tap, or -1.
    TD_PORTABLE Index outputAt(Index input, Index tap) const {
        const Index moved = input - inputAt(0, tap);
        return moved >= 0 && moved % stride == 0 && moved / stride < outputSize ? moved / stride : -1;
    }

    // How many elements an average over this output's window counts.
    TD_PORTABLE Index averaged(Index output, PoolOp op) const {
        const Span counted = op == PoolOp::Average
                                 ? tapsInside(output)
                                 : stepsInside(output * stride, dilation, taps, inputSize + 2 * padding);
        return counted.end - counted.begin;
    }

    Index inputSize;
    Index outputSize;
    Index taps;
    Index stride;
    Index padding;
    Index dilation;
};

template <class T>
struct AdamFormula {
    explicit AdamFormula(const AdamStep& step)
        : meanRate(T(1 - step.beta1)), beta2(T(step.beta2)), squareRate(T(1 - step.beta2)), epsilon(T(step.epsilon)),
          stepSize(T(step.stepSize)), rootScale(T(step.rootScale)), weightDecay(T(step.weightDecay)),
          shrink(T(step.shrink)) {}

    TD_PORTABLE void update(T& parameter, T gradient, T& mean, T& meanSquare) const {
        gradient = weightDecay == 0 ? gradient : gradient + weightDecay * parameter;
        mean = flushed(mean + meanRate * (gradient - mean));
        meanSquare = flushed(beta2 * meanSquare + squareRate * gradient * gradient);
        parameter = shrink * parameter - stepSize * mean / (std::sqrt(meanSquare) * rootScale + epsilon);
    }

    // Without gradients the state decays into subnormals, which many processors handle a hundred times slower.
    TD_PORTABLE static T flushed(T value) { return std::fabs(value) < std::numeric_limits<T>::min() ? T(0) : value; }

    T meanRate, beta2, squareRate, epsilon, stepSize, rootScale, weightDecay, shrink;
};

} // namespace td::backend
