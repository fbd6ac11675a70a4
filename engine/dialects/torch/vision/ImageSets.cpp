#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/torch/data/Data.h"
#include "engine/dialects/torch/vision/Vision.h"
#include "engine/ops/Ops.h"
#include "engine/script/host/Limits.h"

namespace td::torch {
namespace {

// As in torchvision, the samples are the attributes `data` and `targets`, which a script may replace.
class ImageSetObject final : public DatasetObject {
public:
    std::optional<std::int64_t> length() override { return script::length(script::getAttribute(this, "data")); }

    Value getItem(const Value& key) override {
        static const Name data("data"), targets("targets"), transform("transform"), ofTarget("target_transform");
        const std::int64_t position = script::toIndex(key);
        const Value pixels = script::getItem(script::getAttribute(this, data), position);
        const Tensor* tensor = tensorIn(pixels);
        if (!tensor || tensor->rank() != 2 || tensor->dtype() != DType::UInt8) {
            throw Error("TypeError", Text("the data set's data must stay a uint8 tensor of grey images."))
                .withHint(Text("To scale the pixels, use a transform."));
        }
        const std::int64_t label = script::toIndex(script::getItem(script::getAttribute(this, targets), position));
        return makeTuple({transformed(transform, makeGreyImage(*tensor)), transformed(ofTarget, label)});
    }

    std::string repr() override {
        script::requireStack();
        std::string text = fmt::format("Dataset {}\n    Number of datapoints: {}\n    Root location: {}\n    Split: {}",
                                       type().name(), *length(), script::str(script::getAttribute(this, "root")),
                                       script::truth(script::getAttribute(this, "train")) ? "Train" : "Test");
        const std::string transforms =
            described("transform", "Transform: ") + described("target_transform", "Target transform: ");
        return transforms.empty() ? text : text + "\n    StandardTransform" + transforms;
    }

private:
    Value transformed(Name attribute, const Value& value) {
        const Value transform = script::getAttribute(this, attribute);
        return transform.isNone() ? value : script::call(transform, {value});
    }

    std::string described(Name attribute, const std::string& lead) {
        const Value transform = script::getAttribute(this, attribute);
        return transform.isNone() ? "" : '\n' + lead + withHangingMargin(script::repr(transform), lead.size());
    }
};

void nameClasses(const Value& set, const std::vector<std::string>& names) {
    static constexpr const char* digitWords[] = {"zero", "one", "two",   "three", "four",
                                                 "five", "six", "seven", "eight", "nine"};
    Values classes;
    const auto labels = makeRef<Dict>();
    for (std::size_t label = 0; label < names.size(); ++label) {
        const bool isDigit = names.size() == std::size(digitWords) && names[label] == std::to_string(label);
        classes.emplace_back(isDigit ? names[label] + " - " + digitWords[label] : names[label]);
        labels->set(classes.back(), label);
    }
    script::setAttribute(set, "classes", makeList(std::move(classes)));
    script::setAttribute(set, "class_to_idx", labels);
}

// `root` says where torchvision keeps its copy. TensorDesk keeps its own.
Value initialiseImageSet(Call& c, dialects::ImageSet which) {
    if (c.boolean("download")) {
        dialects::surroundings().offerDownload(which);
    }
    const dialects::LabelledImages split = dialects::surroundings().loadImageSet(which, c.boolean("train"));
    for (const char* name : {"root", "train", "transform", "target_transform"}) {
        script::setAttribute(c[0], name, c[name]);
    }
    script::setAttribute(c[0], "data", wrap(split.images));
    script::setAttribute(c[0], "targets", wrap(ops::cast(split.labels, DType::Int64)));
    nameClasses(c[0], split.classNames);
    return {};
}

void defineImageSet(TypeBuilder& type, dialects::ImageSet which, const char* help) {
    type.subclassable<ImageSetObject>();
    type.method(
        "__init__", "self, root, train=True, transform=None, target_transform=None, download=False",
        [which](Call& c) { return initialiseImageSet(c, which); }, help);
    for (const char* older : {"train_data", "test_data"}) {
        type.property(older, [](Call& c) { return script::getAttribute(c[0], "data"); });
    }
    for (const char* older : {"train_labels", "test_labels"}) {
        type.property(older, [](Call& c) { return script::getAttribute(c[0], "targets"); });
    }
}

const Type mnistSetType{"torchvision.datasets.mnist.MNIST",
                        [](TypeBuilder& type) {
                            defineImageSet(type, dialects::ImageSet::Mnist,
                                           "Handwritten digits: the full set if it is at hand, or else a sample.");
                        },
                        &datasetType};

const Type fashionSetType{"torchvision.datasets.mnist.FashionMNIST",
                          [](TypeBuilder& type) {
                              defineImageSet(type, dialects::ImageSet::FashionMnist,
                                             "Pictures of clothes: the full set if it is at hand, or else a sample.");
                          },
                          &mnistSetType};

} // namespace

void defineImageSets(ModuleBuilder& module) {
    module.type(mnistSetType);
    module.type(fashionSetType);
    module.lacks("CelebA CIFAR10 CIFAR100 DatasetFolder EMNIST ImageFolder ImageNet KMNIST QMNIST STL10 SVHN USPS");
}

} // namespace td::torch
