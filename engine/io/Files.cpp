#include "engine/io/Files.h"

#include "engine/base/Platform.h"

#include <atomic>
#include <cerrno>
#include <fstream>
#include <utility>

namespace td::io {
namespace {

std::string osErrorClass(int code) {
    switch (code) {
    case ENOENT: return "FileNotFoundError";
    case EACCES:
    case EPERM: return "PermissionError";
    case EISDIR: return "IsADirectoryError";
    default: return "OSError";
    }
}

Error cannotRead(const FilePath& path, int code) {
    return {osErrorClass(code), Text("cannot read {}: {}.", path.string(), std::generic_category().message(code))};
}

Error cannotWrite(const FilePath& path, int code) {
    return Error(osErrorClass(code), Text("cannot write {}: {}.", path.string(), std::generic_category().message(code)))
        .withHint(Text("Choose a folder that exists, has room, and that you may write to."));
}

} // namespace

std::uint64_t fileSize(const FilePath& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        throw cannotRead(path, failure.value());
    }
    return size;
}

std::string readFile(const FilePath& path) {
    return readFileStart(path, std::string::npos);
}

std::string readFileStart(const FilePath& path, std::size_t count, std::uint64_t offset) {
    const std::uint64_t size = fileSize(path);
    count = std::min<std::uint64_t>(count, size - std::min(offset, size));
    requireRoomToRead(path, static_cast<double>(count));
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw cannotRead(path, errno);
    }
    std::string bytes(count, '\0');
    if (!file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), static_cast<std::streamsize>(count))) {
        throw cannotRead(path, EIO);
    }
    return bytes;
}

AtomicFile::AtomicFile(const FilePath& target) : shownName_(target) {
    // Write through a link, and never replace a folder, a device or a read-only file.
    std::error_code failure;
    target_ = resolved(target, failure);
    if (failure) {
        throw cannotWrite(target, failure.value());
    }
    const auto existing = std::filesystem::status(target_, failure);
    if (exists(existing) && (!is_regular_file(existing) || !platform::canOverwrite(target_))) {
        throw cannotWrite(target, is_directory(existing) ? EISDIR : EACCES);
    }
    static std::atomic<unsigned> filesStarted = 0;
    temporary_ =
        target_.parent_path() / fmt::format(".tensordesk-{}-{}.part", platform::processNumber(), ++filesStarted);
    descriptor_ = platform::createNewFile(temporary_);
    if (descriptor_ < 0) {
        throw cannotWrite(target, errno);
    }
    if (exists(existing)) {
        std::filesystem::permissions(temporary_, existing.permissions(), failure);
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        platform::closeFile(descriptor_);
    }
    if (std::error_code ignored; !temporary_.empty()) {
        std::filesystem::remove(temporary_, ignored);
    }
}

void AtomicFile::write(std::string_view bytes) {
    if (!platform::writeAll(descriptor_, bytes)) {
        throw cannotWrite(shownName_, errno);
    }
}

void AtomicFile::seek(std::uint64_t offset) {
    if (!platform::seekTo(descriptor_, offset)) {
        throw cannotWrite(shownName_, errno);
    }
}

void AtomicFile::commit() {
    if (!platform::writeToDisk(descriptor_)) {
        throw cannotWrite(shownName_, errno);
    }
    platform::closeFile(std::exchange(descriptor_, -1));
    if (!platform::moveOver(temporary_, target_)) {
        throw cannotWrite(shownName_, errno);
    }
    temporary_.clear();
}

void writeFileAtomically(const FilePath& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void createFolder(const FilePath& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw cannotWrite(folder, failure.value());
    }
}

} // namespace td::io
