#pragma once

#include "engine/base/Error.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace td::io {

// A whole regular file. Throws an OSError that names it, or a MemoryError.
std::string readFile(const std::filesystem::path& path);

// The error for a file whose content is wrong: its name, then `cause`.
Error damagedFile(const std::filesystem::path& path, const Text& cause);

// Writes beside the target and takes its name only on `commit`, so a failure leaves an existing file intact.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path shownName_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    int descriptor_ = -1;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

// Makes the folder and its parents, or throws an OSError that names it.
void createFolder(const std::filesystem::path& folder);

} // namespace td::io
