#include "engine/ops/cells/Seen.h"

#include "engine/tensor/EarlierBuffers.h"

#include <numeric>

namespace td::cells {
namespace {

Layout withoutIdleAxes(const Layout& layout) {
    Layout moving{{}, {}, layout.offset};
    for (int axis = 0; axis < layout.shape.rank(); ++axis) {
        if (layout.shape[axis] != 1 && layout.strides[axis] != 0) {
            moving.shape.append(layout.shape[axis]);
            moving.strides.append(layout.strides[axis]);
        }
    }
    return moving;
}

} // namespace

std::optional<Scalar> Seen::valueAt(std::int64_t address) const {
    const std::size_t bytes = sizeOf(dtype);
    const std::size_t offset = static_cast<std::size_t>(address) * bytes;
    const Storage* storage = place->storage.get();
    if (address < 0 || offset + bytes > (copy ? copy->size() : storage ? storage->bytes() : 0)) {
        return {};
    }
    if (copy) {
        return Scalar::load(copy->data() + offset, dtype);
    }
    alignas(16) std::byte element[16];
    if (storage->version() == version) {
        storage->download(element, offset, bytes);
    } else if (const Buffer* earlier = EarlierBuffer::find(*storage, version)) {
        earlier->memory().download(earlier->device(), element, earlier->data() + offset, bytes);
    } else {
        return {};
    }
    return Scalar::load(element, dtype);
}

std::int64_t Seen::addressOf(const Shape& cell) const {
    return std::inner_product(cell.begin(), cell.end(), layout.strides.begin(), layout.offset);
}

bool Seen::hasCellsOf(const Seen& other) const {
    const Layout own = withoutIdleAxes(layout);
    const Layout others = withoutIdleAxes(other.layout);
    return place == other.place && own.offset == others.offset && own.shape == others.shape &&
           own.strides == others.strides;
}

} // namespace td::cells
