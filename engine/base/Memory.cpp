#include "engine/base/Memory.h"

#include "engine/base/Error.h"
#include "engine/base/MemoryCap.h"
#include "engine/base/Platform.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <utility>

namespace td::memory {
namespace {

std::atomic<std::size_t> bytesInUse = 0;
constinit thread_local Cap* currentCap = nullptr;
constinit thread_local std::size_t overdraftBytes = 0;

std::atomic<std::size_t>& bytesAllowed() {
    static std::atomic<std::size_t> bytes = [] {
        const char* setting = std::getenv("TENSORDESK_MEMORY_MB");
        const std::size_t megabytes = setting ? std::strtoull(setting, nullptr, 10) : 0;
        return megabytes > 0 && megabytes < 1'000'000'000 ? megabytes * 1'000'000 : platform::physicalMemory() / 2;
    }();
    return bytes;
}

} // namespace

Cap::Cap(std::size_t bytes) : bytes(bytes), outer_(std::exchange(currentCap, this)) {}

Cap::~Cap() {
    currentCap = outer_;
}

Overdraft::Overdraft(std::size_t bytes) : outerBytes_(std::exchange(overdraftBytes, std::max(bytes, overdraftBytes))) {}

Overdraft::~Overdraft() {
    overdraftBytes = outerBytes_;
}

std::size_t limit() {
    return bytesAllowed().load(std::memory_order_relaxed) + overdraftBytes;
}

void setLimit(std::size_t bytes) {
    bytesAllowed() = bytes;
}

std::size_t inUse() {
    return bytesInUse.load(std::memory_order_relaxed);
}

void require(std::size_t count, std::size_t itemBytes) {
    const double wanted = static_cast<double>(count) * static_cast<double>(itemBytes);
    const auto used = static_cast<double>(inUse());
    const auto allowed = static_cast<double>(limit());
    if (wanted + used > allowed) {
        throw Error("MemoryError", Text("this needs {} of memory, and TensorDesk may use {} ({} is in use).",
                                        describeBytes(wanted), describeBytes(allowed), describeBytes(used)))
            .withHint("Choose a smaller size, or free large values with del.");
    }
    if (currentCap && wanted > static_cast<double>(currentCap->bytes)) [[unlikely]] {
        currentCap->wasReached = true;
        throw Error("MemoryError", Text("this needs {} of memory, too much for a preview.", describeBytes(wanted)));
    }
}

void charge(std::size_t bytes) {
    const std::size_t allowed = limit(), used = inUse();
    if (currentCap || used > allowed || bytes > allowed - used) {
        require(bytes);
    }
    bytesInUse.fetch_add(bytes, std::memory_order_relaxed);
}

void release(std::size_t bytes) noexcept {
    bytesInUse.fetch_sub(bytes, std::memory_order_relaxed);
}

std::string describeBytes(double bytes) {
    constexpr std::array units{"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) {
        bytes /= 1000;
    }
    return fmt::format("{:.3g} {}", bytes, units[unit]);
}

} // namespace td::memory
