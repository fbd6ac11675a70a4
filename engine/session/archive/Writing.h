#pragma once

#include "engine/session/archive/WorkspaceFile.h"
#include "engine/tensor/Tensor.h"

// Where the parts of a packed workspace go on the disk.
namespace td::archive {

std::string arrayFileName(std::size_t position);

// A blob lies beside its autosave, and is never changed once it has its name.
FilePath blobPath(const FilePath& autosave, const std::string& name);
bool isBlobName(std::string_view name);

// The manifest and the arrays of `packed`, then `arrays` straight from their storages. It remains to commit it.
std::shared_ptr<io::ZipWriter> writeEntries(const FilePath& path, PackedWorkspace& packed, TensorList arrays);

} // namespace td::archive
