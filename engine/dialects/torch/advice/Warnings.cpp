#include "engine/dialects/torch/advice/Warnings.h"

#include "engine/autograd/Autograd.h"
#include "engine/autograd/Mode.h"
#include "engine/ops/mistakes/MistakeDetector.h"

namespace td::torch {

void warnOfImplicitDim(std::string_view function, std::int64_t guess) {
    ops::noteWarning(Text("{} was given no dim, so it guesses dim={} from the number of axes.", function, guess),
                     Text("Name the axis of the classes: dim=-1 is the last."));
}

void warnOfCopyConstruction() {
    ops::noteWarning(
        Text("This makes a tensor from a tensor. The copy has no gradient history."),
        Text("Use the tensor itself, convert it with .float() or .to(...), or copy it with .detach().clone()."));
}

void warnOfScalarConversion(const Tensor& tensor) {
    if (autograd::requiresGrad(tensor) && autograd::Mode::current().gradEnabled()) {
        ops::noteWarning(
            Text("This turns a tensor that requires grad into a plain number, through which no gradient passes."),
            Text("To show or record it, write .item(). To compute a loss, keep to torch's functions, and join tensors "
                 "with torch.stack."));
    }
}

void warnOfReversedAxes(const Tensor& tensor) {
    if (tensor.rank() < 2) {
        ops::noteWarning(Text(".T changes nothing in a tensor with fewer than two axes."),
                         Text("To make a column of a vector, write unsqueeze(1)."));
    } else if (tensor.rank() > 2) {
        ops::noteWarning(Text(".T reverses all {} axes, the batch axis included.", tensor.rank()),
                         Text("To transpose each matrix, write .mT. For any other order, use permute."));
    }
}

void warnOfMeanDivergence() {
    ops::noteWarning(
        Text("With reduction='mean', kl_div divides by the number of cells, so the result is not the KL divergence."),
        Text("Write reduction='batchmean'."));
}

void warnOfRepeatedParameter() {
    ops::noteWarning(Text("The optimiser was given a parameter twice, so each step changes it twice."),
                     Text("List each parameter once."));
}

void warnOfOlderForm(std::string_view written, std::string_view current) {
    ops::noteWarning(Text("PyTorch has deprecated {}.", written), Text("Write {} instead.", current));
}

} // namespace td::torch
