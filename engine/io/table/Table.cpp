#include "engine/io/table/Table.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/RowReader.h"

namespace td::io {
namespace {

constexpr std::size_t mostPreviewRows = 100;
constexpr std::size_t cellsCheckedInPreview = 500'000;

// False if it gave up because the dtype does not suit.
bool convertAllRows(RowReader& reader, const Progress& progress) {
    double reported = 0;
    while (!reader.betterDType() && reader.next()) {
        reader.convert();
        if (progress && reader.shareRead() != reported) {
            reported = reader.shareRead();
            progress(reported);
        }
    }
    return !reader.betterDType();
}

Table readTableFrom(const ByteSource& source, const TableOptions& options, const Progress& progress) {
    const DetectedTable detected = detectTable(source, options);
    if (detected.ambiguity) {
        throw Error(*detected.ambiguity);
    }
    RowReader reader(source, detected, DType::Float64);
    if (!convertAllRows(reader, progress)) {
        RowReader complex(source, detected, DType::Complex128);
        convertAllRows(complex, progress);
        return complex.finish();
    }
    if (reader.hasRounded()) {
        if (RowReader whole(source, detected, DType::Int64); convertAllRows(whole, progress)) {
            return whole.finish();
        }
    }
    return reader.finish();
}

} // namespace

Table readTable(const std::filesystem::path& path, const TableOptions& options, const Progress& progress) {
    return readTableFrom(ByteSource(path), options, progress);
}

Table parseTable(std::string_view bytes, const std::filesystem::path& path, const TableOptions& options,
                 const Progress& progress) {
    return readTableFrom(ByteSource(bytes, path), options, progress);
}

TablePreview previewTable(const std::filesystem::path& path, const TableOptions& options) {
    const ByteSource source(path);
    const DetectedTable detected = detectTable(source, options);
    TablePreview preview{detected.layout, {}, {}, detected.ambiguity};
    RowReader reader(source, detected, DType::Complex128); // which holds any cell
    const auto mostRows = static_cast<std::int64_t>(cellsCheckedInPreview / detected.layout.columns.size() + 1);
    try {
        while (reader.rows() < mostRows && (!preview.problem || preview.rows.size() < mostPreviewRows)) {
            if (preview.isWhole = !reader.next(); preview.isWhole) {
                break;
            }
            if (preview.rows.size() < std::min<std::size_t>(mostPreviewRows, mostRows)) {
                PreviewRow& row = preview.rows.emplace_back(PreviewRow{reader.record().line()});
                for (const std::string_view cell : reader.record().cells()) {
                    row.cells.push_back(excerptOf(cell));
                }
            }
            try {
                if (!preview.problem) {
                    reader.convert();
                }
            } catch (const Error& fault) {
                preview.problem = fault; // the rows after it are still shown
            }
        }
    } catch (const Error& unreadable) {
        preview.problem = preview.problem.value_or(unreadable);
    }
    if (!preview.problem) {
        Table table = reader.finish();
        preview.layout = std::move(table.layout);
        preview.notices = std::move(table.notices);
        preview.rowCount = reader.rows();
    }
    return preview;
}

} // namespace td::io
