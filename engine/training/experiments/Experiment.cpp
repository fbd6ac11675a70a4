#include "engine/training/experiments/Experiment.h"

#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/csharp/Translation.h"
#include "engine/csharp/writing/Writing.h"
#include "engine/io/Files.h"
#include "engine/script/host/Outline.h"
#include "engine/session/CSharpExport.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/DataSource.h"
#include "engine/session/Workspace.h"
#include "engine/training/table/TableInCSharp.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace td {
namespace {

Error badSetting(const std::string& key, Text message) {
    return Error("ValueError", std::move(message)).withOperation(key);
}

std::string checkedChoice(const ExperimentParameter& parameter, std::string_view typed) {
    std::vector<std::string> values;
    for (const ParameterChoice& choice : parameter.choices) {
        if (choice.value == typed) {
            return choice.value;
        }
        values.push_back(choice.value);
    }
    throw badSetting(parameter.key,
                     Text("{} must be one of {}, not '{}'.", parameter.key, joined(values, ", "), typed));
}

// Each once, in the order in which they are declared.
std::string checkedChoices(const ExperimentParameter& parameter, std::string_view typed) {
    std::set<std::string> wanted;
    for (const std::string_view word : wordsOf(typed, ", ")) {
        wanted.insert(checkedChoice(parameter, word));
    }
    std::vector<std::string> values;
    for (const ParameterChoice& choice : parameter.choices) {
        if (wanted.contains(choice.value)) {
            values.push_back(choice.value);
        }
    }
    return joined(values, ",");
}

// Written anew from its value, so that nothing typed becomes code.
std::string checkedNumber(const ExperimentParameter& parameter, std::string_view typed) {
    double number = 0;
    const auto [end, failure] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    const bool inRange = failure == std::errc() && end == typed.data() + typed.size() && number >= parameter.minimum &&
                         number <= parameter.maximum;
    if (parameter.kind == ExperimentParameter::Kind::Number) {
        if (!inRange) {
            throw badSetting(parameter.key,
                             Text("{} must be a number from {} to {}, such as {}, not '{}'.", parameter.key,
                                  parameter.minimum, parameter.maximum, parameter.defaultValue, typed));
        }
        return fmt::format("{}", number);
    }
    if (!inRange || number != std::floor(number)) {
        throw badSetting(parameter.key, Text("{} must be a whole number from {} to {}, not '{}'.", parameter.key,
                                             parameter.minimum, parameter.maximum, typed));
    }
    return std::to_string(static_cast<std::int64_t>(number));
}

std::string checkedNumbers(const ExperimentParameter& parameter, std::string_view typed) {
    ExperimentParameter element{parameter.key,    {}, ExperimentParameter::Kind::Number, "1.5", parameter.minimum,
                                parameter.maximum};
    std::vector<std::string> numbers;
    for (const std::string_view number : wordsOf(typed, ", ")) {
        numbers.push_back(checkedNumber(element, number));
    }
    return joined(numbers, ",");
}

ExperimentParameter deviceParameter() {
    return {"device", "Device", ExperimentParameter::Kind::Choice, "cpu", 0, 0, {{"cpu"}, {"cuda"}}};
}

ExperimentSettings completeSettings(const Experiment& experiment, const ExperimentSettings& given) {
    ExperimentSettings complete;
    std::vector<std::string> keys;
    std::vector<ExperimentParameter> parameters = experiment.parameters;
    parameters.push_back(deviceParameter());
    for (const ExperimentParameter& parameter : parameters) {
        const auto found = given.find(parameter.key);
        complete[parameter.key] =
            checkedSetting(parameter, found == given.end() ? parameter.defaultValue : found->second);
        keys.push_back(parameter.key);
    }
    for (const auto& [key, value] : given) {
        if (!complete.contains(key)) {
            throw badSetting(key, Text("{} has no setting called '{}'.", experiment.name, key))
                .withHint(Text("Its settings are {}.", joined(keys, ", ")));
        }
    }
    return complete;
}

const script::Outline::Entry& lineThatSets(const script::Outline& outline, const std::string& key) {
    const script::Outline::Entry* line = outline.firstAssignmentTo(key);
    if (!line) {
        throw Error("ValueError", Text("the experiment's script has no line that sets {}.", key))
            .withHint("Install TensorDesk again.");
    }
    return *line;
}

// `onGpu` is for TensorFlow, which chooses a device for a block: here all that follows the settings.
std::string withSettings(const script::Outline& outline, const std::vector<ExperimentParameter>& parameters,
                         const ExperimentSettings& settings, bool onGpu) {
    std::map<std::size_t, const ExperimentParameter*> byPlace;
    for (const ExperimentParameter& parameter : parameters) {
        if (parameter.kind != ExperimentParameter::Kind::Words) {
            byPlace[lineThatSets(outline, parameter.key).value.begin] = &parameter;
        }
    }
    std::string script;
    std::size_t copied = 0;
    for (const auto& [place, parameter] : byPlace) {
        script += outline.textOf({copied, place});
        script += settingAsCode(*parameter, settings.at(parameter->key));
        copied = lineThatSets(outline, parameter->key).value.end;
    }
    const std::size_t afterSettings = outline.startOfLineAfter(copied);
    const std::string body = outline.source().substr(afterSettings);
    script += outline.textOf({copied, afterSettings});
    return script + (onGpu ? "\nwith tf.device(\"/GPU:0\"):" + indented(body) : body);
}

} // namespace

bool SettingCondition::holdsFor(const std::string& value) const {
    return (std::ranges::count(values, value) > 0) != isNegated;
}

std::string Experiment::variableFor(VariableRole role) const {
    const auto found = variables.find(role);
    return found == variables.end() ? "" : found->second;
}

std::string checkedSetting(const ExperimentParameter& parameter, std::string_view typed) {
    switch (parameter.kind) {
    case ExperimentParameter::Kind::Choice: return checkedChoice(parameter, trimmed(typed));
    case ExperimentParameter::Kind::Choices: return checkedChoices(parameter, typed);
    case ExperimentParameter::Kind::Numbers: return checkedNumbers(parameter, typed);
    case ExperimentParameter::Kind::Words: return std::string(typed);
    default: return checkedNumber(parameter, trimmed(typed));
    }
}

std::string settingAsCode(const ExperimentParameter& parameter, const std::string& value) {
    if (parameter.kind == ExperimentParameter::Kind::Choices) {
        return value.empty() ? "[]" : "[\"" + replacedAll(value, ",", "\", \"") + "\"]";
    }
    if (parameter.kind != ExperimentParameter::Kind::Numbers) {
        return parameter.kind == ExperimentParameter::Kind::Choice ? '"' + value + '"' : value;
    }
    constexpr std::size_t lineLength = 80;
    std::string list = "[";
    std::size_t lineStart = 0;
    for (const std::string_view number : wordsOf(value, ",")) {
        if (list.size() - lineStart > lineLength) {
            lineStart = list.size();
            list += ",\n    ";
        } else if (list.size() > 1) {
            list += ", ";
        }
        list += number;
    }
    return list + ']';
}

std::vector<double> numbersInSetting(std::string_view value) {
    std::vector<double> numbers;
    for (const std::string_view number : wordsOf(value, ",")) {
        std::from_chars(number.data(), number.data() + number.size(), numbers.emplace_back());
    }
    return numbers;
}

std::string settingOfNumbers(const std::vector<double>& numbers) {
    std::string value;
    for (const double number : numbers) {
        value += fmt::format("{}{}", value.empty() ? "" : ",", number);
    }
    return value;
}

Submission prepareExperiment(const Experiment& experiment, Dialect dialect, const ExperimentSettings& settings,
                             const DataSummary& data) {
    const ExperimentSettings complete = completeSettings(experiment, settings);
    std::vector<ExperimentParameter> parameters = experiment.parameters;
    if (dialect == Dialect::Torch) {
        parameters.push_back(deviceParameter());
    }
    const script::Outline outline(
        io::readFile(platform::resourceFolder() / "experiments" / (experiment.name + "." + keyOf(dialect) + ".py")));
    std::string script =
        withSettings(outline, parameters, complete, dialect != Dialect::Torch && complete.at("device") == "cuda");
    if (experiment.withItsFiles) {
        script = experiment.withItsFiles(script, complete, nullptr);
    }
    RunPlan plan = experiment.plan(complete, data);
    plan.recipe = {experiment.name, dialect, complete};
    plan.counter = experiment.variableFor(VariableRole::StepCounter);
    if (experiment.usesDigits || experiment.withItsFiles) { // the line's views need nothing but the run's points
        plan.keptFor = experiment.name;
        for (const auto& [role, name] : experiment.variables) {
            if (role != VariableRole::StepCounter) {
                plan.kept.push_back(name);
            }
        }
    }
    return {std::move(script), Origin::Experiment, experiment.name + ".py", std::move(plan)};
}

Submission inCSharp(Submission prepared) {
    prepared.code = prepared.plan.recipe.experiment == "table"
                        ? tableInCSharp(prepared.code, prepared.plan.recipe.settings)
                        : csharp::asProgram(csharp::writeCSharp(prepared.code, {.isWholeProgram = true}).text());
    prepared.title = prepared.plan.recipe.experiment + ".cs";
    prepared.language = CodeLanguage::CSharp;
    prepared.plan.watches.clear(); // C# declares `loss` before it has a value, and only the Python is plotted
    return prepared;
}

void exportExperiment(const Experiment& experiment, const Submission& prepared, const Workspace& workspace,
                      const FilePath& folder) {
    io::createFolder(folder);
    if (prepared.language == CodeLanguage::CSharp) {
        exportCSharp(workspace,
                     experiment.name == "table" ? withTablesCopied(prepared.code, prepared.plan.recipe.settings, folder)
                                                : prepared.code,
                     folder / prepared.title);
        return;
    }
    if (experiment.usesDigits) {
        exportDigitArrays(workspace.data(), folder);
    }
    const std::string code = csharp::withHelpersIncluded(prepared.code); // the learner's model may have been C#
    io::writeFileAtomically(
        folder / prepared.title,
        experiment.withItsFiles ? experiment.withItsFiles(code, prepared.plan.recipe.settings, &folder) : code);
}

} // namespace td
