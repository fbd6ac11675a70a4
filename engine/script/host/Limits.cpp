#include "engine/script/host/Limits.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"
#include "engine/base/Stop.h"

namespace td::script {
namespace {

constexpr std::size_t uncheckedTextBytes = 1 << 16;

} // namespace

void stack::noteOrRefuse(std::uintptr_t address) {
    if (address < highestAddress) {
        throw Error("RecursionError", "maximum recursion depth exceeded.");
    }
    highestAddress = address;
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
