#pragma once

#include "engine/ops/cells/Recording.h"

#include <string_view>

// The cell rules that the families of operations share. An operation that runs a kernel declares its rule with one of
// these; one that is built from others inherits theirs, unless it then declares a plainer one, which takes their place.
// Each does nothing, and returns null, unless a Recording wants it. See Rule::arithmetic for the notation.
namespace td::cells {

// From the same cell of each broadcast input. Declare it before the kernel runs if `result` may be an input.
Rule* pointwise(const Tensor& result, TensorList inputs, std::string_view arithmetic,
                Rule::Kind kind = Rule::Kind::Pointwise);

// From the cells along the axes whose bits are set. The loop is the input's shape.
Rule* reduction(const Tensor& result, const Tensor& input, std::uint32_t axes, std::string_view arithmetic,
                Rule::Kind kind = Rule::Kind::Plain);

// From the line of cells along an axis that the result keeps. The loop is the result's shape, and then that line.
Rule* alongAxis(const Tensor& result, const Tensor& input, int axis, std::string_view arithmetic,
                Part part = Part::Value);

// The same, where the whole line decides and the cell at `positions`, which has the result's shape, is taken.
void ranked(const Tensor& result, const Tensor& input, int axis, const Tensor& positions, std::string_view arithmetic);

// From a row of `left` ($0) and a column of `right` ($1), in batches that broadcast. `bias` ($2) may be absent.
void contraction(const Tensor& result, const Tensor& left, const Tensor& right, const Tensor& bias,
                 std::string_view arithmetic);

// From the whole matrix in the last two axes. The loop is the result's shape, and then the matrix's row and column.
Rule* wholeMatrix(const Tensor& result, const Tensor& matrices, std::string_view arithmetic);

// From every cell. The loop is the result's shape, and then the input's.
Rule* wholeTensor(const Tensor& result, const Tensor& input, std::string_view arithmetic, Part part = Part::Value);

// Holds where the loop's index along axis `lower` is at most that along `upper`. Axes count from the end, as -1 does.
Bound atMost(const Rule& rule, int lower, int upper);

} // namespace td::cells
