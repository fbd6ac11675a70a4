#pragma once

#include "engine/base/FilePath.h"

#include <cstdint>
#include <string_view>

namespace td::io {

enum class FileFormat : std::uint8_t {
    Npy,
    Npz,
    Safetensors,
    Torch, // as torch.save writes it
    Idx,
    Table,     // any text, so a script too, or a workbook
    Picture,   // PNG or JPEG
    Workspace, // a zip that holds `workspaceManifest`
};

inline constexpr const char* workspaceManifest = "workspace.json";

// What a file is, by its content alone and under any gzip. One that TensorDesk cannot read, such as a web page or a
// pickle, is an Error that says what it is and what to do.
FileFormat recogniseFile(const FilePath& path);
// The same for all of a file's unpacked bytes. `path` is for errors.
FileFormat recogniseBytes(std::string_view bytes, const FilePath& path);

} // namespace td::io
