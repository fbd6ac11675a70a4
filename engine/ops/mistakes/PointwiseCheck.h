#pragma once

#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/WrapAround.h"
#include "engine/ops/pointwise/PointwiseOperation.h"

namespace td::ops {

// Looks for silent mistakes in one call of a pointwise operation. Make it before anything is written.
class PointwiseCheck {
public:
    // Bit N of `overwritten` says that the result may take the place of operand N.
    PointwiseCheck(const PointwiseOperation& operation, TensorList operands, const Shape& shape, DType resultType,
                   Device device, unsigned overwritten)
        : operation_(operation), operands_(operands), detector_(MistakeDetector::current()) {
        if (detector_) {
            begin(shape, resultType, device, overwritten);
        }
    }

    // `isKept` says that the result was stored in a tensor that was there before.
    void finish(const Tensor& result, bool isKept = false) const {
        if (detector_) {
            end(result, isKept);
        }
    }

private:
    void begin(const Shape& shape, DType resultType, Device device, unsigned overwritten);
    void beginWrapCheck(const Shape& shape, DType resultType);
    void followCrossedTable();
    void end(const Tensor& result, bool isKept) const;
    void explain(const Tensor& result, Extreme found) const;

    const PointwiseOperation& operation_;
    TensorList operands_;
    MistakeDetector* detector_;
    bool checksExtremes_ = false;
    Extreme before_ = Extreme::Ordinary; // among the operands that may be overwritten
    std::int64_t crossedLength_ = 0;     // N, if the result stems from (N,) against (N, 1)
    Marks::Use use_ = Marks::Use::Table;
    Content content_ = Content::Unknown; // of the result
    std::unique_ptr<WrapCheck> wrap_;
};

} // namespace td::ops
