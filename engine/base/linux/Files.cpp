#include "engine/base/Platform.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace td {

FilePath::FilePath(std::string_view text) : path(text) {}

std::string FilePath::string() const {
    return native();
}

std::string FilePath::drive() const {
    return {};
}

FilePath absolute(const FilePath& file) {
    std::error_code failure;
    const FilePath whole = std::filesystem::absolute(file, failure);
    return failure ? file : whole;
}

FilePath resolved(const FilePath& file, std::error_code& failure) {
    return std::filesystem::weakly_canonical(absolute(file), failure);
}

namespace platform {

bool canWriteIn(const FilePath& folder) {
    std::error_code ignored;
    if (!exists(folder, ignored) && folder.has_relative_path()) {
        return canWriteIn(folder.parent_path());
    }
    return is_directory(folder, ignored) && access(folder.c_str(), W_OK | X_OK) == 0;
}

bool canOverwrite(const FilePath& file) {
    return access(file.c_str(), W_OK) == 0;
}

bool isLink(const FilePath& file) {
    std::error_code ignored;
    return is_symlink(file, ignored);
}

bool namesDevice(const FilePath& /*file*/) {
    return false;
}

int createNewFile(const FilePath& file) {
    return open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool seekTo(int descriptor, std::uint64_t offset) {
    return lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

bool writeToDisk(int descriptor) {
    return fsync(descriptor) == 0;
}

void closeFile(int descriptor) {
    close(descriptor);
}

bool moveOver(const FilePath& closedFile, const FilePath& target) {
    return std::rename(closedFile.c_str(), target.c_str()) == 0;
}

} // namespace platform
} // namespace td
