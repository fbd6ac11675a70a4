#include "engine/script/modules/files/ByteStream.h"

#include "engine/base/Transaction.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Heap.h"

#include <fstream>
#include <vector>

namespace td::script {
namespace {

class DiskStream;
constinit thread_local DiskStream* firstUnflushed = nullptr;

class DiskStream final : public ByteStream {
public:
    DiskStream(const FilePath& path, std::string shownName, std::ios::openmode mode)
        : shownName_(std::move(shownName)) {
        require(file_.open(path, mode | std::ios::binary) != nullptr);
    }
    ~DiskStream() override { markFlushed(); }

    std::string read(std::size_t offset, std::size_t mostBytes) override {
        moveTo(offset, false);
        std::string bytes(mostBytes, '\0');
        try {
            bytes.resize(file_.sgetn(bytes.data(), std::ssize(bytes)));
        } catch (const std::ios::failure&) {
            require(false);
        }
        position_ += bytes.size();
        return bytes;
    }
    void write(std::size_t offset, std::string_view bytes) override {
        moveTo(offset, true);
        if (!std::exchange(isUnflushed_, true)) {
            nextUnflushed_ = std::exchange(firstUnflushed, this);
        }
        require(file_.sputn(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
        position_ += bytes.size();
    }
    std::size_t size() override {
        const std::streamoff end = file_.pubseekoff(0, std::ios::end);
        require(end >= 0);
        return position_ = end;
    }
    void flush() override {
        markFlushed();
        require(file_.pubsync() == 0);
    }
    void close() override {
        markFlushed();
        require(!file_.is_open() || file_.close());
    }

private:
    void require(bool hasWorked) const {
        if (!hasWorked) {
            throw fileError({errno, std::generic_category()}, shownName_);
        }
    }
    void moveTo(std::size_t offset, bool toWrite) {
        if (std::exchange(wasWritten_, toWrite) != toWrite || offset != position_) {
            require(file_.pubseekpos(static_cast<std::streamoff>(offset)) >= 0);
            position_ = offset;
        }
    }
    void markFlushed() {
        if (std::exchange(isUnflushed_, false)) {
            DiskStream** link = &firstUnflushed;
            while (*link != this) {
                link = &(*link)->nextUnflushed_;
            }
            *link = nextUnflushed_;
        }
    }

    std::filebuf file_;
    std::string shownName_;
    std::size_t position_ = 0;
    bool wasWritten_ = false;
    bool isUnflushed_ = false;
    DiskStream* nextUnflushed_ = nullptr;
};

class MemoryStream final : public ByteStream {
public:
    explicit MemoryStream(std::string bytes) : bytes_(std::move(bytes)) { charge(bytes_->size()); }
    ~MemoryStream() override { heap::shrink(charged_); }

    std::string read(std::size_t offset, std::size_t mostBytes) override {
        return offset < size() ? bytes_->substr(offset, mostBytes) : "";
    }
    void write(std::size_t offset, std::string_view bytes) override { replace(offset, bytes.size(), bytes); }
    void replace(std::size_t offset, std::size_t oldSize, std::string_view bytes) override {
        charge(std::max(size(), offset + oldSize) - oldSize + bytes.size());
        std::string& held = bytes_.edit(*this);
        held.resize(std::max(held.size(), offset));
        held.replace(offset, oldSize, bytes);
    }
    std::size_t size() override { return bytes_->size(); }
    const std::string* contents() const override { return &*bytes_; }

private:
    void charge(std::size_t size) {
        if (size > charged_) {
            heap::grow(size - charged_);
            charged_ = size;
        }
    }

    Journaled<std::string> bytes_;
    std::size_t charged_ = 0;
};

} // namespace

Ref<ByteStream> openOnDisk(const FilePath& path, const std::string& shownName, std::ios::openmode mode) {
    return makeRef<DiskStream>(path, shownName, mode);
}

Ref<ByteStream> openInMemory(std::string bytes) {
    return makeRef<MemoryStream>(std::move(bytes));
}

void flushOpenFiles() {
    while (firstUnflushed) {
        firstUnflushed->flush();
    }
}

Error fileError(std::error_code failure, const std::string& shownName) {
    if (failure == std::errc::no_such_file_or_directory) {
        return {"FileNotFoundError", Text("there is no file or folder '{}'.", shownName)};
    }
    if (failure == std::errc::file_exists) {
        return {"FileExistsError", Text("'{}' exists already.", shownName)};
    }
    if (failure == std::errc::is_a_directory) {
        return {"IsADirectoryError", Text("'{}' is a folder, not a file.", shownName)};
    }
    if (failure == std::errc::not_a_directory) {
        return {"NotADirectoryError", Text("'{}' is not a folder, or does not lie in one.", shownName)};
    }
    const bool isDenied = failure == std::errc::permission_denied || failure == std::errc::operation_not_permitted;
    return {isDenied ? "PermissionError" : "OSError", Text("'{}' cannot be used: {}.", shownName, failure.message())};
}

} // namespace td::script
