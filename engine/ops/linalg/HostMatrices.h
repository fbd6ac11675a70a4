#pragma once

#include "engine/backend/LinearAlgebra.h"
#include "engine/backend/MatrixKernels.h"
#include "engine/base/Abandonable.h"
#include "engine/tensor/Tensor.h"

#include <algorithm>

// Between tensors and the matrices that the backend decomposes on the host.
namespace td::ops {

// Throws unless `tensor` has two axes or more and is float32 or float64.
void requireRealMatrices(const char* operation, const Tensor& tensor);

// Throws unless `right` holds matrices with a row for each of `matrix`'s.
void requireRightSide(const char* operation, const Tensor& matrix, const Tensor& right);

Tensor transposedMatrices(const Tensor& matrices);
// Broadcast to these leading axes.
Tensor withBatch(const Tensor& matrices, Shape batch);

// The matrices in the last two axes, after requireRealMatrices.
std::vector<backend::Matrix> matricesOf(const char* operation, const Tensor& tensor);

// Gaussian elimination on a float64 copy of square matrices, and of `right`, which has their batch.
class Eliminated {
public:
    using Form = backend::Elimination::Form;
    struct Identity {};

    Eliminated(const char* operation, Form form, const Tensor& matrices, const Tensor& right = {});
    Eliminated(const char* operation, const Tensor& matrices, Identity);

    std::int64_t count() const { return matrices_.shape().slice(0, matrices_.rank() - 2).count(); }
    // Of all the matrices, or of one. See backend::Elimination.
    std::span<const double> pivots() const { return pivots_; }
    std::span<const double> pivots(std::int64_t matrix) const;
    // In the dtype and on the device that were given, without cell rules.
    Tensor matrices() const { return likeGiven(matrices_); }
    Tensor solutions() const { return likeGiven(right_); }

private:
    Eliminated(const char* operation, const Tensor& matrices);
    void run(Form form);
    Tensor likeGiven(const Tensor& result) const;

    DType dtype_;
    Device device_;
    Tensor matrices_;
    Tensor right_;
    std::vector<double> pivots_;
};

// decompose(matrix, others...) for one that cannot look at Stop, which then need not wait if the matrix is large.
template <class Decompose, class... Others>
auto stoppable(Decompose decompose, const backend::Matrix& matrix, const Others&... others) {
    if (std::ssize(matrix.values) * std::min(matrix.rows, matrix.columns) < 500'000) {
        return decompose(matrix, others...);
    }
    const auto result = std::make_shared<decltype(decompose(matrix, others...))>();
    runAbandonably([=] { *result = decompose(matrix, others...); });
    return std::move(*result);
}

// Collects one result for each matrix of a batch.
class BatchOfResults {
public:
    // Each result has the shape `each`; the batch, dtype and device are those of the matrices in `model`.
    BatchOfResults(const Tensor& model, const Shape& each);

    void add(std::vector<double> values);
    void add(double value) { values_.push_back(value); }
    Tensor tensor() const;

private:
    Tensor model_;
    Shape shape_;
    std::vector<double> values_;
};

} // namespace td::ops
