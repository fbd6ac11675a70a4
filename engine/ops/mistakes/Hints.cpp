#include "engine/ops/mistakes/Hints.h"

#include "engine/autograd/Autograd.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/tensor/Promotion.h"

#include <algorithm>

namespace td::ops {
namespace {

std::int64_t cellsOfSample(const Shape& batch) {
    return batch.slice(1, batch.rank()).count();
}

// The shape that a remembered reshape turned into this tensor's; without axes if there was none.
Shape shapeBefore(MistakeDetector::Reshape MistakeDetector::* remembered, const Tensor& tensor) {
    const MistakeDetector* detector = MistakeDetector::current();
    return detector && (detector->*remembered).to == tensor.shape() ? (detector->*remembered).from : Shape();
}

Text keepSamplesApart(const Shape& batch, const char* remedy = torchFlattening) {
    return Text("Keep one row for each sample, with {}. Each sample has {} values, which the next layer must take as "
                "its inputs.",
                remedy, cellsOfSample(batch));
}

Text blameRegrouping(const Shape& from, const Shape& to, const char* remedy = torchFlattening) {
    return Text("An earlier view, reshape or flatten made ({}) into ({}), which mixes the samples up. {}",
                describe(from), describe(to), keepSamplesApart(from, remedy));
}

bool isMadeByLayers(const Tensor& tensor) {
    return !autograd::isLeaf(tensor) || tensor.cut() == Cut::NoGrad || tensor.cut() == Cut::Frozen;
}

std::string conversionTo(DType dtype) {
    switch (dtype) {
    case DType::Float32: return "float()";
    case DType::Float64: return "double()";
    case DType::Int64: return "long()";
    default: return fmt::format("to(torch.{})", nameOf(dtype));
    }
}

} // namespace

Tensor rememberReshape(const Tensor& input, Tensor result) {
    MistakeDetector* detector = MistakeDetector::current();
    if (detector && result.rank() > 0 && input.rank() >= std::max(result.rank(), 2)) {
        if (input.rank() > result.rank()) {
            detector->flattened = {input.shape(), result.shape()};
        }
        if (input.shape()[0] != result.shape()[0]) {
            detector->regrouped = {input.shape(), result.shape()};
        }
    }
    return result;
}

Text regroupingHint(std::int64_t samples, std::int64_t rows, const char* remedy) {
    const MistakeDetector* detector = MistakeDetector::current();
    if (!detector || detector->regrouped.to.empty()) {
        return {};
    }
    const auto& [from, to] = detector->regrouped;
    return from[0] == samples && to[0] == rows ? blameRegrouping(from, to, remedy) : Text();
}

Text reshapeHint(const Tensor& input, const Shape& wanted) {
    if (input.rank() >= 4 && wanted.rank() == 2) {
        return keepSamplesApart(input.shape());
    }
    if (std::ranges::count(wanted, -1) > 0) {
        return "The other sizes must multiply to a divisor of the number of elements.";
    }
    if (input.rank() >= 2 && wanted.rank() >= 2 && cellsOfSample(wanted) == cellsOfSample(input.shape())) {
        return Text(
            "Only the first size is wrong: there are {} samples, not {}. Write -1 for it, which suits every batch.",
            input.shape()[0], wanted[0]);
    }
    return "The sizes must multiply to the number of elements. One size may be -1, to have it worked out.";
}

Text featuresHint(const Tensor& input, std::int64_t features) {
    const Shape& shape = input.shape();
    const Shape unflattened = shapeBefore(&MistakeDetector::flattened, input);
    const Shape ungrouped = shapeBefore(&MistakeDetector::regrouped, input);
    if (!ungrouped.empty() && (ungrouped.rank() == 4 || cellsOfSample(ungrouped) == features)) {
        return blameRegrouping(ungrouped, shape);
    }
    if (input.rank() == 1) {
        return features == 1
                   ? Text("If these are {} samples of one feature, make them a column with unsqueeze(1).", shape[0])
                   : Text("A vector is one sample. If it has all its features, the layer needs in_features={}.",
                          shape[0]);
    }
    if (input.rank() > 2 && cellsOfSample(shape) == features) {
        return "Flatten each sample first, with x.flatten(1) or an nn.Flatten() before this layer.";
    }
    const bool hasBatchAxis =
        unflattened.rank() == 4 || (input.rank() == 2 && isMadeByLayers(input) && unflattened.empty());
    if (input.count() == features && !hasBatchAxis) {
        return input.rank() == 2 && shape[1] == 1
                   ? Text("If this column is one sample, make it a row with .T")
                   : Text(
                         "All {} values together fit the layer, so this looks like one sample without a batch axis. "
                         "Add that axis with unsqueeze(0) before the model, and flatten each sample before this layer.",
                         features);
    }
    if (input.rank() == 4) {
        return Text("Flatten each sample first, with x.flatten(1) or nn.Flatten(), and give the layer in_features={}.",
                    cellsOfSample(shape));
    }
    if (input.rank() == 2 && shape[0] == features && !isMadeByLayers(input) && unflattened.empty()) {
        return Text("If each column is a sample, transpose the data with .T first. If each row is, the layer needs "
                    "in_features={}.",
                    shape[1]);
    }
    if (input.rank() == 2 && unflattened.rank() != 3) {
        return Text("If each of the {} rows is one sample, the layer needs in_features={}.", shape[0], shape[1]);
    }
    return Text(
        "The layer takes its features from the last axis alone. If axis 0 counts the samples, and the last axis "
        "has all their features, it needs in_features={}. A single sample needs unsqueeze(0) before the model.",
        shape.back());
}

Text channelsHint(const Tensor& images, std::int64_t channels) {
    const Shape& shape = images.shape();
    if (images.rank() == 3 && channels == 1 && shape[2] != 1) {
        return Text("If these are {} grey images, they lack the channel axis. Add it with unsqueeze(1).", shape[0]);
    }
    if (shape.back() == channels && !isMadeByLayers(images)) {
        return Text("The channels seem to come last. Move them before height and width with permute({}); a reshape "
                    "would scramble the pixels.",
                    images.rank() == 4 ? "0, 3, 1, 2" : "2, 0, 1");
    }
    if (images.rank() == 4 && shape[0] == 1 && channels == 1 && shape[1] > 4 && !isMadeByLayers(images)) {
        return Text(
            "If these are {} grey images, the axis of size 1 belongs second: use unsqueeze(1), not unsqueeze(0).",
            shape[1]);
    }
    return isMadeByLayers(images)
               ? Text("in_channels must equal the previous layer's out_channels, which is {}.", images.size(-3))
               : Text("Channels come before height and width. If the images do have {0} channels, the layer needs "
                      "in_channels={0}.",
                      images.size(-3));
}

Text imageAxesHint(const Tensor& input) {
    if (input.rank() == 2) {
        return "If this is one grey image, add two axes with [None, None]. If each row is a flattened image, "
               "reshape it to (-1, channels, height, width).";
    }
    return input.rank() > 4
               ? Text("It has too many axes. Look for an unsqueeze too many, or a stack that should be a cat.")
               : Text();
}

Text commonDTypeHint(const Tensor& first, const Tensor& second) {
    DType wanted = promoteTypes(first.dtype(), second.dtype());
    if (isFloating(first.dtype()) && isFloating(second.dtype())) {
        if (autograd::requiresGrad(first) != autograd::requiresGrad(second)) {
            wanted = (autograd::requiresGrad(first) ? first : second).dtype();
        } else if (first.dtype() == DType::Float32 || second.dtype() == DType::Float32) {
            wanted = DType::Float32;
        }
    }
    const std::string conversion = conversionTo(wanted);
    return first.dtype() == wanted    ? Text("Convert it first: $2.{}", conversion)
           : second.dtype() == wanted ? Text("Convert it first: $1.{}", conversion)
                                      : Text("Convert both first, with .{}", conversion);
}

Text wholeNumbersHint(const Tensor& values) {
    const MistakeDetector::Scope unchecked(nullptr);
    const Tensor plain = autograd::detach(values);
    if (isFloating(plain.dtype()) && any(notEqual(plain, floor(plain))).item().toBool()) {
        return "It holds fractions, which .long() would cut off. Labels and positions are whole numbers: take the "
               "argmax "
               "of scores, divide with //, or predict a quantity with mse_loss.";
    }
    return "Convert it first: $1.long()";
}

Text bitOperationHint(std::string_view operation) {
    if (operation.find("shift") != std::string_view::npos || operation == "gcd" || operation == "lcm") {
        return {};
    }
    return operation.ends_with("xor")
               ? Text("For a power, write ** instead of ^.")
               : Text("&, | and ~ combine conditions. Put brackets round each, as in (x > 0) & (x < 1).");
}

} // namespace td::ops
