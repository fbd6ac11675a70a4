#include "engine/io/table/CellStore.h"

#include "engine/base/Stop.h"
#include "engine/io/Refusals.h"
#include "engine/ops/creation/Creation.h"

#include <algorithm>

namespace td::io {

void CellStore::startBlock() {
    const auto bytes = static_cast<double>(blocks_.size() * wordsPerBlock * sizeof(std::int64_t));
    requireRoomToRead(path_, 2 * bytes);  // the tensor is made while the blocks still exist
    const bool isFirst = blocks_.empty(); // which grows by itself, since most tables are small
    blocks_.emplace_back().reserve(isFirst ? 0 : wordsPerBlock);
}

Tensor CellStore::finish(std::int64_t rows, const std::vector<bool>& kept, DType dtype) {
    const std::int64_t columns = std::count(kept.begin(), kept.end(), true);
    requireRoomToRead(path_, static_cast<double>(rows) * static_cast<double>(columns * sizeOf(dtype)));
    const Tensor tensor = ops::allocate({rows, columns}, dtype);
    const std::size_t wordsPerCell = sizeOf(dtype) / sizeof(std::int64_t);
    auto* next = reinterpret_cast<std::int64_t*>(tensor.writableData());
    std::size_t place = 0; // in its row, counting words
    for (std::vector<std::int64_t>& block : blocks_) {
        throwIfStopped();
        if (columns == std::ssize(kept)) {
            next = std::copy(block.begin(), block.end(), next);
        } else {
            next = std::copy_if(block.begin(), block.end(), next, [&](std::int64_t) {
                return kept[std::exchange(place, (place + 1) % (kept.size() * wordsPerCell)) / wordsPerCell];
            });
        }
        block = std::vector<std::int64_t>();
    }
    return tensor;
}

} // namespace td::io
