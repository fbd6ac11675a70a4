#include "engine/tensor/Storage.h"

#include "engine/base/Memory.h"
#include "engine/tensor/EarlierBuffers.h"

#include <algorithm>
#include <atomic>
#include <cstring>

namespace td {
namespace {

// A tensor's own objects count too, so that millions of tiny tensors meet the memory limit.
constexpr std::size_t bookkeepingBytes = 640;

} // namespace

Buffer::Buffer(std::size_t bytes, Device device, const DeviceMemory& memory)
    : memory_(memory), bytes_(bytes), device_(device) {
    memory::charge(bytes + bookkeepingBytes);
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
    if (block_) {
        memory_.release(device_, block_, bytes_);
    }
    memory::release(bytes_ + bookkeepingBytes);
}

void Buffer::swapContents(Buffer& sameSize) noexcept {
    if (block_) {
        std::swap(block_, sameSize.block_);
    } else {
        std::swap_ranges(inPlace_, inPlace_ + bytes_, sameSize.inPlace_);
    }
}

class Storage::EarlierValues final : public Change, EarlierBuffer {
public:
    explicit EarlierValues(Storage& storage)
        : EarlierBuffer(storage, storage.buffer_), uninitialised_(storage.uninitialised_),
          unwrittenMask_(storage.unwrittenMask_) {}

    void swap() noexcept override {
        storage_->buffer_.swapContents(buffer_);
        std::swap(storage_->version_, version_);
        std::swap(storage_->uninitialised_, uninitialised_);
        std::swap(storage_->unwrittenMask_, unwrittenMask_);
    }

private:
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

void Storage::beginWrite() {
    if (stamp_.needsRecording()) [[unlikely]] {
        Transaction::record(std::make_unique<EarlierValues>(*this), bytes());
        stamp_.markRecorded();
    }
    version_ = ++writes_;
    if (uninitialised_) [[unlikely]] {
        setUninitialised(false);
    }
}

void Storage::setUninitialised(bool uninitialised, Ref<Storage> mask) {
    uninitialised_ = uninitialised;
    unwrittenMask_ = std::move(mask);
}

} // namespace td
