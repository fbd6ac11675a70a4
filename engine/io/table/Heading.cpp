#include "engine/io/table/Heading.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/Dates.h"
#include "engine/io/table/HeaderLines.h"
#include "engine/io/table/NumberedHeader.h"

#include <algorithm>
#include <set>

// The rule throughout: a line that could be a faulty row is read as a row, so that it is reported and not passed over.
namespace td::io {
namespace {

constexpr std::size_t mostTitleLines = 12;

constexpr std::size_t mostHeaderLines = 3;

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

    Heading find() {
        if (std::count(kinds_.begin(), kinds_.end(), ColumnKind::Numbers) == 0) {
            return findHeadingAmongWords(records_, width_ == 1 || firstFull() == records_.size() ? 0 : firstFull());
        }
        if (const std::size_t top = firstFull(); top + 1 < records_.size()) {
            numbered_ = judgeNumberedHeader(std::span(records_).subspan(top), kinds_);
            numberedHeader_ = numbered_ >= NumberedHeader::Likely ? std::optional(top) : std::nullopt;
        }
        const std::size_t start = startsWithTitle() ? 1 : 0;
        std::size_t sound = start;
        while (sound < records_.size() && (!isSoundRow(sound) || sound == numberedHeader_)) {
            ++sound;
        }
        if (const Heading found = headerAmong(start, sound); found.header) {
            return found;
        }
        std::size_t first = 0;
        while (first < sound && !couldBeRow(first)) {
            ++first;
        }
        Heading heading = first > 0 && first < records_.size() ? underUnevenLine(first) : Heading{{}, first};
        heading.isInDoubt = !heading.header && numbered_ == NumberedHeader::Doubtful;
        return heading;
    }

private:
    // `sound` is the first record that is surely a row.
    Heading headerAmong(std::size_t start, std::size_t sound) const {
        Heading found;
        for (std::size_t row = start; row < sound; ++row) {
            if (found.header && row == found.firstRow && continuesHeader(*found.header, row, sound)) {
                ++found.firstRow;
            } else if (couldBeHeader(row) && (!found.header || !adjoinsNext(row - 1) || !hasWidth(row - 1) ||
                                              (row == found.firstRow && isTitleOver(row)))) {
                found = {row, row + 1};
            }
        }
        if (found.header && found.firstRow - *found.header > mostHeaderLines) { // an instrument's settings, then names
            const std::size_t last = found.firstRow - 1;
            found.header = isUnitsRow(records_[last - 1], records_[last]) ? last - 1 : last;
        }
        found.isGuess = found.header == numberedHeader_ && numbered_ == NumberedHeader::Likely;
        return found;
    }

    bool adjoinsNext(std::size_t index) const {
        return index + 1 < records_.size() && records_[index + 1].line == records_[index].lastLine + 1;
    }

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
        if (!isSoundRow(0) || records_[0].count(CellKind::Word) == 0 || numberedHeader_ == 0U) {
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
        // It has a gap in each column of numbers, or a fault in some but not all.
        const bool isFlawed = hasWidth(index) && adjoinsNext(index) &&
                              (strays.empty() || !amongNumbers(index, CellKind::Number).empty() ||
                               std::all_of(strays.begin(), strays.end(), isPlaceholder) || sharesLabelWithRows(index));
        return fitsColumns || isFlawed || numbers > record.count(CellKind::Word) || isFull ||
               (!strays.empty() && looksMistyped(strays[0]) && numbers > 0);
    }

    std::size_t firstFull() const {
        std::size_t index = 0;
        while (index < records_.size() && !(hasWidth(index) && records_[index].filledWidth() > 1)) {
            ++index;
        }
        return index;
    }

    // Whether one of its words returns further down a column of text.
    bool sharesLabelWithRows(std::size_t index) const {
        const SampleRecord& record = records_[index];
        for (std::size_t i = 0; i < std::min(width_, record.cells.size()); ++i) {
            if (kinds_[i] == ColumnKind::Words && record.kinds[i] == CellKind::Word &&
                returnsBelow(std::span(records_).subspan(index), i, true)) {
                return true;
            }
        }
        return false;
    }

    bool couldBeHeader(std::size_t index) const {
        const std::vector<std::string> words = amongNumbers(index, CellKind::Word);
        const bool isOneTypo = words.size() == 1 && looksMistyped(words[0]) && !readDate(words[0]);
        return index == numberedHeader_ ||
               (hasWidth(index) && !std::all_of(words.begin(), words.end(), isPlaceholder) && !isOneTypo &&
                amongNumbers(index, CellKind::Number).empty() && !sharesLabelWithRows(index));
    }

    // Two adjoining lines could each be the header. The upper is a title only if there is a sign of that.
    bool isTitleOver(std::size_t lower) const {
        const SampleRecord& above = records_[lower - 1];
        return above.filledWidth() < records_[lower].filledWidth() || (readsAsProse(above) && width_ == 1) ||
               above.cells[0].ends_with(':') || above.cells[0].ends_with("：");
    }

    // Whether the record is a further line of the header that starts at `top`, and not a faulty row.
    bool continuesHeader(std::size_t top, std::size_t index, std::size_t sound) const {
        const SampleRecord& record = records_[index];
        if (isRuleLine(record) || isUnitsRow(records_[index - 1], record)) {
            return true;
        }
        if (!adjoinsNext(index - 1) || records_.size() - sound + 1 < sound - top) {
            return false;
        }
        if (index - top > 1 && width_ > 1 && record.filledWidth() == 1 && record.kinds[0] == CellKind::Word) {
            return true; // the name of pandas' index
        }
        const std::vector<std::string> words = amongNumbers(index, CellKind::Word);
        const std::set<std::string> different(words.begin(), words.end());
        const bool namesAllAlone = record.count(CellKind::Word) >= width_ && different.size() == words.size();
        if (isTitleOver(index) && (namesAllAlone || records_[index - 1].filledWidth() == 1)) {
            return false;
        }
        return couldBeHeader(index) && (different.size() > 1 || (record.cells[0].empty() &&
                                                                 (words.size() > 1 || kinds_[0] == ColumnKind::Words)));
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

    const Sample& records_;
    std::size_t width_; // without empty columns at the end
    char separator_;
    std::vector<ColumnKind> kinds_;
    NumberedHeader numbered_ = NumberedHeader::No; // about the first full record
    std::optional<std::size_t> numberedHeader_;
};

} // namespace

Heading findHeading(const Sample& records, std::size_t width, char separator) {
    return HeadingFinder(records, width, separator).find();
}

} // namespace td::io
