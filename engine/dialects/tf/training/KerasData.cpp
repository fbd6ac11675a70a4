#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/MissingNames.h"
#include "engine/dialects/tf/training/Keras.h"
#include "engine/ops/Ops.h"

namespace td::tf {
namespace {

void addKerasImageSet(ModuleBuilder& parent, const char* name, dialects::ImageSet which, const char* signature) {
    const auto split = [which](bool training) {
        dialects::surroundings().offerDownload(which);
        const dialects::LabelledImages loaded = dialects::surroundings().loadImageSet(which, training);
        return script::makeTuple({numpy::makeArray(loaded.images), numpy::makeArray(loaded.labels)});
    };
    parent.submodule(name, [split, signature](ModuleBuilder& module) {
        module.function(
            "load_data", signature, [split](Call&) { return script::makeTuple({split(true), split(false)}); },
            "(training images, labels), (test images, labels): the full set if it is at hand, or else a sample.");
    });
}

Value oneHotArray(Call& c) {
    Tensor labels = numpy::toArray(c[0], DType::Int64);
    if (labels.rank() > 1 && labels.size(-1) == 1) {
        labels = ops::squeeze(labels, {-1});
    }
    return numpy::makeArray(ops::cast(ops::oneHot(labels, c.optionalInteger(1).value_or(-1)), DType::Float64));
}

} // namespace

void defineKerasDatasets(ModuleBuilder& module) {
    addKerasImageSet(module, "mnist", dialects::ImageSet::Mnist, "path='mnist.npz'");
    addKerasImageSet(module, "fashion_mnist", dialects::ImageSet::FashionMnist, "");
    addMissingNames(module, "keras.datasets");
}

void defineKerasUtilities(ModuleBuilder& module) {
    module.function("to_categorical", "x, num_classes=None", oneHotArray, "Turns labels into one-hot rows.");
    addMissingNames(module, "keras.utils");
}

} // namespace td::tf
