#include "engine/ops/creation/Unwritten.h"

#include "engine/ops/core/Defining.h"

namespace td::ops {
namespace {

std::int64_t elementsInStorageOf(const Tensor& tensor) {
    return static_cast<std::int64_t>(tensor.storage().bytes() / sizeOf(tensor.dtype()));
}

// A view with elements of another size cannot use the mask.
bool maskSuits(const Tensor& tensor) {
    const Ref<Storage>& mask = tensor.storage().unwrittenMask();
    return mask && static_cast<std::int64_t>(mask->bytes()) == elementsInStorageOf(tensor);
}

bool coversItsStorage(const Tensor& tensor) {
    return tensor.count() == elementsInStorageOf(tensor) && tensor.isContiguous();
}

void beginPermittedWrite(const Tensor& target) {
    if (target.restriction() != Restriction::None) [[unlikely]] {
        autograd::requireWritable(target);
    }
    target.beginWrite();
}

} // namespace

Tensor unwrittenCells(const Tensor& tensor) {
    const Storage& storage = tensor.storage();
    if (!storage.isUninitialised()) {
        return {};
    }
    if (!storage.unwrittenMask()) {
        return ones({}, DType::Bool, tensor.device()).alias({tensor.shape(), Shape::filled(tensor.rank(), 0)});
    }
    return maskSuits(tensor) ? Tensor(storage.unwrittenMask(), DType::Bool, tensor.layout()) : Tensor();
}

std::int64_t unwrittenCount(const Tensor& tensor) {
    Storage& storage = tensor.storage();
    if (!storage.unwrittenMask()) {
        return storage.isUninitialised() ? tensor.count() : 0;
    }
    const Tensor cells = unwrittenCells(tensor);
    const std::int64_t count = cells ? sum(cells).item().toInteger() : 0;
    // This needs no journal: it only drops a record that says nothing.
    if (cells && count == 0 && coversItsStorage(tensor)) {
        storage.setUninitialised(false);
    }
    return count;
}

void beginWriteTo(const Tensor& target) {
    if (!target.storage().isUninitialised() || coversItsStorage(target)) [[likely]] {
        beginPermittedWrite(target);
    } else if (const Tensor unwritten = beginWriteWithin(target)) {
        copyValues(unwritten, number(false));
    }
}

Tensor beginWriteWithin(const Tensor& target) {
    Storage& storage = target.storage();
    if (!storage.isUninitialised() || (storage.unwrittenMask() && !maskSuits(target))) {
        beginPermittedWrite(target);
        return {};
    }
    Ref<Storage> mask = storage.unwrittenMask();
    if (!mask) {
        mask = &ones({elementsInStorageOf(target)}, DType::Bool, target.device()).storage();
    }
    beginPermittedWrite(target);
    mask->beginWrite();
    storage.setUninitialised(true, mask);
    return {mask, DType::Bool, target.layout()};
}

} // namespace td::ops
