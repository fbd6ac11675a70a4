#pragma once

#include "engine/forms/operations/OperationForms.h"
#include "engine/tensor/Device.h"

#include <map>

namespace td {
class Workspace;
}

// From what is typed into an operation's form to its statement.
namespace td::forms {

struct OperationOrder {
    // What the field of Spelling::subject starts from: the selected variable, whatever it holds, or a typed operand.
    std::string subject;
    std::map<std::string, std::string> typed; // a field that is missing takes a value that suits the subject
    std::string resultName;
    Dialect dialect = Dialect::Torch; // the operands' own dialect overrules it
    Device device;                    // for an operation without operands
};

struct OperationDraft {
    Dialect dialect = Dialect::Torch;
    std::map<std::string, std::string> texts; // of every field
    std::vector<std::string> operands;        // what a tensor's field offers
    std::string code;
    std::string resultName;       // for an operation in place, its subject
    bool isSlow = false;          // too slow to try out at each keystroke
    std::optional<Error> problem; // why there is no code; its `operation` names the field at fault, or is "result"
};

// Changes nothing in the workspace, and does not try the code.
OperationDraft draftOperation(const Workspace& workspace, const OperationForm& form, const OperationOrder& order);

} // namespace td::forms
