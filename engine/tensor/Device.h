#pragma once

#include <cstdint>
#include <string>

namespace td {

enum class DeviceKind : std::uint8_t { Cpu, Cuda };

// Where a tensor's values live.
struct Device {
    DeviceKind kind = DeviceKind::Cpu;
    std::int16_t index = 0;

    static constexpr Device cpu() { return {}; }
    static constexpr Device cuda(std::int16_t index = 0) { return {DeviceKind::Cuda, index}; }

    constexpr bool isCpu() const { return kind == DeviceKind::Cpu; }
    friend constexpr bool operator==(Device, Device) = default;
};

// "cpu" or "cuda:0"
inline std::string nameOf(Device device) {
    return device.isCpu() ? "cpu" : "cuda:" + std::to_string(device.index);
}

} // namespace td
