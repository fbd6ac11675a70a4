#include "engine/training/table/TableInCSharp.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Phrase.h"
#include "engine/csharp/writing/Writing.h"
#include "engine/script/host/Outline.h"
#include "engine/training/table/TableCode.h"

#include <algorithm>

namespace td {
namespace {

using csharp::ValueType;

std::string csharpLiteral(const std::string& text) {
    return csharp::writing::quotedText(text).code;
}

std::string csharpArray(const std::vector<std::string>& texts) {
    std::vector<std::string> literals;
    std::ranges::transform(texts, std::back_inserter(literals), csharpLiteral);
    return "new[] { " + joined(literals, ", ") + " }";
}

// What the script may use of TablePreparation.cs. Each stands in for the script's own definition of that name.
csharp::KnownNames preparationNames() {
    const auto function = [](std::vector<ValueType> resultAndParameters) {
        return ValueType{ValueType::function, std::move(resultAndParameters), {""}};
    };
    const ValueType rows{ValueType::list, {{"Row"}}};
    const ValueType text{"string"};
    const ValueType texts = ValueType::arrayOf(text);
    const ValueType number{"double"};
    const ValueType encoder = function({ValueType::tensor("float32", 2), rows});
    return {{"with_answers", function({rows, rows, text, {"bool"}})},
            {"split", function({{ValueType::tuple, {rows, rows}}, rows, number})},
            {"classes_in", function({texts, rows, text})},
            {"places_in", function({ValueType::tensor("int64", 1), rows, text, texts})},
            {"numbers_in", function({ValueType::tensor("float64", 2), rows, text})},
            {"Encoder", function({encoder, rows, texts, texts})},
            {"Predictor", function({function({texts, rows}), encoder, {"Sequential"}, text, texts, number, number})},
            {"report", function({{"void"}, texts, text})},
            {"table", rows},
            {"new_rows", rows}};
}

// As readingCode and tidyingCode have it in Python.
std::string readingInCSharp(const TableSurvey& survey, const std::string& variable, const TableChoice& choice) {
    const io::TableLayout& layout = survey.layout;
    if (!layout.sheets.empty()) {
        throw Error("NotImplementedError", Text("There is no C# form for {}.", "pd.read_excel(…)"))
            .withHint("Save the table as CSV.");
    }
    std::vector<std::string> names;
    std::ranges::transform(survey.columns, std::back_inserter(names), &SurveyedColumn::name);
    std::vector<std::string> arguments{csharpLiteral(survey.path.string()), csharpArray(names)};
    const auto addIf = [&](bool isNeeded, const std::string& argument) {
        if (isNeeded) {
            arguments.push_back(argument);
        }
    };
    std::vector<std::string> gaps = survey.gapWords;
    std::erase_if(gaps, isGapToPandas);
    addIf(layout.separator != ',',
          "separator: " +
              csharpLiteral(layout.separator == io::blankSeparator ? " " : std::string(1, layout.separator)));
    addIf(layout.encoding != "UTF-8", "encoding: " + csharpLiteral(layout.encoding));
    addIf(survey.skippedRows > 0, fmt::format("skip: {}", survey.skippedRows));
    addIf(!survey.hasPlainHeader, "hasHeader: false");
    addIf(survey.padsCells, "isPadded: true");
    addIf(!gaps.empty(), "gaps: " + csharpArray(gaps));
    addIf(survey.hasWordNone, "keepsNone: true");
    std::string code = fmt::format("var {} = TableFile.Read(\n    {}\n);\n", variable, joined(arguments, ",\n    "));
    if (const auto& totals = survey.totalsLabel) {
        code += fmt::format("{}.RemoveAll(row => row[{}] == {});\n", variable, csharpLiteral(totals->first),
                            csharpLiteral(totals->second));
    }
    for (const SurveyedColumn& column : survey.columns) {
        auto cleaning = column.cleaning;
        if (cleaning.empty() && layout.decimalMark == ',') { // which pandas sees to as it reads
            cleaning.emplace_back(",", ".");
        }
        if (isUsedAsNumbers(choice, column.name) && !cleaning.empty()) {
            code +=
                fmt::format("foreach (var row in {0})\n    row[{1}] = row[{1}]?", variable, csharpLiteral(column.name));
            for (const auto& [from, to] : cleaning) {
                code += fmt::format(".Replace({}, {})", csharpLiteral(from), csharpLiteral(to));
            }
            code += ";\n";
        }
    }
    return code;
}

} // namespace

std::string tableInCSharp(const std::string& script, const ExperimentSettings& settings) {
    const TableChoice choice = chooseColumns(settings);
    const std::string& second = settings.at("predict");
    const std::string reading = readingInCSharp(*choice.survey, "table", choice) +
                                (second.empty() ? "" : readingInCSharp(*surveyTable(second), "new_rows", choice));
    const csharp::KnownNames known = preparationNames();

    // Without the statements that read, which reach to the next setting, and the definitions that are stood in for.
    const script::Outline outline(script);
    std::string python;
    std::size_t copied = 0;
    bool isReading = false;
    for (const script::Outline::Entry& line : outline.statements()) {
        isReading = line.target == "table" || (line.target == "new_rows" && !second.empty()) ||
                    (isReading && line.target != "target" && line.target != "output");
        if (isReading || (known.contains(line.target) && line.target != "new_rows")) {
            python += outline.textOf({copied, line.whole.begin});
            copied = outline.startOfLineAfter(line.whole.end - 1);
        } else if (line.target == "output" && !second.empty() && settings.at("output").empty()) {
            python += std::string(outline.textOf({copied, line.value.begin})) + "\"\"";
            copied = line.value.end;
        }
    }
    python += outline.source().substr(copied);

    std::string code = csharp::writeCSharp(python, {.known = known, .isWholeProgram = true}).text();
    code.insert(code.find('\n') + 1, "\n" + reading); // below the opening comment
    code = csharp::asProgram(code + "\n\n" + csharp::helperText("TablePreparation.cs"));
    return code.insert(code.find("\n\n") + 1, "using Row = System.Collections.Generic.Dictionary<string, string>;\n");
}

std::string withTablesCopied(std::string program, const ExperimentSettings& settings, const FilePath& folder) {
    const auto rename = [&](const std::string& before, const FilePath& path, const FilePath& name) {
        program = replacedAll(program, before + csharpLiteral(path.string()), before + csharpLiteral(name.string()));
    };
    for (const FilePath& file : {tableFileOf(settings.at("file")), FilePath(settings.at("predict"))}) {
        if (!file.empty()) {
            rename("TableFile.Read(\n    ", surveyTable(file)->path, copiedInto(folder, file));
        }
    }
    const FilePath output = settings.at("output");
    rename("var output = ", output, output.filename());
    return program;
}

} // namespace td
