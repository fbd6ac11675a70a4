#include "engine/tensor/EarlierBuffers.h"

namespace td {

EarlierBuffer::EarlierBuffer(Storage& storage, const Buffer& buffer)
    : storage_(&storage), buffer_(buffer), version_(storage.version()), older_(std::exchange(newest_, this)),
      pointerToThis_(&newest_) {
    if (older_) {
        older_->pointerToThis_ = &older_;
    }
}

EarlierBuffer::~EarlierBuffer() {
    *pointerToThis_ = older_;
    if (older_) {
        older_->pointerToThis_ = pointerToThis_;
    }
}

const Buffer* EarlierBuffer::find(const Storage& storage, std::uint64_t version) {
    for (const EarlierBuffer* earlier = newest_; earlier; earlier = earlier->older_) {
        if (earlier->storage_.get() == &storage && earlier->version_ == version) {
            return &earlier->buffer_;
        }
    }
    return nullptr;
}

} // namespace td
