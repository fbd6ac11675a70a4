#include "engine/forms/ResultSample.h"

#include "engine/base/MemoryCap.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/Members.h"
#include "engine/views/inspect/SpecialTensors.h"

namespace td::forms {
namespace {

ResultSample uncappedSample(const Workspace& workspace, const std::string& code, const std::string& name,
                            std::int64_t side) {
    ResultSample sample;
    workspace.tryOut(code, [&](script::Interpreter& interpreter) {
        VariableSummary& tensor = sample.tensor;
        tensor = workspace.variable(name);
        if (inspect::hasMembers(tensor) && !inspect::isSpecial(tensor)) {
            sample.memberCount = script::length(interpreter.run(name, "<view>"));
            for (const VariableSummary& first : inspect::membersOf(workspace, name, 1)) {
                tensor = first;
            }
        }
        if (tensor.isTensor() || inspect::isSpecial(tensor)) {
            const auto plane = inspect::Plane::ofLastAxes(static_cast<int>(tensor.shape.size()));
            sample.corner = inspect::readCells(workspace, tensor.name, plane, {0, side}, {0, side});
        }
    });
    return sample;
}

} // namespace

ResultSample sampleResult(const Workspace& workspace, const std::string& code, const std::string& name,
                          std::int64_t side) {
    memory::Cap cap(static_cast<std::size_t>(mostCellsTriedOut) * sizeOf(DType::Complex128));
    try {
        return uncappedSample(workspace, code, name, side);
    } catch (const Error&) {
        if (!cap.wasReached) {
            throw;
        }
        return {.isTooLarge = true};
    }
}

} // namespace td::forms
