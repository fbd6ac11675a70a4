#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/tensor/Device.h"

namespace td::tf {

// That of the innermost `with tf.device(...)`, or the one given to setDefaultDevice.
std::optional<Device> chosenDevice();

// While it lives, operations run as inside `with tf.device(name)`.
class DeviceScope {
public:
    explicit DeviceScope(const std::string& name);
    ~DeviceScope();
    DeviceScope(const DeviceScope&) = delete;
    DeviceScope& operator=(const DeviceScope&) = delete;
};

// "/job:localhost/replica:0/task:0/device:CPU:0"
std::string deviceName(Device device);
// A RuntimeError that gives the reason, unless there is such a GPU.
Device requireGpu(std::int64_t index);

// tf.device, tf.config and tf.test.
void addDevices(ModuleBuilder& module);

} // namespace td::tf
