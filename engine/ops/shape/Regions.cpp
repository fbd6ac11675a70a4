#include "engine/ops/shape/Regions.h"

#include "engine/ops/core/Defining.h"

namespace td::ops {
namespace {

// Two layouts in one storage.
struct PartOfWhole {
    Layout whole;
    Layout part;

    // For each cell of the part, its row-major position in the whole; the whole's count for a cell outside it.
    Tensor positions(Device device) const {
        const Reach wholeReach = reachOf(whole);
        const Reach partReach = reachOf(part);
        const std::int64_t begin = std::min(wholeReach.begin, partReach.begin);
        const std::int64_t count = whole.shape.count();
        const Tensor memory = full({std::max(wholeReach.end, partReach.end) - begin}, count, DType::Int64, device);
        copyValues(memory.alias({whole.shape, whole.strides, whole.offset - begin}),
                   view(arange(count, device), whole.shape));
        return memory.alias({part.shape, part.strides, part.offset - begin});
    }

    // The gradient of the whole, from the part's.
    Tensor operator()(const Step& step) const {
        const std::int64_t count = whole.shape.count();
        const Tensor start = zeros({count + 1}, step.grad.dtype(), step.grad.device());
        const Tensor totals = indexAdd(start, 0, positions(step.grad.device()), step.grad);
        return view(narrow(totals, 0, 0, count), whole.shape);
    }
};

} // namespace

void relinkToBase(const Tensor& view) {
    const Tensor base = autograd::baseOf(view);
    Ref<autograd::Node> node;
    if (base && autograd::nodeOf(base)) {
        node = makeRef<autograd::NodeWithRule<PartOfWhole>>(PartOfWhole{base.layout(), view.layout()});
    }
    autograd::relinkView(view, node, "AsStridedBackward0");
}

Tensor embedded(const Tensor& values, const Shape& shape, const Layout& region, Scalar rest) {
    const Tensor result = full(shape, rest, values.dtype(), values.device());
    copyValues(result.alias(region), values);
    return record("ConstantPadNdBackward0", result, {values}, {}, [region](const Step& step) {
        const Tensor packed = contiguous(step.grad);
        return makePartView("SliceBackward0", packed, [region](const Layout& whole) {
            return Layout{region.shape, region.strides, whole.offset + region.offset};
        });
    });
}

Tensor makeStridedView(const char* name, const Tensor& input, const Layout& layout) {
    return makeView(name, input, layout, PartOfWhole{input.layout(), layout});
}

Tensor withRegionReplaced(const Tensor& base, const Layout& region, const Tensor& values) {
    const PartOfWhole layouts{base.layout(), region};
    return record("CopySlices", base.alias(), {base, values}, {}, [layouts](const Step& step) {
        const Tensor positions = layouts.positions(step.grad.device());
        if (step.which == 1) {
            return take(step.grad, positions);
        }
        return view(scatter(flatten(step.grad), 0, flatten(positions), 0), step.grad.shape());
    });
}

} // namespace td::ops
