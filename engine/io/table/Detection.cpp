#include "engine/io/table/Detection.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t recordsToDetectLayout = 1000;

// Counts the numbers that can be read with only one of the decimal marks.
class MarkEvidence {
public:
    void weigh(std::string_view cell, std::int64_t line, bool commaGroups) {
        if (cell.find_first_of(".,") == std::string_view::npos) {
            return;
        }
        const bool withPoint = readNumber(cell, '.').has_value();
        const bool withComma = readNumber(cell, ',').has_value();
        points += withPoint && (!withComma || (commaGroups && cell.find(',') != std::string_view::npos));
        commas += withComma && !withPoint;
        const bool outranks = doubtful.find(',') == std::string::npos && cell.find(',') != std::string_view::npos;
        if (withPoint && withComma && (doubtful.empty() || outranks)) {
            doubtful = cell;
            doubtfulLine = line;
        }
    }
    bool isSettled() const { return points + commas > 0; }

    std::size_t points = 0;
    std::size_t commas = 0;
    std::string doubtful; // the first such as 1,234, or else the first such as 1.234
    std::int64_t doubtfulLine = 0;
};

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
        chooseDecimalMark();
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
        heading_ = findHeading(records_, width_, layout_.separator);
        const std::size_t top = options_.skippedLines ? 0 : heading_.header.value_or(heading_.firstRow);
        if (options_.hasHeader || options_.skippedLines) {
            const bool hasHeader = options_.hasHeader.value_or(heading_.firstRow > top);
            const bool skipsIndex = hasHeader && heading_.namesSkipIndex && heading_.header == top;
            heading_ = {hasHeader ? std::optional(top) : std::nullopt, top + (hasHeader ? 1 : 0), skipsIndex};
        }
        if (std::max(top, heading_.firstRow) >= records_.size()) {
            throw noRows();
        }
        layout_.hasHeader = heading_.header.has_value();
        layout_.skippedLines = options_.skippedLines.value_or(records_[top].line - 1);
        layout_.linesBeforeRows = layout_.hasHeader ? records_[top].lastLine : records_[top].line - 1;
        if (top > 0) {
            table_.notices.push_back(
                Text("The table starts on line {}. What is above it, such as '{}', is taken for a title.",
                     records_[top].line, excerptOf(records_[top - 1].cells[0])));
        }
        const SampleRecord& first = records_[heading_.firstRow];
        if (!layout_.hasHeader && !options_.hasHeader && first.cells.size() > 1 && countsFromZero(first.cells) &&
            records_.back().cells[0].find('.') != std::string::npos) {
            table_.notices.push_back(Text("Line {} is read as a row. If 0, 1, … are the names that pandas gave the "
                                          "columns, say that it is a header (--header).",
                                          first.line));
        }
    }

    std::vector<std::string> columnNames() const {
        if (heading_.header) {
            std::vector<std::string> names = records_[*heading_.header].cells;
            names.insert(names.begin(), heading_.namesSkipIndex ? 1 : 0, "");
            return names;
        }
        // np.savetxt writes its header as a comment.
        const auto comment = std::find_if(sample_.begin(), sample_.end(), [&](const SampleRecord& record) {
            return record.isComment && record.line + 1 == records_[heading_.firstRow].line;
        });
        if (comment == sample_.end() || comment->count(CellKind::Number) > 0) {
            return {};
        }
        std::vector<std::string> names = comment->cells;
        if (names.size() == width_ + 1 && names[0] == "#") {
            names.erase(names.begin());
        } else if (names[0].size() > 1 && names[0][0] == '#') {
            names[0] = std::string(withoutBlanks(std::string_view(names[0]).substr(1)));
        } else if (layout_.separator == blankSeparator) {
            return {};
        }
        return names.size() == width_ ? names : std::vector<std::string>();
    }

    void describeColumns() {
        std::vector<std::string> names = columnNames();
        const auto named = static_cast<std::size_t>(
            names.rend() - std::find_if(names.rbegin(), names.rend(), [](const auto& name) { return !name.empty(); }));
        const std::span rows = std::span(records_).subspan(heading_.firstRow);
        width_ = usualWidthOf({rows.begin(), rows.end()}).cells;
        std::size_t filled = 1;
        for (const SampleRecord& row : rows) {
            filled = row.cells.size() == width_ ? std::max(filled, row.filledWidth()) : filled;
        }
        // The header decides, so that rows which all have a cell too many or too few are reported.
        if (heading_.header && (named > width_ || names.size() < filled)) {
            width_ = filled = std::max<std::size_t>(named, 1);
        }
        table_.leastWidth = std::max(filled, named);
        table_.kinds = columnKindsOf(rows, width_);
        names.resize(width_);
        for (std::size_t i = 0; i < width_; ++i) {
            const auto chosen = options_.uses.find(i);
            const ColumnUse detected = table_.kinds[i] == ColumnKind::Words ? ColumnUse::Codes : ColumnUse::Numbers;
            layout_.columns.push_back({std::move(names[i]), chosen != options_.uses.end() ? chosen->second : detected});
            if (chosen != options_.uses.end()) {
                table_.kinds[i] = chosen->second == ColumnUse::Numbers ? ColumnKind::Numbers : ColumnKind::Words;
            }
        }
        table_.rowsMayStartWithHash = table_.kinds[0] == ColumnKind::Words && width_ > 1;
        if (const auto beyond = options_.uses.lower_bound(width_); beyond != options_.uses.end()) {
            throw damagedFile(source_.path(), Text("it has no column {}: it has {}.", beyond->first + 1, width_));
        }
    }

    // Reads on past the sample, but only while nothing has settled it.
    MarkEvidence gatherMarkEvidence() const {
        MarkEvidence evidence;
        LineReader lines(source_, layout_.encoding);
        lines.skip(layout_.linesBeforeRows);
        RecordReader reader(lines, layout_.separator, width_);
        const std::int64_t lastSampled = records_.back().line;
        const bool readsOn = layout_.separator != ',' && holdsMarkBelow(lastSampled);
        while ((lines.number() < lastSampled || (readsOn && !evidence.isSettled())) && reader.next()) {
            for (std::size_t i = 0; i < std::min(width_, reader.cells().size()) && !reader.isComment(); ++i) {
                if (layout_.columns[i].use == ColumnUse::Numbers) {
                    // Between tabs, Excel quotes a number only for the comma that groups its thousands.
                    const std::vector<std::size_t>& quoted = reader.quotedCells();
                    const bool commaGroups = layout_.separator == '\t' && quoted.size() < reader.cells().size() &&
                                             std::binary_search(quoted.begin(), quoted.end(), i);
                    evidence.weigh(reader.cells()[i], reader.line(), commaGroups);
                }
            }
        }
        return evidence;
    }

    bool holdsMarkBelow(std::int64_t line) const {
        LineReader lines(source_, layout_.encoding);
        lines.skip(line);
        for (std::string_view text; lines.next(text);) {
            if (text.find('.') != std::string_view::npos || text.find(',') != std::string_view::npos) {
                return true;
            }
        }
        return false;
    }

    void chooseDecimalMark() {
        if (options_.decimalMark) {
            layout_.decimalMark = *options_.decimalMark;
            return;
        }
        const MarkEvidence evidence = gatherMarkEvidence();
        layout_.decimalMark = evidence.commas > evidence.points ? ',' : '.';
        // Between commas, "1,234" has a thousands sign. Between tabs and blanks, 1.234 has a decimal point.
        const bool hasComma = evidence.doubtful.find(',') != std::string::npos;
        const bool isInDoubt = layout_.separator == ';' || (hasComma && layout_.separator != ',');
        if (!evidence.isSettled() && !evidence.doubtful.empty() && isInDoubt && !table_.ambiguity) {
            table_.ambiguity =
                damagedFile(source_.path(),
                            Text("line {} is ambiguous: '{}' could be {} or {}, and no other number shows which.",
                                 evidence.doubtfulLine, excerptOf(evidence.doubtful),
                                 *readNumber(evidence.doubtful, '.'), *readNumber(evidence.doubtful, ',')))
                    .withHint(Text("Choose the decimal mark (--decimal on the command line)."));
        }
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
    refuseForeignFile(source.read(0, 1024), source.path());
    return TableDetector(source, options).detect();
}

} // namespace td::io
