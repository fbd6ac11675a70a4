#include "engine/base/Memory.h"
#include "engine/base/Platform.h"
#include "engine/base/Stop.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/FloatWords.h"
#include "engine/dialects/numpy/columns/Columns.h"
#include "engine/io/Files.h"
#include "engine/io/table/PlainTable.h"
#include "engine/io/table/TypedColumns.h"
#include "engine/io/workbook/Workbook.h"

#include <cmath>

namespace td::numpy {
namespace {

std::vector<std::string> textsAmong(const Value& values) {
    std::vector<std::string> texts;
    for (const Value& value : script::collect(values)) {
        texts.push_back(script::str(value));
    }
    return texts;
}

Value listOfTexts(std::vector<std::string> texts) {
    script::Values values;
    values.reserve(texts.size() + 1);
    for (std::string& text : texts) {
        values.emplace_back(std::move(text));
    }
    return script::makeList(std::move(values));
}

std::optional<char> markIn(const Value& holder, const char* name) {
    const Value mark = script::getAttribute(holder, name);
    if (!mark.isNone() && script::str(mark).size() != 1) {
        throw notSupported(Text("{} as a separator or mark in a table", script::repr(mark)))
            .withHint(Text("Give one ASCII character."));
    }
    return mark.isNone() ? std::nullopt : std::optional(script::str(mark)[0]);
}

// `text` is a TableText of the library, whose `data` is None if its `name` is that of a file.
io::ByteSource sourceOfText(const Value& text) {
    const std::string name = script::str(script::getAttribute(text, "name"));
    if (const auto* data = script::getAttribute(text, "data").as<script::Bytes>()) {
        return {data->bytes(), name};
    }
    return io::ByteSource(dialects::surroundings().fileToRead(name));
}

io::CuttingRules cuttingOfText(const Value& text) {
    io::CuttingRules rules;
    rules.encoding = script::str(script::getAttribute(text, "encoding"));
    rules.delimiter = markIn(text, "delimiter");
    rules.quote = markIn(text, "quote");
    rules.comments = textsAmong(script::getAttribute(text, "comments"));
    rules.skippedRows = script::toIndex(script::getAttribute(text, "skipped_lines"));
    for (const Value& line : script::collect(script::getAttribute(text, "left_out_lines"))) {
        rules.leftOutRows.insert(script::toIndex(line));
    }
    rules.skipsInitialSpace = script::truth(script::getAttribute(text, "skips_initial_space"));
    return rules;
}

Value firstRecords(Call& c) {
    const io::ByteSource source = sourceOfText(c["text"]);
    if (const std::string start = source.read(0, 4); io::isZip(start)) {
        throw io::damagedFile(source.path(), Text("it is a workbook or a zip archive, not text."))
            .withHint(Text("Read a workbook with pd.read_excel, and unpack an archive first."));
    }
    const io::CuttingRules cutting = cuttingOfText(c["text"]);
    auto first = io::readFirstRecords(source, cutting, c.integer("count"));
    if (first.size() > 1 && first[0].size() == 1 && cutting.delimiter == ',') {
        if (const std::size_t at = first[0][0].find_first_of(";\t"); at != std::string::npos) {
            dialects::surroundings().notice(
                Text("The header of {0} has no comma, but it has {1}. To cut there, add sep={1}.",
                     source.path().filename().string(), script::quoteText(first[0][0].substr(at, 1))));
        }
    }
    script::Values records;
    for (auto& cells : first) {
        records.push_back(listOfTexts(std::move(cells)));
    }
    return script::makeList(std::move(records));
}

// A request is (place, io::ColumnReading, missing words), and a column is (numbers, None) or (codes, labels).
Value typedColumns(Call& c) {
    io::ColumnRules rules;
    for (const Value& request : script::collect(c["requests"])) {
        rules.requests.push_back({static_cast<std::size_t>(script::toIndex(script::getItem(request, 0))),
                                  static_cast<io::ColumnReading>(script::toIndex(script::getItem(request, 1))),
                                  textsAmong(script::getItem(request, 2))});
    }
    rules.headerRecords = c.integer("header_records");
    rules.mostRows = c.optionalInteger("most_rows");
    rules.width = c.integer("width");
    rules.leastWidth = c.integer("least_width");
    rules.longRows = static_cast<io::LongRows>(c.choice("long_rows", {"error", "skip", "cut"}));
    rules.decimalMark = markIn(c["text"], "decimal").value_or('.');
    rules.thousandsMark = markIn(c["text"], "thousands");
    script::Values columns;
    for (io::TypedColumn& column : io::readTypedColumns(sourceOfText(c["text"]), cuttingOfText(c["text"]), rules)) {
        columns.push_back(script::makeTuple(
            {makeArray(column.values), column.labels ? listOfTexts(std::move(*column.labels)) : Value()}));
    }
    return script::makeList(std::move(columns));
}

// The sheet as tab-separated text, and the names of all sheets.
Value sheetOfWorkbook(Call& c) {
    const io::ByteSource source = sourceOfText(c["text"]);
    io::requireRoomToRead(source.path(), static_cast<double>(source.size()));
    const std::string bytes = source.read(0, source.size());
    if (!io::isZip(bytes)) {
        throw io::wrongFormat(bytes, ".xlsx", source.path());
    }
    io::Sheet sheet = io::readSheet(io::ZipReader(bytes, source.path()), c.text("sheet"), '.');
    for (const Text& notice : sheet.notices) {
        dialects::surroundings().notice(notice);
    }
    return script::makeTuple({script::makeBytes(std::move(sheet.text)), listOfTexts(std::move(sheet.allNames))});
}

// A column is (numbers, None) or (codes, the text of each code). The rows from `start` to `stop` are written.
Value joinedLines(Call& c) {
    struct Column {
        Tensor numbers;
        Value texts;
    };
    std::vector<Column> columns;
    for (const Value& column : script::collect(c["columns"])) {
        columns.push_back({ops::onHost(flattened(toArray(script::getItem(column, 0)))), script::getItem(column, 1)});
    }
    std::string text;
    const std::string& separator = c.text("separator");
    const std::string& missing = c.text("missing");
    const std::string& ending = c.text("ending");
    for (std::int64_t row = c.integer("start"), stop = c.integer("stop"); row < stop; ++row) {
        throwIfStopped();
        memory::require(text.size(), 3);
        for (const auto& [numbers, texts] : columns) {
            const DType dtype = numbers.dtype();
            const Scalar cell = Scalar::load(numbers.data() + placeOfCode(row, numbers.count()) * sizeOf(dtype), dtype);
            if (const script::Values* words = script::sequenceItems(texts)) {
                text += script::str((*words)[placeOfCode(cell.toInteger(), words->size())]);
            } else if (isInteger(dtype)) {
                text += std::to_string(cell.toInteger());
            } else if (std::isnan(cell.toDouble())) {
                text += missing;
            } else {
                text += isFloating(dtype) ? floatWord(cell.toDouble(), dtype) : script::str(dialects::toPython(cell));
            }
            text += &numbers == &columns.back().numbers ? ending : separator;
        }
    }
    return text;
}

Value replaceTableFile(Call& c) {
    if (const auto path = dialects::surroundings().fileToWrite(c.path("path"))) {
        io::writeFileAtomically(*path, c.object<script::Bytes>("data").bytes());
    }
    return {};
}

// One of the sets that come with the program, which any code may read.
Value smallDataSet(Call& c) {
    c.choice("name", {"breast-cancer", "digits", "iris", "wine"});
    io::PlainTableRules rules;
    rules.delimiter = ',';
    const auto path = platform::resourceFolder() / "small-data-sets" / (c.text("name") + ".csv.gz");
    return makeArray(io::readPlainTable(io::ByteSource(path), rules));
}

} // namespace

void defineColumnFiles(script::ModuleBuilder& module) {
    module.function("first_records", "text, count", firstRecords);
    module.function("typed_columns",
                    "text, requests, width, header_records=0, most_rows=None, least_width=0, long_rows='error'",
                    typedColumns);
    module.function("small_data_set", "name", smallDataSet);
    module.function("sheet_of", "text, sheet", sheetOfWorkbook);
    module.function("replace_file", "path, data", replaceTableFile);
    module.function("joined_lines", "columns, start, stop, separator, missing, ending", joinedLines);
}

} // namespace td::numpy
