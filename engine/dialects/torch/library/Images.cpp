#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/library/Helpers.h"
#include "engine/dialects/torch/vision/Vision.h"
#include "engine/io/Cifar.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::torch {
namespace {

Value partsOfSplit(const dialects::LabelledImages& split) {
    return makeTuple({wrap(split.images), wrap(ops::cast(split.labels, DType::Int64)),
                      makeList(Values(split.classNames.begin(), split.classNames.end()))});
}

// (images, labels, names of the classes)
Value loadImageSplit(Call& c) {
    const auto which = static_cast<dialects::ImageSet>(c.choice("name", {"MNIST", "FashionMNIST", "CIFAR10"}));
    if (c.boolean("download")) {
        dialects::surroundings().offerDownload(which);
    }
    return partsOfSplit(dialects::surroundings().loadImageSet(which, c.boolean("train")));
}

// The same, or None if the set is not in that folder.
Value readCifarSplitIn(Call& c) {
    const int classes = c.integer("classes") == 10 ? 10 : 100;
    const FilePath found = io::findCifar(dialects::surroundings().fileToRead(c.path("root")), classes);
    if (found.empty()) {
        return {};
    }
    const io::DigitData set = io::readCifar(found, classes, c.boolean("train"));
    return c.boolean("train") ? partsOfSplit({set.trainImages, set.trainLabels, set.classNames})
                              : partsOfSplit({set.testImages, set.testLabels, set.classNames});
}

Value asSampleImage(Call& c) {
    const auto* pixels = c[0].as<dialects::TensorValue>();
    if (!pixels || pixels->tensor().rank() < 2 || pixels->tensor().dtype() != DType::UInt8) {
        throw Error("TypeError", Text("the data set's data must stay uint8 images."))
            .withHint(Text("To scale the pixels, use a transform."));
    }
    return makeRef<PilImage>(pixels->tensor());
}

// A copy of a PIL image or of an array of height x width (x channels), as a tensor of channels x height x width.
Value channelsFirst(Call& c) {
    const auto* holder = c[0].as<dialects::TensorValue>();
    if (!holder || (!c[0].as<PilImage>() && holder->framework() != dialects::Framework::NumPy)) {
        throw Error("TypeError",
                    Text("this transform takes a PIL image or a NumPy array, not a {}.", script::typeName(c[0])));
    }
    const Tensor& pixels = holder->tensor();
    if (pixels.rank() != 2 && pixels.rank() != 3) {
        throw Error("ValueError", Text("an image has 2 or 3 axes, not {}.", pixels.rank()));
    }
    const Tensor planes = pixels.rank() == 2 ? ops::unsqueeze(pixels, 0) : ops::permute(pixels, {2, 0, 1});
    return wrap(planes.isContiguous() ? ops::clone(planes) : ops::contiguous(planes));
}

Value normalizeChannels(Call& c) {
    const Tensor* image = tensorIn(c[0]);
    if (!image || !isFloating(image->dtype())) {
        throw Error("TypeError", Text("Normalize takes a tensor of floats."))
            .withHint(Text("Put ToTensor() before it."));
    }
    const auto perChannel = [&](const char* name, const Value& given) {
        const Tensor numbers = dialects::readNested(given, dialects::Framework::Torch).toTensor(image->dtype());
        if (image->rank() < 3 || (numbers.count() != 1 && numbers.count() != image->size(-3))) {
            throw Error(image->rank() < 3 ? "ValueError" : "RuntimeError",
                        Text("{} has {} values, which does not suit an image of {}.", std::string(name),
                             numbers.count(), describe(image->shape())))
                .withHint(Text("A grey image is 1 x height x width, and takes one of each: Normalize((0.5,), (0.5,))"));
        }
        return ops::reshape(numbers, {-1, 1, 1});
    };
    const Tensor spread = perChannel("std", c[2]);
    if (std::ranges::count(ops::toDoubles(spread), 0.0) > 0) {
        throw Error("ValueError", Text("std must not be 0, since Normalize divides by it."));
    }
    return wrap((*image - ops::toDevice(perChannel("mean", c[1]), image->device())) /
                ops::toDevice(spread, image->device()));
}

} // namespace

void defineImageHelpers(ModuleBuilder& module) {
    module.function("load_image_set", "name, train, download", loadImageSplit);
    module.function("read_cifar", "root, classes, train", readCifarSplitIn);
    module.function("sample_image", "pixels, /", asSampleImage);
    module.function("channels_first", "image, /", channelsFirst);
    module.function("normalize", "image, mean, std, /", normalizeChannels);
}

} // namespace td::torch
