#include "engine/session/CSharpExport.h"

#include "engine/base/Stop.h"
#include "engine/csharp/writing/Joining.h"
#include "engine/io/Files.h"
#include "engine/session/DataSource.h"
#include "engine/session/History.h"
#include "engine/session/Prelude.h"
#include "engine/session/Workspace.h"
#include "engine/session/files/ImportedFiles.h"

namespace td {

std::string historyAsCSharp(const Workspace& workspace) {
    csharp::JoinedProgram program;
    program.addCSharp(fmt::format("torch.manual_seed({});", workspace.prelude().seed()));
    std::string python; // of neighbours, so that a function is seen together with its first call
    for (const History::Entry& entry : workspace.history().entries()) {
        throwIfStopped();
        const bool isCSharp = !entry.csharp.empty();
        const bool hasFailed = isCSharp && entry.code.starts_with("try:") && !entry.csharp.starts_with("try");
        if (!isCSharp && !entry.wasStopped && entry.origin != Origin::Experiment) {
            python += entry.code + '\n';
            continue;
        }
        program.addPython(std::exchange(python, {}), false);
        if (entry.wasStopped || hasFailed) {
            program.leaveOut("It ended part-way in TensorDesk.", isCSharp ? entry.csharp : entry.code);
        } else {
            isCSharp ? program.addCSharp(entry.csharp) : program.addPython(entry.code, true);
        }
    }
    program.addPython(python, false);
    return program.text("The history of a TensorDesk workspace.");
}

void exportCSharp(const Workspace& workspace, const std::string& program, const FilePath& path) {
    const FilePath folder = absolute(path).parent_path();
    const auto project = csharp::projectFiles(path.stem().string(), program);
    // The user has chosen only the program's own name.
    for (const auto& [name, content] : project) {
        std::error_code ignored;
        if (name != path.stem().string() + ".cs" && exists(folder / name, ignored) &&
            io::readFileStart(folder / name, content.size() + 1) != content) {
            throw Error("FileExistsError", Text("That folder already has another {}.", name))
                .withHint("Export to an empty folder.");
        }
    }
    if (program.find("mnist/") != std::string::npos) {
        exportDigitArrays(workspace.data(), folder);
    }
    for (const auto& [name, content] : project) {
        io::writeFileAtomically(folder / name, content);
    }
}

void exportHistoryAsCSharp(const Workspace& workspace, const FilePath& path) {
    exportCSharp(workspace, files::bringImportedFiles(historyAsCSharp(workspace), workspace.history(), path), path);
}

} // namespace td
