#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/session/archive/WindowContents.h"

#include <cstdint>
#include <map>
#include <optional>

// The .tdw format, which docs/workspace-format.md describes.
namespace td {

class Workspace;
namespace io {
class ZipReader;
class ZipWriter;
} // namespace io

constexpr int workspaceFormatVersion = 2;

// A copy of all that a file will hold. It is plain data, so another thread can write it while the workspace goes on.
struct PackedWorkspace {
    std::string manifest;
    std::vector<std::string> arrays; // the bytes of each .npy file
    std::vector<Text> notes;         // one for each thing that could not be stored, or not whole
    // Only for an autosave: the large arrays beside it, by name. One that is already there has no bytes.
    std::optional<std::map<std::string, std::string>> blobs;
    // In place of the manifest and the arrays, if there was no room to copy them: the file, all but its name.
    std::shared_ptr<io::ZipWriter> written;
};

struct PackingOptions {
    // Where it will be written. If the memory allowance has no room for a copy, packing itself writes beside it.
    FilePath target;
    // An autosave keeps each large array in a file of its own beside the target, and only names a data set.
    bool isAutosave = false;
    std::string autosaveOf; // the file that was being edited
    WindowContents window;
};

// Runs none of the learner's code, and changes nothing. It may be called between the statements of running code.
PackedWorkspace packWorkspace(const Workspace& workspace, const PackingOptions& options = {});
// Replaces the file atomically. An autosave then removes the blobs that it no longer needs.
void writeWorkspace(const FilePath& path, PackedWorkspace packed);

// By its content. Throws for a file that cannot be read, and for a zip archive of no known kind.
bool isWorkspaceFile(const FilePath& path);

// Whether the code in a file may later run with the rights that the file claims for it.
enum class FileTrust : std::uint8_t { Restricted, AsStored };

struct OpenedWorkspace {
    std::vector<std::string> leftOut; // the names of what the file could not hold
    std::vector<Text> notes;
    std::string autosaveOf;
    WindowContents window;
    // What trusting it would let use files: the source of its functions and classes. Absent if there is no need.
    std::optional<std::vector<std::string>> untrustedCode;
};

// Replaces what the workspace holds, without running any code. A file that is damaged or of a newer format is an Error
// that names it, and leaves the workspace as it was.
OpenedWorkspace openWorkspace(Workspace& workspace, const io::ZipReader& file, FileTrust trust = FileTrust::Restricted);
OpenedWorkspace openWorkspace(Workspace& workspace, const FilePath& path, FileTrust trust = FileTrust::Restricted);

// From now on, the code that came with the opened file has the learner's own rights. A lesson's stays restricted.
void trustOpenedCode(Workspace& workspace);

} // namespace td
