#include "engine/training/table/TableSurvey.h"

#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/FileFormat.h"
#include "engine/io/table/Cells.h"
#include "engine/io/table/Codes.h"
#include "engine/io/table/Decoding.h"
#include "engine/io/table/Table.h"
#include "engine/io/table/Totals.h"
#include "engine/io/table/TypedColumns.h"
#include "engine/io/workbook/Workbook.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/reduction/Ordering.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>
#include <unordered_map>

namespace td {
namespace {

using ColumnDoubt = SurveyedColumn::Doubt;

constexpr std::size_t mostSurveyedColumns = 2000;
constexpr std::int64_t rowsSearchedForText = 200;

// How often each text of a column occurs.
using WordCounts = std::vector<std::pair<std::string_view, std::int64_t>>;

bool isNamedAsIdentifier(std::string_view name) {
    constexpr std::string_view words[] = {"id", "no", "no.", "nr", "index", "序号", "编号", "学号", "工号"};
    return io::isOneOf(name, words) || name.ends_with("Id") || name.ends_with("ID") || name.ends_with("_id") ||
           name.ends_with(" id") || name.ends_with("编号") || name.starts_with("Unnamed: ");
}

// A gap among numbers, and a category among words.
bool isWordNone(std::string_view word) {
    return word == "None" || word == "none";
}

// Spares a column of names the search for units in each of them.
bool mayHoldNumbers(const WordCounts& words) {
    constexpr std::size_t mostTried = 200;
    return words.size() < mostTried ||
           std::any_of(
               words.begin(), words.begin() + mostTried, [](const auto& word) { return io::couldBeValue(word.first); });
}

void judgeNumbers(SurveyedColumn& column, std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    column.holdsNumbers = true;
    column.present = std::ssize(values);
    column.isWhole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    const bool countsRows =
        column.isWhole && values.size() > 2 && (values[0] == 0 || values[0] == 1) &&
        std::ranges::adjacent_find(values, [](double a, double b) { return b != a + 1; }) == values.end();
    if (!std::ranges::is_sorted(values)) {
        values = ops::toDoubles(ops::sort(ops::fromDoubles(values, {std::ssize(values)})).values);
    }
    column.distinct = std::unique(values.begin(), values.end()) - values.begin();
    if (countsRows || (column.isWhole && column.distinct * 2 > column.present && isNamedAsIdentifier(column.name))) {
        column.doubt = ColumnDoubt::Identifiers;
    }
}

// Those of the marks that people write round and inside numbers which occur in the column.
void findCleaning(SurveyedColumn& column, const WordCounts& words, const io::TableColumn& detected, char decimalMark) {
    std::vector<std::string> marks{detected.form == io::ColumnForm::Quantities ? detected.unit : "", "%"};
    for (const std::string_view grouping : {decimalMark == ',' ? "." : ",", " ", "\u00A0"}) {
        const auto isNoGrouping = [&](const auto& word) {
            const std::optional<io::Quantity> quantity = io::splitUnit(word.first);
            const std::string_view number = quantity ? quantity->number : word.first;
            return number.find(grouping) != std::string_view::npos && io::isDecimalDigit(number.back()) &&
                   !io::readNumber(number, decimalMark);
        };
        if (std::ranges::none_of(words, isNoGrouping)) {
            marks.emplace_back(grouping);
        }
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(words.size(), 100); ++i) {
        if (const std::string currency(io::currencyOf(words[i].first)); std::ranges::count(marks, currency) == 0) {
            marks.insert(marks.begin(), currency);
        }
    }
    const auto occurs = [&](const std::string& mark) {
        return !mark.empty() && std::ranges::any_of(words, [&](const auto& word) {
            return word.first.find(mark) != std::string_view::npos &&
                   std::ranges::any_of(word.first, io::isDecimalDigit);
        });
    };
    for (const std::string& mark : marks) {
        if (occurs(mark)) {
            column.cleaning.emplace_back(mark, "");
        }
    }
    if (decimalMark == ',' && occurs(",")) {
        column.cleaning.emplace_back(",", ".");
    }
}

// Returns whether nine cells in ten are numbers once they are cleaned.
bool judgeAsNumbers(SurveyedColumn& column, const WordCounts& words) {
    std::vector<double> values;
    std::int64_t strays = 0;
    std::string_view stray;
    for (const auto& [word, count] : words) {
        std::string cleaned(word);
        for (const auto& [from, to] : column.cleaning) {
            cleaned = replacedAll(cleaned, from, to);
        }
        if (double value = 0; io::readPlainNumber(cleaned, value)) {
            values.insert(values.end(), static_cast<std::size_t>(count), value);
        } else if (!isWordNone(word)) {
            strays += count;
            stray = word;
        }
    }
    if (values.empty() || strays * 9 > std::ssize(values)) {
        return false;
    }
    if (strays > 0) {
        column.warning = Text("In column {}, cells such as '{}' are no numbers, and count as gaps: {}.", column.name,
                              io::excerptOf(stray), strays);
    }
    judgeNumbers(column, std::move(values));
    return true;
}

class Surveyor {
public:
    explicit Surveyor(const FilePath& path) : preview_(io::previewTable(path, {})) {
        if (preview_.layout.columns.empty()) {
            throw preview_.problem.value_or(io::damagedFile(path, Text("it has no columns.")));
        }
        if (preview_.layout.columns.size() > mostSurveyedColumns) {
            throw io::damagedFile(path, Text("it has {} columns, and the experiment takes {}.",
                                             preview_.layout.columns.size(), mostSurveyedColumns));
        }
        survey_.path = path;
        survey_.layout = preview_.layout;
    }

    TableSurvey survey() {
        const io::TableLayout& layout = survey_.layout;
        if (layout.sheets.empty()) {
            read(io::ByteSource(survey_.path));
        } else {
            const std::string text = io::readSheet(io::ZipReader(survey_.path), layout.sheet, '.').text;
            read(io::ByteSource(text, survey_.path));
        }
        survey_.gapWords.assign(gapWords_.begin(), gapWords_.end());
        return std::move(survey_);
    }

private:
    void read(const io::ByteSource& source) {
        const io::TableLayout& layout = survey_.layout;
        io::CuttingRules cutting{.encoding = layout.encoding, .quote = '"', .skippedLines = layout.skippedLines};
        if (layout.separator != io::blankSeparator) {
            cutting.delimiter = layout.separator;
        }
        io::ColumnRules rules{.width = layout.columns.size(), .decimalMark = layout.decimalMark};
        examineStart(source, cutting);
        rules.longRows = survey_.hasLongRows ? io::LongRows::Cut : io::LongRows::Refused;
        for (std::size_t place = 0; place < rules.width; ++place) {
            rules.requests.push_back({place, io::ColumnReading::Inferred, {""}});
        }
        // Text that first comes after numbers would cost a second pass through all of the file.
        rules.mostRows = rowsSearchedForText;
        for (std::size_t place = 0; const io::TypedColumn& start : io::readTypedColumns(source, cutting, rules)) {
            rules.requests[place++].reading = start.labels ? io::ColumnReading::Text : io::ColumnReading::Inferred;
        }
        rules.mostRows.reset();
        const std::vector<io::TypedColumn> read = io::readTypedColumns(source, cutting, rules);
        survey_.rows = read.front().values.count();
        for (std::size_t place = 0; place < read.size(); ++place) {
            throwIfStopped();
            judge(survey_.columns[place], read[place], layout.columns[place]);
        }
    }

    // Names the columns, and leaves `cutting` at the first row.
    void examineStart(const io::ByteSource& source, io::CuttingRules& cutting) {
        const io::TableLayout& layout = survey_.layout;
        survey_.padsCells = layout.separator != '\t' &&
                            std::ranges::any_of(io::readFirstRecords(source, cutting, 2), [](const auto& cells) {
                                return cells.size() > 1 && cells[1].size() > 1 && cells[1].starts_with(' ');
                            });
        cutting.skipsInitialSpace = survey_.padsCells;
        const auto header = io::readFirstRecords(source, cutting, 1);
        survey_.hasPlainHeader = layout.hasHeader && layout.linesBeforeRows == layout.skippedLines + 1 &&
                                 !header.empty() && header[0].size() == layout.columns.size();
        std::set<std::string> taken;
        for (std::size_t place = 0; place < layout.columns.size(); ++place) {
            const std::string& given = layout.columns[place].name;
            const std::string first = !given.empty()     ? given
                                      : layout.hasHeader ? fmt::format("Unnamed: {}", place)
                                                         : fmt::format("column_{}", place + 1);
            std::string name = first;
            for (int copy = 1; !taken.insert(name).second; ++copy) {
                name = fmt::format("{}.{}", first, copy);
            }
            survey_.hasPlainHeader = survey_.hasPlainHeader && header[0][place] == given && name == first;
            survey_.columns.push_back({name});
        }
        const std::int64_t skippedLines = survey_.hasPlainHeader ? layout.skippedLines : layout.linesBeforeRows;
        survey_.skippedRows = skippedLines;
        cutting.skippedLines = 0;
        for (io::StrictRecords records(source, cutting); records.next() && records.line() <= skippedLines;) {
            survey_.skippedRows -= records.lines().number() - records.line();
        }
        cutting.skippedLines = layout.linesBeforeRows;
        survey_.hasLongRows = std::ranges::any_of(io::readFirstRecords(source, cutting, 1), [&](const auto& cells) {
            return cells.size() > layout.columns.size();
        });
    }

    void judge(SurveyedColumn& column, const io::TypedColumn& read, const io::TableColumn& detected) {
        if (read.labels) {
            const WordCounts words = wordsIn(column, read);
            const bool isTried = detected.form != io::ColumnForm::Dates && mayHoldNumbers(words);
            if (isTried) {
                findCleaning(column, words, detected, survey_.layout.decimalMark);
            }
            if (!isTried || !judgeAsNumbers(column, words)) {
                judgeAsWords(column, words, detected);
            }
        } else {
            column.looksTyped = true;
            std::vector<double> numbers = ops::toDoubles(read.values);
            column.exceedsInt64 = std::ranges::any_of(numbers, [](double x) { return std::abs(x) >= 0x1p63; });
            judgeNumbers(column, std::move(numbers));
        }
        if (column.distinct < 2) {
            column.doubt = column.present == 0 ? ColumnDoubt::Empty : ColumnDoubt::Constant;
        }
    }

    // Without the gaps, whose spellings are noted.
    WordCounts wordsIn(SurveyedColumn& column, const io::TypedColumn& read) {
        std::vector<std::int64_t> counts(read.labels->size());
        for (const std::int64_t code : ops::toIntegers(read.values)) {
            if (code >= 0) {
                ++counts[static_cast<std::size_t>(code)];
            }
        }
        WordCounts words;
        // The labels differ, so only trimming can make two the same word.
        const bool mayRepeat =
            std::ranges::any_of(*read.labels, [](const std::string& label) { return trimmed(label) != label; });
        std::unordered_map<std::string_view, std::size_t> places;
        column.looksTyped = true;
        for (std::size_t code = 0; code < counts.size(); ++code) {
            const std::string& label = (*read.labels)[code];
            const std::string_view word = trimmed(label);
            if (isGapToPandas(label) || (io::isMissingCell(word) && !isWordNone(word))) {
                gapWords_.insert(label);
            } else {
                const std::size_t place = mayRepeat ? places.emplace(word, words.size()).first->second : words.size();
                (place == words.size() ? words.emplace_back(word, 0) : words[place]).second += counts[code];
                column.looksTyped = column.looksTyped && (io::readTruth(word) || io::couldBeNumber(word));
                noteTotals(column, label, counts[code]);
            }
        }
        return words;
    }

    // The preview has left out the rows whose numbers are sums. It does not reach the end of a long table.
    void noteTotals(const SurveyedColumn& column, const std::string& label, std::int64_t count) {
        const bool mayBeTotals =
            preview_.isWhole && !preview_.problem ? preview_.rowCount + count == survey_.rows : count == 1;
        if (mayBeTotals && !survey_.totalsLabel && io::readTotalsLabel(label) == io::TotalsLabel::Clear) {
            survey_.totalsLabel = {column.name, label};
        }
    }

    void judgeAsWords(SurveyedColumn& column, const WordCounts& words, const io::TableColumn& detected) {
        constexpr std::int64_t fewWords = 10;
        column.cleaning.clear();
        column.distinct = std::ssize(words);
        for (const auto& [word, count] : words) {
            column.present += count;
            survey_.hasWordNone = survey_.hasWordNone || word == "None";
        }
        if (detected.form == io::ColumnForm::Dates && column.distinct > fewWords) {
            column.doubt = ColumnDoubt::Dates;
        } else if (column.distinct == column.present ||
                   (column.distinct > fewWords && column.distinct * 2 > column.present)) {
            column.doubt = ColumnDoubt::Names;
        } else {
            std::vector<std::string> spellings;
            std::ranges::transform(words, std::back_inserter(spellings),
                                   [](const auto& word) { return io::composed(word.first); });
            column.warning = io::lookalikeNotice(column.name, spellings).value_or(Text());
        }
    }

    io::TablePreview preview_;
    TableSurvey survey_;
    std::set<std::string> gapWords_;
};

} // namespace

const SurveyedColumn* TableSurvey::find(std::string_view name) const {
    const auto found =
        std::ranges::find(columns, trimmed(name), [](const SurveyedColumn& column) { return trimmed(column.name); });
    return found == columns.end() ? nullptr : &*found;
}

bool isGapToPandas(std::string_view word) {
    constexpr std::string_view words[] = {"",     "#N/A", "#N/A N/A", "#NA",     "-1.#IND", "-1.#QNAN",
                                          "-NaN", "-nan", "1.#IND",   "1.#QNAN", "<NA>",    "N/A",
                                          "NA",   "NULL", "NaN",      "n/a",     "nan",     "null"};
    return std::ranges::count(words, word) > 0;
}

std::shared_ptr<const TableSurvey> surveyTable(const FilePath& path) {
    constexpr std::size_t mostRemembered = 8;
    using Identity = std::tuple<FilePath, std::uint64_t, std::filesystem::file_time_type>;
    static std::mutex guard;
    static std::map<Identity, std::shared_ptr<const TableSurvey>> remembered;

    std::error_code unknown;
    const Identity identity{path, io::fileSize(path), std::filesystem::last_write_time(path, unknown)};
    if (const std::scoped_lock lock(guard); remembered.contains(identity)) {
        return remembered.at(identity);
    }
    if (io::recogniseFile(path) != io::FileFormat::Table) {
        throw io::damagedFile(path, Text("it is no table.")).withHint(Text("Choose a CSV file or a workbook."));
    }
    auto survey = std::make_shared<const TableSurvey>(Surveyor(path).survey());
    const std::scoped_lock lock(guard);
    if (remembered.size() == mostRemembered) {
        remembered.clear();
    }
    return remembered[identity] = std::move(survey);
}

Text describeColumn(const SurveyedColumn& column, std::int64_t rows) {
    Text kind;
    switch (column.doubt) {
    case ColumnDoubt::Empty: return Text("empty");
    case ColumnDoubt::Constant: kind = Text("always the same"); break;
    case ColumnDoubt::Identifiers: kind = Text("identifies the row"); break;
    case ColumnDoubt::Names: kind = Text("mostly different words"); break;
    case ColumnDoubt::Dates: kind = Text("dates"); break;
    case ColumnDoubt::None:
        kind = column.holdsNumbers ? Text("numbers") : Text("{} categories", column.distinct);
        break;
    }

    return column.present < rows ? Text("{}; gaps: {}", kind, rows - column.present) : kind;
}

} // namespace td
