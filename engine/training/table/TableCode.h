#pragma once

#include "engine/session/Snapshots.h"
#include "engine/training/table/TableSurvey.h"

// From the table experiment's settings to the first lines of its script. Safe on any thread.
namespace td {

// The columns that a run uses, and how.
struct TableChoice {
    std::shared_ptr<const TableSurvey> survey;
    std::string target;
    bool classifies = false;
    std::vector<std::string> numbers;
    std::vector<std::string> categories;
};

bool isUsedAsNumbers(const TableChoice& choice, const std::string& name);

// To and from a setting that lists columns. A comma inside a name has a backslash before it.
std::vector<std::string> namesInSetting(std::string_view value);
std::string settingOfNames(const std::vector<std::string>& names);

// The example's, if the setting is empty.
FilePath tableFileOf(const std::string& setting);
std::string likelyTarget(const TableSurvey& survey);
std::vector<std::string> likelyInputs(const TableSurvey& survey, const std::string& target);

// Fills in what the settings leave open. Throws an Error whose `operation` is the key of a setting that does not suit.
TableChoice chooseColumns(const ExperimentSettings& settings);

// About the cells of the chosen columns that look mistyped.
std::vector<Text> warningsAbout(const TableChoice& choice);

// Throws an Error that names the columns which a second file lacks, or one that should hold numbers.
void requireInputs(const TableSurvey& survey, const TableChoice& choice);

// The pandas call that reads the file as `path`, and then the statements that tidy `variable`, which holds its result.
std::string readingCode(const TableSurvey& survey, const FilePath& path, const TableChoice& choice);
std::string tidyingCode(const TableSurvey& survey, const std::string& variable, const TableChoice& choice);

// Copies the file beside an exported script, and gives its name. One of the learner's that is there is never replaced.
FilePath copiedInto(const FilePath& folder, const FilePath& file);

// The names as a Python list.
std::string listCode(const std::vector<std::string>& names);

} // namespace td
