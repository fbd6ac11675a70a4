#include "engine/workspace/experiments/Catalogue.h"

#include <algorithm>

namespace td {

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

} // namespace td
