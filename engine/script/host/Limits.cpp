#include "engine/script/host/Limits.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"
#include "engine/base/Stop.h"

#include <cstdint>

namespace td::script {
namespace {

constexpr std::uintptr_t usableStackBytes = 6'000'000;
constexpr std::size_t uncheckedTextBytes = 1 << 16;
constinit thread_local std::uintptr_t highestStackAddress = 0;

} // namespace

void requireStack() {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (here > highestStackAddress) {
        highestStackAddress = here;
    } else if (highestStackAddress - here > usableStackBytes) [[unlikely]] {
        throw Error("RecursionError", "maximum recursion depth exceeded.");
    }
}

void requireRoom(std::size_t count, std::size_t pieceBytes) {
    if (count > uncheckedTextBytes || pieceBytes > uncheckedTextBytes || count * pieceBytes > uncheckedTextBytes) {
        memory::require(count, pieceBytes);
    }
}

void appendText(std::string& text, std::string_view piece) {
    if (text.size() + piece.size() > text.capacity()) {
        requireRoom(2 * text.size() + piece.size());
        throwIfStopped();
    }
    text += piece;
}

NestingLevel::NestingLevel(const Object* container)
    : outer_(innermost_), container_(container), depth_(outer_ ? outer_->depth_ + 1 : 1) {
    if (depth_ > deepestData) {
        throw Error("RecursionError", Text("this value is nested more than {} levels deep.", deepestData));
    }
    requireStack();
    throwIfStopped();
    innermost_ = this;
}

bool NestingLevel::repeats() const {
    for (const NestingLevel* level = outer_; level; level = level->outer_) {
        if (level->container_ == container_) {
            return true;
        }
    }
    return false;
}

} // namespace td::script
