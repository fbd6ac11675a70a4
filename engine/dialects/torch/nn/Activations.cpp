#include "engine/dialects/torch/advice/Warnings.h"
#include "engine/dialects/torch/core/Arithmetic.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/nn/Nn.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Ops.h"

namespace td::torch {
namespace {

// A function whose last parameter is `inplace`.
struct Activation {
    const char* name;
    const char* settings;
    Binder::TensorBody compute;
    Traits traits = {.lacks = wholeNumbers | complexes};
};

Tensor droppedOut(const Tensor& input, Call& c) {
    return nn::dropout(defaultGenerator(), input, c.real("p"), c.boolean("training"), c.functionName() == "dropout2d");
}

constexpr Activation activations[] = {
    {"relu", "", [](const Tensor& x, Call&) { return applyPointwise(ops::relu, {x}); }, {}},
    {"relu6", "", [](const Tensor& x, Call&) { return nn::hardtanh(x, 0, 6); }, {.help = "relu, capped at 6."}},
    {"leaky_relu", "negative_slope=0.01, ", [](const Tensor& x, Call& c) { return nn::leakyRelu(x, c.real(1)); }},
    {"elu", "alpha=1.0, ", [](const Tensor& x, Call& c) { return nn::elu(x, c.real(1)); }},
    {"selu", "", [](const Tensor& x, Call&) { return nn::selu(x); }},
    {"silu", "", [](const Tensor& x, Call&) { return nn::silu(x); }},
    {"mish", "", [](const Tensor& x, Call&) { return nn::mish(x); }},
    {"hardsigmoid", "", [](const Tensor& x, Call&) { return nn::hardSigmoid(x); }},
    {"hardswish", "", [](const Tensor& x, Call&) { return nn::hardSwish(x); }},
    {"hardtanh",
     "min_val=-1.0, max_val=1.0, ",
     [](const Tensor& x, Call& c) { return nn::hardtanh(x, c.real(1), c.real(2)); },
     {}},
    {"dropout", "p=0.5, training=True, ", droppedOut, {}},
    {"dropout2d", "p=0.5, training=True, ", droppedOut, {.help = "Zeroes whole channels at random while training."}},
};

Value activate(const Activation& activation, Call& c) {
    const Tensor& input = checkedInput(c, activation.traits);
    if (c.boolean("inplace")) {
        const Tensor before = ops::beforeWrite(input);
        if (const Tensor result = activation.compute(before, c); !result.sameAs(before)) {
            ops::storeResult(input, result);
        }
        return c[0];
    }
    Tensor result = activation.compute(input, c);
    return result.sameAs(input) ? c[0] : wrap(std::move(result));
}

// Without a dim, PyTorch guesses one from the rank.
Tensor softmaxOver(const Tensor& input, Call& c, decltype(ops::softmax)& compute) {
    const std::int64_t guess = input.rank() <= 1 || input.rank() == 3 ? 0 : 1;
    if (!c.has("dim")) {
        warnOfImplicitDim(c.functionName(), guess);
    }
    return compute(ops::cast(input, dtypeArgument(c).value_or(input.dtype())),
                   c.optionalInteger("dim").value_or(guess));
}

} // namespace

void declareActivations(const Binder& functional) {
    for (const Activation& activation : activations) {
        functional.addCapturing(
            activation.name, fmt::format("input, {}inplace=False", activation.settings),
            [&activation](Call& c) { return activate(activation, c); }, activation.traits);
    }
    const Traits floats{.lacks = wholeNumbers | complexes};
    functional.add("sigmoid", "input", [](const Tensor& x, Call&) { return applyPointwise(ops::sigmoid, {x}); });
    functional.add("tanh", "input", [](const Tensor& x, Call&) { return applyPointwise(ops::tanh, {x}); });
    functional.add("softsign", "input", [](const Tensor& x, Call&) { return nn::softsign(x); });
    functional.add("logsigmoid", "input", [](const Tensor& x, Call&) { return nn::logSigmoid(x); }, floats);
    functional.add(
        "gelu", "input, approximate='none'",
        [](const Tensor& x, Call& c) { return nn::gelu(x, c.choice(1, {"none", "tanh"}) == 1); }, floats);
    functional.add(
        "softplus", "input, beta=1.0, threshold=20.0",
        [](const Tensor& x, Call& c) { return nn::softplus(x, c.real(1), c.real(2)); }, floats);
    functional.add(
        "softmax", "input, dim=None, *, dtype=None",
        [](const Tensor& x, Call& c) { return softmaxOver(x, c, ops::softmax); }, floats);
    functional.add(
        "log_softmax", "input, dim=None, *, dtype=None",
        [](const Tensor& x, Call& c) { return softmaxOver(x, c, ops::logSoftmax); }, floats);
}

} // namespace td::torch
