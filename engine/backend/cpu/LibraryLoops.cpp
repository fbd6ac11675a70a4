#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"

// float32 functions from the C library's vector versions (libmvec). They are worked out in float64 and rounded, which
// hides the few last bits that those versions give up for speed.
namespace td::backend::cpu {

#ifndef TENSORDESK_HAS_LIBMVEC

MapLoop libraryLoopFor(MapOp) {
    return nullptr;
}

#else

// The x86-64 vector function ABI names the instruction set, the lanes and the arguments.
#if defined(__AVX512F__)
#define TD_VECTOR_PREFIX "_ZGVeN8"
#elif defined(__AVX2__)
#define TD_VECTOR_PREFIX "_ZGVdN4"
#else
#define TD_VECTOR_PREFIX "_ZGVbN2"
#endif

namespace libmvec {

using Doubles = Packet<double>;

#define TD_VECTOR_FUNCTION(name) [[gnu::visibility("default")]] Doubles name(Doubles) asm(TD_VECTOR_PREFIX "v_" #name)
TD_VECTOR_FUNCTION(exp);
TD_VECTOR_FUNCTION(exp2);
TD_VECTOR_FUNCTION(expm1);
TD_VECTOR_FUNCTION(log);
TD_VECTOR_FUNCTION(log2);
TD_VECTOR_FUNCTION(log10);
TD_VECTOR_FUNCTION(log1p);
TD_VECTOR_FUNCTION(sin);
TD_VECTOR_FUNCTION(cos);
TD_VECTOR_FUNCTION(tan);
TD_VECTOR_FUNCTION(asin);
TD_VECTOR_FUNCTION(acos);
TD_VECTOR_FUNCTION(atan);
TD_VECTOR_FUNCTION(sinh);
TD_VECTOR_FUNCTION(cosh);
TD_VECTOR_FUNCTION(erf);
TD_VECTOR_FUNCTION(erfc);
[[gnu::visibility("default")]] Doubles pow(Doubles, Doubles) asm(TD_VECTOR_PREFIX "vv_pow");

} // namespace libmvec

namespace {

using libmvec::Doubles;

Doubles softplus(Doubles values) {
    return (values > 0 ? values : Doubles{}) + libmvec::log1p(libmvec::exp(-Eigen::internal::pabs(values)));
}

// The library's pow takes great pains over bits that a float32 lacks, so it gets only the unusual cases.
Doubles power(Doubles bases, Doubles exponents) {
    const auto isUsual = (bases > 0) & (bases + Eigen::internal::pabs(exponents) < HUGE_VAL);
    const Doubles usual = isUsual ? bases : repeated(-1.0);
    const Doubles results = libmvec::exp(exponents * libmvec::log(Eigen::internal::pabs(usual)));
    return equalLanes(usual, repeated(-1.0)) == 0 ? results : isUsual ? results : libmvec::pow(bases, exponents);
}

// The spare lanes of the last packet repeat a value, so they take the library's slow path only if that does.
template <auto function>
void libraryLoop(MapOp, void* out, const void* const* inputs, Index count) {
    constexpr Index lanes = packetSize<float>;
    for (Index index = 0; index < count; index += lanes) {
        const Index length = std::min(lanes, count - index);
        const auto load = [&](int input) {
            const float* values = static_cast<const float*>(inputs[input]) + index;
            return widened(length == lanes ? loadPacket(values) : loadPadded(values, length, *values));
        };
        std::array<Doubles, 2> halves = load(0);
        for (int half = 0; half * packetSize<double> < length; ++half) {
            if constexpr (std::is_invocable_v<decltype(function), Doubles>) {
                halves[half] = function(halves[half]);
            } else {
                halves[half] = function(halves[half], load(1)[half]);
            }
        }
        float* results = static_cast<float*>(out) + index;
        length == lanes ? storePacket(results, narrowed(halves)) : storePartial(results, narrowed(halves), length);
    }
}

} // namespace

MapLoop libraryLoopFor(MapOp op) {
    switch (op) {
    case MapOp::Exp2: return libraryLoop<libmvec::exp2>;
    case MapOp::Expm1: return libraryLoop<libmvec::expm1>;
    case MapOp::Log2: return libraryLoop<libmvec::log2>;
    case MapOp::Log10: return libraryLoop<libmvec::log10>;
    case MapOp::Log1p: return libraryLoop<libmvec::log1p>;
    case MapOp::Sin: return libraryLoop<libmvec::sin>;
    case MapOp::Cos: return libraryLoop<libmvec::cos>;
    case MapOp::Tan: return libraryLoop<libmvec::tan>;
    case MapOp::Asin: return libraryLoop<libmvec::asin>;
    case MapOp::Acos: return libraryLoop<libmvec::acos>;
    case MapOp::Atan: return libraryLoop<libmvec::atan>;
    case MapOp::Sinh: return libraryLoop<libmvec::sinh>;
    case MapOp::Cosh: return libraryLoop<libmvec::cosh>;
    case MapOp::Erf: return libraryLoop<libmvec::erf>;
    case MapOp::Erfc: return libraryLoop<libmvec::erfc>;
    case MapOp::Softplus: return libraryLoop<softplus>;
    case MapOp::Power: return libraryLoop<power>;
    default: return nullptr;
    }
}

#endif

} // namespace td::backend::cpu
