#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// The arguments or the variables of one call: a fixed number of Values, at first absent, on the stack if they are few.
class ValueBuffer {
public:
    // For one that starts empty, and is filled by append() and fillUp().
    struct Room {
        std::size_t size;
    };

    explicit ValueBuffer(Room room)
        : room_(room.size),
          values_(static_cast<Value*>(room_ <= mostInline ? storage_ : heap::allocate(room_ * sizeof(Value)))) {}
    explicit ValueBuffer(std::size_t size) : ValueBuffer(Room{size}) { fillUp(); }
    [[gnu::always_inline]] ~ValueBuffer() {
        for (Value *value = values_, *const end = values_ + size_; value != end; ++value) {
            value->~Value();
        }
        if (room_ > mostInline) [[unlikely]] {
            heap::deallocate(values_, room_ * sizeof(Value));
        }
    }
    ValueBuffer(const ValueBuffer&) = delete;
    ValueBuffer& operator=(const ValueBuffer&) = delete;

    [[gnu::always_inline]] void append(Value value) { new (values_ + size_++) Value(std::move(value)); }
    void fillUp() {
        for (std::size_t i = size_; i < room_; ++i) {
            new (values_ + i) Value(Value::absent());
        }
        size_ = room_;
    }

    std::size_t size() const { return size_; }
    Value& operator[](std::size_t position) { return values_[position]; }
    Value* data() { return values_; }
    ValueSpan from(std::size_t first) const { return {values_ + first, size_ - first}; }

private:
    static constexpr std::size_t mostInline = 12;

    alignas(Value) std::byte storage_[mostInline * sizeof(Value)];
    std::size_t room_;
    std::size_t size_ = 0;
    Value* values_;
};

} // namespace td::script
