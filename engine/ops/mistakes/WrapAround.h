#pragma once

#include "engine/ops/mistakes/MistakeDetector.h"

#include <functional>

namespace td::ops {

// Finds integers that wrap round. A bound on the operands clears nearly every operation; for the others it is done
// again in float64. Make it before the operation, which may overwrite an operand.
class WrapCheck {
public:
    // How large a result can be, given the largest magnitude in each operand.
    using Bound = std::function<double(std::span<const double> magnitudes)>;
    // The operation, on operands of float64.
    using Repeat = std::function<Tensor(TensorList operands)>;

    // `cells` is the shape that the operands broadcast to, if the operation works cell by cell. Then only the start of
    // a very large result is examined; other operations on very large operands are not.
    WrapCheck(const char* operation, TensorList operands, DType resultType, const Shape* cells, const Bound& bound,
              const Repeat& repeat);

    void finish(const Tensor& result) const;

private:
    const char* operation_;
    bool cellByCell_;
    std::vector<Tensor> operands_; // copies
    Tensor exact_;                 // absent if nothing can wrap
};

// After a sum or a product of `length` cells of `input` for each result.
void checkTotalWrap(const char* operation, const Tensor& result, const Tensor& input, bool isProduct,
                    std::int64_t length, const WrapCheck::Repeat& repeat);

void checkMatmulWrap(const Tensor& result, const Tensor& left, const Tensor& right);

// After a cast: for integers that do not fit, and floats that become infinite.
void checkCast(const Tensor& result, const Tensor& input);

} // namespace td::ops
