#include "engine/io/table/Dates.h"

#include "engine/io/table/Cells.h"

#include <algorithm>
#include <chrono>
#include <span>

namespace td::io {
namespace {

constexpr std::string_view monthNames[] = {"january", "february", "march",     "april",   "may",      "june",
                                           "july",    "august",   "september", "october", "november", "december"};
constexpr std::string_view weekdayNames[] = {"monday", "tuesday",  "wednesday", "thursday",
                                             "friday", "saturday", "sunday"};
constexpr double secondsPerDay = 86'400;

struct DateField {
    int value = 0;
    std::size_t digits = 0; // none in the name of a month
    std::string_view joint; // what follows it
};

class DateParser {
public:
    explicit DateParser(std::string_view text) : text_(text) {}

    std::optional<DateCell> parse() {
        if (takeName(weekdayNames) > 0) {
            takeJoint();
        }
        while (count_ < fields_.size() && !text_.empty()) {
            if (!takeField()) {
                return std::nullopt;
            }
        }
        if (count_ < 2 || (!text_.empty() && !takeTime())) {
            return std::nullopt;
        }
        count_ == 2 ? readAsMonth() : readAsDay();
        return date_.orders.any() ? std::optional(date_) : std::nullopt;
    }

private:
    bool take(std::string_view word) {
        const bool isThere = equalsIgnoringCase(text_.substr(0, word.size()), word);
        text_.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    DateField takeNumber(std::size_t mostDigits) {
        DateField field;
        for (; field.digits < mostDigits && !text_.empty() && isDecimalDigit(text_[0]); text_.remove_prefix(1)) {
            field.value = field.value * 10 + (text_[0] - '0');
            ++field.digits;
        }
        return field;
    }

    // Three letters are enough. Gives the name's place from 1, or else 0.
    int takeName(std::span<const std::string_view> names) {
        const std::string_view word = text_.substr(0, text_.find_first_of("0123456789-/., "));
        for (std::size_t i = 0; i < names.size() && word.size() >= 3; ++i) {
            if (equalsIgnoringCase(word, names[i].substr(0, word.size()))) {
                text_.remove_prefix(word.size());
                return static_cast<int>(i) + 1;
            }
        }
        return 0;
    }

    std::string_view takeJoint() {
        const std::string_view start = text_;
        if (!take("年") && !take("月") && !take("日") && !take("号") && !take("-") && !take("/") && !take(".")) {
            take(",");
        }
        const std::string_view joint = start.substr(0, start.size() - text_.size());
        take(" ");
        return joint;
    }

    bool takeField() {
        DateField field = takeNumber(4);
        if (field.digits == 0) {
            field.value = takeName(monthNames);
        } else if (!text_.empty() && isDecimalDigit(text_[0])) {
            return false;
        } else if (!take("st") && !take("nd") && !take("rd")) {
            take("th");
        }
        field.joint = takeJoint();
        fields_[count_++] = field;
        return field.digits > 0 || field.value > 0;
    }

    bool takeTime() {
        take("t");
        text_ = withoutBlanks(text_);
        const DateField hour = takeNumber(2);
        const DateField minute = take(":") ? takeNumber(2) : DateField();
        double second = 0;
        if (take(":")) {
            const std::string_view digits = text_.substr(0, text_.find_first_not_of("0123456789."));
            text_.remove_prefix(readPlainNumber(digits, second) ? digits.size() : 0);
        }
        text_ = withoutBlanks(text_);
        const int hours = take("am") ? hour.value % 12 : take("pm") ? hour.value % 12 + 12 : hour.value;
        seconds_ = hours * 3600 + minute.value * 60 + second;
        text_ = withoutBlanks(text_);
        if (!take("z") && !take("utc")) {
            take("gmt");
        }
        if (const int sign = take("+") ? 1 : take("-") ? -1 : 0; sign != 0) {
            const int zoneHours = takeNumber(2).value;
            take(":");
            seconds_ -= sign * (zoneHours * 3600 + takeNumber(2).value * 60);
        }
        return text_.empty() && hour.digits > 0 && minute.digits > 0 && hour.value <= 24 && minute.value < 60 &&
               second < 61;
    }

    void offer(DateOrders orders, const DateField& year, const DateField& month, const DateField& day) {
        constexpr int firstShortYearOfLastCentury = 69; // as in POSIX and Python
        const int century = year.digits == 4 ? 0 : year.value < firstShortYearOfLastCentury ? 2000 : 1900;
        if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits == 0 || day.digits > 2) {
            return;
        }
        const std::chrono::year_month_day date = std::chrono::year(century + year.value) / month.value / day.value;
        for (std::size_t order = 0; order < orders.size() && date.ok(); ++order) {
            if (orders[order]) {
                date_.orders.set(order);
                date_.days[order] = static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) +
                                    seconds_ / secondsPerDay;
            }
        }
    }

    void readAsMonth() {
        const DateField& year = fields_[fields_[0].digits == 4 ? 0 : 1];
        const DateField& month = fields_[fields_[0].digits == 4 ? 1 : 0];
        const std::string_view joint = fields_[0].joint;
        if (year.digits == 4 && year.value >= 1700 && year.value <= 2200 &&
            (month.digits == 0 || joint == "年" || joint == "-" || joint == "/")) {
            offer(anyDateOrder, year, month, {1, 1});
        }
    }

    void readAsDay() {
        const auto& [first, second, third] = fields_;
        const bool isJoinedAlike = first.joint == second.joint && !first.joint.empty() && first.joint != ",";
        const bool isVersion = first.joint == "." && third.digits == 2 && first.digits + second.digits < 4;
        if (first.digits == 0) {
            offer(anyDateOrder, third, first, second);
        } else if (first.joint == "年" || (first.digits == 4 && (isJoinedAlike || second.digits == 0))) {
            offer(anyDateOrder, first, second, third);
        } else if (second.digits == 0) {
            offer(anyDateOrder, third, second, first);
        } else if (isJoinedAlike && !isVersion) {
            offer(DateOrders().set(static_cast<std::size_t>(DateOrder::DayFirst)), third, second, first);
            offer(DateOrders().set(static_cast<std::size_t>(DateOrder::MonthFirst)), third, first, second);
            offer(DateOrders().set(static_cast<std::size_t>(DateOrder::YearFirst)), first, second, third);
        }
    }

    std::string_view text_;
    std::array<DateField, 3> fields_;
    std::size_t count_ = 0;
    double seconds_ = 0;
    DateCell date_;
};

} // namespace

std::optional<double> DateCell::under(DateOrders allowed) const {
    std::optional<double> meaning;
    for (std::size_t order = 0; order < days.size(); ++order) {
        if (allowed[order] && orders[order]) {
            if (meaning && *meaning != days[order]) {
                return std::nullopt;
            }
            meaning = days[order];
        }
    }
    return meaning;
}

std::optional<DateCell> readDate(std::string_view text) {
    return DateParser(text).parse();
}

} // namespace td::io
