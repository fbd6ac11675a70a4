#include "engine/ops/shape/Regions.h"

#include "engine/base/Stop.h"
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

// The opposite of embedding `part` in that region.
Tensor viewOfRegion(const Tensor& whole, const Layout& region) {
    return makePartView("SliceBackward0", contiguous(whole), [region](const Layout& packed) {
        return Layout{region.shape, region.strides, packed.offset + region.offset};
    });
}

class PiecesRule final : public autograd::JointRule {
public:
    std::vector<Tensor> gradients(std::span<const autograd::ResultGradient> results) override {
        const autograd::Edge& input = results[0].node.inputs[0];
        const Tensor whole = zeros(input.shape, input.dtype, input.device);
        std::vector<Tensor> parts;
        std::vector<Layout> regions;
        for (const auto& [node, gradient] : results) {
            throwIfStopped();
            parts.push_back(gradient);
            copyValues(whole.alias(regions.emplace_back(node.region().value())), gradient);
        }

        const Tensor joined =
            record("CatBackward0", whole, parts, {}, [regions = std::move(regions)](const Step& step) {
                return viewOfRegion(step.grad, regions[step.which]);
            });
        // A later pass packs its gradient once here, and not for each piece.
        return {record("AliasBackward0", joined.alias(), {joined}, {},
                       [](const Step& step) { return contiguous(step.grad); })};
    }
};

} // namespace

Ref<autograd::JointRule> makePiecesRule() {
    return makeRef<PiecesRule>();
}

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
    return record("ConstantPadNdBackward0", result, {values}, {},
                  [region](const Step& step) { return viewOfRegion(step.grad, region); });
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
