#include "app/cli/WorkspaceFiles.h"

#include "app/cli/Terminal.h"
#include "engine/base/TextPieces.h"
#include "engine/io/table/Codes.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Annotations.h"
#include "engine/session/Failures.h"
#include "engine/session/History.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/LooseTensors.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "engine/session/files/Import.h"
#include "engine/session/runs/RunLog.h"

#include <algorithm>
#include <cctype>

namespace td::cli {

bool endsAsWorkspace(const std::string& path) {
    return std::ranges::equal(FilePath(path).extension().string(), std::string_view(".tdw"), {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

io::FileContents readWorkspaceTensors(const std::string& path) {
    Workspace workspace;
    openWorkspace(workspace, path);
    LooseTensors loose = looseTensorsOf(workspace);
    io::FileContents contents{io::FileFormat::Workspace, std::move(loose.tensors)};
    if (!loose.otherVariables.empty()) {
        contents.notices.push_back(
            Text("left out, since they hold no dense tensor of numbers: {}.", joined(loose.otherVariables, ", ")));
    }
    return contents;
}

io::EarlierCodes readWorkspaceCodes(const std::string& path) {
    Workspace workspace;
    openWorkspace(workspace, path);
    return workspace.annotations().importedCodes;
}

Text writeAsWorkspace(const std::string& path, const io::FileContents& contents) {
    Workspace workspace;
    std::vector<std::string> taken;
    for (const auto& [name, value] : workspace.interpreter().globals()) {
        taken.push_back(name);
    }
    std::vector<std::string> renamed;
    io::NamedTensors variables = contents.tensors;
    for (io::NamedTensor& variable : variables) {
        if (const std::string& name = taken.emplace_back(files::suggestedName(variable.name, taken));
            name != variable.name) {
            renamed.push_back(std::exchange(variable.name, name) + " -> " + name);
        }
        if (contents.layout) {
            workspace.annotations().describeColumns(variable.name, *contents.layout);
        }
    }
    if (contents.layout) {
        workspace.annotations().rememberCodes(io::codesOf(*contents.layout, contents.tensors.at(0).name));
    }
    addAsVariables(workspace, variables);
    writeWorkspace(path, packWorkspace(workspace));
    return renamed.empty() ? Text() : Text("renamed, to suit a variable: {}.", joined(renamed, ", "));
}

void copyWorkspace(const FileOptions& options) {
    Workspace workspace;
    openWorkspace(workspace, options.input);
    writeWorkspace(options.output, packWorkspace(workspace));
}

void showWorkspace(const std::string& path) {
    Workspace workspace;
    const OpenedWorkspace opened = openWorkspace(workspace, path);
    const std::vector<VariableSummary> variables = workspace.variables();
    fmt::print("A workspace with {}, {} of history and {}\n", counted(variables.size(), "variable"),
               counted(workspace.history().entries().size(), "statement"),
               counted(workspace.runs().records().size(), "run"));
    if (!opened.leftOut.empty()) {
        fmt::print("Not in the file: {}\n", joined(opened.leftOut, ", "));
    }
    constexpr std::size_t longestShown = 4000;
    for (const VariableSummary& variable : variables) {
        const std::string kind =
            variable.isTensor() ? describe(Shape(variable.shape)) + ", " + variable.dtype : variable.typeName;
        std::string printed;
        const std::optional<Error> failure = failureOf([&] { printed = workspace.printed(variable.name); });
        fmt::print("{}: {}\n{}\n", variable.name, kind, failure ? failure->what() : shortened(printed, longestShown));
    }
}

} // namespace td::cli
