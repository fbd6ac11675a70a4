#include "engine/io/table/NumberedHeader.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/HeaderLines.h"

#include <algorithm>
#include <cmath>

namespace td::io {
namespace {

bool isYear(const std::string& cell) {
    const std::int64_t number = readWholeNumber(cell).value_or(0);
    return number >= 1800 && number <= 2200;
}

double valueWithEitherMark(const std::string& cell) {
    const std::optional<double> number = readNumber(cell, '.');
    return number ? *number : readNumber(cell, ',').value_or(std::nan(""));
}

// The numbers of a line that may be a header, and how they compare with those below them.
struct NumbersOnTop {
    std::vector<std::string> cells;
    std::vector<double> steps;
    bool areYears = true;      // and those below are not
    bool areFarLarger = true;  // than all below
    bool lackFractions = true; // which all below have
    bool areFarSmaller = true;
    bool areClose = true; // to each other

    void add(std::span<const SampleRecord> records, std::size_t column) {
        const std::string& cell = records[0].cells[column];
        const double value = valueWithEitherMark(cell);
        if (!cells.empty()) {
            steps.push_back(value - valueWithEitherMark(cells.back()));
            areClose &= std::abs(steps.back()) * 4 < std::abs(value);
        }
        cells.push_back(cell);
        lackFractions &= readWholeNumber(cell).has_value();
        std::size_t below = 0;
        std::size_t yearsBelow = 0;
        for (const SampleRecord& row : records.subspan(1)) {
            if (column < row.kinds.size() && row.kinds[column] == CellKind::Number) {
                ++below;
                yearsBelow += isYear(row.cells[column]);
                areFarLarger = areFarLarger && std::abs(valueWithEitherMark(row.cells[column])) * 10 < std::abs(value);
                areFarSmaller =
                    areFarSmaller && std::abs(valueWithEitherMark(row.cells[column])) > 10 * std::abs(value);
                lackFractions &= row.cells[column].find_first_of(".,e") != std::string::npos;
            }
        }
        areYears &= isYear(cell) && yearsBelow * 2 < below;
        areFarLarger &= below > 1;
        areFarSmaller &= below > 1;
        lackFractions &= below > 1;
    }

    bool areOrdered() const {
        return std::ranges::all_of(steps, [](double step) { return step > 0; }) ||
               std::ranges::all_of(steps, [](double step) { return step < 0; });
    }
    bool areEvenlySpaced() const {
        return steps.size() > 1 && std::ranges::all_of(steps, [&](double step) {
                   return std::abs(step - steps[0]) < 1e-6 * std::abs(steps[0]);
               });
    }
};

// Of a first line 0, 1, 2, ... above numbers. It is a row above whole numbers, or if the first column rises from it.
NumberedHeader judgeCountFromZero(std::span<const SampleRecord> records) {
    constexpr std::size_t fewestCellsToJudge = 6;
    std::size_t cells = 0;
    std::size_t fractions = 0;
    bool rises = true;
    bool padsWholeNumbers = false; // so that a row would start with 0.0
    for (std::size_t i = 1; i < records.size(); ++i) {
        rises &= valueWithEitherMark(records[i].cells[0]) > valueWithEitherMark(records[i - 1].cells[0]);
        for (const std::string& cell : records[i].cells) {
            padsWholeNumbers |= cell.ends_with(".0");
            ++cells;
            fractions += cell.find('.') != std::string::npos;
        }
    }
    if (padsWholeNumbers && fractions == cells) {
        return NumberedHeader::Likely;
    }
    return rises || fractions * 4 < cells * 3 ? NumberedHeader::No
           : cells < fewestCellsToJudge       ? NumberedHeader::Doubtful
                                              : NumberedHeader::Likely;
}

NumberedHeader judgeNumbersAlone(std::span<const SampleRecord> records, std::span<const ColumnKind> kinds,
                                 const NumbersOnTop& numbers) {
    const bool hasText = std::ranges::count(kinds, ColumnKind::Words) > 0;
    if (records[0].cells.size() > 1 && countsFromZero(records[0].cells)) {
        return hasText ? NumberedHeader::Likely : judgeCountFromZero(records);
    }
    const bool areYears = numbers.areYears && !numbers.steps.empty() && numbers.areOrdered() &&
                          (numbers.areEvenlySpaced() || std::abs(numbers.steps[0]) == 1);
    const bool isScale = numbers.areEvenlySpaced() && numbers.areFarLarger && numbers.lackFractions && numbers.areClose;
    return areYears || isScale ? NumberedHeader::Likely : NumberedHeader::No;
}

} // namespace

NumberedHeader judgeNumberedHeader(std::span<const SampleRecord> records, std::span<const ColumnKind> kinds) {
    using enum NumberedHeader;
    const SampleRecord& top = records[0];
    const SampleRecord& below = records[1];
    NumbersOnTop numbers;
    bool namesNumbers = false; // it has a word above a column of numbers
    bool hasUsualName = false;
    for (std::size_t i = 0; i < std::min(kinds.size(), top.cells.size()); ++i) {
        if (top.kinds[i] == CellKind::Number && kinds[i] == ColumnKind::Numbers) {
            numbers.add(records, i);
        } else if (top.kinds[i] == CellKind::Word) {
            if (returnsBelow(records, i, true)) {
                return No;
            }
            namesNumbers |= kinds[i] == ColumnKind::Numbers && !looksMistyped(top.cells[i]);
            hasUsualName |= isUsualColumnName(top.cells[i]);
        }
    }
    if (top.count(CellKind::Word) == 0 && top.kinds[0] == CellKind::Number) {
        return judgeNumbersAlone(records, kinds, numbers);
    }
    const bool headsIndex =
        top.kinds[0] == CellKind::Empty && (below.cells[0] == "0" || below.kinds[0] == CellKind::Word);
    if (numbers.cells.empty()) {
        const bool isIndexFromOne = below.cells[0] == "1" && records.size() > 2 && records[2].cells[0] == "2";
        const bool namesTheRest = top.kinds[0] == CellKind::Empty && top.count(CellKind::Word) + 1 == top.cells.size();
        return namesTheRest && (below.cells[0] == "0" || isIndexFromOne) ? Sure : No;
    }
    const std::vector<std::string>& cells = numbers.cells;
    const bool counts = countsFromZero(cells) || (cells[0] == "1" && numbers.areEvenlySpaced() && cells[1] == "2");
    const bool standsOverNames = below.count(CellKind::Number) == 0 && below.count(CellKind::Word) > cells.size();
    if (counts && (headsIndex || (namesNumbers && cells.size() > 1))) {
        return Sure;
    }
    if (numbers.areYears && (namesNumbers || headsIndex || standsOverNames || hasUsualName)) {
        return Sure;
    }
    if (!numbers.areOrdered() || (top.count(CellKind::Word) == 0 && !headsIndex)) {
        return No;
    }
    if (hasUsualName && (cells.size() > 1 || numbers.areFarLarger || top.count(CellKind::Word) > 1)) {
        return Likely;
    }
    if (cells.size() == 1) {
        return No;
    }
    const int signs = int{numbers.areFarLarger} + int{numbers.areClose || numbers.areEvenlySpaced()} +
                      int{numbers.lackFractions} + int{namesNumbers || headsIndex};
    if (numbers.areYears || signs >= 3) {
        return Likely;
    }
    if (counts && cells.size() > 2 && numbers.areFarSmaller) {
        return Doubtful;
    }
    return signs == 2 && (numbers.areFarLarger || (numbers.lackFractions && numbers.areEvenlySpaced())) ? Doubtful : No;
}

bool countsFromZero(std::span<const std::string> cells) {
    std::size_t next = 0;
    return std::all_of(cells.begin(), cells.end(),
                       [&](const std::string& cell) { return cell == std::to_string(next++); });
}

} // namespace td::io
