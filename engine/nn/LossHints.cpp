#include "engine/nn/LossHints.h"

#include "engine/autograd/Autograd.h"
#include "engine/ops/core/Checks.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/MistakeDetector.h"

namespace td::nn {
namespace {

Text swappedArguments() {
    return "The arguments seem to be swapped. The predictions come first, and the targets second: ($2, $1)";
}

Text discretePredictions() {
    return "$1 comes from an argmax or a comparison, which has no gradient. Give the loss the model's own output.";
}

Text unequalBatches(const Tensor& predictions, const Tensor& targets) {
    const Text regrouping = ops::regroupingHint(targets.size(0), predictions.size(0));
    return regrouping.empty() ? Text("There are {} predictions for {} targets. Both must be of the same samples.",
                                     predictions.size(0), targets.size(0))
                              : regrouping;
}

Text wholePredictionsHint(const Tensor& predictions, const Tensor& targets) {
    if (predictions.cut() == Cut::Position || predictions.cut() == Cut::Comparison) {
        return discretePredictions();
    }
    if (isFloating(targets.dtype()) && (targets.rank() > predictions.rank() || autograd::requiresGrad(targets))) {
        return swappedArguments();
    }
    if (predictions.rank() == 1 && predictions.shape() == targets.shape()) {
        return "A loss takes the model's own output first, and the labels second. $1 looks like class numbers.";
    }
    return "Convert it first: $1.float()";
}

} // namespace

void requireFloatingPredictions(const char* operation, const Tensor& predictions, const Tensor& targets) {
    if (!isFloating(predictions.dtype())) {
        throw ops::failure(
            operation, Text("{} needs floating-point values, but $1 is {}.", operation, nameOf(predictions.dtype())),
            {predictions, targets})
            .withHint(wholePredictionsHint(predictions, targets));
    }
}

void checkArgumentOrder(const Tensor& predictions, const Tensor& targets) {
    if (!autograd::isLeaf(targets) && !autograd::requiresGrad(predictions) && predictions.cut() == Cut::None) {
        ops::noteMistake(Mistake::Kind::WrongLossInput,
                         Text("The targets of this loss come from the model, and its predictions do not, so the "
                              "arguments seem to be swapped."),
                         Text("In PyTorch the predictions come first, and the labels second."));
    }
}

void checkNotRounded(const Tensor& predictions) {
    if (const char* name = autograd::gradFnName(predictions); name && std::string_view(name) == "RoundBackward0") {
        ops::noteMistake(Mistake::Kind::WrongLossInput,
                         Text("These predictions are rounded, so their gradient is 0 and nothing learns."),
                         Text("Give the loss the model's own output, and round only to measure accuracy."));
    }
}

Text cellShapesHint(const Tensor& predictions, const Tensor& targets) {
    if (predictions.count() == targets.count() && (predictions.rank() != targets.rank() || predictions.rank() == 0)) {
        return "Give both one shape: $2.reshape($1.shape)";
    }
    if (predictions.rank() == 0 || targets.rank() == 0) {
        return {};
    }
    if (predictions.size(0) != targets.size(0)) {
        return unequalBatches(predictions, targets);
    }
    if (predictions.rank() == 2 && targets.count() == targets.size(0)) {
        return Text(
            "There are {} outputs for each target. To choose among classes, use cross_entropy with int64 labels. "
            "To predict one value, give the last layer one output.",
            predictions.size(1));
    }
    return "The last layer needs one output for each value of a target.";
}

Text labelShapesHint(const Tensor& scores, const Tensor& labels) {
    if (labels.rank() > scores.rank() && isFloating(labels.dtype()) && labels.count() > scores.count()) {
        return swappedArguments();
    }
    if (scores.rank() == 1) {
        return labels.count() == 1 ? Text("Scores for one sample need a batch axis: $1.unsqueeze(0)")
                                   : Text("The scores need a row for each sample, and a column for each class.");
    }
    if (scores.rank() == 2 && labels.count() == scores.size(0)) {
        return "Give the labels one axis: $2.flatten()";
    }
    if (scores.rank() == 3 && labels.shape() == scores.shape().slice(0, 2)) {
        return "The classes belong on axis 1 of the scores: $1.transpose(1, 2)";
    }
    if (labels.rank() > 0 && labels.size(0) != scores.size(0)) {
        return unequalBatches(scores, labels);
    }
    if (labels.rank() == 1) {
        return "The scores need one row for each sample. Flatten each sample before the last linear layer.";
    }
    return "Give one class number for each sample. One-hot rows must be as long as the rows of scores.";
}

Text labelsShapedAsScoresHint(const Tensor& scores) {
    if (scores.cut() == Cut::Position || scores.cut() == Cut::Comparison) {
        return discretePredictions();
    }
    if (scores.rank() == 1 || scores.size(1) == 1) {
        return "cross_entropy needs one score for each class of each sample. For yes or no with one output, use "
               "binary_cross_entropy_with_logits (nn.BCEWithLogitsLoss), with $2.float()";
    }
    return "If these are one-hot rows, convert them: $2.float()";
}

Text labelRangeHint(std::int64_t lowest, std::int64_t highest, std::int64_t classes) {
    if (lowest < 0) {
        return "Number the classes from 0. Only the label given as ignore_index is passed over.";
    }
    if (lowest > 0 && highest == classes) {
        return Text("If the labels count from 1, subtract 1 from them. If they count from 0, the last layer needs at "
                    "least {} outputs.",
                    highest + 1);
    }
    return Text("Labels count from 0, so the last layer needs at least {} outputs, one for each class.", highest + 1);
}

} // namespace td::nn
