#pragma once

#include "engine/ops/core/Term.h"
#include "engine/ops/shape/Views.h"

#include <variant>

namespace td::ops {

struct NewAxis {};
struct Ellipsis {};

// One item between square brackets. A tensor holds positions or is a mask; True and False are 0-d masks.
using Index = std::variant<std::int64_t, Slice, NewAxis, Ellipsis, Tensor>;

// They differ where integers stand beside tensors: PyTorch applies the integers first, and NumPy counts them among
// the tensors when it places the new axes. And only PyTorch takes a 0-d tensor as an integer, giving a view.
enum class IndexRules : std::uint8_t { Torch, NumPy };

// input[indices]: a view, unless a tensor is among the indices.
Tensor index(const Tensor& input, std::span<const Index> indices, IndexRules rules = IndexRules::Torch);
// target[indices] = values, which are broadcast and cast. With `accumulate` they are added, once for each repeat.
void assignIndex(const Tensor& target, std::span<const Index> indices, const Term& values,
                 IndexRules rules = IndexRules::Torch, bool accumulate = false);

// In the next five, positions are of any integer dtype and may not be negative. For an in-place form, see storeResult.
Tensor gather(const Tensor& input, std::int64_t dim, const Tensor& positions);
Tensor scatter(const Tensor& input, std::int64_t dim, const Tensor& positions, const Term& values);
Tensor scatterAdd(const Tensor& input, std::int64_t dim, const Tensor& positions, const Term& values);
// The axes of `positions`, however many, replace `dim`, as in tf.gather. A 0-d one drops it.
Tensor indexSelect(const Tensor& input, std::int64_t dim, const Tensor& positions);
Tensor indexAdd(const Tensor& input, std::int64_t dim, const Tensor& positions, const Tensor& values);

// From the flattened input.
Tensor take(const Tensor& input, const Tensor& positions);
Tensor maskedSelect(const Tensor& input, const Tensor& mask);
Tensor maskedFill(const Tensor& input, const Tensor& mask, const Term& value);
// The coordinates of the cells that are not zero, one row each.
Tensor nonzero(const Tensor& input);
// int64, with a new last axis. With `classes` of -1, the largest label decides.
Tensor oneHot(const Tensor& labels, std::int64_t classes = -1);

// For each value, how many of the rising cells lie before it. `sorted` is a vector, or has a row for each row of
// `values`. NaN counts as the largest value.
Tensor searchSorted(const Tensor& sorted, const Tensor& values, bool afterEquals);
// Whether each value equals one of the candidates.
Tensor isAmong(const Tensor& values, const Tensor& candidates);

} // namespace td::ops
