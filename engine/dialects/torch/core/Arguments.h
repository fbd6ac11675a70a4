#pragma once

#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/linalg/Decompositions.h"
#include "engine/ops/random/TorchRandom.h"
#include "engine/ops/reduction/ReductionOperation.h"

// Reads the arguments of PyTorch's functions. One of the wrong type is a TypeError that names its parameter.
namespace td::torch {

const Tensor& tensorArgument(const Call& call, Call::Key key);
// Absent for None.
Tensor optionalTensor(const Call& call, Call::Key key);
// A list or tuple of tensors.
std::vector<Tensor> tensorListArgument(const Call& call, Call::Key key);
// *rest, written f(a, b) or f([a, b]).
std::vector<Tensor> restTensors(const Call& call);

// A tensor, or a number as ops::number; absent for anything else.
Tensor termIn(const Value& value);
Tensor termArgument(const Call& call, Call::Key key);
// A number, or a tensor with no axes.
Scalar numberArgument(const Call& call, Call::Key key);

// A list or tuple of sizes; a bare number is not enough.
Shape shapeArgument(const Call& call, Call::Key key);
// Sizes written f(2, 3), f((2, 3)) or, by the keyword `key`, f(size=(2, 3)).
Shape spreadShapeArgument(const Call& call, Call::Key key);
// One dim or several; None and () mean all.
ops::Axes axesArgument(const Call& call, Call::Key key);

// torch.Generator
class GeneratorObject final : public script::Object {
public:
    static const Type scriptType;

    explicit GeneratorObject(Ref<ops::Generator> generator) : Object(scriptType), generator(std::move(generator)) {}

    const Ref<ops::Generator> generator;
};

// The session's own for None.
ops::Generator& generatorIn(const Value& value);

// PyTorch decomposes a matrix in its own precision.
inline ops::VectorSigns vectorSignsFor(const Tensor& matrix) {
    return matrix.dtype() == DType::Float32 ? ops::VectorSigns::LapackSingle : ops::VectorSigns::Lapack;
}

// Throws if storing the number in this dtype would overflow.
void requireFit(const Scalar& number, DType dtype);

// "softmax cannot work on x, whose dtype is int64."
Error dtypeRefusal(const char* className, std::string_view function, const Tensor& tensor);

// Where engine/ops names an exception class other than the one that PyTorch raises.
void giveTorchClass(Error& error);

} // namespace td::torch
