#pragma once

#include <cstdint>

// What tensors remember of their making, so that advice can name the actual cause. No result depends on it.
namespace td {

// Why a tensor has no gradient history, although it stems from one that had. Of several, the last listed is kept.
enum class Cut : std::uint8_t {
    None,
    Frozen,
    NoGrad,
    Detached,
    Copied,
    Number,
    NumPy,
    WholeNumbers,
    Comparison,
    Position,
};

// What a storage's values are known to be, until its next change.
enum class Content : std::uint8_t {
    Unknown,
    Softmax,
    Sigmoid,
    RowTotals, // of a square matrix, without keepdim
    Zeroed,
    ZerosInUse, // zeroed, and computed with since
    Trained,    // by a training step
};

} // namespace td
