#include "engine/io/FileFormat.h"

#include "engine/io/Gzip.h"
#include "engine/io/Idx.h"
#include "engine/io/Npy.h"
#include "engine/io/Refusals.h"
#include "engine/io/Safetensors.h"
#include "engine/io/Zip.h"
#include "engine/io/pickle/TorchFile.h"
#include "engine/io/table/Decoding.h"
#include "engine/io/workbook/Workbook.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::size_t bytesToRecognise = 1 << 16;

FileFormat recogniseZip(const ZipReader& archive) {
    const auto holds = [&](std::string_view ending) {
        return std::any_of(archive.names().begin(), archive.names().end(),
                           [&](const std::string& name) { return name.ends_with(ending); });
    };
    if (archive.has(workspaceManifest)) {
        return FileFormat::Workspace;
    }
    if (pickle::isTorchZip(archive)) {
        return FileFormat::Torch;
    }
    if (holds(".pkl")) {
        throw pickledFile(archive.path());
    }
    if (isWorkbook(archive)) {
        return FileFormat::Table;
    }
    if (archive.has("xl/workbook.bin") || archive.has("content.xml")) {
        throw spreadsheetFile(archive.path());
    }
    if (!archive.names().empty() && !holds(".npy")) {
        throw damagedFile(archive.path(),
                          Text("it is a zip archive of other files than arrays, such as {}.", archive.names().front()))
            .withHint(Text("Unpack the archive with another program, and open the files in it."));
    }
    return FileFormat::Npz;
}

} // namespace

FileFormat recogniseBytes(std::string_view bytes, const FilePath& path) {
    if (isZip(bytes)) {
        return recogniseZip(ZipReader(bytes, path));
    }
    if (isNpy(bytes)) {
        return FileFormat::Npy;
    }
    if (isSafetensors(bytes)) {
        return FileFormat::Safetensors;
    }
    if (pickle::isEarlyTorchFile(bytes)) {
        return FileFormat::Torch;
    }
    if (isIdx(bytes)) {
        return FileFormat::Idx;
    }
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) {
        return FileFormat::Picture;
    }
    refuseForeignFile(bytes, path);
    if (!looksLikeText(bytes.substr(0, bytesToRecognise))) {
        throw damagedFile(path, Text("it is in no format that TensorDesk knows."))
            .withHint(Text("Save the data as .npy, .npz, safetensors or CSV."));
    }
    return FileFormat::Table;
}

FileFormat recogniseFile(const FilePath& path) {
    const std::string start = readFileStart(path, bytesToRecognise);
    if (isGzip(start)) {
        return recogniseBytes(readUnpacked(path), path);
    }
    return isZip(start) ? recogniseZip(ZipReader(path)) : recogniseBytes(start, path);
}

} // namespace td::io
