#include "engine/io/table/Sample.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t mostSampledCells = 50'000;
constexpr std::size_t mostRecordsAboveRows = 12;
constexpr std::size_t leastSampledRecords = 4;

CellKind kindOfCell(std::string_view cell, const std::string& missingWord) {
    return cell.empty()                                 ? CellKind::Empty
           : isMissingCell(cell) || cell == missingWord ? CellKind::Missing
           : couldBeNumber(cell)                        ? CellKind::Number
                                                        : CellKind::Word;
}

} // namespace

std::size_t SampleRecord::count(CellKind kind) const {
    return std::count(kinds.begin(), kinds.end(), kind);
}

std::size_t SampleRecord::filledWidth() const {
    return kinds.rend() -
           std::find_if(kinds.rbegin(), kinds.rend(), [](CellKind kind) { return kind != CellKind::Empty; });
}

std::string_view SampleRecord::firstFilled() const {
    const auto cell = std::find_if(cells.begin(), cells.end(), [](const std::string& each) { return !each.empty(); });
    return cell == cells.end() ? std::string_view() : *cell;
}

Sample takeSample(const ByteSource& source, const TableLayout& layout, std::size_t records) {
    LineReader lines(source, layout.encoding);
    lines.skip(layout.skippedLines);
    RecordReader reader(lines, layout.separator);
    Sample sample;
    std::size_t cells = 0;
    try {
        while (sample.size() < records && (cells < mostSampledCells || sample.size() < leastSampledRecords) &&
               reader.next()) {
            if (reader.isComment() && !sample.empty() && sample.back().isComment &&
                !(sample.back().cells.size() > 1 && couldStartRow(sample.back().cells[0]))) {
                sample.pop_back(); // only the last of a run of comments can matter, as a header
            }
            requireRoomToRead(source.path(), static_cast<double>(reader.cells().size() * 4 * sizeof(std::string)));
            SampleRecord& record = sample.emplace_back();
            record = {reader.line(),      lines.number(),    {reader.cells().begin(), reader.cells().end()}, {},
                      reader.isComment(), reader.hasQuotes()};
            for (const std::string& cell : record.cells) {
                record.kinds.push_back(kindOfCell(cell, layout.missingWord));
            }
            cells += record.isComment && !couldStartRow(record.cells[0]) ? 0 : record.cells.size();
        }
    } catch (const Error&) {
        if (sample.empty() && layout.separator == ',') {
            throw;
        }
    }
    return sample;
}

void findRowsAmongComments(Sample& sample) {
    const std::size_t width = usualWidthOf(sample).cells;
    const auto hasNumber = [](const SampleRecord& record) { return record.count(CellKind::Number) > 0; };
    std::optional<std::size_t> header;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        const SampleRecord& record = sample[i];
        if (record.isComment || record.cells.size() != width) {
            continue;
        }
        if (couldBeValue(record.cells[0]) && !readTruth(record.cells[0])) {
            return;
        }
        header = !header && i < mostRecordsAboveRows && !hasNumber(record) ? i : header;
    }
    for (SampleRecord& record : std::span(sample).subspan(header.value_or(0))) {
        if (record.isComment && isRowAfterAll(record.cells[0], record.cells.size(), width) &&
            (header || hasNumber(record))) {
            record.isComment = false;
        }
    }
}

UsualWidth usualWidthOf(const Sample& sample) {
    // Words alone may be a header, which counts for less, or a title, which does not count.
    std::map<std::size_t, double> votes;
    double total = 0;
    for (const SampleRecord& record : sample) {
        const bool hasNumbers = record.count(CellKind::Number) > 0;
        const bool isTitle = record.isComment || (!hasNumbers && record.cells.size() == 1);
        const double weight = isTitle ? 0.01 : !hasNumbers ? 0.6 : record.count(CellKind::Word) > 0 ? 0.9 : 1;
        votes[record.cells.size()] += weight;
        total += weight;
    }
    UsualWidth usual;
    for (const auto& [width, weight] : votes) {
        usual = weight / total >= usual.share ? UsualWidth{width, weight / total} : usual;
    }
    return usual;
}

} // namespace td::io
