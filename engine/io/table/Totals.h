#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace td::io {

enum class TotalsLabel : std::uint8_t {
    None,
    Possible, // such as "Average" or "Total Recall", which ordinary rows have too
    Clear,    // such as "Total", "Subtotal:" or 合计
};
TotalsLabel readTotalsLabel(std::string_view cell);

// The running sums of a table's columns, which tell a row of totals from a row that is merely called Total.
class Totals {
public:
    explicit Totals(std::size_t width) : sums_(width), sumsAtLastTotal_(width) {}

    // `value` is not NaN.
    void add(std::size_t column, double value) { sums_[column] += value; }

    // Whether the value is the column's sum, of all rows or of those since the last totals, or the mean of its `count`.
    bool sumsUp(std::size_t column, double value, std::int64_t count) const;
    void startSubtotals() { sumsAtLastTotal_ = sums_; }

    // Whether `value`, the last one added to the column, is the sum of all before it.
    bool endsInSum(std::size_t column, double value) const;

private:
    std::vector<double> sums_;
    std::vector<double> sumsAtLastTotal_;
};

} // namespace td::io
