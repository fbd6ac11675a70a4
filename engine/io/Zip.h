#pragma once

#include "engine/io/Files.h"
#include "engine/tensor/Tensor.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <vector>

struct zip;

namespace td::io {

bool isZip(std::string_view bytes);

struct ZipCloser {
    void operator()(zip* archive) const;
};

// A zip archive: stored or deflated, ZIP64 too. Every error names the file.
class ZipReader {
public:
    explicit ZipReader(const FilePath& path);
    // `bytes` must outlive the reader. `path` is for errors.
    ZipReader(std::string_view bytes, FilePath path);

    const FilePath& path() const { return path_; }
    // Of the files in it, in its order.
    const std::vector<std::string>& names() const { return names_; }
    bool has(const std::string& name) const { return entries_.contains(name); }

    // Throws a MemoryError, before anything is unpacked, unless all entries together fit in the memory allowance.
    void requireRoomForAll() const;
    // One entry, checked against the memory allowance, its stated size and its checksum.
    std::string read(const std::string& name) const;
    // The size that an entry states, and the entry into that much of the caller's memory.
    std::uint64_t sizeOf(const std::string& name) const { return entryCalled(name).bytes; }
    void readInto(const std::string& name, char* bytes) const;

private:
    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t bytes = 0;
    };

    void listEntries();
    const Entry& entryCalled(const std::string& name) const;
    // `room` gives the place for `count` bytes from `offset` on.
    void unpack(const std::string& name, const std::function<char*(std::size_t offset, std::size_t count)>& room) const;

    FilePath path_;
    std::unique_ptr<zip, ZipCloser> archive_;
    std::vector<std::string> names_;
    std::map<std::string, Entry> entries_;
};

// Writes nothing until `commit`, which replaces the target atomically and heeds Stop.
class ZipWriter {
public:
    enum class Packing : std::uint8_t { Stored, Deflated };

    explicit ZipWriter(const FilePath& path);
    // Into memory instead.
    explicit ZipWriter(std::string* bytes);
    ~ZipWriter();

    void add(const std::string& name, std::string bytes, Packing packing = Packing::Stored);
    // `head`, then the elements in row-major order. They are not copied, so they must not change before `commit`.
    void add(const std::string& name, std::string head, const Tensor& elements, Packing packing = Packing::Stored);
    // Writes everything beside the target and lets go of the tensors, so that another thread may commit.
    void finish();
    void commit();

private:
    class Output;

    void open();

    FilePath path_;
    std::unique_ptr<Output> output_;
    bool isFinished_ = false;
    std::deque<std::string> heads_;
    std::vector<Tensor> elements_;
    std::unique_ptr<zip, ZipCloser> archive_;
};

} // namespace td::io
