#include "engine/ops/linalg/HostMatrices.h"

#include "engine/base/Memory.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/core/Defining.h"

namespace td::ops {

void requireRealMatrices(const char* operation, const Tensor& tensor) {
    requireRankAtLeast(operation, tensor, 2);
    if (isComplex(tensor.dtype())) {
        throw notSupported(Text("decomposing a complex matrix"));
    }
    if (tensor.dtype() != DType::Float32 && tensor.dtype() != DType::Float64) {
        throw failure(operation, Text("{} needs float32 or float64, but $1 is {}.", operation, nameOf(tensor.dtype())),
                      {tensor})
            .withHint("Convert it to float32 first.");
    }
}

Tensor transposedMatrices(const Tensor& matrices) {
    return transpose(matrices, -2, -1);
}

void requireRightSide(const char* operation, const Tensor& matrix, const Tensor& right) {
    requireRankAtLeast(operation, right, 2);
    requireAlike(operation, {matrix, right});
    if (right.size(-2) != matrix.size(-2)) {
        throw failure(operation,
                      Text("$1 has {} equations, but $2 has answers for {}.", matrix.size(-2), right.size(-2)),
                      {matrix, right});
    }
}

Tensor withBatch(const Tensor& matrices, Shape batch) {
    batch.append({matrices.size(-2), matrices.size(-1)});
    return expand(matrices, batch);
}

std::vector<backend::Matrix> matricesOf(const char* operation, const Tensor& tensor) {
    requireRealMatrices(operation, tensor);
    const std::int64_t count = tensor.shape().slice(0, tensor.rank() - 2).count();
    memory::require(static_cast<std::size_t>(count), sizeof(backend::Matrix));
    std::vector<double> values = toDoubles(tensor);
    const std::int64_t cells = tensor.size(-2) * tensor.size(-1);
    std::vector<backend::Matrix> matrices;
    matrices.reserve(count);
    if (count == 1) {
        matrices.push_back({tensor.size(-2), tensor.size(-1), std::move(values)});
        return matrices;
    }
    for (auto first = values.begin(); std::ssize(matrices) < count; first += cells) {
        matrices.push_back({tensor.size(-2), tensor.size(-1), {first, first + cells}});
    }
    return matrices;
}

Eliminated::Eliminated(const char* operation, const Tensor& matrices)
    : dtype_(matrices.dtype()), device_(matrices.device()) {
    requireRealMatrices(operation, matrices);
    const cells::Recording::Pause pause;
    matrices_ = copyOf(matrices, DType::Float64, {});
}

Eliminated::Eliminated(const char* operation, Form form, const Tensor& matrices, const Tensor& right)
    : Eliminated(operation, matrices) {
    if (right) {
        const cells::Recording::Pause pause;
        right_ = copyOf(right, DType::Float64, {});
    }
    run(form);
}

Eliminated::Eliminated(const char* operation, const Tensor& matrices, Identity) : Eliminated(operation, matrices) {
    const cells::Recording::Pause pause;
    right_ = zeros(matrices.shape(), DType::Float64);
    auto* cells = reinterpret_cast<double*>(right_.writableData());
    for (std::int64_t size = matrices.size(-1), start = 0, end = right_.count(); start < end; start += size * size) {
        for (std::int64_t row = 0; row < size; ++row) {
            cells[start + row * (size + 1)] = 1;
        }
    }
    run(Form::General);
}

void Eliminated::run(Form form) {
    const auto cellsOf = [](const Tensor& tensor) {
        return tensor ? reinterpret_cast<double*>(tensor.writableData()) : nullptr;
    };
    const std::int64_t size = matrices_.size(-1);
    pivots_.resize(count() * size);
    backend::cpuBackend().run(backend::Elimination{form, count(), size, cellsOf(matrices_), pivots_.data(),
                                                   cellsOf(right_), right_ ? right_.size(-1) : 0});
}

std::span<const double> Eliminated::pivots(std::int64_t matrix) const {
    const std::int64_t size = matrices_.shape().back();
    return pivots().subspan(matrix * size, size);
}

Tensor Eliminated::likeGiven(const Tensor& result) const {
    const cells::Recording::Pause pause;
    return dtype_ == DType::Float64 && device_.isCpu() ? result : copyOf(result, dtype_, device_);
}

BatchOfResults::BatchOfResults(const Tensor& model, const Shape& each)
    : model_(model), shape_(model.shape().slice(0, model.rank() - 2)) {
    shape_.append(each);
    memory::require(static_cast<std::size_t>(shape_.count()), sizeof(double));
}

void BatchOfResults::add(std::vector<double> values) {
    throwIfStopped();
    if (values_.empty()) {
        values_ = std::move(values);
    } else {
        values_.insert(values_.end(), values.begin(), values.end());
    }
}

Tensor BatchOfResults::tensor() const {
    return fromDoubles(values_, shape_, model_.dtype(), model_.device());
}

} // namespace td::ops
