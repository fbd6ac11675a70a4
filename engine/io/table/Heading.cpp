#include "engine/io/table/Heading.h"

#include "engine/io/table/Cells.h"

#include <algorithm>
#include <cctype>
#include <set>

// The rule throughout: a line that could be a faulty row is read as a row, so that it is reported and not passed over.
namespace td::io {
namespace {

constexpr std::size_t mostTitleLines = 12;

// Such as "6o" or "1.2.3".
bool looksMistyped(const std::string& cell) {
    const auto letters =
        std::count_if(cell.begin(), cell.end(), [](unsigned char c) { return std::isalpha(c) || c > 127; });
    const bool hasDigit = cell.find_first_of("0123456789") != std::string::npos;
    return hasDigit && letters <= 1 &&
           (!std::isalpha(static_cast<unsigned char>(cell[0])) || cell.find('.') != std::string::npos);
}

bool isYear(const std::string& cell) {
    const std::int64_t number = readWholeNumber(cell).value_or(0);
    return number >= 1800 && number <= 2200;
}

bool readsAsProse(const SampleRecord& record) {
    return std::any_of(record.cells.begin(), record.cells.end(),
                       [](const std::string& cell) { return cell.find(' ') != std::string::npos; });
}

// Titles and the header must have no say in what the columns hold, so it starts at the first full record with
// a number. Where there is none, it starts at the second.
std::span<const SampleRecord> likelyRows(const Sample& records, std::size_t width) {
    const auto isFull = [&](const SampleRecord& record) {
        return record.cells.size() >= width && (record.filledWidth() > 1 || width == 1);
    };
    auto first = std::find_if(records.begin(), records.end(), [&](const SampleRecord& record) {
        return isFull(record) && record.count(CellKind::Number) > 0;
    });
    // A title may hold a number too. Then a line of names follows soon, and more numbers under that.
    for (std::size_t i = 1; i + 1 < std::min(records.size(), mostTitleLines); ++i) {
        if (width > 1 && records[i].count(CellKind::Word) == width && records[i + 1].count(CellKind::Number) > 0 &&
            std::all_of(records.begin(), records.begin() + static_cast<std::ptrdiff_t>(i),
                        [](const auto& above) { return above.count(CellKind::Word) > 0; })) {
            first = records.begin() + static_cast<std::ptrdiff_t>(i + 1);
            break;
        }
    }
    if (first == records.end()) {
        first = records.begin() + (records.size() > 1 ? 1 : 0);
    }
    return {first, records.end()};
}

class HeadingFinder {
public:
    HeadingFinder(const Sample& records, std::size_t width, char separator)
        : records_(records), width_(width), separator_(separator) {
        kinds_ = columnKindsOf(likelyRows(records, width), width);
        while (width_ > 1 && kinds_[width_ - 1] == ColumnKind::Unknown) {
            --width_;
        }
    }

    Heading find() const {
        if (std::count(kinds_.begin(), kinds_.end(), ColumnKind::Numbers) == 0) {
            return amongWordsAlone();
        }
        std::optional<std::size_t> header;
        std::size_t row = startsWithTitle() ? 1 : 0;
        for (; row < records_.size() && (!isSoundRow(row) || namesColumnsByNumber(row)); ++row) {
            if (couldBeHeader(row) && !(header && isFaultyRowUnder(*header, row))) {
                header = row;
            }
        }
        if (header) {
            return {header, *header + 1};
        }
        std::size_t first = 0;
        while (first < row && !couldBeRow(first)) {
            ++first;
        }
        return first > 0 && first < records_.size() ? underUnevenLine(first) : Heading{{}, first};
    }

private:
    // The record's cells of that kind, in the columns of numbers.
    std::vector<std::string> amongNumbers(std::size_t index, CellKind kind) const {
        const SampleRecord& record = records_[index];
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < std::min(width_, record.cells.size()); ++i) {
            if (kinds_[i] == ColumnKind::Numbers && record.kinds[i] == kind) {
                cells.push_back(record.cells[i]);
            }
        }
        return cells;
    }

    bool hasWidth(std::size_t index) const {
        const SampleRecord& record = records_[index];
        return record.cells.size() >= width_ && (record.filledWidth() <= kinds_.size());
    }

    bool isSoundRow(std::size_t index) const {
        return hasWidth(index) && amongNumbers(index, CellKind::Word).empty() &&
               !amongNumbers(index, CellKind::Number).empty();
    }

    // "Prices, 2024" could pass for a row of a name and a number, but for the header that comes before the next one.
    bool startsWithTitle() const {
        if (!isSoundRow(0) || records_[0].count(CellKind::Word) == 0 || namesColumnsByNumber(0)) {
            return false;
        }
        for (std::size_t index = 1; index < records_.size() && !isSoundRow(index); ++index) {
            if (couldBeHeader(index) && records_[index].line > records_[index - 1].line + 1) {
                return true;
            }
        }
        return false;
    }

    bool couldBeRow(std::size_t index) const {
        const SampleRecord& record = records_[index];
        const std::size_t numbers = record.count(CellKind::Number);
        const std::vector<std::string> strays = amongNumbers(index, CellKind::Word);
        const bool fitsColumns = strays.empty() && (numbers > 0 || !amongNumbers(index, CellKind::Missing).empty());
        const bool isFull = hasWidth(index) && (record.filledWidth() > 1 || width_ == 1) && !readsAsProse(record);
        const bool adjoinsRows = index + 1 < records_.size() && records_[index + 1].line == record.lastLine + 1;
        const bool hasOneFault = hasWidth(index) && adjoinsRows && !amongNumbers(index, CellKind::Number).empty();
        return fitsColumns || hasOneFault || numbers > record.count(CellKind::Word) || isFull ||
               (!strays.empty() && looksMistyped(strays[0]) && numbers > 0);
    }

    // Years across the top, or pandas' 0, 1, 2, ... after the index.
    bool namesColumnsByNumber(std::size_t index) const {
        const SampleRecord& record = records_[index];
        if (index + 1 == records_.size() || !hasWidth(index) || width_ < 2 || record.kinds[0] == CellKind::Number) {
            return false;
        }
        const SampleRecord& below = records_[index + 1];
        const std::vector<std::string> numbers = amongNumbers(index, CellKind::Number);
        const std::vector<std::string> numbersBelow = amongNumbers(index + 1, CellKind::Number);
        const bool hasName = !amongNumbers(index, CellKind::Word).empty();
        const bool headsIndex =
            record.kinds[0] == CellKind::Empty && (below.cells[0] == "0" || below.kinds[0] == CellKind::Word);
        const bool counts =
            !numbers.empty() && (countsFromZero(numbers) || (numbers.size() > 2 && numbers[0] == "1" &&
                                                             numbers.back() == std::to_string(numbers.size())));
        const bool areYears = numbers.size() > (hasName || headsIndex ? 0U : 1U) &&
                              std::all_of(numbers.begin(), numbers.end(), isYear) &&
                              std::adjacent_find(numbers.begin(), numbers.end()) == numbers.end() &&
                              !numbersBelow.empty() && !isYear(numbersBelow.back());
        return index == firstFull() && (areYears || (counts && (headsIndex || (hasName && numbers.size() > 1))));
    }

    std::size_t firstFull() const {
        std::size_t index = 0;
        while (index < records_.size() && !(hasWidth(index) && records_[index].filledWidth() > 1)) {
            ++index;
        }
        return index;
    }

    bool couldBeHeader(std::size_t index) const {
        const std::vector<std::string> words = amongNumbers(index, CellKind::Word);
        const bool isOneTypo = words.size() == 1 && looksMistyped(words[0]);
        return namesColumnsByNumber(index) ||
               (hasWidth(index) && !words.empty() && !isOneTypo && amongNumbers(index, CellKind::Number).empty());
    }

    // Two lines could each be the header. The upper is a title only if there is a sign of that.
    bool isFaultyRowUnder(std::size_t upper, std::size_t lower) const {
        const SampleRecord& above = records_[upper];
        const bool standsApart = records_[lower].line > above.line + 1;
        const bool isPadded = above.filledWidth() < records_[lower].filledWidth();
        const bool isSentence = readsAsProse(above) && width_ == 1;
        return !standsApart && !isPadded && !isSentence && amongNumbers(lower, CellKind::Word).size() < 2;
    }

    // The line above the rows has another number of cells: a title, R's header, or a header that the rows do not fit.
    Heading underUnevenLine(std::size_t first) const {
        const SampleRecord& above = records_[first - 1];
        if (records_[first].line > above.line + 1 || above.count(CellKind::Number) > 0) {
            return {{}, first};
        }
        const std::string& index = records_[first].cells[0];
        const bool hasIndex = kinds_[0] == ColumnKind::Words || (above.hasQuotes && records_[first].hasQuotes) ||
                              (first + 1 < records_.size() && index == "0" && records_[first + 1].cells[0] == "1");
        if (above.cells.size() + 1 == width_ && hasIndex && !readsAsProse(above)) {
            return {first - 1, first, true};
        }
        const bool isTitle = above.filledWidth() < 2 || separator_ == blankSeparator || readsAsProse(above);
        return {isTitle ? std::nullopt : std::optional(first - 1), first};
    }

    // Without numbers to go by, the first full line is the header unless one of its words returns in its column.
    Heading amongWordsAlone() const {
        const std::size_t top = width_ == 1 || firstFull() == records_.size() ? 0 : firstFull();
        const std::vector<std::string>& names = records_[top].cells;
        bool isRow = records_[top].count(CellKind::Word) == 0;
        for (std::size_t row = top + 1; row < records_.size(); ++row) {
            for (std::size_t i = 0; i < std::min(names.size(), records_[row].cells.size()); ++i) {
                isRow |= !names[i].empty() && names[i] == records_[row].cells[i];
            }
        }
        return isRow ? Heading{{}, top} : Heading{top, top + 1};
    }

    const Sample& records_;
    std::size_t width_; // without empty columns at the end
    char separator_;
    std::vector<ColumnKind> kinds_;
};

} // namespace

std::vector<ColumnKind> columnKindsOf(std::span<const SampleRecord> rows, std::size_t width) {
    std::vector<ColumnKind> kinds;
    for (std::size_t column = 0; column < width; ++column) {
        std::size_t numbers = 0;
        std::size_t words = 0;
        std::size_t slips = 0; // words that are nearly numbers
        std::set<std::string_view> different;
        for (const SampleRecord& row : rows) {
            const CellKind kind = column < row.kinds.size() ? row.kinds[column] : CellKind::Empty;
            numbers += kind == CellKind::Number;
            if (kind == CellKind::Word) {
                ++words;
                slips += looksMistyped(row.cells[column]);
                different.insert(row.cells[column]);
            }
        }
        // Many different words among numbers are no slips: such a column holds identifiers, like tickets.
        const bool holdsWords =
            words - (numbers > 0 ? slips : 0) > numbers || (different.size() >= 20 && words * 4 >= numbers);
        kinds.push_back(holdsWords ? ColumnKind::Words : numbers > 0 ? ColumnKind::Numbers : ColumnKind::Unknown);
    }
    return kinds;
}

Heading findHeading(const Sample& records, std::size_t width, char separator) {
    return HeadingFinder(records, width, separator).find();
}

bool countsFromZero(std::span<const std::string> cells) {
    std::size_t next = 0;
    return std::all_of(cells.begin(), cells.end(),
                       [&](const std::string& cell) { return cell == std::to_string(next++); });
}

} // namespace td::io
