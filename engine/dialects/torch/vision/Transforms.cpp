#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/torch/core/Binder.h"
#include "engine/dialects/torch/vision/Vision.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/script/host/Limits.h"

#include <deque>

#include <algorithm>

namespace td::torch {
namespace {

// A class of torchvision.transforms, which keeps its arguments as attributes.
struct TransformKind {
    const char* name;
    const char* signature;
    const char* kept; // the arguments that it keeps and prints, separated by spaces
    Value (*apply)(const Value& self, const Value& input);
    const char* help;
    bool onlyInVersion2 = false;
};

class TransformObject final : public Instance {
public:
    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override {
        script::requireStack();
        if (arguments.values.size() != 1) {
            throw Error("TypeError", Text("{} takes one image, not {}.", kind().name, arguments.values.size()));
        }
        return kind().apply(this, arguments.values[0]);
    }

    std::string repr() override {
        script::requireStack();
        std::string inside;
        if (const Value* steps = findAttribute("transforms")) {
            for (const Value& step : script::collect(*steps)) {
                inside += "\n    " + script::repr(step);
            }
            inside += '\n';
        } else if (!findAttribute("lambd")) {
            forEachWord(kind().kept, [&](std::string_view name) {
                inside += fmt::format("{}{}={}", inside.empty() ? "" : ", ", name,
                                      script::repr(script::getAttribute(this, name)));
            });
        }
        return fmt::format("{}({})", kind().name, inside);
    }

private:
    const TransformKind& kind() const;
};

// A PIL image or an array of height x width (x channels), as channels x height x width.
Tensor channelsFirst(const Value& input) {
    const auto* holder = input.as<dialects::TensorValue>();
    if (!holder || (!script::isInstance(input, greyImageType) && holder->framework() != dialects::Framework::NumPy)) {
        throw Error("TypeError",
                    Text("this transform takes a PIL image or a NumPy array, not a {}.", script::typeName(input)));
    }
    const Tensor& pixels = holder->tensor();
    if (pixels.rank() != 2 && pixels.rank() != 3) {
        throw Error("ValueError", Text("an image has 2 or 3 axes, not {}.", pixels.rank()));
    }
    return ops::clone(pixels.rank() == 2 ? ops::unsqueeze(pixels, 0)
                                         : ops::contiguous(ops::permute(pixels, {2, 0, 1})));
}

Value transformToTensor(const Value&, const Value& input) {
    const Tensor pixels = channelsFirst(input);
    return wrap(pixels.dtype() == DType::UInt8 ? ops::cast(pixels, DType::Float32) / 255 : pixels);
}

Value transformToBytes(const Value&, const Value& input) {
    return tensorIn(input) ? input : wrap(channelsFirst(input));
}

Value transformDType(const Value& self, const Value& input) {
    if (!tensorIn(input)) {
        return input;
    }
    const Value converted = script::callMethod(input, "to", {script::getAttribute(self, "dtype")});
    const DType from = tensorIn(input)->dtype();
    const DType to = tensorIn(converted)->dtype();
    if (!script::truth(script::getAttribute(self, "scale")) || from == to || (isFloating(from) && isFloating(to))) {
        return converted;
    }
    if (from != DType::UInt8 || !isFloating(to)) {
        throw notSupported(Text("ToDtype(scale=True) other than from uint8 to floats"));
    }
    return wrap(*tensorIn(converted) * (1.0 / 255));
}

Value transformNormalized(const Value& self, const Value& input) {
    const Tensor* image = tensorIn(input);
    if (!image || !isFloating(image->dtype())) {
        throw Error("TypeError", Text("Normalize takes a tensor of floats."))
            .withHint(Text("Put ToTensor() before it."));
    }
    const auto perChannel = [&](Name name) {
        const Tensor numbers =
            dialects::readNested(script::getAttribute(self, name), dialects::Framework::Torch).toTensor(image->dtype());
        if (image->rank() < 3 || (numbers.count() != 1 && numbers.count() != image->size(-3))) {
            throw Error(image->rank() < 3 ? "ValueError" : "RuntimeError",
                        Text("{} has {} values, which does not suit an image of {}.", name.text(), numbers.count(),
                             describe(image->shape())))
                .withHint(Text("A grey image is 1 x height x width, and takes one of each: Normalize((0.5,), (0.5,))"));
        }
        return ops::reshape(numbers, {-1, 1, 1});
    };
    static const Name mean("mean"), deviation("std");
    const Tensor spread = perChannel(deviation);
    if (std::ranges::count(ops::toDoubles(spread), 0.0) > 0) {
        throw Error("ValueError", Text("std must not be 0, since Normalize divides by it."));
    }
    return wrap((*image - ops::toDevice(perChannel(mean), image->device())) / ops::toDevice(spread, image->device()));
}

Value transformInTurn(const Value& self, const Value& input) {
    Value result = input;
    for (const Value& step : script::collect(script::getAttribute(self, "transforms"))) {
        result = script::call(step, {result});
    }
    return result;
}

Value transformByFunction(const Value& self, const Value& input) {
    return script::call(script::getAttribute(self, "lambd"), {input});
}

constexpr TransformKind transformKinds[] = {
    {"Compose", "transforms", "transforms", transformInTurn, "Applies a list of transforms, one after the other."},
    {"ToTensor", "", "", transformToTensor, "Turns an image into a tensor of channels x height x width, from 0 to 1."},
    {"PILToTensor", "", "", transformToBytes, "Turns an image into a tensor, with its pixels still from 0 to 255."},
    {"Normalize", "mean, std, !inplace=False", "mean std", transformNormalized,
     "Subtracts the mean from each channel, and divides by the standard deviation."},
    {"Lambda", "lambd", "lambd", transformByFunction, "Makes a transform of a function."},
    {"ToImage", "", "", transformToBytes, "Turns an image into a tensor, with its pixels still from 0 to 255.", true},
    {"ToDtype", "dtype, scale=False", "dtype scale", transformDType,
     "Converts a tensor; with scale=True, pixels from 0 to 255 become floats from 0 to 1.", true},
};

const std::deque<Type>& transformTypes();

void defineTransform(TypeBuilder& type, const TransformKind& kind) {
    type.subclassable<TransformObject>();
    type.method(
        "__init__", std::string("self, ") + kind.signature,
        [&kind](Call& c) -> Value {
            forEachWord(kind.kept,
                        [&](std::string_view name) { script::setAttribute(c[0], name, c[std::string(name).c_str()]); });
            return {};
        },
        kind.help);
}

const TransformKind& TransformObject::kind() const {
    const auto found = std::ranges::find_if(transformTypes(), [this](const Type& each) { return isA(each); });
    return transformKinds[found - transformTypes().begin()];
}

const std::deque<Type>& transformTypes() {
    static const std::deque<Type> types = [] {
        std::deque<Type> all;
        for (const TransformKind& kind : transformKinds) {
            all.emplace_back(std::string("torchvision.transforms.transforms.") + kind.name,
                             [&kind](TypeBuilder& type) { defineTransform(type, kind); });
        }
        return all;
    }();
    return types;
}

void offerTransforms(ModuleBuilder& module, bool isVersion2) {
    for (std::size_t i = 0; i < std::size(transformKinds); ++i) {
        if (isVersion2 || !transformKinds[i].onlyInVersion2) {
            module.type(transformTypes()[i]);
        }
    }
    module.lacks("CenterCrop ColorJitter functional GaussianBlur Grayscale Pad RandomAffine RandomCrop RandomErasing "
                 "RandomHorizontalFlip RandomResizedCrop RandomRotation RandomVerticalFlip Resize ToPILImage");
}

} // namespace

void defineTransforms(ModuleBuilder& module) {
    offerTransforms(module, false);
    module.submodule("v2", [](ModuleBuilder& newer) { offerTransforms(newer, true); });
}

} // namespace td::torch
