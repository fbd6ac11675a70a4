#include "engine/io/table/Totals.h"

#include "engine/io/table/Cells.h"

#include <algorithm>
#include <cmath>

namespace td::io {

TotalsLabel readTotalsLabel(std::string_view cell) {
    static constexpr std::string_view clear[] = {"total", "totals", "grand total", "subtotal", "sub-total", "sum",
                                                 "summe", "gesamt", "合计",        "合 计",    "总计",      "小计",
                                                 "总和",  "汇总",   "合計",        "總計",     "平均值",    "平均分"};
    static constexpr std::string_view possible[] = {"mean", "average", "平均"};
    if (cell.empty() || isDecimalDigit(cell[0])) {
        return TotalsLabel::None;
    }
    cell.remove_suffix(cell.ends_with(':') ? 1 : cell.ends_with("：") ? 3 : 0);
    if (isOneOf(cell, clear) || cell.ends_with("合计")) {
        return TotalsLabel::Clear;
    }
    return isOneOf(cell, possible) || equalsIgnoringCase(cell.substr(0, 6), "total ") ? TotalsLabel::Possible
                                                                                      : TotalsLabel::None;
}

bool Totals::sumsUp(std::size_t column, double value, std::int64_t count) const {
    // A report rounds its sums and the cells that they come from, and its means to one decimal at most.
    const auto isNear = [&](double sum) { return std::abs(value - sum) <= 0.005 * std::abs(sum); };
    const double sum = sums_[column];
    return isNear(sum) || isNear(sum - sumsAtLastTotal_[column]) ||
           (count > 0 && std::abs(value - sum / static_cast<double>(count)) <= std::min(0.051, 0.05 * std::abs(value)));
}

bool Totals::endsInSum(std::size_t column, double value) const {
    return std::abs(sums_[column] - 2 * value) < 1e-9 * std::abs(value);
}

} // namespace td::io
