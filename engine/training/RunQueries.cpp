#include "engine/training/RunQueries.h"

#include "engine/autograd/Mode.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"
#include "engine/session/runs/RunObjects.h"
#include "engine/training/experiments/Experiment.h"

#include <cstring>

namespace td {

script::Value objectInRole(const Workspace& workspace, const Experiment& experiment, VariableRole role) {
    script::Value object;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        object = interpreter.state<RunObjects>().find(interpreter, experiment.name, experiment.variableFor(role));
    });
    return object.isAbsent() ? script::Value() : object;
}

Tensor tensorInRole(const Workspace& workspace, const Experiment& experiment, VariableRole role) {
    const script::Value object = objectInRole(workspace, experiment, role);
    const auto* holder = object.as<dialects::TensorValue>();
    if (!holder) {
        throw Error("ValueError", Text("the workspace holds no run of this experiment."));
    }
    return holder->tensor();
}

std::vector<double> numbersOf(const Workspace& workspace, const std::string& name) {
    return ops::toDoubles(workspace.tensor(name));
}

std::vector<DigitPixels> digitsOf(const Workspace& workspace, const Experiment& experiment, VariableRole role,
                                  const std::vector<std::int64_t>& rows) {
    const Tensor images = tensorInRole(workspace, experiment, role);
    const autograd::Unrecorded guard;
    std::vector<DigitPixels> digits;
    for (const std::int64_t row : rows) {
        const Tensor image = ops::reshape(ops::select(images, 0, row), {digitSide, digitSide});
        const Tensor bytes = ops::onHost(ops::cast(image, DType::UInt8));
        std::memcpy(digits.emplace_back().data(), bytes.data(), sizeof(DigitPixels));
    }
    return digits;
}

} // namespace td
