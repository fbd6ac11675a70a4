#include "plots/Curve.h"

#include <algorithm>
#include <cmath>

namespace td::plots {

void Curve::append(double x, double y) {
    // Half as many still give a stretch to every pixel column of a wide screen.
    constexpr std::size_t mostStretches = 4096;
    const std::size_t index = x_.size();
    x_.push_back(x);
    y_.push_back(y);
    if (index == mostStretches * stretchLength_) {
        for (std::size_t i = 0; i < mostStretches / 2; ++i) {
            stretches_[i] = joined(stretches_[2 * i], stretches_[2 * i + 1]);
        }
        stretches_.resize(mostStretches / 2);
        stretchLength_ *= 2;
    }
    if (index % stretchLength_ == 0) {
        stretches_.push_back({index, index});
    } else {
        stretches_.back() = joined(stretches_.back(), {index, index});
    }
}

// A stretch points at NaN or infinity only if it holds nothing else.
Curve::Stretch Curve::joined(Stretch left, Stretch right) const {
    if (!std::isfinite(y_[left.lowest]) || !std::isfinite(y_[right.lowest])) {
        return std::isfinite(y_[left.lowest]) ? left : right;
    }
    return {y_[right.lowest] < y_[left.lowest] ? right.lowest : left.lowest,
            y_[right.highest] > y_[left.highest] ? right.highest : left.highest};
}

pyplot::Line Curve::line(Detail detail) const {
    if (detail == Detail::All || stretchLength_ == 1) {
        return {x_, y_};
    }
    pyplot::Line outline;
    const auto add = [&](std::size_t index) {
        outline.x.push_back(x_[index]);
        outline.y.push_back(y_[index]);
    };
    add(0);
    for (const Stretch& stretch : stretches_) {
        add(std::min(stretch.lowest, stretch.highest));
        add(std::max(stretch.lowest, stretch.highest));
    }
    add(size() - 1);
    return outline;
}

double Smoother::next(double value) {
    if (!std::isfinite(value)) {
        return value;
    }
    weight_ = decay_ * weight_ + 1;
    average_ = average_ * (1 - 1 / weight_) + value / weight_;
    return average_;
}

} // namespace td::plots
