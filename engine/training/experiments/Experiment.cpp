#include "engine/training/experiments/Experiment.h"

#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "engine/session/DataSource.h"
#include "engine/session/TextPieces.h"
#include "engine/session/Workspace.h"

#include <algorithm>
#include <charconv>
#include <cmath>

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

void requireInDialect(const ExperimentParameter& parameter, const std::string& value, Dialect dialect) {
    const auto choice = std::ranges::find(parameter.choices, value, &ParameterChoice::value);
    if (choice != parameter.choices.end() && choice->isTorchOnly && dialect != Dialect::Torch) {
        throw badSetting(parameter.key, Text("{} is written only for PyTorch.", value))
            .withHint(Text("Switch to PyTorch, or choose another."));
    }
}

void writeSetting(std::string& script, const ExperimentParameter& parameter, const std::string& value) {
    const std::string lead = '\n' + parameter.key + " = ";
    const std::size_t line = script.find(lead);
    if (line == std::string::npos) {
        throw Error("ValueError", Text("the experiment's script has no line that sets {}.", parameter.key))
            .withHint("Install TensorDesk again.");
    }
    const std::size_t begin = line + lead.size();
    script.replace(begin, script.find('\n', begin) - begin, settingAsCode(parameter, value));
}

// TensorFlow chooses a device for a block, not for each tensor. The block is all that follows the settings.
std::string placedOnGpu(const std::string& script, const ExperimentParameter& lastSetting) {
    const std::size_t body = script.find("\n\n", script.find('\n' + lastSetting.key + " = ")) + 1;
    std::string placed = script.substr(0, body) + "\nwith tf.device(\"/GPU:0\"):";
    for (std::size_t at = body; at < script.size(); ++at) {
        const bool startsALine = script[at - 1] == '\n' && script[at] != '\n';
        placed.append(startsALine ? 4 : 0, ' ').push_back(script[at]);
    }
    return placed;
}

} // namespace

std::string checkedSetting(const ExperimentParameter& parameter, std::string_view typed) {
    switch (parameter.kind) {
    case ExperimentParameter::Kind::Choice: return checkedChoice(parameter, trimmed(typed));
    case ExperimentParameter::Kind::Numbers: return checkedNumbers(parameter, typed);
    default: return checkedNumber(parameter, trimmed(typed));
    }
}

std::string settingAsCode(const ExperimentParameter& parameter, const std::string& value) {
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
    std::string script =
        io::readFile(platform::resourceFolder() / "experiments" / (experiment.name + "." + keyOf(dialect) + ".py"));
    for (const ExperimentParameter& parameter : experiment.parameters) {
        requireInDialect(parameter, complete.at(parameter.key), dialect);
        writeSetting(script, parameter, complete.at(parameter.key));
    }
    if (dialect == Dialect::Torch) {
        writeSetting(script, deviceParameter(), complete.at("device"));
    } else if (complete.at("device") == "cuda") {
        script = placedOnGpu(script, experiment.parameters.back());
    }
    RunPlan plan = experiment.plan(complete, data);
    plan.recipe = {experiment.name, dialect, complete};
    return {std::move(script), Origin::Experiment, experiment.name + ".py", std::move(plan)};
}

void exportExperiment(const Experiment& experiment, const Submission& prepared, Workspace& workspace,
                      const std::filesystem::path& folder) {
    io::createFolder(folder);
    if (experiment.usesDigits) {
        exportDigitArrays(workspace.data(), folder);
    }
    io::writeFileAtomically(folder / prepared.title, prepared.code);
}

} // namespace td
