#include "engine/io/Csv.h"

#include "engine/base/Stop.h"
#include "engine/io/Files.h"
#include "engine/io/Limitations.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::io {
namespace {

constexpr std::size_t csvBytesPerWrite = 1 << 20;

template <class Number>
void appendCsvNumber(std::string& text, Number number) {
    if (std::isnan(number)) {
        text += "nan"; // whatever its sign bit
        return;
    }
    char digits[32];
    text.append(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

void appendCsvCell(std::string& text, const Scalar& value) {
    switch (value.kind()) {
    case DTypeKind::Bool:
    case DTypeKind::Integer: return appendCsvNumber(text, value.toInteger());
    case DTypeKind::Floating: return appendCsvNumber(text, value.toDouble());
    case DTypeKind::Complex:
        // In brackets, as NumPy writes them; a spreadsheet would take -1+2j for a formula.
        text += '(';
        appendCsvNumber(text, value.toDouble());
        text += std::signbit(value.imaginary()) ? '-' : '+';
        appendCsvNumber(text, std::abs(value.imaginary()));
        text += "j)";
    }
}

std::string csvHeader(const CsvStyle& style, std::size_t columns) {
    std::string line;
    for (std::size_t i = 0; i < columns; ++i) {
        const bool isNamed = i < style.header->size() && !(*style.header)[i].empty();
        line += isNamed ? csvText((*style.header)[i]) : fmt::format("column_{}", i + 1);
        line += i + 1 < columns ? style.separator : '\n';
    }
    return line;
}

} // namespace

// A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text.
std::string csvText(std::string text) {
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    for (const char* sign : {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"}) {
        if (std::string_view(text).substr(start).starts_with(sign)) {
            text.insert(0, "'");
            break;
        }
    }
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

Text writeCsv(const FilePath& path, const Tensor& tensor, const CsvStyle& style) {
    const Text note = checkWritable("csv", tensor.shape(), tensor.dtype(), path.string());
    const Tensor values = ops::onHost(tensor);
    const std::int64_t columns = values.rank() < 2 ? 1 : values.shape().slice(1, values.rank()).count();
    AtomicFile file(path);
    std::string text = style.header ? csvHeader(style, columns) : "";
    for (std::int64_t i = 0; i < values.count(); ++i) {
        appendCsvCell(text, Scalar::load(values.data() + i * sizeOf(values.dtype()), values.dtype()));
        text += (i + 1) % columns == 0 ? '\n' : style.separator;
        if (text.size() >= csvBytesPerWrite) {
            throwIfStopped();
            file.write(text);
            text.clear();
        }
    }
    file.write(text);
    file.commit();
    return note;
}

} // namespace td::io
