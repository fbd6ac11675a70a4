#pragma once

#include "engine/io/Refusals.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace td::io {

// A whole regular file. Throws an OSError that names it, or a MemoryError.
std::string readFile(const std::filesystem::path& path);
// At most `count` bytes of it, from `offset` on.
std::string readFileStart(const std::filesystem::path& path, std::size_t count, std::uint64_t offset = 0);
std::uint64_t fileSize(const std::filesystem::path& path);

// Writes beside the target and takes its name only on `commit`, so a failure leaves an existing file intact.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    // Later writes go to this place, over what is there.
    void seek(std::uint64_t offset);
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
