#include "engine/session/archive/Writing.h"

#include "engine/io/FileFormat.h"
#include "engine/io/Files.h"
#include "engine/io/Npz.h"
#include "engine/io/Zip.h"

namespace td {
namespace archive {
namespace {

using Blobs = std::map<std::string, std::string>;

void writeBlobs(const FilePath& autosave, Blobs& blobs) {
    for (auto& [name, bytes] : blobs) {
        if (bytes.empty()) {
            io::fileSize(blobPath(autosave, name)); // throws if it has gone, before the older autosave is replaced
        } else {
            io::writeFileAtomically(blobPath(autosave, name), std::exchange(bytes, {}));
        }
    }
}

// Also the halves of files that a kill has left.
void removeStaleBlobs(const FilePath& autosave, const Blobs& needed) {
    std::error_code failure;
    for (std::filesystem::directory_iterator each(autosave.parent_path(), failure), end; !failure && each != end;
         each.increment(failure)) {
        const std::string name = FilePath(each->path()).filename().string();
        if ((isBlobName(name) && !needed.contains(name)) ||
            (name.starts_with(".tensordesk-") && name.ends_with(".part"))) {
            std::error_code ignored;
            std::filesystem::remove(each->path(), ignored);
        }
    }
}

} // namespace

std::string arrayFileName(std::size_t position) {
    return "arrays/" + std::to_string(position) + ".npy";
}

FilePath blobPath(const FilePath& autosave, const std::string& name) {
    return autosave.parent_path() / name;
}

bool isBlobName(std::string_view name) {
    return name.ends_with(".npy") && name.find('-') != std::string_view::npos &&
           name.find_first_not_of("0123456789abcdef-") == name.size() - 4;
}

std::shared_ptr<io::ZipWriter> writeEntries(const FilePath& path, PackedWorkspace& packed, TensorList arrays) {
    auto file = std::make_shared<io::ZipWriter>(path);
    file->add(io::workspaceManifest, std::move(packed.manifest), io::ZipWriter::Packing::Deflated);
    std::size_t position = 0;
    for (std::string& bytes : packed.arrays) {
        file->add(arrayFileName(position++), std::move(bytes));
    }
    for (const Tensor& array : arrays) {
        io::addNpyEntry(*file, arrayFileName(position++), array, io::ZipWriter::Packing::Stored);
    }
    file->finish();
    return file;
}

} // namespace archive

void writeWorkspace(const FilePath& path, PackedWorkspace packed) {
    if (packed.blobs) {
        archive::writeBlobs(path, *packed.blobs);
    }
    (packed.written ? packed.written : archive::writeEntries(path, packed, {}))->commit();
    if (packed.blobs) {
        archive::removeStaleBlobs(path, *packed.blobs);
    }
}

} // namespace td
