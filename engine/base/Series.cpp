#include "engine/base/Series.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace td {
namespace {

// In order. They point at NaN or infinity only if the stretch holds nothing else.
std::pair<std::size_t, std::size_t> extremesOfStretch(const double* values, std::size_t first, std::size_t end) {
    while (first + 1 < end && !std::isfinite(values[first])) {
        ++first;
    }
    std::size_t lowest = first;
    std::size_t highest = first;
    for (std::size_t i = first + 1; i < end; ++i) {
        if (std::isfinite(values[i])) {
            lowest = values[i] < values[lowest] ? i : lowest;
            highest = values[i] >= values[highest] ? i : highest;
        }
    }
    return {std::min(lowest, highest), std::max(lowest, highest)};
}

} // namespace

void Series::append(double x, double y) {
    if (size() >= mostPoints) {
        std::size_t kept = 1;
        for (std::size_t first = 1; first < size(); first += 4) {
            kept = keepExtremes(first, std::min(first + 4, size()), kept);
        }
        cutTo(kept);
        stretch_ *= 2;
    } else if (stretch_ > 2 && size() - openStart_ == stretch_) {
        cutTo(keepExtremes(openStart_, size(), openStart_));
    }
    x_.push_back(x);
    y_.push_back(y);
}

std::size_t Series::keepExtremes(std::size_t first, std::size_t end, std::size_t target) {
    const auto [earlier, later] = extremesOfStretch(y_.data(), first, end);
    x_[target] = x_[earlier];
    y_[target] = y_[earlier];
    if (later != earlier) {
        x_[++target] = x_[later];
        y_[target] = y_[later];
    }
    return target + 1;
}

void Series::cutTo(std::size_t size) {
    x_.resize(size);
    y_.resize(size);
    openStart_ = size;
}

Series Series::outline(std::size_t count) const {
    if (size() <= count) {
        return *this;
    }
    std::size_t length = 4; // a power of two, so that the outline holds still while the series grows
    while (2 * size() / length > count) {
        length *= 2;
    }
    Series outline;
    outline.append(x_.front(), y_.front());
    for (std::size_t first = 1; first + 1 < size(); first += length) {
        const auto [earlier, later] = extremesOfStretch(y_.data(), first, std::min(first + length, size() - 1));
        outline.append(x_[earlier], y_[earlier]);
        if (later != earlier) {
            outline.append(x_[later], y_[later]);
        }
    }
    outline.append(x_.back(), y_.back());
    return outline;
}

} // namespace td
