#pragma once

#include "engine/autograd/Recording.h"

// The builder of views, and the gradients of parts of a tensor.
namespace td::ops {

// Gives a view the node that follows from its base's, after either was changed in place.
void relinkToBase(const Tensor& view);

// A view of `input` with the given gradient rule.
template <class Rule>
Tensor makeView(const char* name, const Tensor& input, const Layout& layout, Rule rule) {
    Tensor view = autograd::record(name, input.alias(layout), {input}, {}, std::move(rule));
    autograd::markAsView(view, input, relinkToBase);
    return view;
}

// A tensor of `shape` that has `values` in `region`, a layout within it that names no cell twice, and `rest` elsewhere.
Tensor embedded(const Tensor& values, const Shape& shape, const Layout& region, Scalar rest = 0);

// The gradient rule of a view of some cells, each at most once. `narrow` turns a layout of the input's shape into the
// view's.
template <class Narrow>
struct PartRule {
    Narrow narrow;

    Layout regionIn(const Shape& shape) const { return narrow(Layout{shape, rowMajorStrides(shape)}); }
    Tensor operator()(const autograd::Step& step) const {
        return embedded(step.grad, step.inputShape(), regionIn(step.inputShape()));
    }
};

template <class Narrow>
Tensor makePartView(const char* name, const Tensor& input, Narrow narrow) {
    return makeView(name, input, narrow(input.layout()), PartRule<Narrow>{narrow});
}

// The rule that the pieces of one split share, where no two overlap and each node has a region.
Ref<autograd::JointRule> makePiecesRule();

// A view with any layout in the input's storage, which may name cells twice.
Tensor makeStridedView(const char* name, const Tensor& input, const Layout& layout);

// The history that `base` has once `region`, in its storage, holds `values`. The result's own values mean nothing.
Tensor withRegionReplaced(const Tensor& base, const Layout& region, const Tensor& values);

} // namespace td::ops
