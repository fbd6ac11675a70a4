#pragma once

#include "engine/session/Snapshots.h"
#include "engine/tensor/DType.h"

#include <string_view>

// The statements behind the Workspace's menu, each in the variable's own dialect. What is trainable stays so, if its
// dtype allows.
namespace td::forms {

// Throws a ValueError if `typed` is no name, or is another variable's.
std::string writeRenameCode(const std::string& name, std::string_view typed,
                            const std::vector<VariableSummary>& variables);

// The copy shares no memory that can change.
std::string writeDuplicateCode(const VariableSummary& variable, const std::vector<VariableSummary>& variables);

bool canCast(const VariableSummary& variable, DType dtype);
// It replaces a variable. A member of a tuple or list goes into a new one.
std::string writeCastCode(const VariableSummary& tensor, DType dtype, const std::vector<VariableSummary>& variables);

} // namespace td::forms
