#pragma once

#include "engine/dialects/torch/core/Script.h"
#include "engine/tensor/DType.h"

// The dtypes, layouts and memory formats, each of which is one object that all interpreters share.
namespace td::torch {

Value dtypeValue(DType dtype);
// Nothing unless it is a torch.dtype.
std::optional<DType> dtypeIn(const Value& value);
// Nothing for None; anything else but a torch.dtype is a TypeError.
std::optional<DType> dtypeArgument(const Call& call, Call::Key key = "dtype");
DType requiredDType(const Call& call, Call::Key key);

// "torch.FloatTensor"
std::string tensorClassName(DType dtype);

Value stridedLayout();
// Checks `layout`, if the function has it.
void checkLayout(const Call& call);
// Whether `memory_format` asks for row-major order, rather than the order of the input.
bool wantsRowMajor(const Call& call);

void defineConstants(ModuleBuilder& module);

} // namespace td::torch
