#pragma once

#include "engine/tensor/Tensor.h"

#include <memory>
#include <optional>

namespace td::cells {

// A storage as elements of one size. A cell is a place and an address in it, so views need no rule.
struct Place {
    Ref<Storage> storage; // null once it has been let go
};

// The values of a small storage are copied when it is seen. Those of a large one are read from the storage itself,
// or from the undo journal after a change in place.
inline bool isLarge(const Storage& storage) {
    return storage.bytes() > 32'768;
}

// A tensor at one moment.
struct Seen {
    std::shared_ptr<Place> place;
    DType dtype = DType::Float32;
    Layout layout;
    std::uint64_t version = 0;
    std::shared_ptr<const std::vector<std::byte>> copy;

    // Empty if the values of that moment are gone.
    std::optional<Scalar> valueAt(std::int64_t address) const;

    std::int64_t addressOf(const Shape& cell) const;
    // Whether both name the same cells in the same order, whatever axes of size 1 or broadcasting they have.
    bool hasCellsOf(const Seen& other) const;
};

} // namespace td::cells
