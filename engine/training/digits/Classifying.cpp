#include "engine/training/digits/Classifying.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"
#include "engine/training/experiments/Experiment.h"

namespace td {
namespace {

std::vector<std::int64_t> labelsInRole(const Workspace& workspace, const Experiment& experiment, VariableRole role) {
    const script::Value value = objectInRole(workspace, experiment, role);
    std::vector<std::int64_t> labels;
    if (value.isNone()) {
        return labels;
    }
    workspace.tryOut("", [&] {
        const auto* holder = value.as<dialects::TensorValue>();
        labels =
            ops::toIntegers(ops::cast(ops::onHost(holder ? holder->tensor() : numpy::toArray(value)), DType::Int64));
    });
    return labels;
}

} // namespace

Verdicts verdictsOf(const Workspace& workspace, const Experiment& experiment) {
    Verdicts verdicts{labelsInRole(workspace, experiment, VariableRole::TestLabels),
                      labelsInRole(workspace, experiment, VariableRole::Predictions)};
    std::size_t count = std::min(verdicts.actual.size(), verdicts.predicted.size());
    if (experiment.variables.contains(VariableRole::NearestRows)) {
        verdicts.nearest = labelsInRole(workspace, experiment, VariableRole::NearestRows);
        count = std::min(count, verdicts.nearest.size());
        verdicts.nearest.resize(count);
    }
    verdicts.actual.resize(count);
    verdicts.predicted.resize(count);
    const Tensor images = tensorInRole(workspace, experiment, VariableRole::TestImages);
    verdicts.imagesKey = {reinterpret_cast<std::uintptr_t>(&images.storage()), images.storage().version()};
    return verdicts;
}

std::vector<std::int64_t> confusionOf(const Verdicts& verdicts, int classes) {
    std::vector<std::int64_t> counts(static_cast<std::size_t>(classes) * classes);
    for (std::size_t i = 0; i < verdicts.actual.size(); ++i) {
        const auto [low, high] = std::minmax(verdicts.actual[i], verdicts.predicted[i]);
        if (low >= 0 && high < classes) {
            ++counts[verdicts.actual[i] * classes + verdicts.predicted[i]];
        }
    }
    return counts;
}

} // namespace td
