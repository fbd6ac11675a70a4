#include "engine/ops/mistakes/UsageChecks.h"

#include "engine/autograd/Autograd.h"
#include "engine/autograd/Mode.h"
#include "engine/autograd/Node.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/ops/mistakes/MistakeDetector.h"

#include <algorithm>
#include <cmath>

namespace td::ops {
namespace {

// Null unless the mistake would be news.
MistakeDetector* detectorWanting(Mistake::Kind kind) {
    MistakeDetector* detector = MistakeDetector::current();
    return detector && detector->wants(kind) ? detector : nullptr;
}

// Judged by the first cells: a logarithm of a probability is not above 0, nor does it come straight from a linear
// layer.
bool looksLikeRawScores(const Tensor& scores) {
    constexpr std::int64_t mostCellsRead = 32;
    if (const char* name = autograd::gradFnName(scores); name && std::string_view(name) == "AddmmBackward0") {
        return true;
    }
    double firstTotal = 0;
    for (std::int64_t index = 0; scores.device().isCpu() && index < std::min(scores.count(), mostCellsRead); ++index) {
        const double share = std::exp(scores.atFlat(index).toDouble());
        firstTotal += scores.rank() == 2 && index < scores.shape()[1] ? share : 0;
        if (share > 1.01 || firstTotal > 1.5) {
            return true;
        }
    }
    return false;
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
    if (axis == 1 && input.rank() == 2 && input.shape()[1] == 1 && input.shape()[0] > 1) {
        noteMistake(Mistake::Kind::WrongLossInput,
                    Text("There is one score for each sample, so its softmax is always 1, and a cross-entropy of it "
                         "always 0."),
                    Text("Give the last layer one output for each class. Or, for yes or no, keep one output and use "
                         "a sigmoid with a binary cross-entropy."));
    }
    if (!logarithm) {
        result.storage().setContent(Content::Softmax);
    } else if (input.storage().content() == Content::Softmax) {
        noteMistake(Mistake::Kind::SoftmaxTwice,
                    Text("These scores have already been through softmax. Cross-entropy and log_softmax apply it "
                         "themselves, so it is applied twice and the model learns slowly."),
                    Text("Leave the softmax out, and pass the raw scores (the logits)."));
    } else if (input.storage().content() == Content::Sigmoid) {
        noteMistake(Mistake::Kind::WrongLossInput,
                    Text("These scores have been through a sigmoid, so they lie between 0 and 1. Cross-entropy and "
                         "log_softmax take raw scores, and with these the loss can never come near 0."),
                    Text("Leave the last sigmoid out, and pass the raw scores (the logits)."));
    }
}

void checkLogProbabilities(const Tensor& input) {
    if (input.storage().content() == Content::Softmax) {
        noteMistake(Mistake::Kind::SoftmaxTwice,
                    Text("These scores have been through softmax, but nll_loss expects their logarithms."),
                    Text("Use log_softmax, or pass the raw scores to cross_entropy."));
    } else if (MistakeDetector::current() && looksLikeRawScores(input)) {
        noteMistake(Mistake::Kind::WrongLossInput,
                    Text("nll_loss expects the logarithms of probabilities, which these values are not."),
                    Text("Put raw scores through log_softmax first, or pass them to cross_entropy."));
    }
}

void checkBinaryLogits(const Tensor& logits) {
    if (const Content content = logits.storage().content();
        content == Content::Sigmoid || content == Content::Softmax) {
        const char* function = content == Content::Sigmoid ? "sigmoid" : "softmax";
        noteMistake(Mistake::Kind::WrongLossInput,
                    Text("These scores have already been through a {}. A loss of logits applies a sigmoid itself, so "
                         "every prediction counts as 0.5 or more.",
                         function),
                    Text("Leave the last {} out, and pass the raw scores (the logits).", function));
    }
}

void checkTrainingStep(const Tensor& parameter) {
    auto* holder = static_cast<autograd::GradientHolder*>(parameter.links().gradient.get());
    if (!holder || !holder->get() || !MistakeDetector::current()) {
        return;
    }
    parameter.storage().setContent(Content::Trained);
    if (holder->awaitsStep() && holder->get().storage().content() == Content::ZerosInUse) {
        noteDiscardedGradients();
    }
    if (holder->markUsed()) {
        noteMistake(Mistake::Kind::GradientsNotZeroed,
                    Text("This step uses gradients that were never zeroed. backward() adds to .grad, so they still "
                         "hold the gradients of the step before."),
                    Text("Call optimizer.zero_grad(), or w.grad.zero_() on each parameter, once in every step, before "
                         "backward()."));
    }
}

void noteDiscardedGradients() {
    noteMistake(
        Mistake::Kind::IdleStep,
        Text("This step learns nothing: the gradients were cleared after backward(), before any step used them."),
        Text("Keep to this order: zero_grad() or grad.zero_(), then backward(), then the step."));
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
