#include "engine/io/Csv.h"

#include "engine/base/Stop.h"
#include "engine/io/Files.h"
#include "engine/ops/creation/Host.h"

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

} // namespace

Text writeCsv(const std::filesystem::path& path, const Tensor& tensor) {
    const Tensor values = ops::onHost(tensor);
    const std::int64_t columns = values.rank() < 2 ? 1 : values.shape().slice(1, values.rank()).count();
    AtomicFile file(path);
    std::string text;
    for (std::int64_t i = 0; i < values.count(); ++i) {
        appendCsvCell(text, Scalar::load(values.data() + i * sizeOf(values.dtype()), values.dtype()));
        text += (i + 1) % columns == 0 ? '\n' : ',';
        if (text.size() >= csvBytesPerWrite) {
            throwIfStopped();
            file.write(text);
            text.clear();
        }
    }
    file.write(text);
    file.commit();
    if (values.rank() > 2) {
        return {"A table has two axes, so the shape {} is laid out as {} rows of {}. A .npy file keeps the shape.",
                describe(values.shape()), values.shape()[0], columns};
    }
    return {};
}

} // namespace td::io
