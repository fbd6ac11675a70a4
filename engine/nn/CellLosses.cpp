#include "engine/nn/Defining.h"
#include "engine/nn/LossHints.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/UsageChecks.h"

// Losses that compare a prediction with its target cell by cell.
namespace td::nn {
namespace {

using autograd::firstInput;
using autograd::secondInput;
using autograd::Step;

Tensor reducedLoss(const Tensor& losses, LossReduction reduction) {
    return reduction == LossReduction::None ? losses
                                            : (reduction == LossReduction::Mean ? ops::mean : ops::sum)(losses);
}

Error unequalShapes(const char* className, const char* operation, const Tensor& input, const Tensor& target) {
    return failureOfClass(className, operation,
                          Text("the predictions $1 ({}) and the targets $2 ({}) must have one shape.",
                               describe(input.shape()), describe(target.shape())),
                          {input, target})
        .withHint(cellShapesHint(input, target));
}

Tensor differenceFromTarget(const char* operation, const Tensor& input, const Tensor& target) {
    if (input.shape() != target.shape()) {
        if (Shape both = input.shape(); !broadcastWith(both, target.shape())) {
            throw unequalShapes("RuntimeError", operation, input, target);
        }
        ops::noteUnequalLossShapes(input, target);
    }
    checkNotRounded(input);
    return input - target;
}

Tensor errorOfPrediction(const char* operation, const Tensor& input, const Tensor& target) {
    Tensor error = differenceFromTarget(operation, input, target);
    ops::requireInexact(operation, isInexact(error.dtype()) ? error : input);
    return error;
}

// Half the square up to `delta`, and a straight line beyond it.
Tensor huberCurve(const Tensor& error, double delta) {
    const Tensor size = ops::abs(error);
    return ops::where(ops::less(size, delta), 0.5 * ops::square(error), delta * (size - 0.5 * delta));
}

void requireBinaryTarget(const char* operation, const Tensor& input, const Tensor& target) {
    if (input.shape() != target.shape()) {
        throw unequalShapes("ValueError", operation, input, target);
    }
    requireFloatingPredictions(operation, input, target);
    if (!isFloating(target.dtype())) {
        throw failure(operation,
                      Text("{} needs floating-point values, but $1 is {}.", operation, nameOf(target.dtype())),
                      {target})
            .withHint("Convert it first: $1.float()");
    }
    checkArgumentOrder(input, target);
    checkNotRounded(input);
}

// Logarithms stop at -100, so that a confident mistake costs much, but not infinitely much.
Tensor boundedLog(const Tensor& logarithm) {
    return ops::clampMin(logarithm, -100);
}

Tensor binaryCrossEntropyGradient(const Step& step) {
    const Tensor probabilities = step.input(0);
    if (step.which == 1) {
        return step.grad * (ops::log1p(-probabilities) - ops::log(probabilities));
    }
    return step.grad * (probabilities - step.input(1)) / ops::clampMin((1 - probabilities) * probabilities, 1e-12);
}

constexpr std::initializer_list<ops::ExampleInput> predictionAndTarget{{{2, 3}, 0.1, 0.9}, {{2, 3}, 0, 1}};

constexpr Operation cellLoss(const char* name, const char* help, Tensor (*call)(TensorList)) {
    return {name, Family::Reduction, "input, target, reduction='mean'", help, {predictionAndTarget, call}};
}

} // namespace

Tensor mseLoss(const Tensor& input, const Tensor& target, LossReduction reduction) {
    return named("MseLossBackward0", reducedLoss(ops::square(errorOfPrediction("mse_loss", input, target)), reduction),
                 {input, target});
}

Tensor l1Loss(const Tensor& input, const Tensor& target, LossReduction reduction) {
    return reducedLoss(ops::abs(differenceFromTarget("l1_loss", input, target)), reduction);
}

Tensor smoothL1Loss(const Tensor& input, const Tensor& target, LossReduction reduction, double beta) {
    if (!(beta >= 0)) {
        throw failure("smooth_l1_loss", Text("beta cannot be negative, but it is {}.", beta));
    }
    if (beta == 0) {
        return l1Loss(input, target, reduction);
    }
    const Tensor losses = huberCurve(errorOfPrediction("smooth_l1_loss", input, target), beta) / beta;
    return named("SmoothL1LossBackward0", reducedLoss(losses, reduction), {input, target});
}

Tensor huberLoss(const Tensor& input, const Tensor& target, LossReduction reduction, double delta) {
    if (!(delta > 0)) {
        throw failure("huber_loss", Text("delta must be above 0, but it is {}.", delta));
    }
    const Tensor losses = huberCurve(errorOfPrediction("huber_loss", input, target), delta);
    return named("HuberLossBackward0", reducedLoss(losses, reduction), {input, target});
}

Tensor binaryCrossEntropy(const Tensor& probabilities, const Tensor& target, LossReduction reduction,
                          const Tensor& weight) {
    constexpr const char* operation = "binary_cross_entropy";
    requireBinaryTarget(operation, probabilities, target);
    ops::requireAlike(operation, {probabilities, target});
    for (const Tensor& values : {probabilities, target}) {
        if (!ops::all(ops::logicalAnd(ops::greaterEqual(values, 0), ops::lessEqual(values, 1))).item().toBool()) {
            throw failure(operation, "every cell of $1 must be a probability, from 0 to 1.", {values})
                .withHint(
                    values.sameAs(target)
                        ? Text("The labels of this loss are 0 and 1. For more than two classes, use cross_entropy.")
                    : ops::any(ops::isNan(values)).item().toBool()
                        ? Text("It holds NaN. Look for NaN in the data, or lower the learning rate.")
                        : Text("Pass predictions through a sigmoid first, or use the loss that takes logits."));
        }
    }
    const Tensor values = autograd::unrecorded([&] {
        return (target - 1) * boundedLog(ops::log1p(-probabilities)) - target * boundedLog(ops::log(probabilities));
    });
    constexpr const char* name = "BinaryCrossEntropyBackward0";
    const Tensor losses = autograd::record(name, values, {probabilities, target},
                                           {firstInput | secondInput, firstInput}, binaryCrossEntropyGradient);
    return named(name, reducedLoss(weight ? losses * weight : losses, reduction), {probabilities, target});
}

Tensor binaryCrossEntropyWithLogits(const Tensor& logits, const Tensor& target, LossReduction reduction,
                                    const Tensor& weight, const Tensor& positiveWeight) {
    requireBinaryTarget("binary_cross_entropy_with_logits", logits, target);
    ops::checkBinaryLogits(logits);
    const Tensor ifTrue = ops::softplus(-logits);
    const Tensor losses =
        (1 - target) * logits + (positiveWeight ? ifTrue * ((positiveWeight - 1) * target + 1) : ifTrue);
    return named("BinaryCrossEntropyWithLogitsBackward0", reducedLoss(weight ? losses * weight : losses, reduction),
                 {logits, target});
}

Declarations cellLossDeclarations() {
    static constinit const Operation declared[] = {
        cellLoss("mse_loss", "The mean of the squared errors.", [](TensorList x) { return mseLoss(x[0], x[1]); }),
        cellLoss("l1_loss", "The mean of the sizes of the errors.", [](TensorList x) { return l1Loss(x[0], x[1]); }),
        cellLoss("smooth_l1_loss", "The L1 loss with its corner rounded off.",
                 [](TensorList x) { return smoothL1Loss(x[0], x[1], LossReduction::Mean, 0.3); }),
        cellLoss("huber_loss", "Squares small errors, and counts large ones by their size.",
                 [](TensorList x) { return huberLoss(x[0], x[1], LossReduction::Mean, 0.3); }),
        cellLoss("binary_cross_entropy", "How surprised predicted probabilities are by yes-or-no answers.",
                 [](TensorList x) { return binaryCrossEntropy(x[0], x[1]); }),
        cellLoss("binary_cross_entropy_with_logits", "Sigmoid and binary cross-entropy in one precise step.",
                 [](TensorList x) { return binaryCrossEntropyWithLogits(x[0], x[1]); }),
    };
    return declared;
}

} // namespace td::nn
