#include "engine/autograd/Autograd.h"
#include "engine/dialects/torch/advice/ModuleAdvice.h"
#include "engine/dialects/torch/advice/Warnings.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/nn/Nn.h"
#include "engine/dialects/torch/nn/Placeholders.h"
#include "engine/nn/Attention.h"
#include "engine/nn/Layers.h"
#include "engine/nn/Recurrent.h"
#include "engine/nn/Resizing.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/MistakeDetector.h"

namespace td::torch {
namespace {

constexpr const char* recurrenceParameters =
    "mode, input, hidden, cell, weight_ih, weight_hh, bias_ih, bias_hh, weight_hr=None, reverse=False, mask=None";

nn::RecurrentCell recurrentCellOf(const Call& c) {
    switch (c.choice("mode", {"LSTM", "GRU", "RNN_TANH", "RNN_RELU"})) {
    case 0: return {nn::CellKind::Lstm};
    case 1: return {nn::CellKind::Gru};
    case 2: return {};
    default: return {.rectifies = true};
    }
}

nn::RecurrentWeights recurrentWeightsOf(const Call& c) {
    const auto turned = [&](const char* name) { return ops::reverseDims(tensorArgument(c, name)); };
    return {turned("weight_ih"), turned("weight_hh"), optionalTensor(c, "bias_ih"), optionalTensor(c, "bias_hh"),
            c.has("weight_hr") ? turned("weight_hr") : Tensor()};
}

Value runRecurrentLayer(Call& c) {
    const nn::RecurrentResult result = nn::recurrentLayer(
        tensorArgument(c, "input"), recurrentCellOf(c), recurrentWeightsOf(c),
        {optionalTensor(c, "hidden"), optionalTensor(c, "cell")},
        {.reverse = c.boolean("reverse"), .mask = optionalTensor(c, "mask"), .zeroMaskedOutputs = true});
    return makeTuple({wrap(result.outputs), wrap(result.state.hidden), wrap(result.state.cell)});
}

Value runRecurrentStep(Call& c) {
    const nn::RecurrentState state =
        nn::recurrentStep(tensorArgument(c, "input"), recurrentCellOf(c), recurrentWeightsOf(c),
                          {optionalTensor(c, "hidden"), optionalTensor(c, "cell")});
    return makeTuple({wrap(state.hidden), wrap(state.cell)});
}

Value runAttention(Call& c) {
    nn::AttentionOptions options{.mask = optionalTensor(c, "mask"),
                                 .causal = c.boolean("causal"),
                                 .scale = c.optionalReal("scale"),
                                 .zeroBlindQueries = !c.boolean("need_weights"),
                                 .wantsWeights = c.boolean("need_weights")};
    if (const double chance = c.real("dropout"); chance != 0) {
        options.dropout = [chance](const Tensor& weights) {
            return nn::dropout(defaultGenerator(), weights, chance, true);
        };
    }
    const nn::Attended attended =
        nn::attention(tensorArgument(c, 0), tensorArgument(c, 1), tensorArgument(c, 2), options);
    return makeTuple({wrap(attended.output), wrap(attended.weights)});
}

Value runResize(Call& c) {
    const nn::ResizeOptions options{
        static_cast<nn::ResizeFilter>(c.choice("filter", {"nearest", "linear", "cubic", "keys", "lanczos"})),
        static_cast<nn::ResizeGrid>(c.choice("grid", {"centres", "corners", "starts"})), c.boolean("antialias"),
        c.optionalReal("factor")};
    return wrap(nn::resize(tensorArgument(c, 0), c.integer("dim"), c.integer("size"), options));
}

// The name outlasts the call, since names are interned.
Value nameGradientStep(Call& c) {
    autograd::named(Name(c.text(1)).text().c_str(), tensorArgument(c, 0));
    return c[0];
}

Value listBuffers(Call& c) {
    const ModuleObject& module = c.object<ModuleObject>(0);
    Values names;
    for (const auto& [name, value] : module.attributes()) {
        if (module.isBuffer(name)) {
            names.emplace_back(name.text());
        }
    }
    return makeList(std::move(names));
}

Value changeClass(Call& c) {
    const ModuleObject& module = c.object<ModuleObject>(0);
    const Type& wanted = c.object<Type>(1);
    if (!module.type().derivesFrom(wanted) || !wanted.derivesFrom(ModuleObject::scriptType)) {
        throw notSupported(fmt::format("cls_to_become = {}", wanted.name()));
    }
    becomeAncestor(c[0], wanted);
    return {};
}

} // namespace

void defineLayerHelpers(ModuleBuilder& module) {
    module.function("recurrent_layer", recurrenceParameters, runRecurrentLayer);
    module.function("recurrent_step", recurrenceParameters, runRecurrentStep);
    module.function("attention", "query, key, value, mask, dropout, causal, scale, need_weights", runAttention);
    module.function("resize", "input, dim, size, filter, grid, antialias, factor", runResize);
    // Gives a result that was just computed PyTorch's name for its grad_fn, and returns it.
    module.function("named", "result, name, /", nameGradientStep);
    module.function("buffer_names", "module, /", listBuffers);
    module.function("become", "module, ancestor, /", changeClass);
    module.function("materialize", "tensor, shape, /", [](Call& c) -> Value {
        tensorArgument(c, 0);
        materialize(c[0], shapeArgument(c, 1));
        return {};
    });
    // Notes a layer with weights that is made inside a forward.
    module.function("review_layer", "module, /", [](Call& c) -> Value {
        reviewNewLayer(c.object<ModuleObject>(0));
        return {};
    });
    module.function("warn_of_older_form", "written, current, /", [](Call& c) -> Value {
        warnOfOlderForm(c.text(0), c.text(1));
        return {};
    });
    module.function("warn_of_idle_dropout", "", [](Call&) -> Value {
        ops::noteWarning(Text("A recurrent layer drops values only between its layers, and this has one."),
                         Text("Give it num_layers=2 or more, or put an nn.Dropout after it."));
        return {};
    });
}

} // namespace td::torch
