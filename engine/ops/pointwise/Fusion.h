#pragma once

#include "engine/backend/Kernels.h"
#include "engine/tensor/Tensor.h"

// Runs the pointwise operations of one expression, and a reduction of their result, in one pass. Each is checked and
// allocates as always, and only its kernel waits: for the next operation, the expression's end, or any look at its
// cells.
namespace td::ops {

// While it lives, kernels on this thread may wait. None does afterwards.
class Fusing {
public:
    Fusing() : wasActive_(std::exchange(active_, true)) {}
    ~Fusing();
    Fusing(const Fusing&) = delete;
    Fusing& operator=(const Fusing&) = delete;

    // Smaller results stay in the cache from one operation to the next anyway.
    static bool isWorthwhile(const Tensor& result) { return result.count() > 32'768 && active_; }

private:
    static inline constinit thread_local bool active_ = false;
    bool wasActive_;
};

// Whether the result of a pointwise call has taken the place of a spare operand.
inline bool liesInOperand(const Tensor& result) {
    return result.storage().referenceCount() > 1;
}

// Takes over a Map that works in the dtype of `result`, which is new or lies in the storage of one of the
// `spareOperands`. False, with nothing done, if it cannot be fused.
bool fuseMap(backend::MapOp kernel, const Tensor& result, TensorList operands, unsigned spareOperands);

// The same for a Reduce, if the values of `input` are pending.
bool fuseReduce(backend::ReduceOp kernel, const Tensor& result, const Tensor& input, std::uint32_t axes);

} // namespace td::ops
