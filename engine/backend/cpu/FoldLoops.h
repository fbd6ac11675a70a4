#pragma once

#include "engine/backend/common/Layout.h"

namespace td::backend::cpu {

// Runs of adjacent values, which lie a stride apart.
struct FoldRuns {
    const void* values;
    Index length;
    Index count = 1;
    Index stride = 0;
};

// The inner loops of one fold in one working dtype. Beside each total, ArgMin and ArgMax keep its winner's position.
struct FoldLoops {
    DType work;
    DType total;
    void (*start)(void* totals, Index* winners, Index count);
    // Each run goes into a total of its own. `first` is the position of a run's first value.
    void (*addRows)(void* totals, Index* winners, const FoldRuns& rows, Index first);
    // Each run has one value for each total. `first` is the position of the first run.
    void (*addSlices)(void* totals, Index* winners, const FoldRuns& slices, Index first);
    void (*merge)(void* totals, Index* winners, const void* laterTotals, const Index* laterWinners, Index count);
    // Turns sums into means.
    void (*divide)(void* totals, Index count, Index divisor);
    // Writes the total after each value.
    void (*accumulate)(void* total, void* totals, const void* values, Index count);
};

const FoldLoops& foldLoopsFor(ReduceOp op, DType input, DType out);

} // namespace td::backend::cpu
