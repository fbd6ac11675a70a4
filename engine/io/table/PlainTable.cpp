#include "engine/io/table/PlainTable.h"

#include "engine/io/table/CellStore.h"
#include "engine/io/table/Cells.h"
#include "engine/io/table/LineReader.h"
#include "engine/ops/creation/Conversion.h"

#include <algorithm>

namespace td::io {
namespace {

TextEncoding encodingFor(const ByteSource& source, const PlainTableRules& rules) {
    const std::optional<TextEncoding> named = findEncoding(rules.encoding.empty() ? "utf-8" : rules.encoding);
    if (!named) {
        throw notSupported(Text("the encoding {}", rules.encoding));
    }
    if (!named->starts_with("UTF-")) {
        return *named;
    }
    TextEncoding found = detectEncoding(source);
    const auto family = [](const TextEncoding& encoding) { return encoding.substr(0, 6); };
    if (family(found) != family(*named)) {
        throw damagedFile(source.path(), Text("its text is not in {}.", family(*named)))
            .withHint(Text("Add encoding=\"{}\", or use File > Import.", family(found) == "Window" ? "cp1252"
                                                                         : found == "GB18030"      ? "gb18030"
                                                                                                   : family(found)));
    }
    const bool keepsMark = found == "UTF-8" && !rules.encoding.ends_with("sig") && !rules.encoding.ends_with("SIG");
    if (keepsMark && rules.skippedLines == 0 && source.read(0, 3) == "\uFEFF") {
        throw damagedFile(source.path(), Text("it starts with a byte-order mark, which is no number."))
            .withHint(Text("Add encoding=\"{}\", or use File > Import.", "utf-8-sig"));
    }
    return found;
}

class PlainTableReader {
public:
    PlainTableReader(const ByteSource& source, const PlainTableRules& rules)
        : rules_(rules), lines_(source, encodingFor(source, rules)), store_(source.path()),
          wide_(isComplex(rules.dtype)    ? DType::Complex128
                : isFloating(rules.dtype) ? DType::Float64
                                          : DType::Int64) {}

    Tensor read() {
        lines_.skip(rules_.skippedLines);
        std::int64_t rows = 0;
        std::size_t width = rules_.columns ? rules_.columns->size() : 1;
        for (std::string_view line; rows != rules_.mostRows && lines_.next(line);) {
            split(line);
            if (cells_.empty()) {
                continue;
            }
            if (!rules_.columns && rows > 0 && cells_.size() != width) {
                throw damagedFile(lines_.path(), Text("the number of columns changed from {} to {} on line {}.", width,
                                                      cells_.size(), lines_.number()))
                    .withHint(Text("Complete the line, or choose columns with usecols."));
            }
            width = rules_.columns ? width : cells_.size();
            for (std::size_t i = 0; i < width; ++i) {
                convert(rules_.columns ? placeOf((*rules_.columns)[i]) : i);
            }
            ++rows;
        }
        return ops::cast(store_.finish(rows, std::vector(width, true), wide_), rules_.dtype);
    }

private:
    // Where a comment starts, outside quotes.
    std::size_t contentEnd(std::string_view line) const {
        std::size_t end = line.size();
        for (const std::string& comment : rules_.comments) {
            std::size_t at = line.find(comment);
            while (at < end && rules_.quote && std::count(line.begin(), line.begin() + at, *rules_.quote) % 2 != 0) {
                at = line.find(comment, line.find(*rules_.quote, at));
            }
            end = std::min(end, at);
        }
        return end;
    }

    void split(std::string_view line) {
        line = line.substr(0, contentEnd(line));
        requireRoomToRead(lines_.path(), static_cast<double>(line.size() * sizeof(std::string_view)));
        cells_.clear();
        const char separator = rules_.delimiter.value_or(' ');
        const char other = rules_.delimiter.value_or('\t');
        for (std::size_t start = 0; start <= line.size() && !line.empty();) {
            const bool isQuoted = start < line.size() && rules_.quote == line[start];
            std::size_t end = start;
            for (bool isInside = isQuoted; isInside;) { // a doubled quote closes it and opens it again
                end = std::min(line.find(*rules_.quote, end + 1), line.size() - 1) + 1;
                isInside = end < line.size() && line[end] == *rules_.quote;
            }
            while (end < line.size() && line[end] != separator && line[end] != other) {
                ++end;
            }
            if (const std::string_view cell = line.substr(start, end - start); isQuoted) {
                cells_.push_back(cell.substr(1, cell.rfind(*rules_.quote) - 1));
            } else if (rules_.delimiter || !cell.empty()) {
                cells_.emplace_back(cell.data(), cell.size());
            }
            start = end + 1;
        }
    }

    std::size_t placeOf(std::int64_t column) const {
        const std::int64_t width = std::ssize(cells_);
        if (column < -width || column >= width) {
            throw damagedFile(lines_.path(), Text("usecols asks for column {}, and line {} has only {}.", column,
                                                  lines_.number(), width));
        }
        return column < 0 ? column + width : column;
    }

    void convert(std::size_t column) {
        const std::string_view cell = withoutBlanks(cells_[column]);
        double real = 0;
        if (!rules_.convert && wide_ == DType::Float64 && readPlainNumber(cell, real)) [[likely]] {
            store_.add(real);
        } else {
            convertUnusual(column, cell);
        }
    }

    void convertUnusual(std::size_t column, std::string_view cell) {
        std::optional<Scalar> value;
        if (rules_.convert) {
            value = rules_.convert(static_cast<std::int64_t>(column), std::ssize(cells_), cells_[column]);
        }
        if (double real = 0; !value && wide_ != DType::Int64 && readPlainNumber(cell, real)) {
            value = real;
        }
        if (const auto whole = readWholeNumber(cell);
            !value && whole && (rules_.dtype == DType::Bool || Scalar(*whole).fits(rules_.dtype))) {
            value = *whole;
        } else if (const auto complex = readComplexNumber(cell); !value && complex && wide_ == DType::Complex128) {
            value = Scalar::complex(complex->real(), complex->imag());
        }
        if (!value) {
            throw damagedFile(lines_.path(), Text("could not convert '{}' to {} on line {}, column {}.",
                                                  excerptOf(cell), nameOf(rules_.dtype), lines_.number(), column + 1))
                .withHint(Text("Give the delimiter, and skiprows for a header. Or use File > Import, which detects "
                               "them, and reads text and gaps too."));
        }
        std::int64_t words[2];
        value->store(reinterpret_cast<std::byte*>(words), wide_);
        std::for_each_n(words, sizeOf(wide_) / sizeof words[0], [&](std::int64_t word) { store_.add(word); });
    }

    const PlainTableRules& rules_;
    LineReader lines_;
    CellStore store_;
    DType wide_; // of the store
    std::vector<std::string_view> cells_;
};

} // namespace

Tensor readPlainTable(const ByteSource& source, const PlainTableRules& rules) {
    return PlainTableReader(source, rules).read();
}

} // namespace td::io
