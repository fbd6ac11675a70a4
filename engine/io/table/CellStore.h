#pragma once

#include "engine/tensor/Tensor.h"

#include <bit>
#include <filesystem>
#include <vector>

namespace td::io {

// Gathers the elements of a table whose length is not known yet. It grows in blocks, so it never holds them twice.
class CellStore {
public:
    // `path` is for errors.
    explicit CellStore(std::filesystem::path path) : path_(std::move(path)) {}

    // A complex element is two doubles.
    void add(double value) { add(std::bit_cast<std::int64_t>(value)); }
    void add(std::int64_t value) {
        if (blocks_.empty() || blocks_.back().size() == wordsPerBlock) [[unlikely]] {
            startBlock();
        }
        blocks_.back().push_back(value);
    }

    // Moves the rows into a tensor of float64, int64 or complex128. `kept` says which columns of each it takes.
    Tensor finish(std::int64_t rows, const std::vector<bool>& kept, DType dtype);

private:
    static constexpr std::size_t wordsPerBlock = 1 << 18;

    void startBlock();

    std::filesystem::path path_;
    std::vector<std::vector<std::int64_t>> blocks_;
};

} // namespace td::io
