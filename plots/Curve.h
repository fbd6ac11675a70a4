#pragma once

#include "engine/dialects/pyplot/Figure.h"

namespace td::plots {

// How many of a curve's points a line holds.
enum class Detail {
    Outline, // a few thousand at most: the ends, and the lowest and highest of each stretch
    All
};

// A line that grows at its right end. Appending a point and taking the outline cost the same at any length.
class Curve {
public:
    void append(double x, double y);

    bool empty() const { return x_.empty(); }
    std::size_t size() const { return x_.size(); }
    double lastX() const { return x_.back(); }
    double lastY() const { return y_.back(); }

    pyplot::Line line(Detail detail) const;

private:
    // Indices of the extremes among `stretchLength_` consecutive points.
    struct Stretch {
        std::size_t lowest;
        std::size_t highest;
    };
    Stretch joined(Stretch left, Stretch right) const;

    std::vector<double> x_;
    std::vector<double> y_;
    std::vector<Stretch> stretches_;
    std::size_t stretchLength_ = 1;
};

// An exponential moving average over about `window` values, which starts at the first value instead of at zero.
class Smoother {
public:
    explicit Smoother(double window = 1) : decay_(1 - 2 / (window + 1)) {}

    // NaN and infinity are passed on, and leave the average as it was.
    double next(double value);

private:
    double decay_;
    double average_ = 0;
    double weight_ = 0;
};

} // namespace td::plots
