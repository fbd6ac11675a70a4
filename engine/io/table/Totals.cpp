#include "engine/io/table/Totals.h"

#include "engine/io/table/Cells.h"

#include <cmath>

namespace td::io {

bool isTotalsLabel(std::string_view cell) {
    static constexpr std::string_view labels[] = {"total", "totals",  "grand total", "subtotal", "sub-total", "sum",
                                                  "mean",  "average", "summe",       "gesamt",   "合计",      "合 计",
                                                  "总计",  "小计",    "总和",        "汇总",     "合計",      "總計",
                                                  "平均",  "平均值",  "平均分"};
    if (cell.empty() || isDecimalDigit(cell[0])) {
        return false;
    }
    cell.remove_suffix(cell.ends_with(':') ? 1 : cell.ends_with("：") ? 3 : 0);
    return isOneOf(cell, labels) || equalsIgnoringCase(cell.substr(0, 6), "total ") || cell.ends_with("合计");
}

bool Totals::takeAsTotals(std::span<const std::optional<double>> row, std::span<const std::int64_t> counts) {
    int votes = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (const std::optional<double> value = row[i]) {
            // A report rounds its totals, and the cells that they come from.
            const auto isNear = [&](double exact) { return std::abs(*value - exact) <= 0.005 * std::abs(exact); };
            const double mean = counts[i] > 0 ? sums_[i] / static_cast<double>(counts[i]) : 0;
            votes += isNear(sums_[i]) || isNear(sums_[i] - sumsAtLastTotal_[i]) || isNear(mean) ? 1 : -1;
        }
    }
    if (votes >= 0) {
        sumsAtLastTotal_ = sums_;
    }
    return votes >= 0;
}

bool Totals::endsInSum(std::size_t column, double value) const {
    return std::abs(sums_[column] - 2 * value) < 1e-9 * std::abs(value);
}

} // namespace td::io
