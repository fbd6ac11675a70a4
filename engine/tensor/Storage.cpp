#include "engine/tensor/Storage.h"

#include "engine/base/Memory.h"
#include "engine/tensor/EarlierBuffers.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <vector>

namespace td {
namespace {

// A tensor's own objects count too, so that millions of tiny tensors meet the memory limit.
constexpr std::size_t bookkeepingBytes = 640;

void chargeForBuffer(std::size_t bytes) {
    try {
        memory::charge(bytes);
    } catch (const std::exception&) {
        if (!PendingValues::anyExist()) {
            throw;
        }
        PendingValues::writeAll(); // which lets go of what they are made from
        memory::charge(bytes);
    }
}

} // namespace

Buffer::Buffer(std::size_t bytes, Device device, const DeviceMemory& memory)
    : memory_(memory), bytes_(bytes), device_(device) {
    chargeForBuffer(bytes + bookkeepingBytes);
    if (bytes > sizeof inPlace_ || !device.isCpu()) {
        try {
            block_ = static_cast<std::byte*>(memory.allocate(device, bytes));
        } catch (...) {
            memory::release(bytes + bookkeepingBytes);
            throw;
        }
    }
}

Buffer::Buffer(const Buffer& other) : Buffer(other.bytes_, other.device_, other.memory_) {
    memory_.copy(device_, data(), other.data(), bytes_);
}

Buffer::~Buffer() {
    if (nextSharer_ != this) [[unlikely]] {
        leaveSharers();
        memory::release(bookkeepingBytes);
        return;
    }
    if (block_) {
        memory_.release(device_, block_, bytes_);
    }
    memory::release(bytes_ + bookkeepingBytes);
}

void Buffer::swapContents(Buffer& sameSize) noexcept {
    if (!block_) {
        std::swap_ranges(inPlace_, inPlace_ + bytes_, sameSize.inPlace_);
    } else if (block_ != sameSize.block_) {
        Buffer* const mine = leaveSharers();
        joinSharers(sameSize.leaveSharers());
        sameSize.joinSharers(mine);
        std::swap(block_, sameSize.block_);
    }
}

bool Buffer::shareIfEqual(Buffer& other) {
    if (!block_ || bytes_ != other.bytes_ || device_ != other.device_) {
        return false;
    }
    if (block_ != other.block_ && hasBytesOf(other)) {
        memory_.release(device_, block_, bytes_);
        memory::release(bytes_);
        moveSharersTo(other.block_);
        std::swap(nextSharer_, other.nextSharer_); // makes one ring of two
    }
    return block_ == other.block_;
}

std::size_t Buffer::sharerCount() const {
    std::size_t count = 1;
    for (const Buffer* sharer = nextSharer_; sharer != this; sharer = sharer->nextSharer_) {
        ++count;
    }
    return count;
}

bool Buffer::hasBytesOf(const Buffer& sameSize) const {
    if (device_.isCpu()) {
        return std::memcmp(block_, sameSize.block_, bytes_) == 0;
    }
    constexpr std::size_t pieceBytes = 1 << 20;
    std::vector<std::byte> pieces(2 * pieceBytes);
    for (std::size_t at = 0; at < bytes_; at += pieceBytes) {
        const std::size_t count = std::min(pieceBytes, bytes_ - at);
        memory_.download(device_, pieces.data(), block_ + at, count);
        memory_.download(device_, pieces.data() + pieceBytes, sameSize.block_ + at, count);
        if (std::memcmp(pieces.data(), pieces.data() + pieceBytes, count) != 0) {
            return false;
        }
    }
    return true;
}

void Buffer::copyForSharers() {
    Buffer copy(*this);
    Buffer* const others = leaveSharers();
    others->moveSharersTo(copy.block_);
    copy.joinSharers(others);
}

Buffer* Buffer::leaveSharers() noexcept {
    Buffer* previous = this;
    while (previous->nextSharer_ != this) {
        previous = previous->nextSharer_;
    }
    std::swap(nextSharer_, previous->nextSharer_);
    return previous == this ? nullptr : previous;
}

void Buffer::joinSharers(Buffer* one) noexcept {
    if (one) {
        std::swap(nextSharer_, one->nextSharer_);
    }
}

void Buffer::moveSharersTo(std::byte* block) noexcept {
    for (Buffer* sharer = this; sharer->block_ != block; sharer = sharer->nextSharer_) {
        sharer->block_ = block;
    }
}

class Storage::EarlierValues final : public Change, EarlierBuffer {
public:
    explicit EarlierValues(Storage& storage)
        : EarlierBuffer(storage, storage.buffer_), edits_(storage.edits_), uninitialised_(storage.uninitialised_),
          unwrittenMask_(storage.unwrittenMask_) {}

    void swap() noexcept override {
        storage_->buffer_.swapContents(buffer_);
        std::swap(storage_->version_, version_);
        std::swap(storage_->edits_, edits_);
        std::swap(storage_->uninitialised_, uninitialised_);
        std::swap(storage_->unwrittenMask_, unwrittenMask_);
    }

private:
    std::uint64_t edits_;
    bool uninitialised_;
    Ref<Storage> unwrittenMask_;
};

void Storage::download(void* host, std::size_t offset, std::size_t bytes) const {
    if (device().isCpu()) {
        std::memcpy(host, data() + offset, bytes);
    } else {
        buffer_.memory().download(device(), host, data() + offset, bytes);
    }
}

std::uint64_t Storage::serial() const {
    static std::atomic<std::uint64_t> serialsGiven = 0;
    return serial_ = serial_ == 0 ? ++serialsGiven : serial_;
}

void Storage::setPending(std::unique_ptr<PendingValues> values) {
    pending_ = std::move(values);
    if (pending_) {
        pending_->storage_ = this;
    }
}

void Storage::writePending() const {
    pending_->write(buffer_.data());
    pending_.reset();
}

void Storage::beginWrite() {
    if (PendingValues::anyExist()) [[unlikely]] {
        PendingValues::writeReadersOf(*this);
    }
    buffer_.makeOwn();
    if (stamp_.needsRecording()) [[unlikely]] {
        Transaction::record(std::make_unique<EarlierValues>(*this), bytes());
        stamp_.markRecorded();
    }
    version_ = ++writes_;
    content_ = Content::Unknown;
    if (uninitialised_) [[unlikely]] {
        setUninitialised(false);
    }
}

void Storage::setUninitialised(bool uninitialised, Ref<Storage> mask) {
    uninitialised_ = uninitialised;
    unwrittenMask_ = std::move(mask);
}

} // namespace td
