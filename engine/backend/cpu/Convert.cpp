#include "engine/backend/cpu/Convert.h"

#include "engine/backend/cpu/Halves.h"
#include "engine/backend/cpu/Vectorised.h"

#include <array>

namespace td::backend::cpu {
namespace {

template <class To, class From>
void convertRun(void* to, Index toStride, const void* from, Index fromStride, Index count) {
    auto* out = static_cast<To*>(to);
    // GCC vectorises no loop that reads bool.
    const auto* in = static_cast<const std::conditional_t<std::is_same_v<From, bool>, std::uint8_t, From>*>(from);
    // Rare conversions get no fast loops, which take most of the time to compile.
    constexpr bool plain =
        (std::is_arithmetic_v<To> && std::is_arithmetic_v<From>) || (isHalfType<To> && std::is_same_v<To, From>);
    if constexpr ((isHalfType<From> && std::is_same_v<To, float>) || (isHalfType<To> && std::is_same_v<From, float>)) {
        constexpr Index lanes = packetSize<float>;
        for (; toStride == 1 && fromStride == 1 && count >= lanes; count -= lanes, in += lanes, out += lanes) {
            if constexpr (isHalfType<From>) {
                storePacket(out, loadHalves(in));
            } else {
                storeHalves(out, loadPacket(in));
            }
        }
    }
    if (plain && toStride == 1 && fromStride == 1) {
        TD_INDEPENDENT_TURNS
        for (Index index = 0; index < count; ++index) {
            out[index] = convert<To>(in[index]);
        }
    } else if (std::is_floating_point_v<To> && std::is_same_v<To, From> && toStride == 1 && fromStride == 2) {
        TD_INDEPENDENT_TURNS
        for (Index index = 0; index < count; ++index) {
            out[index] = convert<To>(in[2 * index]);
        }
    } else if (plain && (std::is_same_v<To, From> || sizeof(From) == 8) && toStride == 1 && fromStride == 0) {
        const To value = convert<To>(*in);
        for (Index index = 0; index < count; ++index) {
            out[index] = value;
        }
    } else {
        for (; count > 0; --count, out += toStride, in += fromStride) {
            *out = convert<To>(*in);
        }
    }
}

constexpr std::size_t dtypeCount = std::size(allDTypes);

const auto converters = [] {
    std::array<std::array<Converter, dtypeCount>, dtypeCount> table{};
    for (const DTypeFacts& to : allDTypes) {
        for (const DTypeFacts& from : allDTypes) {
            table[static_cast<int>(to.dtype)][static_cast<int>(from.dtype)] = visitStored(to.dtype, [&]<class To>(To) {
                return visitStored(from.dtype, []<class From>(From) -> Converter {
                    if constexpr (std::is_same_v<To, From> || std::is_same_v<To, WorkType<To>> ||
                                  std::is_same_v<From, WorkType<From>>) {
                        return convertRun<To, From>;
                    } else {
                        return nullptr;
                    }
                });
            });
        }
    }
    return table;
}();

} // namespace

Converter converterFor(DType to, DType from) {
    return converters[static_cast<int>(to)][static_cast<int>(from)];
}

} // namespace td::backend::cpu
