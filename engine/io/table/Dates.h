#pragma once

#include "engine/io/table/TableLayout.h"

#include <array>
#include <bitset>
#include <string_view>

namespace td::io {

// One bit for each DateOrder.
using DateOrders = std::bitset<3>;
inline constexpr DateOrders anyDateOrder{0b111};

// What a cell means as a date, in days since 1970. A time of day is the fraction, and a zone is turned into UTC.
struct DateCell {
    DateOrders orders;            // under which it is a date at all
    std::array<double, 3> days{}; // under each of them

    // Absent unless it has one meaning under these orders.
    std::optional<double> under(DateOrders allowed) const;
};

// 2024-01-05, 2024/1/5 13:30, 5.1.2024, 1/5/24, 5 Jan 2024, January 5th, 2024, 2024年1月5日, or a month such as
// 2024-01.
std::optional<DateCell> readDate(std::string_view text);

} // namespace td::io
