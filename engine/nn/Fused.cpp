#include "engine/nn/Fused.h"

#include "engine/autograd/Tape.h"
#include "engine/nn/Defining.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <algorithm>

namespace td::nn {
namespace {

// A tensor with the cell rules of `shown`, and with the values and layout of `computed`. So a run gives the same
// numbers whether or not anybody asks how they were made.
Tensor withRulesOf(const Tensor& shown, const Tensor& computed, TensorList others) {
    Tensor result = shown;
    const auto isShared = [&](const Tensor& other) { return other && other.sharesStorageWith(shown); };
    if (shown.strides() != computed.strides() || std::ranges::any_of(others, isShared)) {
        result = ops::allocateWithStrides(computed.shape(), computed.strides(), computed.dtype(), computed.device());
        ops::copyValues(result, shown);
    }
    const cells::Recording::Pause hidden;
    ops::copyValues(result, computed);
    return result;
}

bool hasNewExtreme(const Tensor& result, const Tensor& input) {
    ops::MistakeDetector* detector = ops::MistakeDetector::current();
    return detector && detector->looksAt(result.count(), false) && ops::extremeOf(result) >= ops::Extreme::Infinite &&
           ops::extremeOf(input) < ops::Extreme::Infinite;
}

template <class Compute>
std::vector<Tensor> computedOnTape(autograd::Tape& tape, TensorList sources, const Compute& compute) {
    tape.start();
    try {
        for (const Tensor& source : sources) {
            tape.watch(source);
        }
        std::vector<Tensor> results = compute();
        tape.stop();
        return results;
    } catch (...) {
        autograd::Mode::current().removeTape(tape);
        throw;
    }
}

} // namespace

bool canBeFused(TensorList tensors) {
    const DType dtype = tensors[0].dtype();
    return (dtype == DType::Float32 || dtype == DType::Float64) &&
           std::ranges::all_of(tensors, [=](const Tensor& tensor) {
               return !tensor || (tensor.dtype() == dtype && tensor.device().isCpu() && tensor.count() > 0);
           });
}

Tensor withoutGaps(const Tensor& tensor) {
    return !tensor || tensor.isContiguous() ? tensor : ops::copyOf(tensor);
}

Tensor withAdjacentColumns(const Tensor& tensor) {
    return !tensor || tensor.strides().back() == 1 ? tensor : ops::copyOf(tensor);
}

std::vector<Tensor> FusedLayer::apply(const char* nodeName, TensorList operands) {
    name_ = nodeName;
    ops::checkReading(operands);
    Held held;
    std::vector<Tensor> results = autograd::unrecorded([&] {
        const cells::Recording::Pause hidden;
        return forward(operands, held.kept);
    });
    resultCount_ = results.size();
    if (cells::areRecorded()) [[unlikely]] {
        const autograd::Unrecorded guard;
        const std::vector<Tensor> shown = composed(operands);
        for (std::size_t index = 0; index < resultCount_; ++index) {
            if (results[index]) {
                results[index] =
                    withRulesOf(shown[index], results[index], std::span<const Tensor>(results).first(index));
            }
        }
    } else if (hasNewExtreme(results[0], operands[0])) [[unlikely]] {
        // The single operations can tell the learner where it came from.
        autograd::unrecorded([&] { return composed(operands); });
    }
    const bool isRecorded = autograd::isRecorded(operands);
    bool inGraph = false;
    for (std::size_t index = 0; index < resultCount_; ++index) {
        if (results[index] && isRecorded) {
            const Ref<autograd::Node> node = makeRef<autograd::Node>();
            autograd::attachResult(node, nodeName, results[index], operands, *this, index);
            inGraph = node->inGraph;
        } else if (results[index] && !autograd::Unrecorded::active()) {
            autograd::followCut(results[index], operands);
        }
    }
    if (isRecorded) {
        for (const Tensor& each : operands) {
            needed_ |= unsigned{autograd::isRecorded({each})} << held.operands.size();
            held.operands.push_back(each ? autograd::savedValueOf(each, inGraph) : autograd::SavedValue());
        }
        held_.edit(*this) = std::move(held);
    }
    return results;
}

Tensor FusedLayer::operand(std::size_t which) const {
    const autograd::SavedValue& saved = held_->operands[which];
    return saved.tensor ? autograd::checkedValue(saved, name_) : Tensor();
}

std::vector<Tensor> FusedLayer::gradients(std::span<const autograd::ResultGradient> results) {
    name_ = results[0].node.name;
    if (held_->operands.empty()) {
        autograd::checkedValue({}, name_);
    }
    if (!autograd::Unrecorded::active()) {
        return recordedGradients(results);
    }
    std::vector<Tensor> ofResults(resultCount_);
    for (const autograd::ResultGradient& result : results) {
        ofResults[result.node.resultIndex] = result.gradient;
    }
    return backward(ofResults, held_->kept);
}

// The layer runs again, recorded, from copies: a gradient must not take in what one operand owes to another.
std::vector<Tensor> FusedLayer::recordedGradients(std::span<const autograd::ResultGradient> results) const {
    autograd::Node original;
    original.name = name_;
    original.inGraph = results[0].node.inGraph;
    original.inputs = results[0].node.inputs;
    std::vector<Tensor> copies(held_->operands.size()), sources;
    for (std::size_t which = 0; which < copies.size(); ++which) {
        original.inputs[which].saved = held_->operands[which];
        if (held_->operands[which].tensor) {
            copies[which] = ops::clone(ops::Step(original, results[0].gradient, 0).input(static_cast<int>(which)));
            if (original.inGraph ? autograd::requiresGrad(copies[which]) : needsGradient(which)) {
                sources.push_back(copies[which]);
            }
        }
    }
    const Ref<autograd::Tape> tape = makeRef<autograd::Tape>();
    const auto compute = [&] { return composed(copies); };
    const std::vector<Tensor> again = original.inGraph ? compute() : computedOnTape(*tape, sources, compute);
    std::vector<Tensor> targets, weights;
    for (const autograd::ResultGradient& result : results) {
        if (const Tensor& target = again[result.node.resultIndex];
            !original.inGraph || autograd::requiresGrad(target)) {
            targets.push_back(target);
            weights.push_back(result.gradient);
        }
    }
    if (targets.empty()) {
        return std::vector<Tensor>(copies.size());
    }
    const std::vector<Tensor> found = original.inGraph ? ops::gradients(targets, sources, weights, {true, true, true})
                                                       : ops::tapeGradients(*tape, targets, sources, weights);
    std::size_t next = 0;
    for (Tensor& copy : copies) {
        copy = copy && next < sources.size() && copy.sameAs(sources[next]) ? found[next++] : Tensor();
    }
    return copies;
}

} // namespace td::nn
