#include "engine/views/distributions/Histogram.h"

#include <algorithm>
#include <cmath>

namespace td {

Histogram::Histogram(double low, double high, std::size_t bins) : counts_(bins) {
    const double width = (high - low) / static_cast<double>(bins);
    for (std::size_t i = 0; i < bins; ++i) {
        edges_.push_back(low + width * static_cast<double>(i));
    }
    edges_.push_back(high);
}

Histogram Histogram::over(double low, double high, double width) {
    return {low, high, static_cast<std::size_t>(std::max(1.0, std::round((high - low) / width)))};
}

Histogram Histogram::overWholeNumbers(double lowest, double highest, double width) {
    constexpr double mostSingleBars = 1000;
    const double numbers = highest - lowest + 1;
    const double run = numbers <= mostSingleBars ? 1 : std::max(1.0, std::ceil(width));
    const double bins = std::ceil(numbers / run);
    return {lowest - 0.5, lowest - 0.5 + bins * run, static_cast<std::size_t>(bins)};
}

void Histogram::add(std::span<const double> values) {
    const std::size_t last = size() - 1;
    const double start = low();
    const double binsPerUnit = static_cast<double>(size()) / (high() - start);
    for (const double value : values) {
        if (!std::isfinite(value)) {
            continue;
        }
        auto bin = static_cast<std::size_t>(std::clamp((value - start) * binsPerUnit, 0.0, static_cast<double>(last)));
        // Rounding can put a value next to an edge one bin off.
        if (bin > 0 && value < edges_[bin]) {
            --bin;
        } else if (bin < last && value >= edges_[bin + 1]) {
            ++bin;
        }
        ++counts_[bin];
    }
}

} // namespace td
