#pragma once

#include "engine/base/Error.h"
#include "engine/tensor/Scalar.h"
#include "engine/tensor/Shape.h"
#include "engine/tensor/Storage.h"

#include <span>
#include <vector>

namespace td {

// Where a tensor's elements lie in its storage. Strides and the offset count elements.
struct Layout {
    Shape shape;
    Strides strides;
    std::int64_t offset = 0;
};

class Tensor;
class TensorBody;

// A tensor's place in gradient graphs. Only engine/autograd knows the types.
struct GraphLinks {
    Ref<Counted> node;                            // present when the tensor requires a gradient
    Ref<Counted> gradient;                        // holds `.grad`
    Ref<Counted> base;                            // of a view: the body of the tensor that it is part of
    void (*relink)(const Tensor& view) = nullptr; // gives a view a new node after its base has changed
    std::uint64_t linkedVersion = 0;              // the storage's version when a view's node was made
};

class TensorBody final : public Counted {
public:
    TensorBody(Ref<Storage> storage, DType dtype, const Layout& layout, std::int64_t count)
        : storage_(std::move(storage)), layout_(layout), count_(count), dtype_(dtype) {}
    // From the start of its storage.
    TensorBody(Ref<Storage> storage, DType dtype, const Shape& shape, const Strides& strides, std::int64_t count)
        : storage_(std::move(storage)), layout_{shape, strides}, count_(count), dtype_(dtype) {}

private:
    friend class Tensor;

    Ref<Storage> storage_;
    Layout layout_;
    std::int64_t count_;
    DType dtype_;
    bool isNumber_ = false;
    Cut cut_ = Cut::None;
    std::uint32_t snapshotVersion_ = 0;
    std::uint64_t tapeIdentity_ = 0;
    Stamp stamp_;
    Journaled<GraphLinks> links_;
};

// A handle: copies are the same tensor, as two Python names for one object are. A default one is absent, like None.
// Constness is the handle's, not the values'. Tensors are made by engine/ops.
class Tensor {
public:
    Tensor() = default;
    explicit Tensor(Ref<TensorBody> body) : body_(std::move(body)) {}
    // The layout must lie within the storage.
    Tensor(Ref<Storage> storage, DType dtype, const Layout& layout);

    explicit operator bool() const { return static_cast<bool>(body_); }
    bool sameAs(const Tensor& other) const { return body_ == other.body_; }
    TensorBody* body() const { return body_.get(); }

    DType dtype() const { return body_->dtype_; }
    Device device() const { return body_->storage_->device(); }
    const Layout& layout() const { return body_->layout_; }
    const Shape& shape() const { return layout().shape; }
    const Strides& strides() const { return layout().strides; }
    std::int64_t offset() const { return layout().offset; }
    int rank() const { return shape().rank(); }
    std::int64_t count() const { return body_->count_; }
    // A negative `dim` counts from the end; an IndexError if there is no such axis.
    std::int64_t size(std::int64_t dim) const;
    bool isContiguous() const;

    Storage& storage() const { return *body_->storage_; }
    bool sharesStorageWith(const Tensor& other) const { return body_->storage_ == other.body_->storage_; }
    // The element whose indices are all 0, in the device's memory.
    const std::byte* data() const { return storage().data() + offset() * static_cast<std::int64_t>(sizeOf(dtype())); }
    // For filling a tensor that was just made. To change any other, call storage().beginWrite() first.
    std::byte* writableData() const { return const_cast<std::byte*>(data()); }

    // Elements, read to the host. For many at once, see engine/ops/creation/Host.h.
    Scalar item() const;                     // a RuntimeError unless there is exactly one
    Scalar at(const Shape& indices) const;   // one valid index for each axis
    Scalar atFlat(std::int64_t index) const; // in row-major order

    // Another tensor over the same storage, unknown to autograd.
    Tensor alias() const {
        Tensor other(makeRef<TensorBody>(body_->storage_, dtype(), layout(), count()));
        other.cut() = cut();
        return other;
    }
    Tensor alias(const Layout& layout) const { return {body_->storage_, dtype(), layout}; }

    // From now on this tensor shows the storage, dtype and layout of `source`, and stays itself to autograd and tapes:
    // `x.data = source`, and a TensorFlow Variable's assign. Graphs keep the values that they saw.
    void rebind(const Tensor& source) const;

    // Whether it stands for a Python number, which yields to any tensor's dtype of its kind and to any device.
    bool isNumber() const { return body_->isNumber_; }
    void markAsNumber() const { body_->isNumber_ = true; }

    // For engine/autograd.
    const GraphLinks& links() const { return *body_->links_; }
    GraphLinks& editLinks() const { return body_->links_.edit(*body_); }
    std::uint64_t& tapeIdentity() const { return body_->tapeIdentity_; }
    Cut& cut() const { return body_->cut_; }

    // For an entry of a state_dict, one more than its storage's version at the time; otherwise 0.
    std::uint32_t& snapshotVersion() const { return body_->snapshotVersion_; }

private:
    class EarlierBinding;

    Ref<TensorBody> body_;
};

// Tensors as an argument: `{a, b}`, a vector or a span. It borrows them, so use it only as a parameter.
class TensorList : public std::span<const Tensor> {
public:
    TensorList(std::span<const Tensor> tensors = {}) : span(tensors) {}
    TensorList(std::initializer_list<Tensor> tensors) : span(tensors.begin(), tensors.size()) {}
    TensorList(const std::vector<Tensor>& tensors) : span(tensors) {}
};

// For Error::withOperands. Absent tensors are left out.
std::vector<Operand> operandsOf(TensorList tensors);

} // namespace td
