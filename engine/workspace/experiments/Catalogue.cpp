#include "engine/workspace/experiments/Experiment.h"

#include <algorithm>

namespace td {
namespace {

using ParameterKind = ExperimentParameter::Kind;

constexpr double mostImages = 1'000'000;
// Every step is a point that the window keeps.
constexpr std::int64_t mostRunSteps = 10'000'000;

std::int64_t wholeSetting(const ExperimentSettings& settings, const char* key) {
    return std::stoll(settings.at(key));
}

ExperimentParameter seedParameter() {
    return {"seed", "Seed", ParameterKind::Integer, "0", 0, 4'294'967'295};
}

ExperimentParameter rateParameter(const char* defaultValue) {
    return {"rate", "Learning rate", ParameterKind::Number, defaultValue, 0, 1e30};
}

Experiment regressionExperiment() {
    return {"regression",
            "Linear regression",
            "Fits a line to noisy points by gradient descent.",
            false,
            {{"points", "Points", ParameterKind::Integer, "10", 1, 100'000},
             rateParameter("0.01"),
             {"steps", "Steps", ParameterKind::Integer, "1000", 0, mostRunSteps},
             seedParameter()},
            [](const ExperimentSettings& settings, const DataSummary&) {
                return RunPlan{{{"loss", {"w", "b"}}}, 0, wholeSetting(settings, "steps"), true};
            }};
}

Experiment nearestNeighbourExperiment() {
    return {"nearest-neighbour",
            "Digits: nearest neighbour",
            "Reads each digit by finding the known image that differs from it least.",
            true,
            {{"train", "Known images", ParameterKind::Integer, "5000", 1, mostImages},
             {"test", "Tested images", ParameterKind::Integer, "200", 1, mostImages}},
            [](const ExperimentSettings& settings, const DataSummary& data) {
                const std::int64_t tested = std::min(wholeSetting(settings, "test"), data.testCount);
                return RunPlan{{{"accuracy", {"i", "nearest", "predicted", "actual"}}}, 1, tested, false};
            }};
}

RunPlan planDigitsNetwork(const ExperimentSettings& settings, const DataSummary& data) {
    const std::int64_t batch = wholeSetting(settings, "batch");
    const std::int64_t steps = (data.trainCount + batch - 1) / batch * wholeSetting(settings, "epochs");
    if (steps > mostRunSteps) {
        throw Error("ValueError", Text("that makes {} steps, and a run may have {}.", steps, mostRunSteps))
            .withHint("Choose fewer epochs or a larger batch.")
            .withOperation("epochs");
    }
    return {{{"loss", {}}, {"accuracy", {}}}, 1, steps, true};
}

Experiment digitsNetworkExperiment() {
    return {
        "digits-network",
        "Digits: neural network",
        "Trains a network to read digits, and tests it on images that it has never seen.",
        true,
        {{"model", "Model", ParameterKind::Choice, "mlp", 0, 0, {{"linear", "Linear"}, {"mlp", "One hidden layer"}}},
         {"hidden", "Hidden units", ParameterKind::Integer, "128", 1, 4096, {}, {{"model", "mlp"}}},
         rateParameter("0.001"),
         {"batch", "Batch size", ParameterKind::Integer, "64", 1, mostImages},
         {"epochs", "Epochs", ParameterKind::Integer, "5", 1, 10'000},
         seedParameter()},
        planDigitsNetwork};
}

} // namespace

const std::vector<Experiment>& experiments() {
    static const std::vector<Experiment> all{regressionExperiment(), nearestNeighbourExperiment(),
                                             digitsNetworkExperiment()};
    return all;
}

const Experiment& findExperiment(std::string_view name) {
    std::string names;
    for (const Experiment& experiment : experiments()) {
        if (experiment.name == name) {
            return experiment;
        }
        names += (names.empty() ? "" : ", ") + experiment.name;
    }
    throw Error("ValueError", Text("there is no experiment called '{}'.", name))
        .withHint(Text("Choose from {}.", names));
}

} // namespace td
