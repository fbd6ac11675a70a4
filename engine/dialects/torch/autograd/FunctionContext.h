#pragma once

#include "engine/autograd/Node.h"
#include "engine/dialects/torch/core/Binder.h"

namespace td::torch {

// The `ctx` of one call of a torch.autograd.Function.
class FunctionContext final : public Instance {
public:
    static const Type scriptType;

    // What forward has asked for.
    struct Requests {
        std::vector<Tensor> saved; // absent for None
        std::vector<Tensor> dirty;
        std::vector<Tensor> nonDifferentiable;
    };

    FunctionContext(Value function, Name nodeName)
        : Instance(scriptType), function(std::move(function)), nodeName(nodeName) {}

    // Once the results have their history. `results` has an absent tensor for each one that has none.
    void save(const std::vector<Tensor>& saved, TensorList inputs, TensorList results);
    // While backward runs for `running`, they have their history too.
    Value savedTensors() const;
    void releaseSavedValues();

    void visitReferences(script::References& references) const override;

    const Value function; // the class
    const Name nodeName;
    Requests* requests = nullptr; // while forward runs
    bool materialisesGradients = true;
    const autograd::Node* running = nullptr;

private:
    // It holds no node, so that saving a result makes no cycle.
    struct Saved {
        autograd::SavedValue value;
        bool isNone = false;
        std::optional<std::size_t> input;
        std::optional<std::size_t> result;
    };

    Journaled<std::vector<Saved>> saved_;
};

// Where the very same tensor is.
std::optional<std::size_t> placeAmong(TensorList tensors, const Tensor& tensor);

} // namespace td::torch
