#pragma once

#include "engine/session/Snapshots.h"

#include <string_view>

namespace td {
class Workspace;
}

// What lies inside tuples, lists and dicts, and the parts of ragged and sparse tensors. A member's name is an
// expression, such as "parts[0]" or "best.indices", which serves wherever a variable's name does.
namespace td::inspect {

bool hasMembers(const VariableSummary& variable);

std::vector<VariableSummary> membersOf(const Workspace& workspace, const std::string& name, std::size_t most);

// "parts" for "parts[0].values".
std::string_view rootOf(std::string_view name);

struct Member {
    VariableSummary summary;
    int depth = 1;
};

// The members of the variable that `name` is or lies in. Those on the way to `name`, and it, are followed by theirs.
std::vector<Member> membersAround(const Workspace& workspace, const std::string& name);

} // namespace td::inspect
