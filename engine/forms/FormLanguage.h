#pragma once

#include "engine/session/Snapshots.h"

namespace td {
class Workspace;
}

// Forms write Python. C# is a way of showing that, which then runs in its place.
namespace td::forms {

struct ShownCode {
    std::string code;
    CodeLanguage language = CodeLanguage::Python;
    Text whyPython; // if C# was wanted
};

// Safe on any thread.
ShownCode inLanguage(const std::string& python, CodeLanguage wanted, const std::vector<VariableSummary>& variables);

// For a submission that is said to be C#, as all are while the learner has chosen that: a form's code is written as
// C#, and typed code is taken for Python if it plainly is that.
Submission inSettledLanguage(Submission submission, const Workspace& workspace);

} // namespace td::forms
