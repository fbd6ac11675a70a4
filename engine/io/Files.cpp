#include "engine/io/Files.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <fstream>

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

Error cannotRead(const std::filesystem::path& path, int code) {
    return {osErrorClass(code), Text("cannot read {}: {}.", path.string(), std::generic_category().message(code))};
}

Error cannotWrite(const std::filesystem::path& path, int code) {
    return Error(osErrorClass(code), Text("cannot write {}: {}.", path.string(), std::generic_category().message(code)))
        .withHint(Text("Choose a folder that exists, has room, and that you may write to."));
}

} // namespace

std::uint64_t fileSize(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        throw cannotRead(path, failure.value());
    }
    return size;
}

std::string readFile(const std::filesystem::path& path) {
    return readFileStart(path, std::string::npos);
}

std::string readFileStart(const std::filesystem::path& path, std::size_t count, std::uint64_t offset) {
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

AtomicFile::AtomicFile(const std::filesystem::path& target) : shownName_(target) {
    // Write through a link, and never replace a folder, a device or a read-only file.
    std::error_code failure;
    target_ = std::filesystem::weakly_canonical(target, failure);
    if (failure) {
        throw cannotWrite(target, failure.value());
    }
    const auto existing = std::filesystem::status(target_, failure);
    if (exists(existing) && (!is_regular_file(existing) || access(target_.c_str(), W_OK) != 0)) {
        throw cannotWrite(target, is_directory(existing) ? EISDIR : EACCES);
    }
    static std::atomic<unsigned> filesStarted = 0;
    temporary_ = target_.parent_path() / fmt::format(".tensordesk-{}-{}.part", getpid(), ++filesStarted);
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        throw cannotWrite(target, errno);
    }
    if (exists(existing)) {
        std::filesystem::permissions(temporary_, existing.permissions(), failure);
    }
}

AtomicFile::~AtomicFile() {
    close(descriptor_);
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            throw cannotWrite(shownName_, errno);
        }
    }
}

void AtomicFile::seek(std::uint64_t offset) {
    if (lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) {
        throw cannotWrite(shownName_, errno);
    }
}

void AtomicFile::commit() {
    if (fsync(descriptor_) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) {
        throw cannotWrite(shownName_, errno);
    }
    temporary_.clear();
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void createFolder(const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw cannotWrite(folder, failure.value());
    }
}

} // namespace td::io
