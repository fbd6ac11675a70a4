#include "engine/io/workbook/SheetText.h"

#include "engine/base/Stop.h"
#include "engine/io/table/Cells.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace td::io {
namespace {

// Excel's own limits.
constexpr std::int64_t mostSheetRows = 1 << 20;
constexpr std::int64_t mostSheetColumns = 1 << 14;

// Both count from 1. What a reference lacks is 0, and what is too large stays too large.
struct CellPlace {
    std::int64_t row = 0;
    std::int64_t column = 0;
};

CellPlace placeOfReference(std::string_view reference) {
    CellPlace place;
    for (const char sign : reference) {
        if (isDecimalDigit(sign)) {
            place.row = std::min(place.row * 10 + (sign - '0'), mostSheetRows + 1);
        } else if (sign >= 'A' && sign <= 'Z') {
            place.column = std::min(place.column * 26 + (sign - 'A' + 1), mostSheetColumns + 1);
        }
    }
    return place;
}

// Nothing for a number that Excel cannot show as a date.
std::optional<std::string> dateOfSerial(double serial, bool countsFrom1904) {
    using namespace std::chrono;
    constexpr double daysToYear9990 = 2'955'000;
    if (!(serial >= (countsFrom1904 ? 0 : 1) && serial < daysToYear9990)) {
        return std::nullopt;
    }
    // Excel takes 1900 for a leap year, so its first two months start a day later.
    const sys_days start = countsFrom1904 ? 1904y / 1 / 1 : serial < 60 ? 1899y / 12 / 31 : 1899y / 12 / 30;
    const milliseconds elapsed(std::llround(serial * 86'400'000));
    const year_month_day date = start + floor<days>(elapsed);
    const hh_mm_ss time(elapsed - floor<days>(elapsed));
    std::string text = fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
    if (time.to_duration().count() != 0) {
        text += fmt::format(" {:02}:{:02}:{:02}.{:03}", time.hours().count(), time.minutes().count(),
                            time.seconds().count(), time.subseconds().count());
    }
    return text;
}

// On one line, and in quotes where the reader of text would otherwise cut it.
std::string cellOfWords(std::string words) {
    std::replace_if(words.begin(), words.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    if (words.find('"') == std::string::npos && words.find('#', 1) == std::string::npos && !words.starts_with("# ")) {
        return words;
    }
    std::string quoted = "\"";
    for (const char letter : words) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

class SheetWriter {
public:
    SheetWriter(Sheet& sheet, const WorkbookTables& tables, char decimalMark, const FilePath& path)
        : sheet_(sheet), tables_(tables), decimalMark_(decimalMark), path_(path) {}

    void write(pugi::xml_node worksheet) {
        for (const pugi::xml_node merge : childNamed(worksheet, "mergeCells")) {
            const std::string_view range = merge.attribute("ref").value();
            const CellPlace first = placeOfReference(range.substr(0, range.find(':')));
            lastMergedRows_[{first.row, first.column}] = placeOfReference(range.substr(range.find(':') + 1)).row;
        }
        std::int64_t number = 0;
        for (const pugi::xml_node row : childNamed(worksheet, "sheetData")) {
            throwIfStopped();
            const std::int64_t stated = placeOfReference(row.attribute("r").value()).row;
            number = nextPlace(number, stated, mostSheetRows);
            readRow(row, number);
        }
        joinRows();
        if (!firstUncomputed_.empty()) {
            sheet_.notices.push_back(Text("Some formulas, first in {}, have no stored result, and count as missing. "
                                          "Open the workbook in a spreadsheet program and save it.",
                                          firstUncomputed_));
        }
        if (hasFilledMerged_) {
            sheet_.notices.push_back(Text("A cell that is merged over several rows gives its value to each."));
        }
    }

private:
    struct FilledCell {
        std::int32_t row;
        std::int32_t column;
        std::size_t end; // of its text in `texts_`
    };
    struct MergedValue {
        std::int64_t lastRow = 0;
        std::string text;
    };

    std::int64_t nextPlace(std::int64_t previous, std::int64_t stated, std::int64_t most) const {
        const std::int64_t place = stated == 0 ? previous + 1 : stated;
        if (place <= previous || place > most) {
            throw brokenCopy(path_, Text("the cells of its sheet '{}' are out of order, or lie beyond row 1,048,576 or "
                                         "column 16,384.",
                                         sheet_.name));
        }
        return place;
    }

    void readRow(pugi::xml_node row, std::int64_t number) {
        const std::size_t cellsBefore = cells_.size();
        auto merged = merged_.begin();
        const auto fillMergedBefore = [&](std::int64_t column) {
            while (merged != merged_.end() && merged->first < column) {
                if (merged->second.lastRow < number) {
                    merged = merged_.erase(merged);
                    continue;
                }
                if (cells_.size() == cellsBefore || cells_.back().column < merged->first) {
                    add(number, merged->first, merged->second.text);
                    hasFilledMerged_ = true;
                }
                ++merged;
            }
        };
        std::int64_t column = 0;
        for (const pugi::xml_node cell : row) {
            if (!hasLocalName(cell.name(), "c")) {
                continue;
            }
            column = nextPlace(column, placeOfReference(cell.attribute("r").value()).column, mostSheetColumns);
            if (const std::string text = textOfCell(cell); !text.empty()) {
                fillMergedBefore(column);
                add(number, column, text);
                if (const auto last = lastMergedRows_.find({number, column}); last != lastMergedRows_.end()) {
                    merged_[column] = {last->second, text};
                }
            }
        }
        if (cells_.size() > cellsBefore) {
            fillMergedBefore(mostSheetColumns + 1);
            ++filledRows_;
        }
    }

    std::string textOfCell(pugi::xml_node cell) {
        const std::string_view type = cell.attribute("t").value();
        if (type == "inlineStr") {
            return cellOfWords(textOfString(childNamed(cell, "is")));
        }
        std::string value = childNamed(cell, "v").text().get();
        if (value.empty()) {
            if (type != "str" && childNamed(cell, "f")) {
                firstUncomputed_ = firstUncomputed_.empty() ? cell.attribute("r").as_string("?") : firstUncomputed_;
                return "#N/A";
            }
            return value;
        }
        if (type == "s") {
            const std::int64_t index = readWholeNumber(value).value_or(-1);
            if (index < 0 || index >= std::ssize(tables_.strings)) {
                throw brokenCopy(path_,
                                 Text("a cell of its sheet '{}' refers to a text that is not there.", sheet_.name));
            }
            return cellOfWords(tables_.strings[index]);
        }
        if (type == "b" || type == "e") {
            return type == "e" ? "#N/A" : value == "0" || value == "false" ? "False" : "True";
        }
        double number = 0;
        if (type == "str" || type == "d" || !readPlainNumber(value, number)) {
            return cellOfWords(std::move(value));
        }
        if (const std::size_t style = cell.attribute("s").as_uint();
            style < tables_.showsDate.size() && tables_.showsDate[style]) {
            if (std::optional<std::string> date = dateOfSerial(number, tables_.countsFrom1904)) {
                return std::move(*date);
            }
        }
        std::replace(value.begin(), value.end(), '.', decimalMark_);
        return value;
    }

    void add(std::int64_t row, std::int64_t column, const std::string& text) {
        // Many cells may refer to one long text.
        requireRoomToRead(path_,
                          2 * static_cast<double>(texts_.size() + text.size() + cells_.size() * sizeof(FilledCell)));
        texts_ += text;
        cells_.push_back({static_cast<std::int32_t>(row), static_cast<std::int32_t>(column), texts_.size()});
    }

    void joinRows() {
        if (cells_.empty()) {
            return;
        }
        const auto [leftmost, rightmost] = std::ranges::minmax(cells_, {}, &FilledCell::column);
        const std::int64_t cellCount = filledRows_ * (rightmost.column - leftmost.column + 1);
        requireRoomToRead(path_,
                          static_cast<double>(2 * texts_.size()) + static_cast<double>(cellCount) * sizeof(double));
        std::string& text = sheet_.text;
        text.reserve(texts_.size() + cellCount + cells_.back().row);
        CellPlace at{1, leftmost.column};
        std::size_t start = 0;
        for (const FilledCell& cell : cells_) {
            if (cell.row > at.row) {
                text.append(start == 0 ? 0 : rightmost.column - at.column, '\t').append(cell.row - at.row, '\n');
                at.column = leftmost.column;
            }
            text.append(cell.column - at.column, '\t').append(texts_, start, cell.end - start);
            at = {cell.row, cell.column};
            start = cell.end;
        }
        text.append(rightmost.column - at.column, '\t');
    }

    Sheet& sheet_;
    const WorkbookTables& tables_;
    char decimalMark_;
    const FilePath& path_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> lastMergedRows_; // by a range's first row and column
    std::map<std::int64_t, MergedValue> merged_;                                   // by column
    std::vector<FilledCell> cells_;
    std::string texts_;
    std::int64_t filledRows_ = 0;
    std::string firstUncomputed_;
    bool hasFilledMerged_ = false;
};

} // namespace

void writeSheetText(Sheet& sheet, pugi::xml_node worksheet, const WorkbookTables& tables, char decimalMark,
                    const FilePath& path) {
    SheetWriter(sheet, tables, decimalMark, path).write(worksheet);
}

} // namespace td::io
