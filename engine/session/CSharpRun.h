#pragma once

#include "engine/csharp/Translation.h"
#include "engine/script/host/Program.h"
#include "engine/session/Snapshots.h"

namespace td {

class Session;
class Workspace;
namespace script {
class Interpreter;
}

// Whether the code is to run as C#: it is said to be, or it parses as C# and is not Python.
bool runsAsCSharp(script::Interpreter& interpreter, std::string_view code, CodeLanguage language);

// With the names and types that the interpreter has now. It changes nothing.
csharp::Translation translateIn(script::Interpreter& interpreter, std::string_view code, const std::string& title = "");
csharp::Translation translateIn(const Workspace& workspace, std::string_view code, const std::string& title = "");

// C# that is translated, parsed and ready to run. Its errors, traces and breakpoints refer to the C# text.
class CSharpRun {
public:
    // Throws what csharp::translate does.
    CSharpRun(Session& session, std::string_view code, Origin origin, const std::string& title);

    // Its source is the Python.
    script::Program& program() const { return *program_; }
    const std::shared_ptr<const csharp::Translation>& translation() const { return translation_; }

    // Runs all of it, and keeps what it has declared for later C#, in a hidden variable that undo and saving cover.
    void run();

private:
    Session& session_;
    std::shared_ptr<const csharp::Translation> translation_;
    Ref<script::Program> program_;
};

} // namespace td
