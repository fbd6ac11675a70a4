#pragma once

#include "engine/tensor/Tensor.h"

#include <optional>

// What the host knows of the whole numbers on a GPU. Positions that are known to lie within their axis need no check
// there, for which the script would have to wait. All of it is forgotten at a write.
namespace td::ops {

struct WholeRange {
    std::int64_t lowest;
    std::int64_t highest;
};

// Bounds on the cells of an int32 or int64 tensor, or nothing. Memory on a GPU that is asked about a second time
// without having changed is measured, which waits for the device once.
std::optional<WholeRange> knownRangeOf(const Tensor& tensor);

// `fresh` is a finished result, all of its storage, and each of its cells is one of `source`'s or else `other`. Does
// nothing unless it is on a GPU.
void inheritRange(const Tensor& fresh, const Tensor& source, std::optional<std::int64_t> other = {});

} // namespace td::ops
