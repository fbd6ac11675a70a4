#include "engine/script/host/Outline.h"
#include "engine/session/CodeBlocks.h"
#include "engine/training/experiments/Catalogue.h"
#include "engine/training/table/TableCode.h"

namespace td {
namespace {

RunPlan planTable(const ExperimentSettings& settings, const DataSummary&) {
    return {
        {{"loss", {}}, {"score", {"test_loss", "baseline", "classifies"}}}, 1, wholeSetting(settings, "steps"), true};
}

// A script that is being exported has its tidying already.
std::string codeOfTable(const TableSurvey& survey, const std::string& variable, const TableChoice& choice,
                        const FilePath* exportFolder) {
    return exportFolder ? readingCode(survey, copiedInto(*exportFolder, survey.path), choice)
                        : readingCode(survey, survey.path, choice) + tidyingCode(survey, variable, choice);
}

std::map<std::string, std::string> codeOfSecondFile(const ExperimentSettings& settings, const TableChoice& choice,
                                                    const FilePath* exportFolder) {
    const FilePath path = settings.at("predict");
    const FilePath output = settings.at("output");
    if (path.empty() && output.empty()) {
        return {};
    }
    std::error_code unknown;
    if (path.empty() || equivalent(output, path, unknown) || equivalent(output, choice.survey->path, unknown)) {
        throw Error("ValueError", path.empty()
                                      ? Text("output is for the predictions of a second file, which predict names.")
                                      : Text("output must not be one of the files that are read."))
            .withOperation("output");
    }
    const auto survey = surveyTable(path);
    requireInputs(*survey, choice);
    return {{"new_rows", codeOfTable(*survey, "new_rows", choice, exportFolder)},
            {"output", output.empty() ? "None" : pythonLiteral((exportFolder ? output.filename() : output).string())}};
}

std::string withTheTable(const std::string& script, const ExperimentSettings& settings, const FilePath* exportFolder) {
    const TableChoice choice = chooseColumns(settings);
    std::map<std::string, std::string> values = codeOfSecondFile(settings, choice, exportFolder);
    values["table"] = codeOfTable(*choice.survey, "table", choice, exportFolder);
    values["target"] = pythonLiteral(choice.target);
    values["task"] = choice.classifies ? R"("classify")" : R"("regress")";
    values["numbers"] = listCode(choice.numbers);
    values["categories"] = listCode(choice.categories);

    const script::Outline outline(script);
    std::string written;
    std::size_t copied = 0;
    for (const script::Outline::Entry& line : outline.statements()) {
        if (const auto value = values.extract(line.target)) {
            written += outline.textOf({copied, line.value.begin});
            written += value.mapped();
            copied = line.value.end;
        }
    }
    return written + outline.source().substr(copied);
}

std::vector<ExperimentParameter> tableParameters() {
    const std::vector<ParameterChoice> tasks{{"auto", Text("As suits the target")},
                                             {"classify", Text("Choose a class")},
                                             {"regress", Text("Predict a number")}};
    // ELU has no kink at which a difference in the last bit could grow, so the real frameworks agree closely.
    const std::vector<ParameterChoice> activations{
        {"elu", Text("ELU")}, {"relu", Text("ReLU")}, {"tanh", Text("Tanh")}};
    return {{"task", Text("Task"), ParameterKind::Choice, "auto", 0, 0, tasks},
            {"file", {}, ParameterKind::Words},
            {"target", {}, ParameterKind::Words},
            {"inputs", {}, ParameterKind::Words},
            {"categories", {}, ParameterKind::Words},
            {"predict", {}, ParameterKind::Words},
            {"output", {}, ParameterKind::Words},
            rateParameter("0.01"),
            {"steps", Text("Steps"), ParameterKind::Integer, "300", 1, mostRunSteps},
            {"layers", Text("Hidden layers"), ParameterKind::Integer, "1", 0, 16},
            {"hidden", Text("Hidden units"), ParameterKind::Integer, "32", 1, 4096},
            {"activation", Text("Activation"), ParameterKind::Choice, "elu", 0, 0, activations},
            {"batch", Text("Batch size"), ParameterKind::Integer, "64", 1, 100'000},
            {"decay", Text("Weight decay"), ParameterKind::Number, "0.001", 0, 100},
            {"held_out", Text("Share held out"), ParameterKind::Number, "0.2", 0.01, 0.9},
            seedParameter()};
}

} // namespace

Experiment tableExperiment() {
    return {.name = "table",
            .title = Text("Your own table"),
            .summary =
                Text("Predicts one column of a table from others, and tests that on rows which it has never seen."),
            .parameters = tableParameters(),
            .plan = planTable,
            .lengthKey = "steps",
            .afterChange = passRateToOptimizer,
            .variables = {{VariableRole::StepCounter, "step"},
                          {VariableRole::Network, "network"},
                          {VariableRole::Predictor, "predictor"},
                          {VariableRole::HeldOutRows, "test"}},
            .withItsFiles = withTheTable};
}

} // namespace td
