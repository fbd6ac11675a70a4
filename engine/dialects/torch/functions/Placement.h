#pragma once

#include "engine/dialects/torch/core/Script.h"
#include "engine/tensor/Tensor.h"

namespace td::torch {

// The keywords of every function that makes a tensor.
inline constexpr std::string_view placementKeywords =
    "dtype=None, layout=None, device=None, requires_grad=False, !pin_memory=False";

// What those keywords ask for.
class Placement {
public:
    // `usualDType` applies unless the call names one; the device is the session's default.
    Placement(const Call& call, DType usualDType);
    // For the _like functions and new_ methods, where both come from `model`.
    Placement(const Call& call, const Tensor& model);

    // The new tensor for the script, requiring a gradient if that was asked for.
    Value finish(const Tensor& tensor) const;

    DType dtype;
    Device device;

private:
    Placement(const Call& call, DType usualDType, Device usualDevice);

    bool requiresGrad_;
};

// An unfilled tensor for a _like function, whose axes lie in memory as those of `model` do unless memory_format says
// no.
Tensor emptyLike(const Call& call, const Tensor& model, const Placement& placement);

// The arguments of .to(): any of a dtype and a device, or a tensor that has both.
struct Destination {
    std::optional<DType> dtype;
    std::optional<Device> device;
};

// From *rest and the keywords `dtype` and `device`.
Destination destinationArguments(const Call& call);

// `tensor` itself if it is already so.
Tensor convertTo(const Tensor& tensor, const Destination& destination);

// The dtype that a class such as torch.FloatTensor, or its name, stands for.
std::optional<DType> dtypeOfTensorClass(const Value& value);

} // namespace td::torch
