#include "engine/workspace/experiments/Catalogue.h"

namespace td {
namespace {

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

} // namespace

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

} // namespace td
