#pragma once

#include "engine/tensor/Storage.h"

namespace td {

// Values that a storage had before a change, or will have again after a redo, for as long as undo holds them.
// Whoever wants to show an old version borrows them from here instead of keeping a copy.
class EarlierBuffer {
public:
    // Null if this thread's journals do not hold that version.
    static const Buffer* find(const Storage& storage, std::uint64_t version);

    EarlierBuffer(const EarlierBuffer&) = delete;
    EarlierBuffer& operator=(const EarlierBuffer&) = delete;

protected:
    EarlierBuffer(Storage& storage, const Buffer& buffer);
    ~EarlierBuffer();

    Ref<Storage> storage_;
    Buffer buffer_;
    std::uint64_t version_;

private:
    static inline constinit thread_local EarlierBuffer* newest_ = nullptr;
    EarlierBuffer* older_;
    EarlierBuffer** pointerToThis_;
};

} // namespace td
