#pragma once

#include "engine/autograd/Reads.h"
#include "engine/backend/MapOp.h"
#include "engine/ops/core/Operation.h"
#include "engine/ops/core/Term.h"

#include <optional>

namespace td::ops {

struct PointwiseOptions {
    // What the operands are converted to, in place of PyTorch's promotion. The operation's Domain still applies.
    std::optional<DType> dtype;
    // For floating numbers beside integer tensors, and for integers given to an operation such as sqrt.
    DType defaultFloat = DType::Float32;
    // Bit N says that nobody will read operand N again, so its memory may hold the result if nothing else shares it.
    unsigned spareOperands = 0;
    // The result goes straight to a script, whose expression may have more to do with it; see Fusion.h.
    bool mayBeFused = false;
};

// The dtypes that a pointwise operation takes.
enum class Domain : std::uint8_t {
    Any,
    Numbers,      // not bool
    Ordered,      // not complex
    RealNumbers,  // neither
    Integers,     // and bool
    Inexact,      // bool and integers become defaultFloat
    RealInexact,  // the same, but not complex
    Magnitude,    // any; a complex operand gives a real result
    FloatsToPair, // floating operands give a complex result
};

// An operation that makes each cell from the same cell of its broadcast operands. Call it like a function.
struct PointwiseOperation : Operation {
    backend::MapOp kernel;
    Domain domain;
    const char* gradFnName = nullptr;
    autograd::Reads reads = {};
    autograd::GradientRule gradient = nullptr;

    int arity() const { return backend::inputCount(kernel); }

    Tensor operator()(const Term& input) const { return apply({input}); }
    Tensor operator()(const Term& left, const Term& right) const { return apply({left, right}); }
    Tensor operator()(const Term& first, const Term& second, const Term& third) const {
        return apply({first, second, third});
    }
    // Numbers among the operands come from ops::number.
    Tensor apply(TensorList operands, const PointwiseOptions& options = {}) const;
    // Stores the result in `target`, which may be an operand: `x += y` is add.applyInto(x, {x, y}).
    void applyInto(const Tensor& target, TensorList operands, const PointwiseOptions& options = {}) const;
};

} // namespace td::ops
