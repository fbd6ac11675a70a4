#include "engine/io/table/Table.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/RowReader.h"
#include "engine/io/workbook/Workbook.h"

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

// The text of a table: the file itself, or a workbook's sheet written out, so that both meet the same rules.
class TableText {
public:
    TableText(const ByteSource& file, const TableOptions& options) : file_(file), options_(options) {
        if (!isZip(file.read(0, 4))) {
            refuseForeignFile(file.read(0, 1024), file.path());
            return;
        }
        requireRoomToRead(file.path(), static_cast<double>(file.size()));
        options_.encoding = "UTF-8";
        options_.separator = '\t';
        options_.decimalMark = options.decimalMark.value_or('.');
        const std::string bytes = file.read(0, file.size());
        sheet_ = readSheet(ZipReader(bytes, file.path()), options.sheet, options.decimalMark.value_or('.'));
        sheetSource_.emplace(sheet_.text, file.path().string() + " (" + sheet_.name + ")");
    }

    const ByteSource& source() const { return sheetSource_ ? *sheetSource_ : file_; }
    bool isSheet() const { return sheetSource_.has_value(); }
    TableLayout sheetsAlone() const { return {.sheets = sheet_.allNames, .sheet = sheet_.name}; }

    DetectedTable detect() const {
        if (!isSheet() && !options_.sheet.empty()) {
            throw damagedFile(file_.path(), Text("it is no workbook, so it has no sheet '{}'.", options_.sheet));
        }
        DetectedTable detected = detectTable(source(), options_);
        detected.layout.sheets = sheet_.allNames;
        detected.layout.sheet = sheet_.name;
        detected.notices.insert(detected.notices.begin(), sheet_.notices.begin(), sheet_.notices.end());
        return detected;
    }

    // The sheet that was taken unasked may be a cover or a page of notes.
    void mentionOtherSheets(Error& error) const {
        if (options_.sheet.empty() && sheet_.allNames.size() > 1) {
            error.hint = Text("{} Or choose another sheet (--sheet on the command line): {}.", error.hint,
                              listedBriefly(sheet_.allNames));
        }
    }

private:
    const ByteSource& file_;
    TableOptions options_;
    Sheet sheet_;
    std::optional<ByteSource> sheetSource_;
};

Table readRows(const ByteSource& source, const DetectedTable& detected, const Progress& progress) {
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

Table readTableFrom(const ByteSource& file, const TableOptions& options, const Progress& progress) {
    const TableText text(file, options);
    try {
        Table table = readRows(text.source(), text.detect(), progress);
        table.isPlain &= !text.isSheet();
        return table;
    } catch (Error& error) {
        text.mentionOtherSheets(error);
        throw;
    }
}

} // namespace

Table readTable(const FilePath& path, const TableOptions& options, const Progress& progress) {
    return readTableFrom(ByteSource(path), options, progress);
}

Table parseTable(std::string_view bytes, const FilePath& path, const TableOptions& options, const Progress& progress) {
    return readTableFrom(ByteSource(bytes, path), options, progress);
}

TablePreview previewTable(const FilePath& path, const TableOptions& options) {
    const ByteSource file(path);
    const TableText text(file, options);
    DetectedTable detected;
    try {
        detected = text.detect();
    } catch (const Error& error) {
        if (!text.isSheet()) {
            throw;
        }
        return {.layout = text.sheetsAlone(), .problem = error}; // so that another can be chosen
    }
    TablePreview preview{detected.layout, {}, {}, detected.ambiguity};
    RowReader reader(text.source(), detected, DType::Complex128); // which holds any cell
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
