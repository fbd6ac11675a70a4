#include "engine/base/Platform.h"
#include "engine/base/windows/Wide.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

namespace td {
namespace {

// Where the system finds the file in the end. Empty if there is none.
std::string finalNameOf(const FilePath& file) {
    const HANDLE handle = CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return {};
    }
    const std::string name = platform::textFrom(
        [&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(handle, buffer, size, 0); });
    CloseHandle(handle);
    // Some RAM disks cannot tell.
    return name.starts_with(R"(\\?\UNC\)") ? "/" + name.substr(7)
           : name.starts_with(R"(\\?\)")   ? name.substr(4)
                                           : file.string();
}

bool isReservedName(std::string name) {
    name.erase(std::min(name.find('.'), name.size()));
    name.erase(name.find_last_not_of(' ') + 1);
    for (char& letter : name) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    if (name.starts_with("COM") || name.starts_with("LPT")) {
        const std::string number = name.substr(3);
        return (number.size() == 1 && number >= "0" && number <= "9") || number == "¹" || number == "²" ||
               number == "³";
    }
    return name == "CON" || name == "PRN" || name == "AUX" || name == "NUL" || name == "CONIN$" || name == "CONOUT$";
}

} // namespace

FilePath::FilePath(std::string_view text) : path(platform::widened(text)) {}

std::string FilePath::string() const {
    std::string text = platform::narrowed(native());
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string FilePath::drive() const {
    const std::string text = string();
    if (text.size() > 2 && text.starts_with("//") && text[2] != '/') {
        const std::size_t afterServer = text.find('/', 2);
        return text.substr(0, afterServer == std::string::npos ? afterServer : text.find('/', afterServer + 1));
    }
    return platform::narrowed(root_name().native());
}

FilePath absolute(const FilePath& file) {
    const FilePath whole = platform::textFrom(
        [&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(file.c_str(), size, buffer, nullptr); });
    return whole.empty() ? file : whole;
}

FilePath resolved(const FilePath& file, std::error_code& failure) {
    failure.clear();
    if (platform::namesDevice(file)) {
        failure = make_error_code(std::errc::invalid_argument);
        return {};
    }
    const FilePath whole = absolute(file);
    FilePath missing;
    for (FilePath known = whole;; known = known.parent_path()) {
        if (const FilePath found = finalNameOf(known); !found.empty()) {
            return missing.empty() ? found : found / missing;
        }
        if (known.string().size() <= known.drive().size() + 1) {
            return whole;
        }
        missing = missing.empty() ? known.filename() : known.filename() / missing;
    }
}

namespace platform {

// Only an attempt tells what the access lists allow.
bool canWriteIn(const FilePath& folder) {
    std::error_code ignored;
    if (!exists(folder, ignored) && folder.has_relative_path()) {
        return canWriteIn(folder.parent_path());
    }
    const FilePath trial = folder / (".tensordesk-" + std::to_string(GetCurrentThreadId()) + ".trial");
    const HANDLE handle = CreateFileW(trial.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                      FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return handle != INVALID_HANDLE_VALUE && CloseHandle(handle);
}

bool canOverwrite(const FilePath& file) {
    return _waccess(file.c_str(), W_OK) == 0;
}

bool isLink(const FilePath& file) {
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return false;
    }
    // OneDrive's ordinary files are reparse points too.
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW(file.c_str(), &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) && IsReparseTagNameSurrogate(found.dwReserved0);
}

bool namesDevice(const FilePath& file) {
    const std::string text = file.string();
    return text.starts_with("//./") || text.find('?') != std::string::npos ||
           text.find(':', file.drive().size()) != std::string::npos ||
           std::ranges::any_of(file, [](const FilePath& part) { return isReservedName(part.string()); });
}

int createNewFile(const FilePath& file) {
    return _wopen(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

bool writeAll(int descriptor, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = 1 << 24;
    while (!bytes.empty()) {
        const int written = _write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), mostAtOnce)));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

bool seekTo(int descriptor, std::uint64_t offset) {
    return _lseeki64(descriptor, static_cast<std::int64_t>(offset), SEEK_SET) >= 0;
}

bool writeToDisk(int descriptor) {
    return _commit(descriptor) == 0;
}

void closeFile(int descriptor) {
    _close(descriptor);
}

// A virus scanner or the search index may have either file open for a moment.
bool moveOver(const FilePath& closedFile, const FilePath& target) {
    for (DWORD pause = 10;; pause *= 2) {
        if (MoveFileExW(closedFile.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        const DWORD code = GetLastError();
        const bool isInUse = code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION;
        if (!isInUse || pause > 500) {
            errno = isInUse ? EACCES : code == ERROR_DISK_FULL ? ENOSPC : code == ERROR_INVALID_NAME ? EINVAL : EIO;
            return false;
        }
        Sleep(pause);
    }
}

} // namespace platform
} // namespace td
