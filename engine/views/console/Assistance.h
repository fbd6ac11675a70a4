#pragma once

#include "engine/session/Snapshots.h"

#include <string>
#include <vector>

namespace td {
class Workspace;
}

// Help with code that is being typed. Both take the text before the cursor, follow only plain dotted names, and
// change nothing.
namespace td::console {

struct Completion {
    std::string typed;              // the beginning of the name
    std::vector<std::string> names; // sorted
};

Completion complete(const Workspace& workspace, const std::string& beforeCursor,
                    CodeLanguage language = CodeLanguage::Python);

struct CallHelp {
    std::string signature; // "zeros(*size, dtype=None)"; empty outside a call, or for an unknown function
    std::string help;
};

// About the innermost call whose bracket is open.
CallHelp helpWithCall(const Workspace& workspace, const std::string& beforeCursor,
                      CodeLanguage language = CodeLanguage::Python);

} // namespace td::console
