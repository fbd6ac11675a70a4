#pragma once

#include "engine/ops/mistakes/MistakeDetector.h"

// Broadcasts that run, but pair the wrong cells.
namespace td::ops {

// N, if one is (N,) and the other (N, 1); else 0. A vector against its own column is meant as a table of all pairs.
std::int64_t crossedLengthOf(const Tensor& left, const Tensor& right);
// Whether such a pair is labels[:, None] against arange(N), which makes one-hot rows.
bool comparesWithClassNumbers(const Tensor& left, const Tensor& right);

// After a cast, and after a sum or a mean.
void followCast(const Tensor& result, const Tensor& input);
void checkTotalOfTable(const Tensor& result, const Tensor& input);

// After a reduction of `input` over the axes whose bits are set.
void markRowTotals(const Tensor& result, const Tensor& input, std::uint32_t axes);
// Before `matrix` is divided by `totals`, or has them subtracted.
void checkRowTotals(const Tensor& matrix, const Tensor& totals);

// For a loss whose predictions and targets broadcast together, but have different shapes.
void noteUnequalLossShapes(const Tensor& input, const Tensor& target);

} // namespace td::ops
