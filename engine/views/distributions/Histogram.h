#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace td {

// Bins of one width. Each holds its left edge, and the last one its right edge too.
class Histogram {
public:
    Histogram() = default;

    // Exactly covers low to high, with bins as near to `width` as that allows.
    static Histogram over(double low, double high, double width);
    // A bar for each whole number, or, where those would be too many to see, for runs of about `width` of them.
    static Histogram overWholeNumbers(double lowest, double highest, double width);

    // A finite value beyond either end, as rounding to float32 can make, counts for the bin at that end.
    void add(std::span<const double> values);

    std::size_t size() const { return counts_.size(); }
    double edge(std::size_t index) const { return edges_[index]; }
    double low() const { return edges_.front(); }
    double high() const { return edges_.back(); }
    double binWidth() const { return edges_[1] - edges_[0]; }
    std::int64_t count(std::size_t bin) const { return counts_[bin]; }

private:
    Histogram(double low, double high, std::size_t bins);

    std::vector<double> edges_;
    std::vector<std::int64_t> counts_;
};

} // namespace td
