#include "engine/io/table/Detection.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/Codes.h"
#include "engine/io/table/HeaderLines.h"
#include "engine/io/table/Notation.h"
#include "engine/io/table/NumberedHeader.h"
#include "engine/io/table/Separator.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t recordsToDetectLayout = 1000;

class TableDetector {
public:
    TableDetector(const ByteSource& source, const TableOptions& options) : source_(source), options_(options) {}

    DetectedTable detect() {
        layout_.encoding = options_.encoding ? *options_.encoding : detectEncoding(source_);
        layout_.missingWord = options_.missingWord;
        layout_.skippedLines = options_.skippedLines.value_or(0);
        chooseSeparator();
        sampleRecords();
        if (!options_.separator && layout_.separator == ',' && couldBeOneColumnWithCommas()) {
            chooseBetweenOneColumnAndTwo();
        }
        placeHeading();
        describeColumns();
        layout_.decimalMark = options_.decimalMark.value_or('.');
        if (!options_.decimalMark) {
            chooseDecimalMark(source_, table_, records_.back().line);
        }
        table_.dateOrders.assign(width_, anyDateOrder);
        if (options_.dateOrder) {
            table_.dateOrders.assign(width_, DateOrders().set(static_cast<std::size_t>(*options_.dateOrder)));
        } else {
            narrowDateOrders(source_, table_, records_.back().line);
        }
        return std::move(table_);
    }

private:
    void chooseSeparator() {
        LineReader lines(source_, layout_.encoding);
        std::string_view first;
        lines.next(first);
        first.remove_prefix(first.starts_with('"') ? 1 : 0);
        const bool declares = first.starts_with("sep=") && first.size() > 4 && first[4] > 0; // as Excel reads it
        if (declares && !options_.skippedLines) {
            layout_.skippedLines = 1;
        }
        layout_.separator = options_.separator ? *options_.separator
                            : declares         ? first[4]
                                               : detectSeparator(source_, layout_);
    }

    void sampleRecords() {
        sample_ = takeSample(source_, layout_, recordsToDetectLayout);
        findRowsAmongComments(sample_);
        records_.clear();
        std::copy_if(sample_.begin(), sample_.end(), std::back_inserter(records_),
                     [](const SampleRecord& record) { return !record.isComment; });
        if (records_.empty()) {
            throw noRows();
        }
        width_ = usualWidthOf(records_).cells;
    }

    Error noRows() const {
        return damagedFile(source_.path(), Text("the table is empty: it has no rows of data."))
            .withHint(Text("Save the table again, with its rows. Lines that start with # are comments."));
    }

    // One name, and right under it lines such as 1,5.
    bool couldBeOneColumnWithCommas() const {
        const auto top = std::find_if(records_.begin(), records_.end(), [](const SampleRecord& record) {
            return record.cells.size() != 1 || record.kinds[0] != CellKind::Word;
        });
        if (top == records_.begin() || top == records_.end() || top->line > (top - 1)->line + 1) {
            return false;
        }
        const auto isSplitNumber = [](const SampleRecord& row) {
            return row.cells.size() == 2 && !row.hasQuotes && !row.cells[1].empty() && readWholeNumber(row.cells[1]) &&
                   readNumber(row.cells[0] + ',' + row.cells[1], ',');
        };
        return std::any_of(top, records_.end(), isSplitNumber) &&
               std::all_of(top, records_.end(), [&](const auto& row) {
                   return isSplitNumber(row) || (row.cells.size() == 1 && row.kinds[0] != CellKind::Word &&
                                                 row.cells[0].find('.') == std::string::npos);
               });
    }

    void chooseBetweenOneColumnAndTwo() {
        const auto isPair = [](const SampleRecord& row) { return row.cells.size() == 2; };
        const auto pair = std::find_if(records_.begin(), records_.end(), isPair);
        if (options_.decimalMark == ',') {
            layout_.separator = ';';
            sampleRecords();
        } else if (!options_.decimalMark && !options_.skippedLines) {
            table_.ambiguity =
                damagedFile(source_.path(), Text("line {} is ambiguous: under a single name, '{}' could be one number "
                                                 "with a comma or two numbers.",
                                                 pair->line, excerptOf(pair->cells[0] + ',' + pair->cells[1])))
                    .withHint(Text("Choose the decimal mark (--decimal on the command line): a comma for one number, a "
                                   "point for two."));
        }
    }

    void placeHeading() {
        Sample marked = records_;
        markColumnForms(marked, width_, true);
        heading_ = findHeading(marked, width_, layout_.separator);
        if (heading_.isGuess && width_ > 1 && !namesInCommentAbove(*heading_.header).empty() &&
            marked[*heading_.header].count(CellKind::Word) > 0) {
            heading_ = {{}, *heading_.header};
        }
        const std::size_t top = options_.skippedLines ? 0 : heading_.header.value_or(heading_.firstRow);
        const bool hasHeader = options_.hasHeader.value_or(heading_.firstRow > top);
        if (!hasHeader) {
            heading_ = {.firstRow = top, .isInDoubt = heading_.isInDoubt && !options_.hasHeader};
        } else if (heading_.header != top) {
            heading_ = {top, top + 1};
        } else if (options_.hasHeader) { // which means one line of names
            const bool hasUnits = heading_.firstRow > top + 1 && isUnitsRow(marked[top], marked[top + 1]);
            heading_ = {top, top + (hasUnits ? 2 : 1), heading_.namesSkipIndex};
        }
        if (std::max(top, heading_.firstRow) >= records_.size()) {
            throw noRows();
        }
        layout_.hasHeader = hasHeader;
        layout_.skippedLines = options_.skippedLines.value_or(records_[top].line - 1);
        layout_.linesBeforeRows = hasHeader ? records_[heading_.firstRow - 1].lastLine : records_[top].line - 1;
        reportHeading(top);
    }

    void reportHeading(std::size_t top) {
        const SampleRecord& first = records_[top];
        std::vector<Text>& notices = table_.notices;
        if (top > 0) {
            notices.push_back(Text("The table starts on line {}. What is above it, such as '{}', is taken for a title.",
                                   first.line, excerptOf(records_[top - 1].firstFilled())));
        }
        if (heading_.firstRow > top + 1) {
            notices.push_back(Text("Lines {} to {} are read as the header, with the columns' names and units.",
                                   first.line, layout_.linesBeforeRows));
        } else if (heading_.isGuess) {
            notices.push_back(
                Text("Line {} is read as the columns' names. If it is a row, say so (--no-header).", first.line));
        }
        if (heading_.isInDoubt && !table_.ambiguity) {
            table_.ambiguity =
                damagedFile(source_.path(), Text("line {} is ambiguous: its numbers are unlike those below, so it "
                                                 "could be a header or a row.",
                                                 first.line))
                    .withHint(Text("Say whether it names the columns (--header or --no-header on the command line)."));
        }
        if (!layout_.hasHeader && !options_.hasHeader && first.cells.size() > 1 && countsFromZero(first.cells)) {
            notices.push_back(Text("Line {} is read as a row. If 0, 1, … are the names that pandas gave the "
                                   "columns, say that it is a header (--header).",
                                   first.line));
        }
    }

    std::vector<TableColumn> namesInCommentAbove(std::size_t row) const {
        const auto comment = std::find_if(sample_.begin(), sample_.end(), [&](const SampleRecord& record) {
            return record.isComment && record.line + 1 == records_[row].line;
        });
        return comment == sample_.end() ? std::vector<TableColumn>()
                                        : columnsNamedByComment(*comment, width_, layout_.separator);
    }

    void nameColumns() {
        std::vector<TableColumn>& columns = layout_.columns;
        if (!heading_.header) {
            columns = namesInCommentAbove(heading_.firstRow);
            return;
        }
        table_.headerCells = records_[*heading_.header].cells;
        columns = columnsNamedBy(std::span(records_).subspan(*heading_.header, heading_.firstRow - *heading_.header));
        columns.insert(columns.begin(), heading_.namesSkipIndex ? 1 : 0, TableColumn());
    }

    void measureWidth(const Sample& rows) {
        const std::vector<TableColumn>& columns = layout_.columns;
        const auto isNamed = [](const TableColumn& column) { return !column.name.empty(); };
        const auto named =
            static_cast<std::size_t>(columns.rend() - std::find_if(columns.rbegin(), columns.rend(), isNamed));
        width_ = usualWidthOf(rows).cells;
        std::size_t filled = 1;
        for (const SampleRecord& row : rows) {
            filled = row.cells.size() == width_ ? std::max(filled, row.filledWidth()) : filled;
        }
        // The header decides, so that rows which all have a cell too many or too few are reported.
        if (heading_.header && (named > width_ || columns.size() < filled)) {
            width_ = filled = std::max<std::size_t>(named, 1);
        }
        table_.leastWidth = std::max(filled, named);
    }

    void describeColumns() {
        nameColumns();
        Sample rows(records_.begin() + static_cast<std::ptrdiff_t>(heading_.firstRow), records_.end());
        measureWidth(rows);
        std::erase_if(rows, [&](const SampleRecord& row) { return row.cells == table_.headerCells; });
        const std::vector<TableColumn> forms = markColumnForms(rows, width_, false);
        table_.kinds = columnKindsOf(rows, width_);
        layout_.columns.resize(width_);
        for (std::size_t i = 0; i < width_; ++i) {
            TableColumn& column = layout_.columns[i];
            column.use = table_.kinds[i] == ColumnKind::Words ? ColumnUse::Codes : ColumnUse::Numbers;
            if (const auto chosen = options_.uses.find(i); chosen != options_.uses.end()) {
                column.use = chosen->second;
                table_.kinds[i] = column.use == ColumnUse::Numbers ? ColumnKind::Numbers : table_.kinds[i];
            }
            if (column.use == ColumnUse::Numbers) {
                column.form = forms[i].form;
                column.unit = forms[i].unit.empty() ? column.unit : forms[i].unit;
            }
        }
        if (const auto beyond = options_.uses.lower_bound(width_); beyond != options_.uses.end()) {
            throw damagedFile(source_.path(), Text("it has no column {}: it has {}.", beyond->first + 1, width_));
        }
        shareEarlierCodes(layout_, options_, rows);
        table_.rowsMayStartWithHash =
            table_.kinds[0] == ColumnKind::Words || layout_.columns[0].use == ColumnUse::Codes;
    }

    const ByteSource& source_;
    const TableOptions& options_;
    DetectedTable table_;
    TableLayout& layout_ = table_.layout;
    Sample sample_;
    Sample records_; // without the comments
    std::size_t width_ = 0;
    Heading heading_;
};

} // namespace

DetectedTable detectTable(const ByteSource& source, const TableOptions& options) {
    return TableDetector(source, options).detect();
}

} // namespace td::io
