#pragma once

#include "engine/autograd/Tape.h"
#include "engine/dialects/tf/tensors/Eager.h"

#include <vector>

namespace td::tf {

// Explains the Nones of tape.gradient. Make it before the tape is spent.
class MissingGradients {
public:
    MissingGradients(const autograd::Tape& tape, TensorList targets, TensorList sources);

    // The None for this source, which knows why it is one.
    Value of(const Eager& source) const;

private:
    std::vector<const TensorBody*> untracked_; // among the sources
    bool watchesVariables_;
    bool isTargetTracked_ = false;
    Cut cut_ = Cut::None;
};

// For a tensor given to tape.watch.
void checkWatchable(const Tensor& tensor);

// For an optimiser: the cause of a gradient that is None, as far as it is known.
Text missingGradientHint(const Value& none);
// An optimiser passes over this Variable.
void warnOfMissingGradient(const Value& none, const Value& variable);

} // namespace td::tf
