#pragma once

#include <string>

namespace td {
class Workspace;
}

namespace td::forms {

// A statement, in the variable's own framework, that makes it again with exactly these values and this dtype.
// Throws if it has too many values to be of use as code.
std::string variableAsCode(const Workspace& workspace, const std::string& name);

} // namespace td::forms
