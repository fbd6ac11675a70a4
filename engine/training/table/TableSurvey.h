#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/io/table/TableLayout.h"

// What the table experiment finds in a file before it writes the code that reads it. Plain data, for any thread.
namespace td {

struct SurveyedColumn {
    enum class Doubt : std::uint8_t { None, Empty, Constant, Identifiers, Names, Dates };

    std::string name; // as pandas has it
    bool holdsNumbers = false;
    bool isWhole = false;
    Doubt doubt = Doubt::None; // why it makes no good input
    std::int64_t present = 0;
    std::int64_t distinct = 0;
    Text warning;            // about cells that look mistyped; may be empty
    bool looksTyped = false; // pandas would take its cells for numbers or truth values
    bool exceedsInt64 = false;
    // The replacements that leave its cells as plain numbers, such as "cm" by "".
    std::vector<std::pair<std::string, std::string>> cleaning;
};

struct TableSurvey {
    FilePath path;
    io::TableLayout layout;
    std::vector<SurveyedColumn> columns;
    std::int64_t rows = 0;
    std::int64_t skippedRows = 0; // above a plain header, or else above the data, as read_csv counts them
    bool hasPlainHeader = false;  // one line that has just the columns' names
    bool hasLongRows = false;     // with separators at their ends
    bool padsCells = false;       // with a blank after each separator
    bool hasWordNone = false;     // as a category, though pandas takes it for a gap
    std::vector<std::string> gapWords;
    std::optional<std::pair<std::string, std::string>> totalsLabel; // a column's name, and the word in it

    // Null if there is none. Blanks round a name do not count.
    const SurveyedColumn* find(std::string_view name) const;
};

// But for "None", which may well be a category.
bool isGapToPandas(std::string_view word);

// Reads all of the file, unless it is unchanged since one of the last few surveys. Throws an Error that names it.
std::shared_ptr<const TableSurvey> surveyTable(const FilePath& path);

// "identifies the row", or "3 categories; gaps: 12".
Text describeColumn(const SurveyedColumn& column, std::int64_t rows);

} // namespace td
