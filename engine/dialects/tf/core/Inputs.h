#pragma once

#include "engine/base/SmallBlocks.h"
#include "engine/dialects/tf/core/Operation.h"
#include "engine/ops/Ops.h"

namespace td::tf {

// The arguments of an Operation, as its body sees them.
class Inputs {
public:
    // Converts the operands to one dtype and moves them to one device. An operand left at None is absent.
    Inputs(const Operation& operation, Call& call);

    const Tensor& operator[](std::size_t operand) const { return operands_[operand]; }
    TensorList all() const { return std::span<const Tensor>(operands_); }
    bool isText() const { return type_.isText; }
    Device device() const { return device_; }

    // A result of the operands' kind: strings if they are strings. For numbers in any case, use `wrap`.
    Value result(Tensor tensor) const;
    Value results(const std::vector<Tensor>& tensors) const;

    // A parameter that is no operand, as a tensor of its own dtype on the operands' device.
    Tensor tensor(Call::Key key, TypeSet types) const;
    // A parameter as a tensor of exactly this dtype.
    Tensor tensorOf(Call::Key key, DType dtype) const;
    Shape integers(Call::Key key) const { return readIntegers(call[key]); }
    // Sizes, none of which may be negative.
    Shape shape(Call::Key key) const;
    // One axis, or a list of them, among `rank`; a negative one counts from the end. For axes, None means all.
    int axis(Call::Key key, int rank) const;
    Dims axes(Call::Key key, int rank) const;
    // A dtype= parameter, which must be among `types`.
    ElementType type(Call::Key key, ElementType otherwise, TypeSet types = takes::anything,
                     const char* refusal = "InvalidArgumentError") const;

    // An error that names the function and carries the operands.
    Error failure(Text message, const char* className = "InvalidArgumentError") const;

    const Operation& operation;
    Call& call;

private:
    void addOperand(const Value& value, std::optional<ElementType>& type);
    void place();
    void requireAmong(ElementType type, TypeSet types, const char* refusal) const;

    std::vector<Tensor, smallBlocks::Allocator<Tensor>> operands_;
    ElementType type_;
    Device device_;
};

// A new tensor object.
Value wrap(Dense dense);

// Throws unless `axis` is one of `rank`.
int checkedAxis(std::int64_t axis, int rank, const char* className = "InvalidArgumentError");

// The body of an operation that is its `pointwise` as it stands.
Value applyPointwise(Inputs& in);

} // namespace td::tf
