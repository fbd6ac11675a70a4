#include "engine/training/table/TableCode.h"

#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/io/table/Cells.h"
#include "engine/session/CodeBlocks.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::int64_t fewestAnsweredRows = 5;
constexpr std::int64_t mostTableClasses = 100;
constexpr std::int64_t mostNumberedClasses = 10;

const SurveyedColumn& columnCalled(const TableSurvey& survey, const std::string& name, const char* key) {
    if (const SurveyedColumn* column = survey.find(name)) {
        return *column;
    }
    constexpr std::size_t mostListed = 30;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(survey.columns.size(), mostListed); ++i) {
        names.push_back(io::excerptOf(survey.columns[i].name));
    }
    throw Error("ValueError", Text("the table has no column called '{}'.", name))
        .withHint(Text("Its columns are {}.", joined(names, ", ") + (survey.columns.size() > mostListed ? ", …" : "")))
        .withOperation(key);
}

bool isClassified(const SurveyedColumn& target, const std::string& task) {
    const auto refusal = [](Text message, Text hint) {
        return Error("ValueError", std::move(message)).withHint(std::move(hint)).withOperation("target");
    };
    const bool looksLikeClasses = !target.holdsNumbers || (target.isWhole && target.distinct <= mostNumberedClasses &&
                                                           target.distinct * 2 <= target.present);
    const bool classifies = task == "auto" ? looksLikeClasses : task == "classify";
    if (target.present < fewestAnsweredRows) {
        throw refusal(Text("'{}' has a value in {} rows, and training needs {}.", target.name, target.present,
                           fewestAnsweredRows),
                      Text("Choose another target."));
    }
    if (target.distinct < 2) {
        throw refusal(Text("'{}' is the same in every row, so there is nothing to learn.", target.name),
                      Text("Choose another target."));
    }
    if (!classifies && !target.holdsNumbers) {
        throw refusal(Text("'{}' holds text, so no number can be predicted for it.", target.name),
                      Text("Classify it, or choose another target."));
    }
    if (classifies && (target.distinct > mostTableClasses || target.distinct == target.present)) {
        throw refusal(Text("'{}' has {} different values in {} rows, which are too many to be classes.", target.name,
                           target.distinct, target.present),
                      target.holdsNumbers ? Text("Predict it as a number.") : Text("Choose another target."));
    }
    return classifies;
}

// Between commas, in lines that a page has room for.
std::string wrappedItems(const std::vector<std::string>& items) {
    constexpr std::size_t lineLength = 95;
    std::string code;
    std::size_t lineStart = 0;
    for (const std::string& item : items) {
        if (!code.empty() && code.size() - lineStart + item.size() > lineLength) {
            lineStart = code.size();
            code += ",\n    ";
        } else if (!code.empty()) {
            code += ", ";
        }
        code += item;
    }
    return code;
}

bool isUsedAsWords(const TableChoice& choice, const std::string& name) {
    return name == choice.target ? choice.classifies : std::ranges::count(choice.categories, name) > 0;
}

void addLayoutArguments(std::vector<std::string>& arguments, const TableSurvey& survey) {
    const io::TableLayout& layout = survey.layout;
    const auto addIf = [&](bool isNeeded, const std::string& argument) {
        if (isNeeded) {
            arguments.push_back(argument);
        }
    };
    if (layout.sheets.empty()) {
        addIf(layout.separator != ',', layout.separator == io::blankSeparator
                                           ? R"(sep=r"\s+")"
                                           : "sep=" + pythonLiteral({&layout.separator, 1}));
        addIf(layout.encoding != "UTF-8", "encoding=" + pythonLiteral(layout.encoding));
        addIf(layout.decimalMark != '.', R"(decimal=",")");
        addIf(survey.padsCells, "skipinitialspace=True");
        addIf(survey.hasLongRows, "index_col=False");
    }
    addIf(layout.sheets.size() > 1, "sheet_name=" + pythonLiteral(layout.sheet));
    addIf(survey.skippedRows > 0, fmt::format("skiprows={}", survey.skippedRows));
    if (!survey.hasPlainHeader) {
        std::vector<std::string> names;
        std::ranges::transform(survey.columns, std::back_inserter(names), &SurveyedColumn::name);
        arguments.push_back("header=None, names=" + listCode(names));
    }
}

} // namespace

bool isUsedAsNumbers(const TableChoice& choice, const std::string& name) {
    return name == choice.target ? !choice.classifies : std::ranges::count(choice.numbers, name) > 0;
}

std::vector<std::string> namesInSetting(std::string_view value) {
    std::vector<std::string> names(1);
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == ',') {
            names.emplace_back();
            continue;
        }
        const std::string_view rest = value.substr(at);
        at += rest.starts_with("\\,") || rest.starts_with("\\\\") ? 1 : 0;
        names.back() += value[at];
    }
    std::erase_if(names, [](const std::string& name) { return trimmed(name).empty(); });
    return names;
}

std::string settingOfNames(const std::vector<std::string>& names) {
    std::string value;
    for (const std::string& name : names) {
        value += (value.empty() ? "" : ",") + replacedAll(replacedAll(name, "\\", "\\\\"), ",", "\\,");
    }
    return value;
}

FilePath tableFileOf(const std::string& setting) {
    return setting.empty() ? platform::resourceFolder() / "experiments" / "made-up-houses.csv" : FilePath(setting);
}

std::string likelyTarget(const TableSurvey& survey) {
    constexpr std::string_view usual[] = {"target", "label", "class", "survived", "outcome", "标签", "类别"};
    std::string last = survey.columns.back().name;
    for (const SurveyedColumn& column : survey.columns) {
        if (column.doubt == SurveyedColumn::Doubt::None) {
            last = column.name;
            if (io::isOneOf(column.name, usual)) {
                break;
            }
        }
    }
    return last;
}

std::vector<std::string> likelyInputs(const TableSurvey& survey, const std::string& target) {
    std::vector<std::string> names;
    // With nothing else to go by, 1, 2, 3 is a time or a dose and no mere numbering.
    for (const auto allowed : {SurveyedColumn::Doubt::None, SurveyedColumn::Doubt::Identifiers}) {
        for (const SurveyedColumn& column : survey.columns) {
            if (column.doubt == allowed && column.name != target) {
                names.push_back(column.name);
            }
        }
        if (!names.empty()) {
            break;
        }
    }
    return names;
}

TableChoice chooseColumns(const ExperimentSettings& settings) {
    TableChoice choice;
    try {
        choice.survey = surveyTable(tableFileOf(settings.at("file")));
    } catch (Error& error) {
        error.operation = "file";
        throw;
    }
    const TableSurvey& survey = *choice.survey;
    const std::string& wanted = settings.at("target");
    const SurveyedColumn& target = columnCalled(survey, wanted.empty() ? likelyTarget(survey) : wanted, "target");
    choice.target = target.name;
    choice.classifies = isClassified(target, settings.at("task"));
    std::vector<std::string> asCategories;
    for (const std::string& name : namesInSetting(settings.at("categories"))) {
        asCategories.push_back(columnCalled(survey, name, "categories").name);
    }
    const std::string& inputs = settings.at("inputs");
    for (const std::string& name : inputs.empty() ? likelyInputs(survey, target.name) : namesInSetting(inputs)) {
        const SurveyedColumn& column = columnCalled(survey, name, "inputs");
        if (&column == &target) {
            throw Error("ValueError", Text("'{}' is the target, so it cannot be an input too.", name))
                .withOperation("inputs");
        }
        auto& kind = column.holdsNumbers && std::ranges::count(asCategories, column.name) == 0 ? choice.numbers
                                                                                               : choice.categories;
        if (std::ranges::count(kind, column.name) == 0) {
            kind.push_back(column.name);
        }
    }
    if (choice.numbers.empty() && choice.categories.empty()) {
        throw Error("ValueError", Text("there is no input from which to predict '{}'.", target.name))
            .withHint(Text("Choose at least one other column."))
            .withOperation("inputs");
    }
    return choice;
}

std::vector<Text> warningsAbout(const TableChoice& choice) {
    std::vector<Text> warnings;
    for (const SurveyedColumn& column : choice.survey->columns) {
        if (!column.warning.empty() && (isUsedAsNumbers(choice, column.name) || isUsedAsWords(choice, column.name))) {
            warnings.push_back(column.warning);
        }
    }
    return warnings;
}

void requireInputs(const TableSurvey& survey, const TableChoice& choice) {
    std::vector<std::string> lacking;
    for (const auto* names : {&choice.numbers, &choice.categories}) {
        std::ranges::copy_if(*names, std::back_inserter(lacking),
                             [&](const std::string& name) { return !survey.find(name); });
    }
    if (!lacking.empty()) {
        throw Error("ValueError", Text("{} lacks columns that the model reads: {}.", survey.path.filename().string(),
                                       io::listedBriefly(lacking)))
            .withHint(Text("Give its columns the names that they have in the first table."))
            .withOperation("predict");
    }
    for (const std::string& name : choice.numbers) {
        if (const SurveyedColumn& column = *survey.find(name); !column.holdsNumbers && column.present > 0) {
            throw Error("ValueError", Text("the model reads numbers from '{}', but {} has words there.", name,
                                           survey.path.filename().string()))
                .withOperation("predict");
        }
    }
}

std::string readingCode(const TableSurvey& survey, const FilePath& path, const TableChoice& choice) {
    std::vector<std::string> arguments{pythonLiteral(path.string())};
    addLayoutArguments(arguments, survey);
    std::vector<std::string> gaps = survey.gapWords;
    if (survey.hasWordNone) {
        gaps.emplace_back();
        arguments.emplace_back("keep_default_na=False");
    } else {
        std::erase_if(gaps, isGapToPandas);
    }
    if (!gaps.empty()) {
        arguments.push_back("na_values=" + listCode(gaps));
    }
    std::vector<std::string> dtypes;
    for (const SurveyedColumn& column : survey.columns) {
        const bool isCleaned = isUsedAsNumbers(choice, column.name) && !column.cleaning.empty();
        if (isCleaned || (column.looksTyped && isUsedAsWords(choice, column.name))) {
            dtypes.push_back(pythonLiteral(column.name) + ": str");
        } else if (column.exceedsInt64) {
            dtypes.push_back(pythonLiteral(column.name) + ": float");
        }
    }
    if (!dtypes.empty()) {
        arguments.push_back("dtype={" + wrappedItems(dtypes) + "}");
    }
    return (survey.layout.sheets.empty() ? "pd.read_csv(" : "pd.read_excel(") + wrappedItems(arguments) + ")";
}

std::string tidyingCode(const TableSurvey& survey, const std::string& variable, const TableChoice& choice) {
    std::string code;
    if (const auto& totals = survey.totalsLabel) {
        code += fmt::format("\n{0} = {0}[{0}[{1}] != {2}].copy()", variable, pythonLiteral(totals->first),
                            pythonLiteral(totals->second));
    }
    for (const SurveyedColumn& column : survey.columns) {
        if (isUsedAsNumbers(choice, column.name) && !column.cleaning.empty()) {
            code += fmt::format("\n{0}[{1}] = {0}[{1}]", variable, pythonLiteral(column.name));
            for (const auto& [from, to] : column.cleaning) {
                code += fmt::format(".str.replace({}, {})", pythonLiteral(from), pythonLiteral(to));
            }
        }
    }
    return code;
}

FilePath copiedInto(const FilePath& folder, const FilePath& file) {
    const FilePath copy = folder / file.filename();
    const std::string content = io::readFile(file);
    if (std::error_code unknown; !std::filesystem::exists(copy, unknown)) {
        io::writeFileAtomically(copy, content);
    } else if (io::readFile(copy) != content) {
        throw Error("FileExistsError",
                    Text("that folder already has another file called {}.", file.filename().string()))
            .withHint(Text("Remove it, or choose another folder."));
    }
    return file.filename();
}

std::string listCode(const std::vector<std::string>& names) {
    std::vector<std::string> literals;
    std::ranges::transform(names, std::back_inserter(literals), pythonLiteral);
    return '[' + wrappedItems(literals) + ']';
}

} // namespace td
