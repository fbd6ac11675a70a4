#include "engine/training/digits/DataBrowsing.h"
#include "engine/training/digits/NeighbourQueries.h"
#include "engine/training/experiments/Catalogue.h"

#include <algorithm>

namespace td {
namespace {

RunPlan planNearestNeighbour(const ExperimentSettings& settings, const DataSummary& data) {
    const std::int64_t known =
        std::min(wholeSetting(settings, "train"), data.trainCount - usualHoldOut(data.trainCount));
    if (wholeSetting(settings, "k") > known) {
        throw Error("ValueError", Text("k cannot be more than the {} known images.", known)).withOperation("k");
    }
    const std::int64_t tested = std::min(wholeSetting(settings, "test"), data.testCount);
    return {{{"accuracy", {"i", "nearest", "predicted", "actual"}}}, 1, tested, false};
}

} // namespace

Experiment nearestNeighbourExperiment() {
    Experiment experiment{"nearest-neighbour",
                          Text("Digits: nearest neighbour"),
                          Text("Reads each digit by finding the known images that differ from it least."),
                          true,
                          {{"train", Text("Known images"), ParameterKind::Integer, "5000", 1, mostImages},
                           {"test", Text("Tested images"), ParameterKind::Integer, "200", 1, mostImages},
                           {"k", Text("Neighbours (k)"), ParameterKind::Integer, "1", 1, mostNeighbours},
                           {"distance",
                            Text("Distance"),
                            ParameterKind::Choice,
                            "l1",
                            0,
                            0,
                            {{"l1", Text("L1: sum of differences")}, {"l2", Text("L2: straight line")}}}},
                          planNearestNeighbour};
    experiment.variables = {{VariableRole::TestImages, "asked"},        {VariableRole::TestLabels, "asked_labels"},
                            {VariableRole::Predictions, "predictions"}, {VariableRole::NearestRows, "matches"},
                            {VariableRole::KnownImages, "known"},       {VariableRole::KnownLabels, "known_labels"},
                            {VariableRole::NeighbourCount, "k"},        {VariableRole::DistanceName, "distance"}};
    return experiment;
}

} // namespace td
