#include "engine/ops/mistakes/CutHints.h"

#include "engine/autograd/Autograd.h"
#include "engine/autograd/Mode.h"
#include "engine/autograd/Tape.h"
#include "engine/ops/mistakes/MistakeDetector.h"

#include <algorithm>

namespace td::ops {

Tensor markCut(const Tensor& source, Cut cause, Tensor result) {
    const bool hadHistory = autograd::requiresGrad(source) ||
                            std::ranges::any_of(autograd::Mode::current().tapes(),
                                                [&](const Ref<autograd::Tape>& tape) { return tape->tracks(source); });
    if (MistakeDetector* detector = MistakeDetector::current(); detector && hadHistory) {
        detector->latestEscape = cause;
    }
    if (result) {
        const bool leftForNumPy = cause == Cut::NumPy && source.cut() == Cut::Detached;
        result.cut() = hadHistory || leftForNumPy ? cause : source.cut();
    }
    return result;
}

Text explainCut(Cut cut) {
    switch (cut) {
    case Cut::None: break;
    case Cut::Frozen:
        return "The parameters behind the loss are frozen. Set requires_grad back to True on those that are to learn.";
    case Cut::NoGrad:
        return "The loss, or a tensor behind it, was computed under no_grad. Compute the loss outside that block. "
               "Inside "
               "it, update in place, with w -= ..., since w = w - ... makes a new tensor that does not require grad.";
    case Cut::Detached:
        return "On the way to the loss, detach(), .data or stop_gradient cut the history off. Leave it out there.";
    case Cut::Copied:
        return "On the way to the loss, a tensor was copied into a new one, as by torch.tensor(...), which drops its "
               "history. Use the tensor itself, and join several with torch.stack.";
    case Cut::Number:
        return "A value was taken out as a Python number, as by item() or float(). No gradient passes through that, so "
               "compute the loss from the tensors themselves.";
    case Cut::NumPy:
        return "On the way to the loss, values went through NumPy, which no gradient passes. Compute the loss with the "
               "framework's own operations, without numpy().";
    case Cut::WholeNumbers:
        return "On the way to the loss, values were rounded or converted to integers, which have no gradient. Keep "
               "them floating.";
    case Cut::Comparison:
        return "The loss is computed from a comparison, such as > or ==, which has no gradient. Give the loss the "
               "model's own output, and compare only to measure accuracy.";
    case Cut::Position:
        return "The loss is computed from positions, as from argmax or max, which have no gradient. Give the scores "
               "themselves to a cross-entropy, and use argmax only to measure accuracy.";
    }
    return {};
}

Text missingHistoryHint(const Tensor& output) {
    const MistakeDetector* detector = MistakeDetector::current();
    if (const Cut cut = output.cut() == Cut::None && detector ? detector->latestEscape : output.cut();
        cut != Cut::None) {
        return explainCut(cut);
    }
    return "Create the tensors to learn with requires_grad=True, and then compute the loss from them. Setting "
           "requires_grad on the loss itself would hide this error, and nothing would learn.";
}

} // namespace td::ops
