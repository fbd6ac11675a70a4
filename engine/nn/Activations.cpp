#include "engine/backend/common/ActivationFunctions.h"
#include "engine/nn/Defining.h"
#include "engine/ops/pointwise/Declaring.h"

namespace td::nn {
namespace {

// leak(x, x, slope) is the leaky relu of x, and leak(gradient, x, slope) its gradient.
constinit const ops::PointwiseOperation leak = ops::pointwise(
    "leaky_relu", "", ops::MapOp::Leak, ops::Domain::RealInexact,
    {"LeakyReluBackwardBackward0", {ops::secondInput | ops::thirdInput}, [](const ops::Step& step) {
         return step.which == 0 ? leak(step.grad, step.input(1), step.input(2)) : ops::zeroGradient(step);
     }});

// The second derivatives, at x. Written in public operations, they give all the higher ones too.
namespace bends {

using Constants = backend::Activations<backend::NumberMaths<double>, double>;

Tensor gelu(const Tensor& x) {
    return Constants::steepness / 2 * ops::exp(-0.5 * ops::square(x)) * (2 - ops::square(x));
}

Tensor geluTanh(const Tensor& x) {
    const Tensor curve = ops::tanh(Constants::steepness * (x + Constants::cubic * ops::power(x, 3)));
    const Tensor rise = Constants::steepness * (1 + 3 * Constants::cubic * ops::square(x));
    return (1 - ops::square(curve)) *
           (rise + x * (3 * Constants::steepness * Constants::cubic * x - curve * ops::square(rise)));
}

Tensor silu(const Tensor& x) {
    const Tensor share = ops::sigmoid(x);
    return share * (1 - share) * (2 + x * (1 - 2 * share));
}

Tensor mish(const Tensor& x) {
    const Tensor share = ops::sigmoid(x);
    const Tensor curve = ops::tanh(ops::softplus(x));
    return share * (1 - ops::square(curve)) * (2 + x * (1 - share - 2 * share * curve));
}

// The exponential sees no positive value, whose overflow would turn the gradient into NaN.
Tensor elu(const Tensor& x) {
    return ops::where(ops::greaterEqual(x, 0), 0, ops::exp(ops::clampMax(x, 0)));
}

Tensor selu(const Tensor& x) {
    return Constants::seluScale * Constants::seluAlpha * elu(x);
}

Tensor logSigmoid(const Tensor& x) {
    const Tensor share = ops::sigmoid(x);
    return share * (share - 1);
}

Tensor hardSigmoid(const Tensor& x) {
    return ops::zerosLike(x);
}

Tensor hardSwish(const Tensor& x) {
    return ops::cast(ops::less(ops::abs(x), 3), x.dtype()) / 3;
}

} // namespace bends

constexpr const char* gradFnNameOfSlope(ops::MapOp kernel) {
    switch (kernel) {
    case ops::MapOp::GeluGradient:
    case ops::MapOp::GeluTanhGradient: return "GeluBackwardBackward0";
    case ops::MapOp::SeluGradient: return "EluBackwardBackward0";
    case ops::MapOp::LogSigmoidGradient: return "LogSigmoidBackwardBackward0";
    case ops::MapOp::HardSigmoidGradient: return "HardsigmoidBackwardBackward0";
    case ops::MapOp::HardSwishGradient: return "HardswishBackwardBackward0";
    default: return "MulBackward0";
    }
}

// slope(gradient, x) is the gradient of an activation in one pass. It is an operation, so that it can be differentiated
// again.
template <ops::MapOp kernel, auto bend>
struct Slope {
    static Tensor gradient(const ops::Step& step) {
        return step.which == 0 ? operation()(step.grad, step.input(1))
                               : step.grad * step.input(0) * bend(step.input(1));
    }
    static const ops::PointwiseOperation& operation() {
        static constexpr ops::PointwiseOperation declared =
            ops::pointwise("slope", "", kernel, ops::Domain::RealInexact,
                           {gradFnNameOfSlope(kernel), {ops::secondInput, ops::bothInputs}, gradient});
        return declared;
    }
};

// An activation that has one kernel for itself and one for its gradient.
template <ops::MapOp kernel, ops::MapOp slopeKernel, auto bend>
Tensor activated(const char* name, const char* gradFnName, const Tensor& input) {
    ops::requireFloating(name, input);
    const auto rule = [](const ops::Step& step) {
        return Slope<slopeKernel, bend>::operation()(step.grad, step.input());
    };
    return ops::pointwise(name, "", kernel, ops::Domain::RealInexact, {gradFnName, {ops::firstInput}, rule})(input);
}

// The next two take a setting as a further operand, which is a number.
constinit const ops::PointwiseOperation eluSlope =
    ops::pointwise("elu_backward", "", ops::MapOp::EluGradient, ops::Domain::RealInexact,
                   {"EluBackwardBackward0",
                    {ops::secondInput | ops::thirdInput, ops::bothInputs | ops::thirdInput},
                    [](const ops::Step& step) {
                        return step.which == 0 ? eluSlope(step.grad, step.input(1), step.input(2))
                                               : step.grad * step.input(0) * step.input(2) * bends::elu(step.input(1));
                    }});

constinit const ops::PointwiseOperation softplusSlope =
    ops::pointwise("softplus_backward", "", ops::MapOp::CappedSoftplusGradient, ops::Domain::RealInexact,
                   {"SoftplusBackwardBackward0",
                    {ops::secondInput | ops::thirdInput, ops::bothInputs | ops::thirdInput},
                    [](const ops::Step& step) {
                        const Tensor x = step.input(1);
                        return step.which == 0 ? softplusSlope(step.grad, x, step.input(2))
                                               : ops::where(ops::greater(x, step.input(2)), 0,
                                                            -step.grad * step.input(0) * bends::logSigmoid(x));
                    }});

Tensor activatedWith(const char* name, const char* gradFnName, ops::MapOp kernel, const ops::PointwiseOperation& slope,
                     const Tensor& input, double setting) {
    ops::requireFloating(name, input);
    const ops::PointwiseOperation operation = ops::pointwise(name, "", kernel, ops::Domain::RealInexact);
    return autograd::record(
        gradFnName, autograd::unrecorded([&] { return operation(input, setting); }), {input}, {ops::firstInput},
        [&slope, setting](const ops::Step& step) { return slope(step.grad, step.input(), setting); });
}

constexpr std::initializer_list<ops::ExampleInput> activationExample{{{2, 3}}};

constexpr Operation activation(const char* name, const char* parameters, const char* help, Tensor (*call)(TensorList)) {
    return {name, Family::Pointwise, parameters, help, {activationExample, call}};
}

} // namespace

Tensor leakyRelu(const Tensor& input, double slope) {
    ops::requireFloating("leaky_relu", input);
    return autograd::record("LeakyReluBackward0", autograd::unrecorded([&] { return leak(input, input, slope); }),
                            {input}, {ops::firstInput},
                            [slope](const ops::Step& step) { return leak(step.grad, step.input(), slope); });
}

Tensor elu(const Tensor& input, double alpha) {
    return activatedWith("elu", "EluBackward0", ops::MapOp::Elu, eluSlope, input, alpha);
}

Tensor selu(const Tensor& input) {
    return activated<ops::MapOp::Selu, ops::MapOp::SeluGradient, bends::selu>("selu", "EluBackward0", input);
}

Tensor gelu(const Tensor& input, bool tanhApproximation) {
    const auto form = tanhApproximation ? activated<ops::MapOp::GeluTanh, ops::MapOp::GeluTanhGradient, bends::geluTanh>
                                        : activated<ops::MapOp::Gelu, ops::MapOp::GeluGradient, bends::gelu>;
    return form("gelu", "GeluBackward0", input);
}

Tensor silu(const Tensor& input) {
    return activated<ops::MapOp::Silu, ops::MapOp::SiluGradient, bends::silu>("silu", "SiluBackward0", input);
}

Tensor mish(const Tensor& input) {
    return activated<ops::MapOp::Mish, ops::MapOp::MishGradient, bends::mish>("mish", "MishBackward0", input);
}

Tensor softplus(const Tensor& input, double beta, double threshold) {
    if (beta == 1) {
        return activatedWith("softplus", "SoftplusBackward0", ops::MapOp::CappedSoftplus, softplusSlope, input,
                             threshold);
    }
    ops::requireFloating("softplus", input);
    const Tensor scaled = input * beta;
    const Tensor curve = ops::divide.apply({softplus(scaled, 1, threshold), ops::number(beta)}, {.spareOperands = 1});
    // Scaling there and back would round, or overflow.
    return named("SoftplusBackward0", ops::where(ops::greater(scaled, threshold), input, curve), {input});
}

Tensor softsign(const Tensor& input) {
    const Tensor divisor = ops::add.apply({ops::abs(input), ops::number(1)}, {.spareOperands = 1});
    return ops::divide.apply({input, divisor}, {.spareOperands = 2});
}

Tensor logSigmoid(const Tensor& input) {
    return activated<ops::MapOp::LogSigmoid, ops::MapOp::LogSigmoidGradient, bends::logSigmoid>(
        "logsigmoid", "LogSigmoidBackward0", input);
}

Tensor hardSigmoid(const Tensor& input) {
    return activated<ops::MapOp::HardSigmoid, ops::MapOp::HardSigmoidGradient, bends::hardSigmoid>(
        "hardsigmoid", "HardsigmoidBackward0", input);
}

Tensor hardSwish(const Tensor& input) {
    return activated<ops::MapOp::HardSwish, ops::MapOp::HardSwishGradient, bends::hardSwish>(
        "hardswish", "HardswishBackward0", input);
}

Tensor hardtanh(const Tensor& input, double low, double high) {
    if (low > high) {
        throw failureOfClass("ValueError", "hardtanh", Text("the lower bound {} lies above the upper, {}.", low, high));
    }
    const Tensor bounded = autograd::unrecorded(
        [&] { return ops::clampBetween.apply({input, ops::number(low), ops::number(high)}, {input.dtype()}); });
    // Unlike clamp, it passes no gradient to a cell that lies on a bound.
    return autograd::record(
        "HardtanhBackward0", bounded, {input}, {ops::firstInput}, [low, high](const ops::Step& step) {
            const Tensor aboveLow = ops::dropIfAtMost(step.grad, step.input(), low);
            return ops::dropIfAtMost.apply({aboveLow, ops::number(high), step.input()}, {.spareOperands = 1});
        });
}

Declarations activationDeclarations() {
    static constinit const Operation declared[] = {
        activation("leaky_relu", "input, negative_slope=0.01", "Like relu, but negative cells keep a small slope.",
                   [](TensorList x) { return leakyRelu(x[0]); }),
        activation("elu", "input, alpha=1.0", "Like relu, but negative cells level off smoothly at -alpha.",
                   [](TensorList x) { return elu(x[0]); }),
        activation("selu", "input", "An elu scaled to keep the mean and variance of its input.",
                   [](TensorList x) { return selu(x[0]); }),
        activation("gelu", "input, approximate='none'", "Weighs each cell by how much of the bell curve lies below it.",
                   [](TensorList x) { return gelu(x[0]) + gelu(x[0], true); }),
        activation("silu", "input", "Multiplies each cell by its sigmoid.", [](TensorList x) { return silu(x[0]); }),
        activation("mish", "input", "Multiplies each cell by the tanh of its softplus.",
                   [](TensorList x) { return mish(x[0]); }),
        activation("softsign", "input", "x / (1 + |x|), which lies between -1 and 1.",
                   [](TensorList x) { return softsign(x[0]); }),
        activation("logsigmoid", "input", "The logarithm of sigmoid, without underflow.",
                   [](TensorList x) { return logSigmoid(x[0]); }),
        activation("hardsigmoid", "input", "A sigmoid made of straight lines.",
                   [](TensorList x) { return hardSigmoid(x[0]); }),
        activation("hardswish", "input", "Multiplies each cell by its hardsigmoid.",
                   [](TensorList x) { return hardSwish(x[0]); }),
        activation("hardtanh", "input, min_val=-1.0, max_val=1.0", "Cuts each cell off at two bounds.",
                   [](TensorList x) { return hardtanh(x[0]); }),
    };
    return declared;
}

} // namespace td::nn
