#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// The arguments or the variables of one call: a fixed number of Values, at first absent, on the stack if they are few.
class ValueBuffer {
public:
    explicit ValueBuffer(std::size_t size)
        : size_(size),
          values_(static_cast<Value*>(size <= mostInline ? storage_ : heap::allocate(size * sizeof(Value)))) {
        for (std::size_t i = 0; i < size; ++i) {
            new (values_ + i) Value(Value::absent());
        }
    }
    ~ValueBuffer() {
        for (std::size_t i = 0; i < size_; ++i) {
            values_[i].~Value();
        }
        if (size_ > mostInline) {
            heap::deallocate(values_, size_ * sizeof(Value));
        }
    }
    ValueBuffer(const ValueBuffer&) = delete;
    ValueBuffer& operator=(const ValueBuffer&) = delete;

    Value& operator[](std::size_t position) { return values_[position]; }
    Value* data() { return values_; }
    ValueSpan from(std::size_t first) const { return {values_ + first, size_ - first}; }

private:
    static constexpr std::size_t mostInline = 12;

    alignas(Value) std::byte storage_[mostInline * sizeof(Value)];
    std::size_t size_;
    Value* values_;
};

} // namespace td::script
