#pragma once

#include "engine/base/Error.h"
#include "engine/base/FilePath.h"
#include "engine/base/Ref.h"

namespace td::script {

// What lies beneath a script's file. The position is the file's to keep, so that undo can move it back.
class ByteStream : public Counted {
public:
    // Empty at the end.
    virtual std::string read(std::size_t offset, std::size_t mostBytes) = 0;
    virtual void write(std::size_t offset, std::string_view bytes) = 0;
    // Only a stream in memory can put them in the place of more or fewer bytes.
    virtual void replace(std::size_t offset, std::size_t /*oldSize*/, std::string_view bytes) { write(offset, bytes); }
    virtual std::size_t size() = 0;
    virtual void flush() {}
    virtual void close() {}
    // Null unless all of it is in memory.
    virtual const std::string* contents() const { return nullptr; }
};

// `shownName` is the path as the script wrote it.
Ref<ByteStream> openOnDisk(const FilePath& path, const std::string& shownName, std::ios::openmode mode);
Ref<ByteStream> openInMemory(std::string bytes);
// Reads or writes gzip data that starts at `offset` of `packed`. A negative level reads.
Ref<ByteStream> openGzip(Ref<ByteStream> packed, std::size_t offset, int level, bool closesPacked);

// Undo may hold a file long after the script has dropped it, so what a statement wrote is flushed when it ends.
void flushOpenFiles();

// The OSError of Python's class for this failure.
Error fileError(std::error_code failure, const std::string& shownName);

} // namespace td::script
