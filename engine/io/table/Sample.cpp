#include "engine/io/table/Sample.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t mostSampledCells = 50'000;
constexpr std::size_t leastSampledRecords = 4;
constexpr std::size_t recordsToChooseSeparator = 200;

CellKind kindOfCell(std::string_view cell, const std::string& missingWord) {
    return cell.empty()                                 ? CellKind::Empty
           : isMissingCell(cell) || cell == missingWord ? CellKind::Missing
           : couldBeNumber(cell)                        ? CellKind::Number
                                                        : CellKind::Word;
}

// Of all digits, the share that lies in cells which are numbers.
double shareOfDigitsInNumbers(const Sample& sample) {
    double all = 0;
    double inNumbers = 0;
    for (const SampleRecord& record : sample) {
        for (std::size_t i = 0; i < record.cells.size() && !record.isComment; ++i) {
            const auto digits = static_cast<double>(std::count_if(record.cells[i].begin(), record.cells[i].end(),
                                                                  [](char c) { return c >= '0' && c <= '9'; }));
            all += digits;
            inNumbers += record.kinds[i] == CellKind::Number ? digits : 0;
        }
    }
    return all > 0 ? inNumbers / all : 0;
}

} // namespace

std::size_t SampleRecord::count(CellKind kind) const {
    return std::count(kinds.begin(), kinds.end(), kind);
}

std::size_t SampleRecord::filledWidth() const {
    return kinds.rend() -
           std::find_if(kinds.rbegin(), kinds.rend(), [](CellKind kind) { return kind != CellKind::Empty; });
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
            if (reader.isComment() && !sample.empty() && sample.back().isComment) {
                sample.pop_back(); // only the last of a run of comments can matter, as a header
            }
            requireRoomToRead(source.path(), static_cast<double>(reader.cells().size() * 4 * sizeof(std::string)));
            SampleRecord& record = sample.emplace_back();
            record = {reader.line(),      lines.number(),    {reader.cells().begin(), reader.cells().end()}, {},
                      reader.isComment(), reader.hasQuotes()};
            for (const std::string& cell : record.cells) {
                record.kinds.push_back(kindOfCell(cell, layout.missingWord));
            }
            cells += record.isComment ? 0 : record.cells.size();
        }
    } catch (const Error&) {
        if (sample.empty() && layout.separator == ',') {
            throw;
        }
    }
    return sample;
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

char detectSeparator(const ByteSource& source, TableLayout layout) {
    // Blanks and commas also occur inside cells, so they get less of a head start.
    constexpr std::pair<char, double> headStarts[] = {
        {'\t', 0.5}, {';', 0.5}, {'|', 0.4}, {',', 0.2}, {blankSeparator, 0}};
    char best = ',';
    double bestScore = 0;
    for (const auto& [separator, headStart] : headStarts) {
        layout.separator = separator;
        const Sample sample = takeSample(source, layout, recordsToChooseSeparator);
        const UsualWidth width = usualWidthOf(sample);
        const double score = (shareOfDigitsInNumbers(sample) + headStart) * width.share * width.share;
        if (width.cells > 1 && score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace td::io
