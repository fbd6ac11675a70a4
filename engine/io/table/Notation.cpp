#include "engine/io/table/Notation.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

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

// The rows of a table from its first on, without the comments.
class RowScan {
public:
    RowScan(const ByteSource& source, const DetectedTable& table)
        : table_(table), lines_(source, table.layout.encoding),
          records_(lines_, table.layout.separator, table.layout.columns.size()) {
        lines_.skip(table.layout.linesBeforeRows);
    }

    const RecordReader* next() {
        while (records_.next()) {
            const std::vector<std::string_view>& cells = records_.cells();
            if (!records_.isComment() ||
                (table_.rowsMayStartWithHash && isRowAfterAll(cells[0], cells.size(), table_.layout.columns.size()))) {
                return &records_;
            }
        }
        return nullptr;
    }

private:
    const DetectedTable& table_;
    LineReader lines_;
    RecordReader records_;
};

bool holdsMarkBelow(const ByteSource& source, const TableLayout& layout, std::int64_t line) {
    LineReader lines(source, layout.encoding);
    lines.skip(line);
    for (std::string_view text; lines.next(text);) {
        if (text.find('.') != std::string_view::npos || text.find(',') != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

MarkEvidence gatherMarkEvidence(const ByteSource& source, const DetectedTable& table, std::int64_t lastSampled) {
    const TableLayout& layout = table.layout;
    const bool readsOn = layout.separator != ',' && holdsMarkBelow(source, layout, lastSampled);
    MarkEvidence evidence;
    RowScan rows(source, table);
    for (std::int64_t line = 0; line < lastSampled || (readsOn && !evidence.isSettled());) {
        const RecordReader* row = rows.next();
        if (!row) {
            break;
        }
        line = row->line();
        for (std::size_t i = 0; i < std::min(layout.columns.size(), row->cells().size()); ++i) {
            const TableColumn& column = layout.columns[i];
            if (column.use == ColumnUse::Numbers && column.form != ColumnForm::Dates) {
                // Between tabs, Excel quotes a number only for the comma that groups its thousands.
                const std::vector<std::size_t>& quoted = row->quotedCells();
                const bool commaGroups = layout.separator == '\t' && quoted.size() < row->cells().size() &&
                                         std::binary_search(quoted.begin(), quoted.end(), i);
                const std::string_view cell = row->cells()[i];
                const bool hasUnit = column.form == ColumnForm::Quantities;
                evidence.weigh(hasUnit ? splitUnit(cell).value_or(Quantity()).number : cell, line, commaGroups);
            }
        }
    }
    return evidence;
}

} // namespace

void chooseDecimalMark(const ByteSource& source, DetectedTable& table, std::int64_t lastSampled) {
    const MarkEvidence evidence = gatherMarkEvidence(source, table, lastSampled);
    table.layout.decimalMark = evidence.commas > evidence.points ? ',' : '.';
    // Between commas, "1,234" has a thousands sign. Between tabs and blanks, 1.234 has a decimal point.
    const bool hasComma = evidence.doubtful.find(',') != std::string::npos;
    const bool isInDoubt = table.layout.separator == ';' || (hasComma && table.layout.separator != ',');
    if (!evidence.isSettled() && !evidence.doubtful.empty() && isInDoubt && !table.ambiguity) {
        table.ambiguity =
            damagedFile(source.path(),
                        Text("line {} is ambiguous: '{}' could be {} or {}, and no other number shows which.",
                             evidence.doubtfulLine, excerptOf(evidence.doubtful), *readNumber(evidence.doubtful, '.'),
                             *readNumber(evidence.doubtful, ',')))
                .withHint(Text("Choose the decimal mark (--decimal on the command line)."));
    }
}

void narrowDateOrders(const ByteSource& source, DetectedTable& table, std::int64_t lastSampled) {
    std::vector<std::size_t> open; // the columns of dates whose order is not settled
    for (std::size_t i = 0; i < table.layout.columns.size(); ++i) {
        if (table.layout.columns[i].use == ColumnUse::Numbers && table.layout.columns[i].form == ColumnForm::Dates) {
            open.push_back(i);
        }
    }
    bool isInDoubt = false;
    DateOrders shared = anyDateOrder;
    RowScan rows(source, table);
    for (const RecordReader* row = nullptr;
         !open.empty() && (row = rows.next()) && (isInDoubt || row->line() <= lastSampled);) {
        for (const std::size_t i : open) {
            DateOrders& orders = table.dateOrders[i];
            const std::optional<DateCell> date = i < row->cells().size() ? readDate(row->cells()[i]) : std::nullopt;
            if (date && (orders & date->orders).any()) {
                orders &= date->orders;
                shared &= orders;
                isInDoubt |= !date->under(orders);
            }
        }
        std::erase_if(open, [&](std::size_t i) { return table.dateOrders[i].count() == 1; });
    }
    // One table writes its dates in one way, unless its columns show otherwise.
    for (const std::size_t i : shared.any() ? open : std::vector<std::size_t>()) {
        table.dateOrders[i] = shared;
    }
}

} // namespace td::io
