#include "engine/tensor/Tensor.h"

namespace td {
namespace {

Scalar elementAtOffset(const Tensor& tensor, std::int64_t offset) {
    alignas(double) std::byte element[sizeOf(DType::Complex128)];
    const std::size_t bytes = sizeOf(tensor.dtype());
    tensor.storage().download(element, static_cast<std::size_t>(offset) * bytes, bytes);
    return Scalar::load(element, tensor.dtype());
}

} // namespace

class Tensor::EarlierBinding final : public Change {
public:
    explicit EarlierBinding(const Tensor& tensor) : live_(tensor), earlier_(tensor.alias()) {
        earlier_.body_->savedAlias_ = tensor.body_->savedAlias_;
    }

    void swap() noexcept override {
        std::swap(live_.body_->storage_, earlier_.body_->storage_);
        std::swap(live_.body_->layout_, earlier_.body_->layout_);
        std::swap(live_.body_->count_, earlier_.body_->count_);
        std::swap(live_.body_->dtype_, earlier_.body_->dtype_);
        std::swap(live_.body_->editCounter_, earlier_.body_->editCounter_);
        std::swap(live_.body_->savedAlias_, earlier_.body_->savedAlias_);
    }

private:
    Tensor live_;
    Tensor earlier_;
};

Tensor::Tensor(Ref<Storage> storage, DType dtype, const Layout& layout)
    : body_(makeRef<TensorBody>(std::move(storage), dtype, layout, layout.shape.count())) {}

std::int64_t Tensor::size(std::int64_t dim) const {
    if (rank() == 0) {
        throw Error("IndexError", Text("$1 is a scalar, so it has no dim {}.", dim)).withOperands(operandsOf({*this}));
    }
    return shape()[axisOf(dim, rank())];
}

bool Tensor::isContiguous() const {
    std::int64_t expected = 1;
    for (int axis = rank() - 1; axis >= 0; --axis) {
        if (shape()[axis] != 1 && strides()[axis] != expected) {
            return count() == 0;
        }
        expected *= shape()[axis];
    }
    return true;
}

Scalar Tensor::item() const {
    if (count() != 1) {
        throw Error("RuntimeError", Text("$1 has {} elements, so it cannot become one number.", count()))
            .withOperands(operandsOf({*this}))
            .withHint("Pick one element by its index, or reduce them, as with a sum or a mean.");
    }
    return elementAtOffset(*this, offset());
}

Scalar Tensor::at(const Shape& indices) const {
    std::int64_t position = offset();
    for (int axis = 0; axis < rank(); ++axis) {
        position += indices[axis] * strides()[axis];
    }
    return elementAtOffset(*this, position);
}

Scalar Tensor::atFlat(std::int64_t index) const {
    std::int64_t position = offset();
    for (int axis = rank() - 1; axis >= 0; --axis) {
        position += index % shape()[axis] * strides()[axis];
        index /= shape()[axis];
    }
    return elementAtOffset(*this, position);
}

void Tensor::rebind(const Tensor& source) const {
    if (body_->stamp_.needsRecording()) {
        const bool keepsStorageAlive = !sharesStorageWith(source);
        Transaction::record(std::make_unique<EarlierBinding>(*this), keepsStorageAlive ? storage().bytes() : 0);
        body_->stamp_.markRecorded();
    }
    if (links().base && !sharesStorageWith(source)) {
        GraphLinks& edited = editLinks();
        edited.base = nullptr;
        edited.relink = nullptr;
    }
    body_->storage_ = source.body_->storage_;
    body_->layout_ = source.layout();
    body_->count_ = source.count();
    body_->dtype_ = source.dtype();
    body_->savedAlias_ = nullptr;
}

void Tensor::replaceData(const Tensor& source) const {
    Ref<EditCounter> counter = body_->editCounter_;
    if (!counter && !sharesStorageWith(source)) {
        counter = makeRef<EditCounter>(edits());
    }
    const Tensor saved(body_->savedAlias_);
    const bool fits = shape() == source.shape() && dtype() == source.dtype() && device() == source.device();
    rebind(source);
    body_->editCounter_ = counter;
    if (saved && fits) {
        saved.rebind(source);
        saved.body_->editCounter_ = counter;
        body_->savedAlias_ = saved.body_;
    }
}

void Tensor::beginWrite() const {
    storage().beginWrite();
    if (EditCounter* counter = body_->editCounter_.get()) {
        counter->edits.edit(*counter) = ++counter->writes;
    } else {
        storage().countEdit();
    }
}

Tensor Tensor::untrackedAlias() const {
    Tensor untracked(makeRef<TensorBody>(body_->storage_, dtype(), layout(), count()));
    untracked.body_->editCounter_ = makeRef<EditCounter>(0);
    untracked.cut() = cut();
    return untracked;
}

Tensor Tensor::savedAlias() const {
    if (!body_->savedAlias_) {
        body_->savedAlias_ = alias().body_;
    }
    return Tensor(body_->savedAlias_);
}

std::vector<Operand> operandsOf(TensorList tensors) {
    std::vector<Operand> operands;
    for (const Tensor& tensor : tensors) {
        if (tensor) {
            operands.push_back({"", describe(tensor.shape()), nameOf(tensor.dtype()), tensor.body()});
        }
    }
    return operands;
}

} // namespace td
