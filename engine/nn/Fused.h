#pragma once

#include "engine/autograd/Node.h"

namespace td::nn {

// Whether there are kernels of whole layers for these tensors, which are alike: float32 or float64 on the CPU, and not
// empty. The first must be present.
bool canBeFused(TensorList tensors);

// A layer that runs as one kernel in each direction, and is one step of the graph. It also knows itself in public
// operations, which give its cell rules, the gradients of its gradients, and the cause of a NaN.
class FusedLayer : public autograd::JointRule {
public:
    // Call it once, on a counted object. Operands and results may be absent. `nodeName` must be a literal.
    std::vector<Tensor> apply(const char* nodeName, TensorList operands);

    std::vector<Tensor> gradients(std::span<const autograd::ResultGradient> results) final;
    void releaseSavedValues() final { held_.edit(*this) = {}; }

protected:
    virtual std::vector<Tensor> composed(TensorList operands) const = 0;
    // Returns new tensors, and leaves in `kept` what else the backward pass reads.
    virtual std::vector<Tensor> forward(TensorList operands, std::vector<Tensor>& kept) = 0;
    // One for each operand, from one for each result. Any may be absent.
    virtual std::vector<Tensor> backward(TensorList ofResults, TensorList kept) const = 0;

    // For `backward`. It throws if the operand has been changed since.
    Tensor operand(std::size_t which) const;
    bool needsGradient(std::size_t which) const { return needed_ >> which & 1; }

private:
    struct Held {
        std::vector<autograd::SavedValue> operands;
        std::vector<Tensor> kept;
    };

    std::vector<Tensor> recordedGradients(std::span<const autograd::ResultGradient> results) const;

    const char* name_ = nullptr;
    std::size_t resultCount_ = 0;
    unsigned needed_ = 0;
    Journaled<Held> held_;
};

// For a kernel's pointer: null for an absent tensor.
inline void* dataOrNull(const Tensor& tensor) {
    return tensor ? tensor.writableData() : nullptr;
}

// The tensor, or a contiguous copy if it is not, or only if the cells along its last axis are not adjacent. Unrecorded.
Tensor withoutGaps(const Tensor& tensor);
Tensor withAdjacentColumns(const Tensor& tensor);

} // namespace td::nn
