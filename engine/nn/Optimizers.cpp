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

// average = smoothing * average + (1 - smoothing) * latest, from zeros
const Tensor& smooth(Tensor& average, const Tensor& latest, double smoothing) {
    if (average) {
        ops::multiply.applyInto(average, {average, ops::number(smoothing)});
        addScaled(average, latest, 1 - smoothing);
    } else {
        average = latest * (1 - smoothing);
    }
    return average;
}

const Tensor& raiseTo(Tensor& largest, const Tensor& latest) {
    if (largest) {
        ops::maximum.applyInto(largest, {largest, latest});
    } else {
        largest = ops::copyOf(latest);
    }
    return largest;
}

double biasCorrection(double beta, std::int64_t steps) {
    return 1 - std::pow(beta, static_cast<double>(steps));
}

void amsgradStep(const Tensor& parameter, const Tensor& gradient, AdamState& state, const backend::AdamStep& step) {
    const Tensor direction = step.weightDecay == 0 ? gradient : ops::multiplyAdd(gradient, parameter, step.weightDecay);
    const Tensor largest =
        raiseTo(state.largestMeanSquare, smooth(state.meanSquare, ops::square(direction), step.beta2));
    ops::multiply.applyInto(parameter, {parameter, ops::number(step.shrink)});
    addScaled(parameter,
              smooth(state.mean, direction, step.beta1) / (ops::sqrt(largest) * step.rootScale + step.epsilon),
              -step.stepSize);
}

backend::AdamStep adamKernel(const AdamOptions& options, std::int64_t steps) {
    const double meanCorrection = biasCorrection(options.beta1, steps);
    const double rootCorrection = std::sqrt(biasCorrection(options.beta2, steps));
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

// The moments start as zeros.
void runAdamKernel(backend::AdamStep kernel, const Tensor& parameter, const Tensor& gradient, Tensor& mean,
                   Tensor& meanSquare) {
    for (Tensor* moment : {&mean, &meanSquare}) {
        *moment = *moment ? ops::contiguous(*moment) : ops::zerosLike(parameter);
        moment->beginWrite();
    }
    const Tensor packed = ops::contiguous(parameter);
    const Tensor direction = ops::apartFrom(packed, ops::contiguous(gradient));
    packed.beginWrite();
    kernel.dtype = packed.dtype();
    kernel.count = packed.count();
    kernel.parameter = packed.writableData();
    kernel.gradient = direction.data();
    kernel.mean = mean.writableData();
    kernel.meanSquare = meanSquare.writableData();
    ops::backendOf(packed).run(kernel);
    if (!packed.sameAs(parameter)) {
        ops::copyInto(parameter, packed);
    }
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
        if (velocity && options.dampening == 0) {
            ops::multiplyAdd.applyInto(velocity, {direction, velocity, ops::number(options.momentum)});
        } else if (velocity) {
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
    requireMatchingState("adam", parameter, {gradient, state.mean, state.meanSquare, state.largestMeanSquare});
    if (options.amsgrad) {
        amsgradStep(parameter, options.maximize ? -gradient : gradient, state, adamKernel(options, ++state.steps));
        return;
    }
    runAdamKernel(adamKernel(options, ++state.steps), parameter, options.maximize ? -gradient : gradient, state.mean,
                  state.meanSquare);
}

void shrinkParameter(const Tensor& parameter, double rate, double weightDecay) {
    const autograd::Unrecorded guard;
    ops::multiply.applyInto(parameter, {parameter, ops::number(1 - rate * weightDecay)});
}

void rmsPropStep(const Tensor& parameter, const Tensor& gradient, RmsPropState& state, const RmsPropOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("rmsprop", parameter, {gradient, state.meanSquare, state.mean, state.velocity});
    if (!options.centred && !options.kerasForm && options.momentum <= 0) {
        // This is Adam with a mean that remembers nothing.
        backend::AdamStep kernel{};
        kernel.beta2 = options.smoothing;
        kernel.epsilon = options.epsilon;
        kernel.stepSize = options.rate;
        kernel.rootScale = 1;
        Tensor latest;
        return runAdamKernel(kernel, parameter, gradient, latest, state.meanSquare);
    }
    Tensor spread = smooth(state.meanSquare, ops::square(gradient), options.smoothing);
    if (options.centred) {
        spread = spread - ops::square(smooth(state.mean, gradient, options.smoothing));
    }
    Tensor direction = options.kerasForm ? gradient * options.rate / ops::sqrt(spread + options.epsilon)
                                         : gradient / (ops::sqrt(spread) + options.epsilon);
    if (options.momentum > 0) {
        if (state.velocity) {
            ops::multiplyAdd.applyInto(state.velocity, {direction, state.velocity, ops::number(options.momentum)});
        } else {
            state.velocity = direction;
        }
        direction = state.velocity;
    }
    addScaled(parameter, direction, options.kerasForm ? -1 : -options.rate);
}

void adagradStep(const Tensor& parameter, const Tensor& gradient, Tensor& total, const AdagradOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("adagrad", parameter, {gradient, total});
    total = total ? total : ops::full(parameter.shape(), options.initialTotal, parameter.dtype(), parameter.device());
    ops::multiplyAdd.applyInto(total, {total, gradient, gradient});
    const Tensor size = options.kerasEpsilon ? ops::sqrt(total + options.epsilon) : ops::sqrt(total) + options.epsilon;
    addScaled(parameter, gradient / size, -options.rate);
}

void adadeltaStep(const Tensor& parameter, const Tensor& gradient, AdadeltaState& state,
                  const AdadeltaOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("adadelta", parameter, {gradient, state.meanSquare, state.meanSquareStep});
    state.meanSquareStep = state.meanSquareStep ? state.meanSquareStep : ops::zerosLike(parameter);
    const Tensor spread = smooth(state.meanSquare, ops::square(gradient), options.rho);
    const Tensor direction =
        ops::sqrt(state.meanSquareStep + options.epsilon) / ops::sqrt(spread + options.epsilon) * gradient;
    smooth(state.meanSquareStep, ops::square(direction), options.rho);
    addScaled(parameter, direction, -options.rate);
}

void adamaxStep(const Tensor& parameter, const Tensor& gradient, AdamState& state, const AdamOptions& options) {
    const autograd::Unrecorded guard;
    requireMatchingState("adamax", parameter, {gradient, state.mean, state.meanSquare});
    if (state.meanSquare) {
        ops::multiply.applyInto(state.meanSquare, {state.meanSquare, ops::number(options.beta2)});
    }
    const Tensor size = options.kerasEpsilon ? raiseTo(state.meanSquare, ops::abs(gradient)) + options.epsilon
                                             : raiseTo(state.meanSquare, ops::abs(gradient) + options.epsilon);
    addScaled(parameter, smooth(state.mean, gradient, options.beta1) / size,
              -options.rate / biasCorrection(options.beta1, ++state.steps));
}

void nadamStep(const Tensor& parameter, const Tensor& gradient, AdamState& state, double& momentumProduct,
               const AdamOptions& options, double momentumDecay) {
    const autograd::Unrecorded guard;
    requireMatchingState("nadam", parameter, {gradient, state.mean, state.meanSquare});
    const auto momentumAt = [&](std::int64_t step) {
        return options.beta1 * (1 - 0.5 * std::pow(0.96, static_cast<double>(step) * momentumDecay));
    };
    const double now = momentumAt(++state.steps);
    const double next = momentumAt(state.steps + 1);
    momentumProduct *= now;
    const Tensor spread = smooth(state.meanSquare, ops::square(gradient), options.beta2);
    const Tensor size = ops::sqrt(spread / biasCorrection(options.beta2, state.steps)) + options.epsilon;
    addScaled(parameter, gradient / size, -options.rate * (1 - now) / (1 - momentumProduct));
    addScaled(parameter, smooth(state.mean, gradient, options.beta1) / size,
              -options.rate * next / (1 - momentumProduct * next));
}

} // namespace td::nn
