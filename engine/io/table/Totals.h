#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace td::io {

// Such as "Total", "Subtotal:", "Mean" or 合计.
bool isTotalsLabel(std::string_view cell);

// The running sums of a table's columns, which tell a row of totals from a row that is merely called Total.
class Totals {
public:
    explicit Totals(std::size_t width) : sums_(width), sumsAtLastTotal_(width) {}

    void add(std::size_t column, double value) { sums_[column] += value == value ? value : 0; }

    // Whether at least half of a row's numbers are sums or means of those above: of all, or since the last such row.
    // `counts` says how many values each column has had.
    bool takeAsTotals(std::span<const std::optional<double>> row, std::span<const std::int64_t> counts);

    // Whether `value`, the last one added to the column, is the sum of all before it.
    bool endsInSum(std::size_t column, double value) const;

private:
    std::vector<double> sums_;
    std::vector<double> sumsAtLastTotal_;
};

} // namespace td::io
