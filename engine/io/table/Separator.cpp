#include "engine/io/table/Separator.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/Columns.h"
#include "engine/io/table/Dates.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t recordsToChooseSeparator = 200;

// The first records, as one separator cuts them.
struct TrialCut {
    char separator = ',';
    Sample records; // without the comments
    UsualWidth width;
    double score = 0;
};

// Of all digits, the share that lies in cells which are numbers.
double shareOfDigitsInNumbers(const Sample& records) {
    double all = 0;
    double inNumbers = 0;
    for (const SampleRecord& record : records) {
        for (std::size_t i = 0; i < record.cells.size(); ++i) {
            const auto digits = static_cast<double>(std::ranges::count_if(record.cells[i], isDecimalDigit));
            all += digits;
            inNumbers += record.kinds[i] == CellKind::Number ? digits : 0;
        }
    }
    return all > 0 ? inNumbers / all : 0;
}

TrialCut tryCut(const ByteSource& source, TableLayout& layout, char separator, double headStart) {
    layout.separator = separator;
    TrialCut cut{separator, takeSample(source, layout, recordsToChooseSeparator)};
    findRowsAmongComments(cut.records);
    cut.width = usualWidthOf(cut.records);
    std::erase_if(cut.records, [](const SampleRecord& record) { return record.isComment; });
    markColumnForms(cut.records, cut.width.cells, true);
    if (cut.width.cells > 1) {
        cut.score = (shareOfDigitsInNumbers(cut.records) + headStart) * cut.width.share * cut.width.share;
    }
    return cut;
}

std::vector<std::string_view> piecesBetweenBlanks(std::string_view cell) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; (at = cell.find_first_not_of(" \t", at)) != std::string_view::npos;) {
        at += pieces.emplace_back(cell.substr(at, cell.find_first_of(" \t", at) - at)).size();
    }
    return pieces;
}

std::size_t widthBetweenBlanks(const SampleRecord& record) {
    std::size_t width = 0;
    for (const std::string& cell : record.cells) {
        width += piecesBetweenBlanks(cell).size();
    }
    return width;
}

bool holdsRunOfNumbers(const SampleRecord& record) {
    return std::ranges::any_of(record.cells, [](const std::string& cell) {
        const std::vector<std::string_view> pieces = piecesBetweenBlanks(cell);
        return pieces.size() > 1 && std::ranges::all_of(pieces, [](std::string_view piece) {
                   return couldBeNumber(piece) || isMissingCell(piece);
               });
    });
}

// Where another separator cuts the rows evenly, blanks need a sign of their own: numbers side by side in a cell, or a
// header that only blanks cut.
bool blanksRival(const TrialCut& other, std::size_t blankWidth) {
    const Sample& records = other.records;
    const auto isFull = [&](const SampleRecord& record) { return record.cells.size() == other.width.cells; };
    if (std::ranges::count_if(records, isFull) * 2 < std::ssize(records) || records.empty()) {
        return true;
    }
    const bool hasRuns = std::ranges::count_if(records, holdsRunOfNumbers) * 3 >= std::ssize(records);
    const auto first = std::ranges::find_if(records, isFull);
    if (first + 1 != records.end() && isFull(first[1]) && first->count(CellKind::Number) == 0 &&
        !holdsRunOfNumbers(*first)) {
        // Under such a header, only tabs and blanks that align the columns together leave rows uneven.
        return other.separator == '\t' && hasRuns && !std::all_of(first, records.end(), isFull);
    }
    return hasRuns || (first != records.begin() && widthBetweenBlanks(first[-1]) == blankWidth);
}

// Whether the lines, which no other separator cuts, are single cells such as "170 cm" or "New York".
bool isOneColumn(const TrialCut& whole, const TrialCut& blanks) {
    if (whole.records.size() < 2 || blanks.records.size() < 2) {
        return false;
    }
    const auto isValue = [](const SampleRecord& record) { return record.count(CellKind::Word) == 0; };
    const auto hasNumber = [](const SampleRecord& record) { return record.count(CellKind::Number) > 0; };
    const SampleRecord& top = blanks.records[0];
    const bool areValues = std::all_of(whole.records.begin() + 1, whole.records.end(), isValue);
    if (areValues && hasUsualUnit(whole.records[1].cells[0])) {
        return true;
    }
    if (isValue(whole.records[0])) {
        return areValues && readDate(whole.records[0].cells[0]);
    }
    if (top.cells.size() == blanks.width.cells || blanks.records[1].line > top.line + 1) {
        return false;
    }
    const auto isUneven = [&](const SampleRecord& record) { return record.cells.size() != blanks.width.cells; };
    const auto uneven = std::count_if(blanks.records.begin() + 1, blanks.records.end(), isUneven);
    if (areValues) {
        const auto endsInGroup = [](const SampleRecord& record) {
            return record.cells.back().starts_with('0');
        }; // 1 050
        return uneven > 0 || !holdsRunOfNumbers(whole.records[1]) || std::ranges::any_of(blanks.records, endsInGroup);
    }
    return top.cells.size() == 1 && std::ranges::none_of(blanks.records, holdsRunOfNumbers) &&
           (std::ranges::none_of(blanks.records, hasNumber) ||
            (uneven * 4 > std::ssize(blanks.records) && std::ranges::none_of(blanks.records, isValue)));
}

} // namespace

char detectSeparator(const ByteSource& source, TableLayout layout) {
    // Commas also occur inside cells, so they get less of a head start.
    TrialCut best = tryCut(source, layout, ',', 0.2);
    for (const auto& [separator, headStart] : {std::pair{'|', 0.4}, {';', 0.5}, {'\t', 0.5}}) {
        if (TrialCut cut = tryCut(source, layout, separator, headStart); cut.score > 0 && cut.score >= best.score) {
            best = std::move(cut);
        }
    }
    const TrialCut blanks = tryCut(source, layout, blankSeparator, 0);
    const bool blanksWin = blanks.score > best.score &&
                           (best.score > 0 ? blanksRival(best, blanks.width.cells) : !isOneColumn(best, blanks));
    return blanksWin ? blankSeparator : best.separator;
}

} // namespace td::io
