#pragma once

#include "engine/dialects/torch/core/Script.h"
#include "engine/tensor/Device.h"

namespace td::torch {

Value deviceValue(Device device);

// From a torch.device, a name such as "cuda:0" or a GPU's number. Throws, with the reason, if the device is missing.
Device readDevice(const Value& value);
// `device`; nothing for None.
std::optional<Device> deviceArgument(const Call& call);
// The GPU that .cuda(device) means.
Device gpuArgument(const Call& call);

// torch.device, the default device, torch.cuda, torch.accelerator and torch.backends.
void defineDevices(ModuleBuilder& module);

} // namespace td::torch
