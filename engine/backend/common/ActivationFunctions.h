#pragma once

#include "engine/backend/MapOp.h"
#include "engine/backend/common/Numbers.h"

// The formulas of activations, losses and their gradients, for one number or for a register of them. `Maths` has the
// functions for that type, as NumberMaths does for a number.
namespace td::backend {

template <class T>
struct NumberMaths {
    using Real = T;

    TD_PORTABLE static T abs(T x) { return std::fabs(x); }
    TD_PORTABLE static T exp(T x) { return std::exp(x); }
    TD_PORTABLE static T expm1(T x) { return std::expm1(x); }
    TD_PORTABLE static T log(T x) { return std::log(x); }
    TD_PORTABLE static T log1p(T x) { return std::log1p(x); }
    TD_PORTABLE static T tanh(T x) { return std::tanh(x); }
    // How much of the bell curve lies below x.
    TD_PORTABLE static T bellShare(T x) { return T(0.5) + T(0.5) * std::erf(x * T(0.707106781186547524)); }
    // How far softplus lies above relu.
    TD_PORTABLE static T softplusTail(T x) { return std::log1p(std::exp(-std::fabs(x))); }
};

template <class Maths, class V>
struct Activations {
    using T = typename Maths::Real;

    // Those that keep a mean of 0 and a variance of 1 from layer to layer.
    static constexpr T seluScale = T(1.0507009873554805), seluAlpha = T(1.6732632423543772);
    // Of the tanh that stands in for the bell curve's share: sqrt(2 / pi), and the weight of the cube.
    static constexpr T steepness = T(0.797884560802865356), cubic = T(0.044715);

    TD_PORTABLE static V constant(T value) { return V{} + value; }
    // These two keep a NaN.
    TD_PORTABLE static V atMost(V x, T bound) { return x > bound ? constant(bound) : x; }
    TD_PORTABLE static V atLeast(V x, T bound) { return x < bound ? constant(bound) : x; }

    TD_PORTABLE static V sigmoid(V x) { return 1 / (1 + Maths::exp(-x)); }
    TD_PORTABLE static V softplus(V x) { return atLeast(x, 0) + Maths::softplusTail(x); }
    TD_PORTABLE static V bellTanh(V x) { return Maths::tanh(steepness * (x + cubic * (x * x * x))); }
    TD_PORTABLE static V ramp(V x) { return atMost(atLeast(x + 3, 0), 6); }
    TD_PORTABLE static V elu(V x, V alpha) { return x > 0 ? x : alpha * Maths::expm1(atMost(x, 0)); }
    TD_PORTABLE static V eluSlope(V x, V alpha) { return x > 0 ? constant(1) : alpha * Maths::exp(atMost(x, 0)); }

    // tanh(softplus(x)) is n / (n + 2), where n = e^x (e^x + 2). Beyond 22 that is 1.
    TD_PORTABLE static V mish(V x) {
        const V grown = Maths::exp(atMost(x, 22)), n = grown * (grown + 2);
        return x * (n / (n + 2));
    }
    TD_PORTABLE static V mishSlope(V x) {
        const V capped = atMost(x, 22), grown = Maths::exp(capped), n = grown * (grown + 2), share = 1 / (n + 2);
        return x > 22 ? constant(1) : n * share + 4 * capped * (grown * share) * ((grown + 1) * share);
    }

    TD_PORTABLE static V geluTanhSlope(V x) {
        const V curve = bellTanh(x);
        return T(0.5) * (1 + curve) + T(0.5) * x * (1 - curve * curve) * (steepness * (1 + 3 * cubic * (x * x)));
    }
    TD_PORTABLE static V siluSlope(V x) {
        const V share = sigmoid(x);
        return share * (1 + x * (1 - share));
    }

    [[gnu::always_inline]] TD_PORTABLE static V apply(MapOp op, V a, V b, V c) {
        switch (op) {
        case MapOp::Gelu: return a * Maths::bellShare(a);
        case MapOp::GeluTanh: return T(0.5) * a * (1 + bellTanh(a));
        case MapOp::Silu: return a / (1 + Maths::exp(-a));
        case MapOp::Mish: return mish(a);
        case MapOp::Selu: return seluScale * elu(a, constant(seluAlpha));
        case MapOp::LogSigmoid: return atMost(a, 0) - Maths::softplusTail(a);
        case MapOp::HardSigmoid: return ramp(a) / 6;
        case MapOp::HardSwish: return a * ramp(a) / 6;
        case MapOp::GeluGradient: return a * (Maths::bellShare(b) + b * Maths::exp(T(-0.5) * b * b) * (steepness / 2));
        case MapOp::GeluTanhGradient: return a * geluTanhSlope(b);
        case MapOp::SiluGradient: return a * siluSlope(b);
        case MapOp::MishGradient: return a * mishSlope(b);
        case MapOp::SeluGradient: return a * seluScale * eluSlope(b, constant(seluAlpha));
        case MapOp::LogSigmoidGradient: return a * sigmoid(-b);
        case MapOp::HardSigmoidGradient: return Maths::abs(b) < 3 ? a * (T(1) / 6) : V{};
        case MapOp::HardSwishGradient: return b <= -3 ? V{} : b >= 3 ? a : a * (b / 3 + T(0.5));
        case MapOp::Elu: return elu(a, b);
        case MapOp::CappedSoftplus: return a > b ? a : softplus(a);
        // Logarithms stop at -100, so that a confident mistake costs much, but not infinitely much.
        case MapOp::CrossEntropy: return (b - 1) * atLeast(Maths::log1p(-a), -100) - b * atLeast(Maths::log(a), -100);
        case MapOp::LogitCrossEntropy: return (1 - b) * a + softplus(-a);
        case MapOp::Huber: return Maths::abs(a) < b ? T(0.5) * (a * a) : b * (Maths::abs(a) - T(0.5) * b);
        case MapOp::EluGradient: return a * eluSlope(b, c);
        case MapOp::CappedSoftplusGradient: return b > c ? a : a * sigmoid(b);
        case MapOp::CrossEntropyGradient: return a * (b - c) / atLeast((1 - b) * b, T(1e-12));
        case MapOp::LogitCrossEntropyGradient: return a * (sigmoid(b) - c);
        case MapOp::KeepIfAtMost: return b <= c ? a : V{};
        case MapOp::DropIfAtMost: return b <= c ? V{} : a;
        // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
        case MapOp::MakeFinite: return a != a ? b : a > c ? c : a < -c ? -c : a;
        default: return a + c * (b - a); // Lerp
        }
    }
};

} // namespace td::backend
