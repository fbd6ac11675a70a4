#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace td {
class Workspace;
}

namespace td::trace {

// For each variable's name, one word for each axis: "batch", "height", "width", "channel", or "" for none.
// Labels say how to draw a variable and are no part of its value, so undo leaves them alone.
using AxisLabels = std::map<std::string, std::vector<std::string>>;

AxisLabels& axisLabelsOf(Workspace& workspace);

// One for each axis. All are empty if the variable was labelled at another rank.
std::vector<std::string> labelsOfAxes(Workspace& workspace, const std::string& name, std::size_t rank);

} // namespace td::trace
