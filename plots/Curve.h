#pragma once

#include "engine/base/Series.h"
#include "engine/dialects/pyplot/Figure.h"

namespace td::plots {

// How many of a curve's points a line holds.
enum class Detail {
    Outline, // a few thousand at most: the ends, and the lowest and highest of each stretch
    Close,   // for a picture that is zoomed in
    All
};

// A line that grows at its right end, in the bounded memory of a Series.
class Curve {
public:
    void append(double x, double y) { points_.append(x, y); }

    bool empty() const { return points_.empty(); }
    std::size_t size() const { return points_.size(); }
    double lastX() const { return points_.x().back(); }
    double lastY() const { return points_.y().back(); }

    pyplot::Line line(Detail detail) const;

private:
    Series points_;
};

// An exponential moving average over about `window` values, which starts at the first value instead of at zero.
class Smoother {
public:
    explicit Smoother(double window = 1) { setWindow(window); }
    void setWindow(double window) { decay_ = 1 - 2 / (window + 1); }

    // NaN and infinity are passed on, and leave the average as it was.
    double next(double value);

private:
    double decay_ = 0;
    double average_ = 0;
    double weight_ = 0;
};

} // namespace td::plots
