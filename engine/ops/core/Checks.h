#pragma once

#include "engine/tensor/Tensor.h"

// The checks that many operations share. `operation` is PyTorch's name for the one that is checking.
namespace td::ops {

// A RuntimeError, in whose message $1, $2, ... are the operands.
Error failure(const char* operation, Text message, TensorList operands = {});
Error failureOfClass(const char* className, const char* operation, Text message, TensorList operands = {});

// The device of all operands. Absent ones do not count, nor, with `hostScalarsAllowed`, 0-d tensors on the CPU.
Device commonDevice(const char* operation, TensorList operands, bool hostScalarsAllowed = false);
// Throws unless all the operands that are present have one dtype and one device.
void requireAlike(const char* operation, TensorList operands);

void requireFloating(const char* operation, const Tensor& input);
void requireInexact(const char* operation, const Tensor& input);
void requireOrdered(const char* operation, const Tensor& input);
void requireRank(const char* operation, const Tensor& input, int rank);
void requireRankAtLeast(const char* operation, const Tensor& input, int rank);
void requireSquare(const char* operation, const Tensor& matrices);
// Throws if several cells of `target` are one element in memory, as after expand.
void requireDistinctCells(const char* operation, const Tensor& target);
// Throws unless a result of this shape and dtype can be stored in `target`.
void requireStorable(const char* operation, const Tensor& target, const Shape& shape, DType dtype);

// Arithmetic on sizes that a user gave; it throws where it would overflow.
std::int64_t addSizes(std::int64_t left, std::int64_t right);
std::int64_t multiplySizes(std::int64_t left, std::int64_t right);

} // namespace td::ops
