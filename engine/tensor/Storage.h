#pragma once

#include "engine/base/Transaction.h"
#include "engine/tensor/Clues.h"
#include "engine/tensor/Device.h"
#include "engine/tensor/PendingValues.h"

#include <cstddef>
#include <memory>

namespace td {

// What a Buffer needs from a backend.
struct DeviceMemory {
    void* (*allocate)(Device device, std::size_t bytes);
    void (*release)(Device device, void* data, std::size_t bytes) noexcept;
    void (*copy)(Device device, void* to, const void* from, std::size_t bytes);
    void (*download)(Device device, void* host, const void* from, std::size_t bytes);
};

// Bytes on a device, charged to td::memory. A few host bytes lie in the Buffer itself.
class Buffer {
public:
    Buffer(std::size_t bytes, Device device, const DeviceMemory& memory);
    Buffer(const Buffer& other);
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer();

    void swapContents(Buffer& sameSize) noexcept;

    // If both hold the same bytes, frees this one's block and uses the other's from now on.
    bool shareIfEqual(Buffer& other);
    // How many Buffers use this block.
    std::size_t sharerCount() const;
    // Call before a write. This one keeps its address, and the other sharers get a copy.
    void makeOwn() {
        if (nextSharer_ != this) [[unlikely]] {
            copyForSharers();
        }
    }

    std::byte* data() const { return block_ ? block_ : inPlace_; }
    std::size_t bytes() const { return bytes_; }
    Device device() const { return device_; }
    const DeviceMemory& memory() const { return memory_; }

private:
    bool hasBytesOf(const Buffer& sameSize) const;
    void copyForSharers();
    // Returns one of those that go on using the block, or null.
    Buffer* leaveSharers() noexcept;
    void joinSharers(Buffer* one) noexcept;
    void moveSharersTo(std::byte* block) noexcept;

    const DeviceMemory& memory_;
    std::size_t bytes_;
    Device device_;
    std::byte* block_ = nullptr;
    Buffer* nextSharer_ = this; // a ring
    alignas(16) mutable std::byte inPlace_[128];
};

// The memory that a tensor and its views share. Its address is its identity.
class Storage final : public Counted {
public:
    Storage(std::size_t bytes, Device device, const DeviceMemory& memory) : buffer_(bytes, device, memory) {}

    // Undo may move the bytes, so hold no pointer between statements.
    const std::byte* data() const {
        if (pending_) [[unlikely]] {
            writePending();
        }
        return buffer_.data();
    }
    std::size_t bytes() const { return buffer_.bytes(); }
    Device device() const { return buffer_.device(); }
    void download(void* host, std::size_t offset, std::size_t bytes) const;

    // For a storage that only undo keeps: if the other holds the same bytes, both use one block until either is
    // written.
    bool shareIfEqual(Storage& other) { return !pending_ && !other.pending_ && buffer_.shareIfEqual(other.buffer_); }
    std::size_t sharerCount() const { return buffer_.sharerCount(); }

    // Call before each change to the values: journals them and moves on to a new version.
    void beginWrite();
    // Equal versions of one storage mean equal values, across undo too. 0 until the first change.
    std::uint64_t version() const { return version_; }

    // Null once the values are written.
    PendingValues* pending() const { return pending_.get(); }
    // For a storage whose present values nobody will read. Null only drops those that were pending.
    void setPending(std::unique_ptr<PendingValues> values);
    // Writes them now; they must be pending.
    void writePending() const;
    // Where the values are, or will be.
    std::byte* address() const { return buffer_.data(); }

    // A number that no other storage of this process has had, as its address may.
    std::uint64_t serial() const;
    // Changes only with the writes that autograd sees; see Tensor::edits.
    std::uint64_t edits() const { return edits_; }
    void countEdit() { edits_ = version_; }
    // Whether a write would need no copy for the journal.
    bool isNewInTransaction() const { return !stamp_.needsRecording(); }

    // Whether it comes from empty() and may have cells that were never written. beginWrite() ends that;
    // engine/ops/creation/Unwritten.h keeps count of writes to a part.
    bool isUninitialised() const { return uninitialised_; }
    // A byte for each element, set while it is unwritten. Null if all are, or none.
    const Ref<Storage>& unwrittenMask() const { return unwrittenMask_; }
    void setUninitialised(bool uninitialised, Ref<Storage> mask = nullptr);

    Content content() const { return content_; }
    void setContent(Content content) { content_ = content; }

private:
    class EarlierValues;

    Buffer buffer_;
    std::uint64_t version_ = 0;
    std::uint64_t edits_ = 0;
    std::uint64_t writes_ = 0;         // never undone
    mutable std::uint64_t serial_ = 0; // until first asked for
    bool uninitialised_ = false;
    Content content_ = Content::Unknown;
    Ref<Storage> unwrittenMask_;
    mutable std::unique_ptr<PendingValues> pending_;
    Stamp stamp_;
};

} // namespace td
