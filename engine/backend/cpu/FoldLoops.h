#pragma once

#include "engine/backend/common/Layout.h"

namespace td::backend::cpu {

// The inner loops of one fold in one working dtype. Beside each total, a fold that picks keeps its winner's position.
struct FoldLoops {
    DType work;
    DType total;
    void (*start)(void* totals, Index* winners, Index count);
    // Many values into one total. `first` is the position of the first.
    void (*addRow)(void* total, Index* winner, const void* values, Index count, Index first);
    // One value into each total.
    void (*addEach)(void* totals, Index* winners, const void* values, Index count, Index position);
    // The same for the four slices from `position` on, with each total read and written once.
    void (*addFourEach)(void* totals, Index* winners, const void* const* slices, Index count, Index position);
    void (*merge)(void* totals, Index* winners, const void* laterTotals, const Index* laterWinners, Index count);
    // Turns sums into means.
    void (*divide)(void* totals, Index count, Index divisor);
    // Writes the total after each value.
    void (*accumulate)(void* total, void* totals, const void* values, Index count);
};

const FoldLoops& foldLoopsFor(ReduceOp op, DType input, DType out);

} // namespace td::backend::cpu
