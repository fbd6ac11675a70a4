#pragma once

#include "engine/base/SmallBlocks.h"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace td {

// Base of everything that a Ref can hold. The count is not atomic: a workspace's objects stay on its thread.
class Counted {
public:
    Counted() = default;
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    virtual ~Counted() = default;

    static void* operator new(std::size_t bytes) { return smallBlocks::allocate(bytes); }
    static void operator delete(void* block, std::size_t bytes) noexcept { smallBlocks::deallocate(block, bytes); }

    void retain() const noexcept { ++references_; }
    void release() const noexcept {
        if (--references_ == 0) {
            destroy();
        }
    }
    std::uint32_t referenceCount() const noexcept { return references_; }

private:
    // Frees chains of any length, such as a graph of a million operations, in bounded stack.
    void destroy() const noexcept;

    mutable std::uint32_t references_ = 0;
};

template <class T>
class Ref {
public:
    Ref() = default;
    Ref(std::nullptr_t) {}
    Ref(T* object) : object_(object) {
        if (object_) {
            object_->retain();
        }
    }
    Ref(const Ref& other) : Ref(other.object_) {}
    Ref(Ref&& other) noexcept : object_(other.take()) {}
    template <class U>
        requires std::convertible_to<U*, T*>
    Ref(Ref<U> other) : object_(other.take()) {}
    ~Ref() {
        if (object_) {
            object_->release();
        }
    }
    Ref& operator=(Ref other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }

    T* get() const noexcept { return object_; }
    T* operator->() const noexcept { return object_; }
    T& operator*() const noexcept { return *object_; }
    explicit operator bool() const noexcept { return object_ != nullptr; }
    friend bool operator==(const Ref& left, const Ref& right) noexcept { return left.object_ == right.object_; }

    // Hands the reference to the caller, who must release it.
    [[nodiscard]] T* take() noexcept { return std::exchange(object_, nullptr); }

private:
    T* object_ = nullptr;
};

template <class T, class... Arguments>
Ref<T> makeRef(Arguments&&... arguments) {
    return Ref<T>(new T(std::forward<Arguments>(arguments)...));
}

} // namespace td
