#pragma once

#include "engine/base/Text.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// The .tdw format, which docs/workspace-format.md describes.
namespace td {

class Workspace;
namespace io {
class ZipReader;
}

constexpr int workspaceFormatVersion = 1;

// A copy of all that a file will hold. It is plain data, so another thread can write it while the workspace goes on.
struct PackedWorkspace {
    std::string manifest;
    std::vector<std::string> arrays; // the bytes of each .npy file
    std::vector<Text> notes;         // one for each thing that could not be stored, or not whole
};

struct PackingOptions {
    std::size_t largestArrayBytes = SIZE_MAX; // a variable with a larger one is left out
    std::string autosaveOf;                   // the file that this is an autosave of
};

// Runs none of the learner's code, and changes nothing. It may be called between the statements of running code.
PackedWorkspace packWorkspace(Workspace& workspace, const PackingOptions& options = {});
// Replaces the file atomically.
void writeWorkspace(const std::filesystem::path& path, PackedWorkspace packed);

// By its content. Throws for a file that cannot be read, and for a zip archive of no known kind.
bool isWorkspaceFile(const std::filesystem::path& path);

// Whether the statements in a file may later run with the rights that the file claims for them.
enum class HistoryTrust : std::uint8_t { Restricted, AsStored };

struct OpenedWorkspace {
    std::vector<std::string> leftOut; // the names of what the file could not hold
    std::vector<Text> notes;
    std::string autosaveOf;
};

// Replaces what the workspace holds, without running any code. A file that is damaged or of a newer format is an Error
// that names it, and leaves the workspace as it was.
OpenedWorkspace openWorkspace(Workspace& workspace, const io::ZipReader& file,
                              HistoryTrust trust = HistoryTrust::Restricted);
OpenedWorkspace openWorkspace(Workspace& workspace, const std::filesystem::path& path,
                              HistoryTrust trust = HistoryTrust::Restricted);

} // namespace td
