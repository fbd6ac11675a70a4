#include "engine/nn/Optimizers.h"

#include "engine/nn/Defining.h"

#include <cmath>

namespace td::nn {
namespace {

// target += factor * values
void addScaled(const Tensor& target, const Tensor& values, double factor) {
    ops::multiplyAdd.applyInto(target, {target, values, ops::number(factor)});
}

void requireMatchingState(const char* operation, const Tensor& parameter, TensorList state) {
    ops::requireFloating(operation, parameter);
    for (const Tensor& tensor : state) {
        ops::requireAlike(operation, {parameter, tensor});
        if (tensor && tensor.shape() != parameter.shape()) {
            throw failure(operation, "the parameter $1 no longer has the shape of its gradient or state, $2.",
                          {parameter, tensor});
        }
    }
}

backend::AdamStep adamKernel(const AdamOptions& options, std::int64_t steps) {
    const double meanCorrection = 1 - std::pow(options.beta1, static_cast<double>(steps));
    const double rootCorrection = std::sqrt(1 - std::pow(options.beta2, static_cast<double>(steps)));
    backend::AdamStep kernel{};
    kernel.beta1 = options.beta1;
    kernel.beta2 = options.beta2;
    kernel.epsilon = options.epsilon;
    kernel.stepSize = options.rate / meanCorrection * (options.kerasEpsilon ? rootCorrection : 1);
    kernel.rootScale = options.kerasEpsilon ? 1 : 1 / rootCorrection;
    kernel.weightDecay = options.decoupledDecay ? 0 : options.weightDecay;
    kernel.shrink = options.decoupledDecay ? 1 - options.rate * options.weightDecay : 1;
    return kernel;
}

} // namespace

void sgdStep(const Tensor& parameter, const Tensor& gradient, Tensor& velocity, const SgdOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("sgd", parameter, {gradient, velocity});
    Tensor direction = options.maximize ? -gradient : gradient;
    if (options.weightDecay != 0) {
        direction = ops::multiplyAdd(direction, parameter, options.weightDecay);
    }
    if (options.momentum != 0) {
        if (velocity) {
            ops::multiply.applyInto(velocity, {velocity, ops::number(options.momentum)});
            addScaled(velocity, direction, 1 - options.dampening);
        } else {
            velocity = ops::copyOf(direction);
        }
        direction = options.nesterov ? ops::multiplyAdd(direction, velocity, options.momentum) : velocity;
    }
    addScaled(parameter, direction, -options.rate);
}

void adamStep(const Tensor& parameter, const Tensor& gradient, AdamState& state, const AdamOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("adam", parameter, {gradient, state.mean, state.meanSquare});
    for (Tensor* moment : {&state.mean, &state.meanSquare}) {
        *moment = *moment ? ops::contiguous(*moment) : ops::zerosLike(parameter);
        moment->beginWrite();
    }
    const Tensor packed = ops::contiguous(parameter);
    const Tensor direction = ops::apartFrom(packed, ops::contiguous(options.maximize ? -gradient : gradient));
    packed.beginWrite();
    backend::AdamStep kernel = adamKernel(options, ++state.steps);
    kernel.dtype = packed.dtype();
    kernel.count = packed.count();
    kernel.parameter = packed.writableData();
    kernel.gradient = direction.data();
    kernel.mean = state.mean.writableData();
    kernel.meanSquare = state.meanSquare.writableData();
    ops::backendOf(packed).run(kernel);
    if (!packed.sameAs(parameter)) {
        ops::copyInto(parameter, packed);
    }
}

} // namespace td::nn
