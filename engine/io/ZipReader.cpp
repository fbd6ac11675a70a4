#include "engine/base/Stop.h"
#include "engine/io/Zip.h"

#include <zip.h>

#include <algorithm>

namespace td::io {
namespace {

constexpr std::uint64_t zipBytesPerRead = 1 << 20;

zip* openZipSource(zip_source_t* source, const FilePath& path) {
    if (!source) {
        throw std::bad_alloc();
    }
    zip_error_t failure;
    zip_error_init(&failure);
    zip* archive = zip_open_from_source(source, ZIP_RDONLY, &failure);
    const int code = zip_error_code_zip(&failure);
    zip_error_fini(&failure);
    if (!archive) {
        zip_source_free(source);
        throw brokenCopy(path, code == ZIP_ER_NOZIP
                                   ? Text("it is truncated: the list of contents at the end of the zip is missing.")
                                   : Text("it is a damaged zip archive."));
    }
    return archive;
}

} // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

void ZipCloser::operator()(zip* archive) const {
    zip_discard(archive);
}

ZipReader::ZipReader(const FilePath& path) : path_(path) {
    if (const std::string start = readFileStart(path, 1024); !isZip(start)) {
        throw wrongFormat(start, "zip", path);
    }
    archive_.reset(openZipSource(zip_source_file_create(path.string().c_str(), 0, -1, nullptr), path));
    listEntries();
}

ZipReader::ZipReader(std::string_view bytes, FilePath path) : path_(std::move(path)) {
    if (!isZip(bytes)) {
        throw wrongFormat(bytes, "zip", path_);
    }
    archive_.reset(openZipSource(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), path_));
    listEntries();
}

void ZipReader::listEntries() {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive_.get(), index, 0, &entry) != 0 || !entry.name) {
            throw brokenCopy(path_, Text("it is a damaged zip archive."));
        }
        const std::string name = entry.name;
        if (name.ends_with('/')) {
            continue;
        }
        if (!entries_.emplace(name, Entry{index, entry.size}).second) {
            throw brokenCopy(path_, Text("it holds two entries called {}.", name));
        }
        names_.push_back(name);
    }
}

void ZipReader::requireRoomForAll() const {
    double total = 0;
    for (const auto& [name, entry] : entries_) {
        total += static_cast<double>(entry.bytes);
    }
    requireRoomToRead(path_, total);
}

const ZipReader::Entry& ZipReader::entryCalled(const std::string& name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
        throw brokenCopy(path_, Text("its entry {} is missing.", name));
    }
    return found->second;
}

// The stated size may be false, so memory is touched only as bytes arrive.
std::string ZipReader::read(const std::string& name) const {
    requireRoomToRead(path_, static_cast<double>(sizeOf(name)));
    std::string bytes;
    bytes.reserve(std::min(sizeOf(name), 256 * zipBytesPerRead));
    unpack(name, [&](std::size_t offset, std::size_t count) {
        bytes.resize(offset + count);
        return bytes.data() + offset;
    });
    return bytes;
}

void ZipReader::readInto(const std::string& name, char* bytes) const {
    unpack(name, [bytes](std::size_t offset, std::size_t) { return bytes + offset; });
}

void ZipReader::unpack(const std::string& name, const std::function<char*(std::size_t, std::size_t)>& room) const {
    const Entry& entry = entryCalled(name);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) {
        throw damagedFile(path_, Text("its entry {} is encrypted, damaged or packed in an unknown way.", name))
            .withHint(Text("Unpack the archive with another program, and open the files in it."));
    }
    std::uint64_t filled = 0;
    zip_int64_t arrived = 1;
    while (arrived > 0 && filled < entry.bytes) {
        throwIfStopped();
        const std::uint64_t wanted = std::min(entry.bytes - filled, zipBytesPerRead);
        arrived = zip_fread(file.get(), room(filled, wanted), wanted);
        filled += std::max<zip_int64_t>(arrived, 0);
    }
    char beyond = 0; // asking for one more checks the end
    if (filled != entry.bytes || zip_fread(file.get(), &beyond, 1) != 0) {
        throw brokenCopy(path_, Text("its entry {} is damaged: it does not match its size or checksum.", name));
    }
}

} // namespace td::io
