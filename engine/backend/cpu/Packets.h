#pragma once

#include "engine/backend/common/Numbers.h"

#include <Eigen/Core>

// Eigen's vector registers, as wide as this module's instruction set allows. They take the usual operators.
namespace td::backend::cpu {

// For integers and complex numbers a packet is one value, so the same code serves them.
template <class T>
using Packet = std::conditional_t<std::is_floating_point_v<T>, typename Eigen::internal::packet_traits<T>::type, T>;

template <class T>
inline constexpr Index packetSize = std::is_floating_point_v<T> ? Eigen::internal::packet_traits<T>::size : 1;

template <class T>
inline Packet<T> loadPacket(const T* from) {
    if constexpr (std::is_floating_point_v<T>) {
        return Eigen::internal::ploadu<Packet<T>>(from);
    } else {
        return *from;
    }
}

template <class T>
inline void storePacket(T* to, Packet<T> packet) {
    if constexpr (std::is_floating_point_v<T>) {
        Eigen::internal::pstoreu(to, packet);
    } else {
        *to = packet;
    }
}

template <class T>
inline Packet<T> repeated(T value) {
    if constexpr (std::is_floating_point_v<T>) {
        return Eigen::internal::pset1<Packet<T>>(value);
    } else {
        return value;
    }
}

// Fewer values than a packet holds, followed by `padding`.
template <class T>
inline Packet<T> loadPartial(const T* from, Index count, T padding = T(0), Index stride = 1) {
    T lanes[packetSize<T>];
    for (Index lane = 0; lane < packetSize<T>; ++lane) {
        lanes[lane] = lane < count ? from[lane * stride] : padding;
    }
    return loadPacket(lanes);
}

// left * right + sum, fused where the instruction set can.
template <class T>
inline Packet<T> multiplyAdd(Packet<T> left, Packet<T> right, Packet<T> sum) {
    if constexpr (std::is_floating_point_v<T>) {
        return Eigen::internal::pmadd(left, right, sum);
    } else {
        return left * right + sum;
    }
}

template <class T>
inline T sumOfLanes(Packet<T> packet) {
    if constexpr (std::is_floating_point_v<T>) {
        return Eigen::internal::predux(packet);
    } else {
        return packet;
    }
}

// Whether a comparison holds in any lane.
template <class Mask>
inline bool anyLane(Mask mask) {
    return Eigen::internal::predux_any(reinterpret_cast<Packet<float>>(mask));
}

} // namespace td::backend::cpu
