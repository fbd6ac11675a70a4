#include "engine/ops/mistakes/UsageChecks.h"

#include "engine/autograd/Mode.h"
#include "engine/autograd/Node.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/ops/mistakes/MistakeDetector.h"

#include <algorithm>

namespace td::ops {
namespace {

// Null unless the mistake would be news.
MistakeDetector* detectorWanting(Mistake::Kind kind) {
    MistakeDetector* detector = MistakeDetector::current();
    return detector && detector->wants(kind) ? detector : nullptr;
}

void noteMistake(Mistake::Kind kind, Text message, Text hint) {
    if (MistakeDetector* detector = detectorWanting(kind)) {
        detector->note({kind, std::move(message), std::move(hint)});
    }
}

} // namespace

void checkUninitialised(const Tensor& tensor) {
    MistakeDetector* detector = detectorWanting(Mistake::Kind::ReadingEmpty);
    if (!detector) {
        return;
    }
    const MistakeDetector::Scope unchecked(nullptr);
    // On the GPU the record of written cells is not read, so only a tensor that was never written to counts.
    const std::int64_t unwritten =
        tensor.device().isCpu() || !tensor.storage().unwrittenMask() ? unwrittenCount(tensor) : 0;
    if (unwritten > 0) {
        detector->note({Mistake::Kind::ReadingEmpty,
                        Text("This reads uninitialised cells of a tensor made by empty ({} of {}). They hold whatever "
                             "was in memory, which can differ on every run.",
                             unwritten, tensor.count()),
                        Text("Fill every cell first, or start from zeros instead of empty.")});
    }
}

std::int64_t crossedLengthOf(const Tensor& left, const Tensor& right) {
    const Tensor& vector = left.rank() == 1 ? left : right;
    const Tensor& column = left.rank() == 1 ? right : left;
    const bool cross = vector.rank() == 1 && column.rank() == 2 && column.shape()[1] == 1 &&
                       column.shape()[0] == vector.count() && vector.count() > 1 && !left.sharesStorageWith(right);
    return cross ? vector.count() : 0;
}

void checkTotalOfTable(const Tensor& result, const Tensor& input) {
    MistakeDetector* detector = MistakeDetector::current();
    const Marks::Mark* mark =
        detector && !detector->crossedTables.empty() ? detector->crossedTables.find(input) : nullptr;
    if (!mark) {
        return;
    }
    const std::int64_t length = mark->length;
    if (result.count() > 1) {
        detector->crossedTables.add(result, length, mark->isLoss);
    } else if (mark->isLoss) {
        noteMistake(Mistake::Kind::ColumnAgainstVector,
                    Text("In this loss, shape ({0},) was broadcast against shape ({0}, 1). That makes a table of "
                         "{0} x {0}, so every prediction is compared with every target.",
                         length),
                    Text("Give both one shape: drop the column's second axis with [:, 0], or add one to the other "
                         "with [:, None]."));
    }
}

void checkSoftmax(const Tensor& result, const Tensor& input, int axis, bool logarithm) {
    MistakeDetector* detector = MistakeDetector::current();
    if (!detector) {
        return;
    }
    // A single column can only be meant along its length.
    if (axis == 0 && input.rank() >= 2 && input.count() > input.shape()[0]) {
        noteMistake(
            Mistake::Kind::SoftmaxOverBatch,
            Text("This softmax runs over axis 0 of a tensor of {}, which is usually the batch axis. The samples "
                 "then share one probability, instead of each sample's classes adding up to 1.",
                 describe(input.shape())),
            Text("Use the axis of the classes: dim=1 in PyTorch, axis=-1 in TensorFlow."));
    }
    if (!logarithm) {
        detector->probabilities.add(result);
    } else if (detector->probabilities.find(input)) {
        noteMistake(Mistake::Kind::SoftmaxTwice,
                    Text("These scores have already been through softmax. Cross-entropy and log_softmax apply it "
                         "themselves, so it is applied twice and the model learns slowly."),
                    Text("Leave the softmax out, and pass the raw scores (the logits)."));
    }
}

void checkLogProbabilities(const Tensor& input) {
    if (MistakeDetector* detector = MistakeDetector::current(); detector && detector->probabilities.find(input)) {
        noteMistake(Mistake::Kind::SoftmaxTwice,
                    Text("These scores have been through softmax, but nll_loss expects their logarithms."),
                    Text("Use log_softmax, or pass the raw scores to cross_entropy."));
    }
}

void checkTrainingStep(const Tensor& parameter) {
    auto* holder = static_cast<autograd::GradientHolder*>(parameter.links().gradient.get());
    if (holder && MistakeDetector::current() && holder->markUsed()) {
        noteMistake(Mistake::Kind::GradientsNotZeroed,
                    Text("This step uses gradients that were never zeroed. backward() adds to .grad, so they still "
                         "hold the gradients of the step before."),
                    Text("Call optimizer.zero_grad(), or w.grad.zero_() on each parameter, once in every step."));
    }
}

void checkTorchDropout() {
    if (!autograd::Mode::current().gradEnabled()) {
        noteMistake(Mistake::Kind::DropoutInEvaluation,
                    Text("Dropout is still on while evaluating under no_grad, so the results are random and worse "
                         "than the model's best."),
                    Text("Call model.eval() first, and model.train() before training again. F.dropout needs "
                         "training=self.training."));
    }
}

void checkTapeDropout(const Tensor& input, double rate) {
    constexpr std::size_t mostRemembered = 64;
    MistakeDetector* detector = MistakeDetector::current();
    if (!detector || rate == 0) {
        return;
    }
    const std::pair layer(rate, input.rank() == 0 ? 0 : input.shape().back());
    const bool wasTrained = std::ranges::count(detector->trainedDropouts, layer) > 0;
    const bool isTraining = !autograd::Mode::current().tapes().empty();
    if (isTraining && !wasTrained && detector->trainedDropouts.size() < mostRemembered) {
        detector->trainedDropouts.push_back(layer);
    } else if (!isTraining && wasTrained) {
        noteMistake(Mistake::Kind::DropoutInEvaluation,
                    Text("Dropout is still on while evaluating, so the results are random and worse than the "
                         "model's best."),
                    Text("Apply dropout only while training, or give it a rate of 0 to evaluate."));
    }
}

} // namespace td::ops
