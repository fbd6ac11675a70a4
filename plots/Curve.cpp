#include "plots/Curve.h"

#include <cmath>

namespace td::plots {

pyplot::Line Curve::line(Detail detail) const {
    constexpr std::size_t mostInOutline = 8192; // half as many still give two to each pixel column of a wide screen
    if (detail != Detail::Outline) {
        return {points_.x(), points_.y()};
    }
    const Series outline = points_.outline(mostInOutline);
    return {outline.x(), outline.y()};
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
