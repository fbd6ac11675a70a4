#pragma once

#include "engine/dialects/tf/tensors/Eager.h"

namespace td::autograd {
class Tape;
}

// Where a Variable is used only through tf.gather, TensorFlow keeps its gradient as one row for each position. Keras's
// Adam squares those before it adds them up, which matters when a position comes twice.
namespace td::tf {

// Call with each result of gathering along the first axis.
void noteGatheredRows(const Value& whole, const Tensor& positions, const Tensor& rows);
// Call as a tape starts.
void forgetOldGatheredRows();

// ops::tapeGradients, as script values that know their rows. None where there is no gradient.
Values gradientsWithRows(autograd::Tape& tape, const std::vector<Tensor>& targets, std::vector<Tensor> sources,
                         const std::vector<Tensor>& weights);

// The sum of the squares of a gradient's rows; absent if it has none.
Tensor summedSquaresOfRows(const Value& gradient);

} // namespace td::tf
