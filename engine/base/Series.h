#pragma once

#include <cstddef>
#include <vector>

namespace td {

// Values by step, in bounded memory. It holds every point until it is full. From then on each stretch of steps is
// stood for by its lowest and its highest value, so no spike is lost, and the first and latest points always stay.
class Series {
public:
    static constexpr std::size_t mostPoints = 131'072;

    // `x` never falls.
    void append(double x, double y);

    bool empty() const { return x_.empty(); }
    std::size_t size() const { return x_.size(); }
    const std::vector<double>& x() const { return x_; }
    const std::vector<double>& y() const { return y_; }

    // The same shape in at most about `count` points.
    Series outline(std::size_t count) const;

private:
    // Moves the extremes of [first, end) to `target`, which is not after `first`. Returns the place after them.
    std::size_t keepExtremes(std::size_t first, std::size_t end, std::size_t target);
    void cutTo(std::size_t size);

    std::vector<double> x_;
    std::vector<double> y_;
    std::size_t stretch_ = 2;   // how many appended points become two
    std::size_t openStart_ = 1; // the points from here on are as they were appended
};

} // namespace td
