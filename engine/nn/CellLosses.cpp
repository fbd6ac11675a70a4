#include "engine/nn/Defining.h"
#include "engine/nn/LossHints.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/pointwise/Declaring.h"

// Losses that compare a prediction with its target cell by cell.
namespace td::nn {
namespace {

using autograd::firstInput;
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

// The reduced `losses`, which nothing recorded, as one step from `error`. slope(error, factor) is their derivative
// times a factor.
template <class Slope>
Tensor lossOfError(const char* gradFnName, const Tensor& error, const Tensor& losses, LossReduction reduction,
                   Slope slope) {
    const double share = reduction == LossReduction::Mean ? static_cast<double>(error.count()) : 1;
    return autograd::record(gradFnName, autograd::unrecorded([&] { return reducedLoss(losses, reduction); }), {error},
                            {firstInput},
                            [share, slope](const Step& step) { return slope(step.input(), step.grad / share); });
}

// Half the square up to `delta` and a straight line beyond it, over `divisor`.
Tensor huberOfError(const char* gradFnName, const Tensor& error, LossReduction reduction, double delta,
                    double divisor) {
    static constexpr ops::PointwiseOperation curve =
        ops::pointwise("huber", "", ops::MapOp::Huber, ops::Domain::RealInexact);
    const Tensor losses = autograd::unrecorded([&] {
        const Tensor curved = curve(error, delta);
        return divisor == 1 ? curved : ops::divide.apply({curved, ops::number(divisor)}, {.spareOperands = 1});
    });
    return lossOfError(
        gradFnName, error, losses, reduction, [delta, divisor](const Tensor& values, const Tensor& factor) {
            return ops::multiply.apply({hardtanh(values, -delta, delta), factor / divisor}, {.spareOperands = 1});
        });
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

bool areProbabilities(const Tensor& values) {
    const autograd::Unrecorded guard;
    return values.count() == 0 ||
           (ops::amin(values).item().toDouble() >= 0 && ops::amax(values).item().toDouble() <= 1);
}

// The two slopes are kernels without a gradient, so the formulas stand in where one is wanted.
Tensor crossEntropyGradient(const Step& step) {
    static constexpr ops::PointwiseOperation slope =
        ops::pointwise("binary_cross_entropy_backward", "", ops::MapOp::CrossEntropyGradient, ops::Domain::RealInexact);
    const Tensor probabilities = step.input(0);
    if (step.which == 1) {
        return step.grad * (ops::log1p(-probabilities) - ops::log(probabilities));
    }
    const Tensor target = step.input(1);
    return autograd::isRecorded({step.grad, probabilities, target})
               ? step.grad * (probabilities - target) / ops::clampMin((1 - probabilities) * probabilities, 1e-12)
               : slope(step.grad, probabilities, target);
}

Tensor logitCrossEntropyGradient(const Step& step) {
    static constexpr ops::PointwiseOperation slope =
        ops::pointwise("binary_cross_entropy_with_logits_backward", "", ops::MapOp::LogitCrossEntropyGradient,
                       ops::Domain::RealInexact);
    const Tensor logits = step.input(0);
    if (step.which == 1) {
        return -step.grad * logits;
    }
    const Tensor target = step.input(1);
    return autograd::isRecorded({step.grad, logits, target}) ? step.grad * (ops::sigmoid(logits) - target)
                                                             : slope(step.grad, logits, target);
}

constinit const ops::PointwiseOperation cellCrossEntropy =
    ops::pointwise("binary_cross_entropy", "", ops::MapOp::CrossEntropy, ops::Domain::RealInexact,
                   {"BinaryCrossEntropyBackward0", {ops::bothInputs, firstInput}, crossEntropyGradient});

constinit const ops::PointwiseOperation cellLogitCrossEntropy =
    ops::pointwise("binary_cross_entropy_with_logits", "", ops::MapOp::LogitCrossEntropy, ops::Domain::RealInexact,
                   {"BinaryCrossEntropyWithLogitsBackward0", {ops::bothInputs, firstInput}, logitCrossEntropyGradient});

constexpr std::initializer_list<ops::ExampleInput> predictionAndTarget{{{2, 3}, 0.1, 0.9}, {{2, 3}, 0, 1}};

constexpr Operation cellLoss(const char* name, const char* help, Tensor (*call)(TensorList)) {
    return {name, Family::Reduction, "input, target, reduction='mean'", help, {predictionAndTarget, call}};
}

} // namespace

Tensor mseLoss(const Tensor& input, const Tensor& target, LossReduction reduction) {
    constexpr const char* name = "MseLossBackward0";
    const Tensor error = errorOfPrediction("mse_loss", input, target);
    const ops::PointwiseOptions options{.spareOperands = !autograd::isRecorded({error})};
    const Tensor squares = autograd::unrecorded([&] { return ops::square.apply({error}, options); });
    const auto slope = [](const Tensor& values, const Tensor& factor) { return values * (2 * factor); };
    return named(name, lossOfError(name, error, squares, reduction, slope), {input, target});
}

Tensor l1Loss(const Tensor& input, const Tensor& target, LossReduction reduction) {
    return reducedLoss(ops::abs.apply({differenceFromTarget("l1_loss", input, target)}, {.spareOperands = 1}),
                       reduction);
}

Tensor smoothL1Loss(const Tensor& input, const Tensor& target, LossReduction reduction, double beta) {
    if (!(beta >= 0)) {
        throw failure("smooth_l1_loss", Text("beta cannot be negative, but it is {}.", beta));
    }
    if (beta == 0) {
        return l1Loss(input, target, reduction);
    }
    constexpr const char* name = "SmoothL1LossBackward0";
    return named(name, huberOfError(name, errorOfPrediction("smooth_l1_loss", input, target), reduction, beta, beta),
                 {input, target});
}

Tensor huberLoss(const Tensor& input, const Tensor& target, LossReduction reduction, double delta) {
    if (!(delta > 0)) {
        throw failure("huber_loss", Text("delta must be above 0, but it is {}.", delta));
    }
    constexpr const char* name = "HuberLossBackward0";
    return named(name, huberOfError(name, errorOfPrediction("huber_loss", input, target), reduction, delta, 1),
                 {input, target});
}

Tensor binaryCrossEntropy(const Tensor& probabilities, const Tensor& target, LossReduction reduction,
                          const Tensor& weight) {
    constexpr const char* operation = "binary_cross_entropy";
    requireBinaryTarget(operation, probabilities, target);
    ops::requireAlike(operation, {probabilities, target});
    for (const Tensor& values : {probabilities, target}) {
        if (!areProbabilities(values)) {
            throw failure(operation, "every cell of $1 must be a probability, from 0 to 1.", {values})
                .withHint(
                    values.sameAs(target)
                        ? Text("The labels of this loss are 0 and 1. For more than two classes, use cross_entropy.")
                    : ops::any(ops::isNan(values)).item().toBool()
                        ? Text("It holds NaN. Look for NaN in the data, or lower the learning rate.")
                        : Text("Pass predictions through a sigmoid first, or use the loss that takes logits."));
        }
    }
    const Tensor losses = cellCrossEntropy(probabilities, target);
    return named(cellCrossEntropy.gradFnName, reducedLoss(weight ? losses * weight : losses, reduction),
                 {probabilities, target});
}

Tensor binaryCrossEntropyWithLogits(const Tensor& logits, const Tensor& target, LossReduction reduction,
                                    const Tensor& weight, const Tensor& positiveWeight) {
    requireBinaryTarget("binary_cross_entropy_with_logits", logits, target);
    ops::checkBinaryLogits(logits);
    const Tensor losses = positiveWeight
                              ? (1 - target) * logits + ops::softplus(-logits) * ((positiveWeight - 1) * target + 1)
                              : cellLogitCrossEntropy(logits, target);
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
