#pragma once

#include "engine/script/host/Interpreter.h"
#include "engine/session/Snapshots.h"
#include "engine/session/archive/Packer.h"
#include "engine/session/archive/Unpacker.h"

// The parts of a manifest besides the variables. Each pair writes and reads its own keys.
namespace td::archive {

std::string_view wordOf(Origin origin);
// A file's word for itself counts only with FileTrust::AsStored, or where it lowers the code's rights.
Origin originCalled(std::string_view word, FileTrust trust);

// `isTrusted`: the learner has trusted the code of the file that was opened.
void packHistory(const Workspace& workspace, Json& manifest, bool isTrusted);
void unpackHistory(const Json& manifest, Workspace& workspace, FileTrust trust);

void packRuns(const Workspace& workspace, Json& manifest, Packer& packer);
void unpackRuns(const Json& manifest, Workspace& workspace, Unpacker& unpacker);
void packRunObjects(script::Interpreter& interpreter, Json& manifest, Packer& packer);
void unpackRunObjects(const Json& manifest, script::Interpreter& interpreter, Unpacker& unpacker);

void packWindow(const WindowContents& window, Json& manifest, Packer& packer);
WindowContents unpackWindow(const Json& manifest, Unpacker& unpacker);

// The frameworks' defaults, switches and print options, and the choice of data set. Returns what the learner should
// know.
void packSettings(const Workspace& workspace, Json& manifest);
std::vector<Text> unpackSettings(const Json& manifest, Workspace& workspace, FileTrust trust);

// The rest is about the current interpreter.

// The learner's own modules, also those that no variable holds.
void packImports(Json& manifest, Packer& packer);
void unpackImports(const Json& manifest, Unpacker& unpacker);
// Lets the learner's own `import` find them, unless it has already found a file of that name.
void adoptTrustedModules(script::Interpreter& interpreter);
// What scripts have assigned in TensorDesk's own modules and classes. Unpacking it comes last, and fills all values.
void packLibraryChanges(Json& manifest, Packer& packer);
void unpackLibraryChanges(const Json& manifest, Unpacker& unpacker);
// Comes before all unpacking, so that the library's code cannot meet anything from the file.
void loadNamedLibraries(const Json& manifest);

void packRandomState(Json& manifest);
void unpackRandomState(const Json& manifest);

} // namespace td::archive
