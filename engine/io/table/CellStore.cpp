#include "engine/io/table/CellStore.h"

#include "engine/base/Stop.h"
#include "engine/io/Refusals.h"
#include "engine/ops/creation/Creation.h"

#include <algorithm>

namespace td::io {
namespace {

// Most tables are small, and so is the first block.
std::size_t wordsInBlock(std::size_t block) {
    return block == 0 ? 1 << 12 : 1 << 18;
}

} // namespace

void CellStore::startBlock() {
    const std::size_t words = wordsInBlock(blocks_.size());
    const auto bytes = static_cast<double>(blocks_.size() * words * sizeof(std::int64_t));
    requireRoomToRead(path_, 2 * bytes); // the tensor is made while the blocks still exist
    next_ = blocks_.emplace_back(std::make_unique_for_overwrite<std::int64_t[]>(words)).get();
    end_ = next_ + words;
}

Tensor CellStore::finish(std::int64_t rows, const std::vector<bool>& kept, DType dtype) {
    const std::int64_t columns = std::count(kept.begin(), kept.end(), true);
    requireRoomToRead(path_, static_cast<double>(rows) * static_cast<double>(columns * sizeOf(dtype)));
    const Tensor tensor = ops::allocate({rows, columns}, dtype);
    const std::size_t wordsPerCell = sizeOf(dtype) / sizeof(std::int64_t);
    auto* next = reinterpret_cast<std::int64_t*>(tensor.writableData());
    std::size_t place = 0; // in its row, counting words
    for (std::unique_ptr<std::int64_t[]>& words : blocks_) {
        throwIfStopped();
        const std::span block(words.get(),
                              &words == &blocks_.back() ? next_ : words.get() + wordsInBlock(&words - blocks_.data()));
        if (columns == std::ssize(kept)) {
            next = std::copy(block.begin(), block.end(), next);
        } else {
            next = std::copy_if(block.begin(), block.end(), next, [&](std::int64_t) {
                return kept[std::exchange(place, (place + 1) % (kept.size() * wordsPerCell)) / wordsPerCell];
            });
        }
        words.reset();
    }
    return tensor;
}

} // namespace td::io
