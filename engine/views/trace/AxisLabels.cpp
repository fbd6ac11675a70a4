#include "engine/views/trace/AxisLabels.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"

namespace td::trace {
namespace {

struct AxisLabelState : Counted {
    AxisLabels labels;
};

} // namespace

AxisLabels& axisLabelsOf(Workspace& workspace) {
    return workspace.interpreter().state<AxisLabelState>().labels;
}

std::vector<std::string> labelsOfAxes(Workspace& workspace, const std::string& name, std::size_t rank) {
    const AxisLabels& labels = axisLabelsOf(workspace);
    const auto found = labels.find(name);
    return found != labels.end() && found->second.size() == rank ? found->second : std::vector<std::string>(rank);
}

} // namespace td::trace
