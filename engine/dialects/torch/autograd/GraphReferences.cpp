#include "engine/autograd/Node.h"
#include "engine/dialects/torch/autograd/Autograd.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/script/values/Cycles.h"

#include <unordered_map>

namespace td::torch {

// The collector knows only script objects. So a part of the graph counts as this tensor's when all the references to
// it come from parts that do.
void TensorObject::visitReferences(script::References& references) const {
    if (scriptedInGraphs == 0 || references.isClearing() || tensor().body()->referenceCount() > 1) {
        return;
    }
    std::unordered_map<const Counted*, std::uint32_t> seen;
    const auto isOwned = [&](const Counted* part) { return part && ++seen[part] == part->referenceCount(); };
    std::vector<const autograd::Node*> waiting;
    const auto follow = [&](const Counted* node) {
        if (isOwned(node)) {
            waiting.push_back(static_cast<const autograd::Node*>(node));
        }
    };
    const auto show = [&](const Counted* extension) {
        if (isOwned(extension)) {
            references.add(
                static_cast<const Object*>(static_cast<const autograd::Extension*>(extension)->scriptState()));
        }
    };
    // A view holds its base.
    for (const GraphLinks* links = &tensor().links(); links;) {
        follow(links->node.get());
        show(links->frozenHook.get());
        links = isOwned(links->base.get()) ? &Tensor(static_cast<TensorBody*>(links->base.get())).links() : nullptr;
    }
    while (!waiting.empty()) {
        const autograd::Node& node = *waiting.back();
        waiting.pop_back();
        show(node.hook());
        show(node.joint.get());
        for (const autograd::Edge& edge : node.inputs) {
            follow(edge.node.get());
        }
        for (const Ref<autograd::Node>& input : node.inputsAsOneStep) {
            follow(input.get());
        }
    }
}

} // namespace td::torch
