#include "engine/dialects/torch/vision/Vision.h"

#include "engine/dialects/torch/core/Arguments.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::torch {
namespace {

class GreyImage final : public dialects::TensorValue {
public:
    explicit GreyImage(Tensor pixels) : TensorValue(greyImageType, dialects::Framework::Torch, std::move(pixels)) {}

    Tensor asArray() const override { return ops::clone(tensor()); }
    script::Recipe recipe() const override { return {"PIL.Image", {wrap(tensor())}}; }
    std::string repr() override {
        return fmt::format("<PIL.Image.Image image mode=L size={}x{}>", tensor().size(1), tensor().size(0));
    }
};

const script::Maker greyImageMaker{"PIL.Image", [](const script::RecipeParts& parts) {
                                       const Tensor& pixels = parts.object<TensorObject>(0).tensor();
                                       script::RecipeParts::require(pixels.rank() == 2 &&
                                                                    pixels.dtype() == DType::UInt8);
                                       return makeGreyImage(pixels);
                                   }};

void defineGreyImage(TypeBuilder& type) {
    static constexpr auto side = [](Call& c, int dim) { return c.self<dialects::TensorValue>().tensor().size(dim); };
    type.property("size", [](Call& c) { return makeTuple({side(c, 1), side(c, 0)}); });
    type.property("width", [](Call& c) -> Value { return side(c, 1); });
    type.property("height", [](Call& c) -> Value { return side(c, 0); });
    type.property("mode", [](Call&) -> Value { return "L"; });
    type.lacks("convert crop getdata getpixel resize rotate save show transpose");
    for (const char* name : {"shape", "squeeze", "numpy", "view", "reshape"}) {
        type.misspelling(name, Text("To get tensors, give the data set transform=transforms.ToTensor()."));
    }
}

Tensor colourBatchIn(Call& c) {
    Tensor batch = tensorIn(c[0]) ? *tensorIn(c[0]) : ops::stack(tensorListArgument(c, 0));
    if (batch.rank() < 2 || batch.rank() > 4 || batch.count() == 0) {
        throw Error("ValueError",
                    Text("make_grid needs an image or a batch of images, not {}.", describe(batch.shape())));
    }
    while (batch.rank() < 4) {
        batch = ops::unsqueeze(batch, 0);
    }
    return batch.size(1) == 1 ? ops::cat({batch, batch, batch}, 1) : batch;
}

Value makeImageGrid(Call& c) {
    const autograd::Unrecorded unrecorded;
    Tensor batch = colourBatchIn(c);
    const std::int64_t count = batch.size(0);
    const std::int64_t columns = std::min(c.integer("nrow"), count);
    const std::int64_t gap = c.integer("padding");
    if (columns < 1 || gap < 0 || gap > INT16_MAX) {
        throw Error("ValueError", Text("nrow must be at least 1, and padding from 0 to {}.", INT16_MAX));
    }
    if (c.boolean("normalize")) {
        const Tensor sorted = ops::sort(ops::flatten(batch)).values;
        const double low = sorted.atFlat(0).toDouble();
        batch = (batch - low) / std::max(sorted.atFlat(sorted.count() - 1).toDouble() - low, 1e-5);
    }
    if (count == 1) {
        return wrap(ops::select(batch, 0, 0));
    }
    const std::int64_t height = batch.size(2);
    const std::int64_t width = batch.size(3);
    const std::int64_t rows = (count + columns - 1) / columns;
    const Tensor grid = ops::full({batch.size(1), rows * (height + gap) + gap, columns * (width + gap) + gap},
                                  c.real("pad_value"), batch.dtype(), batch.device());
    for (std::int64_t i = 0; i < count; ++i) {
        const Tensor band = ops::narrow(grid, 1, i / columns * (height + gap) + gap, height);
        ops::copyInto(ops::narrow(band, 2, i % columns * (width + gap) + gap, width), ops::select(batch, 0, i));
    }
    return wrap(grid);
}

} // namespace

const Type greyImageType{"PIL.Image.Image", defineGreyImage, &dialects::TensorValue::scriptType};

Value makeGreyImage(const Tensor& pixels) {
    return makeRef<GreyImage>(pixels);
}

void defineTorchVision(ModuleBuilder& module) {
    module.value("__version__", "0.28.0");
    module.submodule("utils", [](ModuleBuilder& utils) {
        utils.function(
            "make_grid",
            "tensor, nrow=8, padding=2, normalize=False, !value_range=None, !scale_each=False, pad_value=0.0",
            makeImageGrid, "Lays a batch of images out as one picture, nrow to a row.");
        utils.lacks("draw_bounding_boxes draw_keypoints draw_segmentation_masks save_image");
    });
    module.lacks("io models ops tv_tensors");
}

} // namespace td::torch
