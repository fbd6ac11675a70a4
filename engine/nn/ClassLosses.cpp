#include "engine/nn/Defining.h"
#include "engine/nn/LossHints.h"
#include "engine/ops/indexing/KnownRanges.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/ops/mistakes/UsageChecks.h"

// Losses for choosing one of several classes.
namespace td::nn {
namespace {

int classAxisOf(const Tensor& scores) {
    return scores.rank() == 1 ? 0 : 1;
}

void requireScores(const char* operation, const Tensor& scores, const Tensor& target, const Tensor& weight) {
    ops::requireRankAtLeast(operation, scores, 1);
    requireFloatingPredictions(operation, scores, target);
    ops::requireAlike(operation, {scores, weight});
    if (const std::int64_t classes = scores.size(classAxisOf(scores)); weight && weight.shape() != Shape{classes}) {
        throw failure(operation, Text("$1 must hold one weight for each of the {} classes.", classes), {weight});
    }
}

void requireLabels(const char* operation, const Tensor& scores, const Tensor& labels) {
    Shape samples = scores.shape();
    samples.erase(classAxisOf(scores));
    if (labels.shape() != samples) {
        const bool batchDiffers = labels.rank() > 0 && scores.rank() > 1 && labels.size(0) != scores.size(0);
        throw failureOfClass(batchDiffers ? "ValueError" : "RuntimeError", operation,
                             Text("the scores $1 ({}) need labels of shape ({}), but $2 is ({}).",
                                  describe(scores.shape()), describe(samples), describe(labels.shape())),
                             {scores, labels})
            .withHint(labelShapesHint(scores, labels));
    }
    if (labels.dtype() != DType::Int64 && labels.dtype() != DType::UInt8) {
        throw failure(operation, Text("class labels must be int64, but $1 is {}.", nameOf(labels.dtype())), {labels})
            .withHint(ops::wholeNumbersHint(labels));
    }
    ops::commonDevice(operation, {scores, labels});
}

// The labels of a batch, checked, with what each sample counts for.
class LabelledSamples {
public:
    LabelledSamples(const char* operation, const Tensor& scores, const Tensor& labels, const ClassLossOptions& options)
        : operation_(operation), options_(options), given_(labels) {
        requireScores(operation, scores, labels, options.weight);
        requireLabels(operation, scores, labels);
        counts_ = ops::notEqual.apply({labels, ops::number(options.ignoredLabel)}, {DType::Int64});
        labels_ = ops::where(counts_, labels, 0);
        ops::inheritRange(labels_, labels, 0);
    }

    // The log-probability of each sample's own class, times that class's weight.
    Tensor weightedScoresOfLabels(const Tensor& logProbabilities) const {
        const int axis = classAxisOf(logProbabilities);
        Tensor scores;
        try {
            scores = ops::squeeze(ops::gather(logProbabilities, axis, ops::unsqueeze(labels_, axis)), {axis});
        } catch (const Error&) {
            requireLabelsBelow(logProbabilities.size(axis));
            throw;
        }
        return options_.weight ? scores * ops::take(options_.weight, labels_) : scores;
    }

    // Leaves out the ignored samples; the mean divides by the weight of the others.
    Tensor reduced(const Tensor& losses) const {
        const Tensor counted = ops::where(counts_, losses, 0);
        if (options_.reduction != LossReduction::Mean) {
            return options_.reduction == LossReduction::Sum ? ops::sum(counted) : counted;
        }
        return ops::sum(counted) / ops::sum(options_.weight ? ops::take(options_.weight, labels_) * counts_ : counts_);
    }

private:
    void requireLabelsBelow(std::int64_t classes) const {
        const std::int64_t lowest = ops::amin(labels_).item().toInteger();
        const std::int64_t highest = ops::amax(labels_).item().toInteger();
        if (lowest < 0 || highest >= classes) {
            throw failureOfClass("IndexError", operation_,
                                 Text("$1 holds the label {}, but {} classes are numbered from 0 to {}.",
                                      lowest < 0 ? lowest : highest, classes, classes - 1),
                                 {given_})
                .withHint(labelRangeHint(lowest, highest, classes));
        }
    }

    const char* operation_;
    const ClassLossOptions& options_;
    const Tensor& given_;
    Tensor counts_; // bool
    Tensor labels_; // 0 where ignored
};

Tensor weightedByClass(const Tensor& scores, const Tensor& weight) {
    if (!weight) {
        return scores;
    }
    Shape shape = Shape::filled(scores.rank(), 1);
    shape[classAxisOf(scores)] = weight.count();
    return scores * ops::view(weight, shape);
}

Tensor crossEntropyWithProbabilities(const Tensor& logits, const Tensor& target, const ClassLossOptions& options) {
    if (!isFloating(target.dtype())) {
        throw failure(
            "cross_entropy",
            Text("targets in the shape of the scores $1 must be probabilities, but $2 is {}.", nameOf(target.dtype())),
            {logits, target})
            .withHint(labelsShapedAsScoresHint(logits));
    }
    checkArgumentOrder(logits, target);
    if (logits.rank() == 1 && target.device().isCpu() && ops::sum(autograd::detach(target)).item().toDouble() > 1.5) {
        ops::noteMistake(Mistake::Kind::WrongLossInput,
                         Text("A vector of scores counts as the classes of one sample, and its targets as their "
                              "probabilities, but these add up to more than 1."),
                         Text("Give cross_entropy a row of scores for each sample. For yes or no with one output, use "
                              "binary_cross_entropy_with_logits."));
    }
    const int axis = classAxisOf(logits);
    const double smoothing = options.labelSmoothing;
    const Tensor smoothed = target * (1 - smoothing) + smoothing / static_cast<double>(logits.size(axis));
    const Tensor scores = weightedByClass(ops::logSoftmax(logits, axis) * smoothed, options.weight);
    if (options.reduction == LossReduction::None) {
        return -ops::sum(scores, axis);
    }
    const Tensor total = -ops::sum(scores);
    const double samples = static_cast<double>(logits.count()) / static_cast<double>(logits.size(axis));
    return options.reduction == LossReduction::Sum ? total : named("DivBackward1", total / samples);
}

const char* nllLossName(const Tensor& scores) {
    return scores.rank() > 2 ? "NllLoss2DBackward0" : "NllLossBackward0";
}

} // namespace

Tensor nllLoss(const Tensor& logProbabilities, const Tensor& labels, const ClassLossOptions& options) {
    const LabelledSamples samples("nll_loss", logProbabilities, labels, options);
    ops::checkLogProbabilities(logProbabilities);
    return named(nllLossName(logProbabilities), samples.reduced(-samples.weightedScoresOfLabels(logProbabilities)),
                 {logProbabilities});
}

Tensor crossEntropy(const Tensor& logits, const Tensor& target, const ClassLossOptions& options) {
    requireScores("cross_entropy", logits, target, options.weight);
    const double smoothing = options.labelSmoothing;
    if (!(smoothing >= 0 && smoothing <= 1)) {
        throw failure("cross_entropy", Text("label smoothing must be from 0 to 1, but it is {}.", smoothing));
    }
    if (target.shape() == logits.shape()) {
        return crossEntropyWithProbabilities(logits, target, options);
    }
    const LabelledSamples samples("cross_entropy", logits, target, options);
    const Tensor logProbabilities = ops::logSoftmax(logits, classAxisOf(logits));
    const Tensor losses = -samples.weightedScoresOfLabels(logProbabilities);
    if (smoothing == 0) {
        return named(nllLossName(logits), samples.reduced(losses), {logProbabilities});
    }
    const Tensor ofAllClasses = ops::mean(weightedByClass(logProbabilities, options.weight), classAxisOf(logits));
    return named("AddBackward0", samples.reduced(losses * (1 - smoothing) - ofAllClasses * smoothing));
}

Declarations classLossDeclarations() {
    static constinit const Operation declared[] = {
        {"nll_loss",
         Family::Reduction,
         "input, target, weight=None, reduction='mean'",
         "Averages minus the log-probability of each sample's true class.",
         {{{{2, 3}, -3, 0}}, [](TensorList x) { return nllLoss(x[0], ops::arange(2)); }}},
        {"cross_entropy",
         Family::Reduction,
         "input, target, weight=None, reduction='mean', label_smoothing=0.0",
         "log_softmax and nll_loss in one: how unlikely the scores make the true classes.",
         {{{{2, 3}}, {{2, 3}, 0, 1}},
          [](TensorList x) {
              return crossEntropy(x[0], ops::arange(2), {.labelSmoothing = 0.1}) + crossEntropy(x[0], x[1]);
          }}},
    };
    return declared;
}

} // namespace td::nn
