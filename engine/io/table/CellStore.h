#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

#include <bit>
#include <memory>
#include <vector>

namespace td::io {

// Gathers the elements of a table whose length is not known yet. It grows in blocks, so it never holds them twice.
class CellStore {
public:
    // `path` is for errors.
    explicit CellStore(FilePath path) : path_(std::move(path)) {}

    // A complex element is two doubles.
    void add(double value) { add(std::bit_cast<std::int64_t>(value)); }
    void add(std::int64_t value) {
        if (next_ == end_) [[unlikely]] {
            startBlock();
        }
        *next_++ = value;
    }

    // Moves the rows into a tensor of float64, int64 or complex128. `kept` says which columns of each it takes.
    Tensor finish(std::int64_t rows, const std::vector<bool>& kept, DType dtype);

private:
    void startBlock();

    FilePath path_;
    std::vector<std::unique_ptr<std::int64_t[]>> blocks_;
    std::int64_t* next_ = nullptr; // in the last block
    std::int64_t* end_ = nullptr;
};

} // namespace td::io
