#include "engine/base/TextPieces.h"
#include "engine/io/table/Cells.h"
#include "engine/io/table/Dates.h"

#include <algorithm>
#include <cctype>

// The cells that hold words. Cells.cpp reads those that hold numbers.
namespace td::io {
namespace {

constexpr std::string_view usualUnits[] = {
    "%",    "‰",    "m",   "cm",  "mm",    "km",   "nm",    "um",   "µm",   "μm",   "in",   "ft",   "m2",     "m²",
    "m3",   "m³",   "㎡",  "g",   "kg",    "mg",   "t",     "lb",   "lbs",  "l",    "ml",   "s",    "s2",     "s²",
    "ms",   "sec",  "min", "h",   "hours", "days", "years", "hz",   "khz",  "v",    "mv",   "a",    "ma",     "w",
    "kw",   "kwh",  "j",   "n",   "k",     "c",    "pa",    "kpa",  "hpa",  "mpa",  "bar",  "mol",  "ppm",    "db",
    "deg",  "degc", "rad", "rpm", "mph",   "bpm",  "mmhg",  "kcal", "℃",    "$",    "€",    "£",    "¥",      "usd",
    "eur",  "rmb",  "cny", "元",  "万元",  "亿元", "米",    "厘米", "毫米", "千米", "公里", "平米", "平方米", "克",
    "千克", "公斤", "吨",  "秒",  "分",    "小时", "天",    "岁",   "人",   "个",   "件"};

} // namespace

bool equalsIgnoringCase(std::string_view left, std::string_view right) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter | ' ' : letter; };
    return std::ranges::equal(left, right, {}, lower, lower);
}

bool isOneOf(std::string_view text, std::span<const std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](auto word) { return equalsIgnoringCase(text, word); });
}

std::optional<bool> readTruth(std::string_view text) {
    const bool isTrue = equalsIgnoringCase(text, "true");
    return isTrue || equalsIgnoringCase(text, "false") ? std::optional(isTrue) : std::nullopt;
}

std::optional<Quantity> splitUnit(std::string_view text) {
    constexpr std::size_t longestUnit = 16;
    static constexpr std::string_view ordinalEndings[] = {"st", "nd", "rd", "th"};
    const bool hasPower = text.ends_with("m2") || text.ends_with("m3") || text.ends_with("s2");
    const std::size_t end = text.substr(0, text.size() - (hasPower ? 1 : 0)).find_last_of("0123456789") + 1;
    const Quantity quantity{text.substr(0, end), withoutBlanks(text.substr(end))};
    if (end == 0 || quantity.unit.empty() || quantity.unit.size() > longestUnit) {
        return std::nullopt;
    }
    const auto first = static_cast<unsigned char>(quantity.unit[0]);
    const bool startsAsUnit = std::isalpha(first) || first > 127 || first == '/' || first == '"';
    return startsAsUnit && !isOneOf(quantity.unit, ordinalEndings) && couldBeNumber(quantity.number)
               ? std::optional(quantity)
               : std::nullopt;
}

bool isUsualUnit(std::string_view text) {
    return text.starts_with("°") || isOneOf(text.substr(0, text.find('/')), usualUnits);
}

bool hasUsualUnit(std::string_view text) {
    const std::string_view unit = splitUnit(text).value_or(Quantity()).unit;
    return unit.size() > 1 && isUsualUnit(unit);
}

bool isSameUnit(std::string_view left, std::string_view right) {
    const auto singular = [](std::string_view unit) {
        return unit.substr(0, unit.size() - (unit.size() > 2 && unit.ends_with('s') ? 1 : 0));
    };
    // The case of a short unit may be its size, as in mW and MW.
    const bool hasSizeByCase = !left.empty() && !right.empty() && left[0] != right[0] && (left[0] | ' ') == 'm';
    return !hasSizeByCase && equalsIgnoringCase(singular(left), singular(right));
}

bool couldBeValue(std::string_view text) {
    return couldBeNumber(text) || readTruth(text) || readDate(text) || splitUnit(text);
}

bool startsAsSheetError(std::string_view text) {
    const auto errors = {"#N/A",   "#NA,",  "#DIV/0!", "#VALUE!", "#REF!",
                         "#NAME?", "#NUM!", "#NULL!",  "#SPILL!", "#CALC!"};
    return text.starts_with('#') &&
           std::any_of(errors.begin(), errors.end(), [&](const char* error) { return text.starts_with(error); });
}

bool isMissingCell(std::string_view text) {
    static constexpr std::string_view words[] = {"",    "na",   "n/a",  "#n/a", "#na", "<na>", "n.a.",
                                                 "nan", "-nan", "null", "none", "?",   "？"};
    return isOneOf(text, words) || text == "NaT" || startsAsSheetError(text);
}

std::string excerptOf(std::string_view text) {
    return shortened(text, 40);
}

std::string listedBriefly(std::span<const std::string> items) {
    constexpr std::size_t mostListed = 6;
    std::string list;
    for (std::size_t i = 0; i < std::min(items.size(), mostListed); ++i) {
        list += (i == 0 ? "" : ", ") + items[i];
    }
    return items.size() > mostListed ? list + ", …" : list;
}

} // namespace td::io
