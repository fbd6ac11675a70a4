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
    Ref<Counted> frozenHook;                      // that of a leaf while it requires no gradient
    Ref<Counted> base;                            // of a view: the body of the tensor that it is part of
    void (*relink)(const Tensor& view) = nullptr; // gives a view a new node after its base has changed
    std::uint64_t linkedVersion = 0;              // the view's edits() when its node was made
};

// Counts the changes made through a group of tensors, in place of their storage's own count.
struct EditCounter final : Counted {
    explicit EditCounter(std::uint64_t start) : edits(start), writes(start) {}

    Journaled<std::uint64_t> edits;
    std::uint64_t writes; // never undone
};

// What may not be done to a tensor, nor to its views.
enum class Restriction : std::uint8_t {
    None,
    ReadOnly,  // a NumPy view such as broadcast_to gives
    Inference, // made in PyTorch's inference mode, outside which it is neither changed nor saved for a gradient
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
    Restriction restriction_ = Restriction::None;
    std::uint32_t snapshotVersion_ = 0;
    Ref<EditCounter> editCounter_;
    Ref<TensorBody> savedAlias_;
    Counted* scriptObject_ = nullptr;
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
    // For filling a tensor that was just made. To change any other, call beginWrite() first.
    std::byte* writableData() const { return const_cast<std::byte*>(data()); }

    // Journals the values, and counts the change.
    void beginWrite() const;
    // PyTorch's `_version`: it moves on with each change through this tensor, its aliases or the tensor that it is an
    // alias of.
    std::uint64_t edits() const { return body_->editCounter_ ? *body_->editCounter_->edits : storage().edits(); }

    // Elements, read to the host. For many at once, see engine/ops/creation/Host.h.
    Scalar item() const;                     // a RuntimeError unless there is exactly one
    Scalar at(const Shape& indices) const;   // one valid index for each axis
    Scalar atFlat(std::int64_t index) const; // in row-major order

    // Another tensor over the same storage, unknown to autograd.
    Tensor alias() const {
        Tensor other(makeRef<TensorBody>(body_->storage_, dtype(), layout(), count()));
        other.cut() = cut();
        return related(std::move(other));
    }
    Tensor alias(const Layout& layout) const { return related({body_->storage_, dtype(), layout}); }
    // An alias without a restriction, whose edits are counted apart: `x.data`, and what passes to or from NumPy.
    Tensor untrackedAlias() const;

    // From now on this tensor shows the storage, dtype and layout of `source`, and stays itself to autograd and tapes:
    // a TensorFlow Variable's assign. Graphs keep the values that they saw.
    void rebind(const Tensor& source) const;
    // `x.data = source`: the same, but graphs that saved this tensor see the new values too, if they fit.
    void replaceData(const Tensor& source) const;

    Restriction restriction() const { return body_->restriction_; }
    // For a tensor that was just made.
    void restrict(Restriction restriction) const { body_->restriction_ = restriction; }

    // The dialect's object round this tensor, while there is one. It owns the tensor, and clears this when it goes.
    Counted*& scriptObject() const { return body_->scriptObject_; }

    // Whether it stands for a Python number, which yields to any tensor's dtype of its kind and to any device.
    bool isNumber() const { return body_->isNumber_; }
    void markAsNumber() const { body_->isNumber_ = true; }

    // For engine/autograd.
    const GraphLinks& links() const { return *body_->links_; }
    GraphLinks& editLinks() const { return body_->links_.edit(*body_); }
    std::uint64_t& tapeIdentity() const { return body_->tapeIdentity_; }
    // The alias that graphs save in place of this tensor, which follows replaceData.
    Tensor savedAlias() const;
    Cut& cut() const { return body_->cut_; }

    // For an entry of a state_dict, one more than its storage's version at the time; otherwise 0.
    std::uint32_t& snapshotVersion() const { return body_->snapshotVersion_; }

private:
    class EarlierBinding;

    Tensor related(Tensor alias) const {
        alias.body_->restriction_ = body_->restriction_;
        alias.body_->editCounter_ = body_->editCounter_;
        return alias;
    }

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
