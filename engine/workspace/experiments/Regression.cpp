#include "engine/workspace/experiments/Catalogue.h"

namespace td {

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

} // namespace td
