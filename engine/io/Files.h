#pragma once

#include "engine/base/FilePath.h"
#include "engine/io/Refusals.h"

#include <string>
#include <string_view>

namespace td::io {

// A whole regular file. Throws an OSError that names it, or a MemoryError.
std::string readFile(const FilePath& path);
// At most `count` bytes of it, from `offset` on.
std::string readFileStart(const FilePath& path, std::size_t count, std::uint64_t offset = 0);
std::uint64_t fileSize(const FilePath& path);

// Writes beside the target and takes its name only on `commit`, so a failure leaves an existing file intact.
class AtomicFile {
public:
    explicit AtomicFile(const FilePath& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    // Later writes go to this place, over what is there.
    void seek(std::uint64_t offset);
    void commit();

private:
    FilePath shownName_;
    FilePath target_;
    FilePath temporary_;
    int descriptor_ = -1;
};

void writeFileAtomically(const FilePath& path, std::string_view bytes);

// Makes the folder and its parents, or throws an OSError that names it.
void createFolder(const FilePath& folder);

} // namespace td::io
