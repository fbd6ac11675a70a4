#include "engine/io/table/HeaderLines.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::string_view usualColumnNames[] = {
    "id",         "name",    "sample",  "label", "class",  "type",    "kind", "category", "group",   "index",  "date",
    "time",       "year",    "country", "city",  "region", "product", "item", "subject",  "species", "target", "text",
    "wavelength", "student", "patient", "user",  "gene",   "key",     "code", "编号",     "序号",    "姓名",   "名称",
    "样本",       "类别",    "标签",    "日期",  "时间",   "年份",    "地区", "城市",     "学号",    "波长"};

std::string_view withoutBrackets(std::string_view cell) {
    for (const auto& [open, close] :
         {std::pair<std::string_view, std::string_view>{"(", ")"}, {"[", "]"}, {"（", "）"}}) {
        if (cell.starts_with(open) && cell.ends_with(close)) {
            return cell.substr(open.size(), cell.size() - open.size() - close.size());
        }
    }
    return cell;
}

bool looksLikeUnit(std::string_view cell) {
    return withoutBrackets(cell).size() < cell.size() || isUsualUnit(cell);
}

// "A9-9" for A12-345.
std::string digitPatternOf(std::string_view cell) {
    std::string pattern;
    for (const char letter : cell) {
        if (!isDecimalDigit(letter) || !pattern.ends_with('9')) {
            pattern += isDecimalDigit(letter) ? '9' : letter;
        }
    }
    return pattern;
}

} // namespace

bool isUsualColumnName(std::string_view cell) {
    const std::size_t lastWord = cell.find_last_of("_ ");
    return isOneOf(cell, usualColumnNames) ||
           (lastWord != std::string_view::npos && isOneOf(cell.substr(lastWord + 1), std::span(usualColumnNames, 2)));
}

bool isPlaceholder(std::string_view cell) {
    static constexpr std::string_view words[] = {"–", "—", "unknown", "missing", "无", "未知"};
    return cell.find_first_not_of("-./*") == std::string_view::npos || isOneOf(cell, words);
}

bool isRuleLine(const SampleRecord& record) {
    return std::ranges::all_of(record.cells, [](const std::string& cell) {
        return cell.empty() || (cell.size() > 2 && cell.find_first_not_of("-=:+") == std::string::npos);
    });
}

bool isUnitsRow(const SampleRecord& names, const SampleRecord& record) {
    static constexpr std::string_view captions[] = {"unit", "units", "单位"};
    int lead = 0; // of the known units over other words
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
        const std::string& cell = record.cells[i];
        const bool isNamed = i < names.cells.size() && !names.cells[i].empty();
        if (record.kinds[i] == CellKind::Number || (!isNamed && !isPlaceholder(cell) && !isOneOf(cell, captions))) {
            return false;
        }
        if (looksLikeUnit(cell)) {
            ++lead;
        } else if (!isPlaceholder(cell) && !isOneOf(cell, captions) && cell != names.cells[i]) {
            --lead;
        }
    }
    return lead > 0;
}

bool returnsBelow(std::span<const SampleRecord> records, std::size_t column, bool onlyBesideNumbers) {
    const std::vector<std::string>& cells = records[0].cells;
    return std::any_of(records.begin() + 1, records.end(), [&](const SampleRecord& row) {
        return column < row.cells.size() && row.cells[column] == cells[column] &&
               (!onlyBesideNumbers || row.count(CellKind::Number) > 0);
    });
}

// The first full line is the header unless one of its words returns in its column, or is numbered as the next one is.
Heading findHeadingAmongWords(const Sample& records, std::size_t top) {
    const SampleRecord& names = records[top];
    const std::span rest = std::span(records).subspan(top);
    bool isRow = names.count(CellKind::Word) == 0;
    bool isHeader = false;
    for (std::size_t i = 0; i < names.cells.size(); ++i) {
        const std::string& name = names.cells[i];
        const bool returns = !name.empty() && returnsBelow(rest, i, false);
        isHeader |= !returns && isUsualColumnName(name);
        isRow |= returns || (rest.size() > 1 && i < rest[1].cells.size() && !name.empty() &&
                             digitPatternOf(name) == digitPatternOf(rest[1].cells[i]));
    }
    return isRow && !isHeader ? Heading{{}, top} : Heading{.header = top, .firstRow = top + 1, .isGuess = !isHeader};
}

std::vector<TableColumn> columnsNamedBy(std::span<const SampleRecord> header) {
    std::vector<TableColumn> columns;
    for (std::size_t line = 0; line < header.size(); ++line) {
        const std::vector<std::string>& cells = header[line].cells;
        if (line > 0 && isRuleLine(header[line])) {
            continue;
        }
        columns.resize(std::max(columns.size(), cells.size()));
        const bool holdsUnits = line > 0 && isUnitsRow(header[line - 1], header[line]);
        std::string group; // a name that stands above several columns, as a merged cell leaves it
        for (std::size_t i = 0; i < cells.size(); ++i) {
            std::string& name = columns[i].name;
            const bool isNamedBelow =
                line + 1 < header.size() && i < header[line + 1].cells.size() && !header[line + 1].cells[i].empty();
            group = cells[i].empty() && isNamedBelow ? group : cells[i];
            if (holdsUnits) {
                columns[i].unit = looksLikeUnit(cells[i]) ? withoutBrackets(cells[i]) : "";
            } else if (name.empty() || (line > 1 && i == 0 && header[line].filledWidth() == 1)) {
                name = group;
            } else if (!group.empty() && group != name) {
                name += ' ' + group;
            }
            if (!isNamedBelow || header[line + 1].cells[i] == group) {
                group.clear();
            }
        }
    }
    return columns;
}

std::vector<TableColumn> columnsNamedByComment(const SampleRecord& comment, std::size_t width, char separator) {
    SampleRecord header = comment;
    std::vector<std::string>& names = header.cells;
    if (names.size() == width + 1 && names[0] == "#") {
        names.erase(names.begin());
    } else if (names[0].size() > 1 && names[0][0] == '#') {
        names[0] = std::string(withoutBlanks(std::string_view(names[0]).substr(1)));
    } else if (separator == blankSeparator) {
        return {};
    }
    const bool fits = names.size() == width && comment.count(CellKind::Number) == 0;
    return fits ? columnsNamedBy({&header, 1}) : std::vector<TableColumn>();
}

} // namespace td::io
