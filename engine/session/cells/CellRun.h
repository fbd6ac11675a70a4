#pragma once

#include "engine/base/FilePath.h"
#include "engine/script/host/Program.h"
#include "engine/session/cells/Magics.h"

namespace td {

class Session;
class WorkspaceListener;
namespace script {
class Interpreter;
}

// One cell of a notebook, parsed and ready to run.
class CellRun {
public:
    // Tells the listener what will be passed over. Throws a SyntaxError.
    CellRun(Session& session, WorkspaceListener& listener, const std::string& source, const std::string& title);

    // Its source is the cell as plain Python.
    script::Program& program() const { return *program_; }

    // The cell as a script, with the import that IPython makes needless.
    std::string asScript() const { return missingImport_ + program_->source(); }

    // Relative paths start at `folder`, unless that is empty. Returns the last statement's value as it is to be shown,
    // which is empty for None and after a semicolon.
    std::string run(const FilePath& folder);

private:
    script::Value runStatements(std::size_t first, std::size_t last);
    void timeRepeatedly(const CellCode::Timing& timing);

    Session& session_;
    CellCode code_;
    Ref<script::Program> program_;
    std::string missingImport_;
};

// Makes relative paths start at `folder`, unless that is empty.
void startPathsAt(script::Interpreter& interpreter, const FilePath& folder);

// False for None, and for what a drawing function or a seeding only happens to return.
bool isWorthShowing(const script::Value& value);

} // namespace td
