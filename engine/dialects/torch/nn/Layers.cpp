#include "engine/base/TextPieces.h"
#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/functions/Placement.h"
#include "engine/dialects/torch/nn/LayerKind.h"
#include "engine/dialects/torch/nn/Nn.h"
#include "engine/ops/Ops.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace td::torch {
namespace {

// Absent if the layer has None by that name.
Tensor partOfLayer(const Value& layer, Name name) {
    const Value part = script::getAttribute(layer, name);
    return tensorIn(part) ? *tensorIn(part) : Tensor();
}

void fillPart(const Value& layer, Name name, int value) {
    if (const Tensor part = partOfLayer(layer, name)) {
        ops::copyInto(part, value);
    }
}

void makeWeightAndBias(ModuleObject& layer, Call& c, const Shape& shape) {
    const Placement place(c, defaultFloat());
    const auto make = [&](const Shape& sizes) { return makeParameter(ops::empty(sizes, place.dtype, place.device)); };
    layer.setAttribute("weight", make(shape));
    layer.setAttribute("bias", script::truth(c["bias"]) ? make({shape[0]}) : Value());
}

// The weight, then the bias, drawn evenly within 1 / sqrt(the inputs of one output).
void drawWeightAndBias(const Value& layer) {
    const Tensor weight = partOfLayer(layer, "weight");
    const std::int64_t inputs = weight && weight.rank() > 0 ? weight.shape().slice(1, weight.rank()).count() : 0;
    const double bound = inputs > 0 ? 1 / std::sqrt(static_cast<double>(inputs)) : 0;
    for (const Tensor& part : {weight, partOfLayer(layer, "bias")}) {
        if (part) {
            ops::copyInto(part, ops::uniform(defaultGenerator(), part.shape(), -bound, bound, part.dtype()));
        }
    }
}

void resetScaleAndShift(const Value& layer) {
    fillPart(layer, "weight", 1);
    fillPart(layer, "bias", 0);
}

void resetBatchNorm(const Value& layer) {
    fillPart(layer, "running_mean", 0);
    fillPart(layer, "running_var", 1);
    fillPart(layer, "num_batches_tracked", 0);
    resetScaleAndShift(layer);
}

void drawEmbedding(const Value& layer) {
    if (const Tensor weight = partOfLayer(layer, "weight")) {
        ops::fillNormal(defaultGenerator(), weight, 0, 1);
        if (const Value row = script::getAttribute(layer, "padding_idx"); !row.isNone()) {
            ops::copyInto(ops::select(weight, 0, script::toIndex(row)), 0);
        }
    }
}

void prepareLinear(ModuleObject& layer, Call& c) {
    makeWeightAndBias(layer, c, {c.integer("out_features"), c.integer("in_features")});
}

void spreadSettings(ModuleObject& layer, std::string_view names, int axes) {
    std::ranges::for_each(wordsOf(names, " "), [&](std::string_view name) {
        const Value setting = script::getAttribute(layer, name);
        if (!setting.as<script::Str>()) {
            layer.setAttribute(name, dialects::shapeTuple(perAxis(setting, axes, name)));
        }
    });
}

void prepareConvolution(ModuleObject& layer, Call& c, int axes) {
    const std::int64_t groups = c.integer("groups");
    if (groups < 1 || c.integer("in_channels") % groups != 0 || c.integer("out_channels") % groups != 0) {
        throw Error("ValueError", Text("groups must divide in_channels and out_channels, and {} does not.", groups));
    }
    if (c["padding"].as<script::Str>()) {
        c.choice("padding", {"valid", "same"});
    }
    spreadSettings(layer, "kernel_size stride padding dilation", axes);
    Shape shape{c.integer("out_channels"), c.integer("in_channels") / groups};
    shape.append(perAxis(c["kernel_size"], axes, "kernel_size"));
    makeWeightAndBias(layer, c, shape);
}

void preparePooling(ModuleObject& layer, Call& c) {
    layer.setAttribute("stride", c[c.has("stride") ? "stride" : "kernel_size"]);
}

void prepareAverage1d(ModuleObject& layer, Call& c) {
    preparePooling(layer, c);
    spreadSettings(layer, "kernel_size stride padding", 1);
}

void prepareDropout(ModuleObject&, Call& c) {
    if (!(c.real("p") >= 0 && c.real("p") <= 1)) {
        throw Error("ValueError", Text("the chance of dropping must be between 0 and 1, not {}.", c.real("p")));
    }
}

void makeScaleAndShift(ModuleObject& layer, Call& c, const Shape& shape, bool wanted) {
    const Placement place(c, defaultFloat());
    const bool shifts = wanted && c.boolean("bias");
    layer.setAttribute("weight", wanted ? makeParameter(ops::ones(shape, place.dtype, place.device)) : Value());
    layer.setAttribute("bias", shifts ? makeParameter(ops::zeros(shape, place.dtype, place.device)) : Value());
}

void prepareBatchNorm(ModuleObject& layer, Call& c) {
    const Placement place(c, defaultFloat());
    const Shape shape{c.integer("num_features")};
    const bool tracks = c.boolean("track_running_stats");
    makeScaleAndShift(layer, c, shape, c.boolean("affine"));
    layer.registerBuffer("running_mean", tracks ? wrap(ops::zeros(shape, place.dtype, place.device)) : Value());
    layer.registerBuffer("running_var", tracks ? wrap(ops::ones(shape, place.dtype, place.device)) : Value());
    layer.registerBuffer("num_batches_tracked", tracks ? wrap(ops::zeros({}, DType::Int64, place.device)) : Value());
}

// A momentum of None makes the running statistics a plain average of all batches.
Value normaliseBatch(Call& c, int lowestRank, int highestRank) {
    const Tensor& input = tensorArgument(c, 1);
    if (input.rank() < lowestRank || input.rank() > highestRank) {
        throw Error("ValueError", Text("{} cannot take $1, which has {} axes.", script::typeName(c[0]), input.rank()))
            .withOperands(operandsOf({input}))
            .withHint("BatchNorm1d takes (batch, features), and BatchNorm2d (batch, channels, height, width). A single "
                      "sample needs unsqueeze(0) before the model.");
    }
    const auto setting = [&](const char* name) { return script::getAttribute(c[0], name); };
    const bool training = script::truth(setting("training"));
    Value momentum = setting("momentum");
    if (const Value counter = setting("num_batches_tracked"); training && tensorIn(counter)) {
        ops::add.applyInto(*tensorIn(counter), {*tensorIn(counter), ops::number(1)});
        momentum = momentum.isNone() ? Value(1 / script::toDouble(counter)) : momentum;
    }
    return script::call(functionalNamed("batch_norm"),
                        {c[1], setting("running_mean"), setting("running_var"), setting("weight"), setting("bias"),
                         training || setting("running_mean").isNone(), momentum.isNone() ? Value(0.0) : momentum,
                         setting("eps")});
}

void prepareLayerNorm(ModuleObject& layer, Call& c) {
    const Shape shape = dialects::readShape(c["normalized_shape"]);
    layer.setAttribute("normalized_shape", dialects::shapeTuple(shape));
    makeScaleAndShift(layer, c, shape, c.boolean("elementwise_affine"));
}

void prepareEmbedding(ModuleObject& layer, Call& c) {
    const Placement place(c, defaultFloat());
    const Shape shape{c.integer("num_embeddings"), c.integer("embedding_dim")};
    const Tensor weight = ops::empty(shape, place.dtype, place.device);
    if (const std::optional<std::int64_t> row = c.optionalInteger("padding_idx")) {
        ops::select(weight, 0, *row); // refuses a row that does not exist
        layer.setAttribute("padding_idx", *row < 0 ? *row + shape[0] : *row);
    }
    layer.setAttribute("weight", makeParameter(weight));
}

// A loss's weights are buffers, so that they move with it.
void prepareLoss(ModuleObject& layer, Call& c) {
    for (const char* name : {"weight", "pos_weight"}) {
        if (c.declares(name)) {
            optionalTensor(c, name);
            layer.registerBuffer(name, c[name]);
        }
    }
}

Value reshapeBySettings(Call& c, const char* method, const char* first, const char* second) {
    tensorArgument(c, 1);
    return script::callMethod(c[1], method, {script::getAttribute(c[0], first), script::getAttribute(c[0], second)});
}

constexpr const char* convolutionSettings = "in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, "
                                            "groups=1, bias=True, !padding_mode='zeros', device=None, dtype=None";
constexpr const char* convolutionPassed = "weight bias stride padding dilation groups";
constexpr const char* convolutionShown =
    "in_channels out_channels kernel_size= stride= padding= dilation= groups= bias=";
constexpr const char* maxPoolSettings =
    "kernel_size, stride=None, padding=0, dilation=1, return_indices=False, ceil_mode=False";
constexpr const char* maxPoolPassed = "kernel_size stride padding dilation ceil_mode return_indices";
constexpr const char* maxPoolShown = "kernel_size= stride= padding= dilation= ceil_mode=";
constexpr const char* averageSettings =
    "kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, !divisor_override=None";
constexpr const char* averagePassed = "kernel_size stride padding ceil_mode count_include_pad";
constexpr const char* batchNormSettings = "num_features, eps=1e-05, momentum=0.1, affine=True, "
                                          "track_running_stats=True, device=None, dtype=None, *, bias=True";
constexpr const char* batchNormShown = "num_features eps= momentum= affine= bias= track_running_stats=";
constexpr const char* batchNormHelp = "Scales each channel to mean 0 and variance 1 over the batch.";
constexpr const char* plainLossSettings = "size_average=None, reduce=None, reduction='mean'";
constexpr const char* lossInputs = "input, target";

constexpr LayerKind layerKinds[] = {
    {"linear.Linear", "in_features, out_features, bias=True, device=None, dtype=None", "linear", "weight bias",
     "in_features= out_features= bias=", "input", prepareLinear, nullptr, nullptr, drawWeightAndBias},
    {"linear.Identity", "*args, **kwargs", nullptr, "", "", "input", nullptr, [](Call& c) { return c[1]; },
     "Returns its input."},
    {"flatten.Flatten", "start_dim=1, end_dim=-1", nullptr, "", "start_dim= end_dim=", "input", nullptr,
     [](Call& c) { return reshapeBySettings(c, "flatten", "start_dim", "end_dim"); },
     "Merges all axes but the batch into one."},
    {"flatten.Unflatten", "dim, unflattened_size", nullptr, "", "dim= unflattened_size=", "input", nullptr,
     [](Call& c) { return reshapeBySettings(c, "unflatten", "dim", "unflattened_size"); },
     "Splits one axis into several."},
    {"conv.Conv1d", convolutionSettings, "conv1d", convolutionPassed, convolutionShown, "input",
     [](ModuleObject& layer, Call& c) { prepareConvolution(layer, c, 1); }, nullptr, nullptr, drawWeightAndBias},
    {"conv.Conv2d", convolutionSettings, "conv2d", convolutionPassed, convolutionShown, "input",
     [](ModuleObject& layer, Call& c) { prepareConvolution(layer, c, 2); }, nullptr, nullptr, drawWeightAndBias},
    {"pooling.MaxPool1d", maxPoolSettings, "max_pool1d", maxPoolPassed, maxPoolShown, "input", preparePooling},
    {"pooling.MaxPool2d", maxPoolSettings, "max_pool2d", maxPoolPassed, maxPoolShown, "input", preparePooling},
    {"pooling.AvgPool1d", averageSettings, "avg_pool1d", averagePassed, "kernel_size= stride= padding=", "input",
     prepareAverage1d},
    {"pooling.AvgPool2d", averageSettings, "avg_pool2d", averagePassed, "kernel_size= stride= padding=", "input",
     preparePooling},
    {"pooling.AdaptiveAvgPool2d", "output_size", "adaptive_avg_pool2d", "output_size", "output_size="},
    {"dropout.Dropout", "p=0.5, inplace=False", "dropout", "p training inplace", "p= inplace=", "input",
     prepareDropout},
    {"dropout.Dropout2d", "p=0.5, inplace=False", "dropout2d", "p training inplace", "p= inplace=", "input",
     prepareDropout},
    {"batchnorm.BatchNorm1d", batchNormSettings, nullptr, "", batchNormShown, "input", prepareBatchNorm,
     [](Call& c) { return normaliseBatch(c, 2, 3); }, batchNormHelp, resetBatchNorm},
    {"batchnorm.BatchNorm2d", batchNormSettings, nullptr, "", batchNormShown, "input", prepareBatchNorm,
     [](Call& c) { return normaliseBatch(c, 4, 4); }, batchNormHelp, resetBatchNorm},
    {"normalization.LayerNorm",
     "normalized_shape, eps=1e-05, elementwise_affine=True, bias=True, device=None, dtype=None", "layer_norm",
     "normalized_shape weight bias eps", "normalized_shape eps= elementwise_affine= bias=", "input", prepareLayerNorm,
     nullptr, nullptr, resetScaleAndShift},
    {"sparse.Embedding",
     "num_embeddings, embedding_dim, padding_idx=None, !max_norm=None, !norm_type=2.0, !scale_grad_by_freq=False, "
     "!sparse=False, *, device=None, dtype=None",
     "embedding", "weight padding_idx", "num_embeddings embedding_dim padding_idx=", "input", prepareEmbedding, nullptr,
     nullptr, drawEmbedding},
    {"distance.CosineSimilarity", "dim=1, eps=1e-08", "cosine_similarity", "dim eps", "", "x1, x2"},

    {"activation.ReLU", "inplace=False", "relu", "inplace", "inplace="},
    {"activation.ReLU6", "inplace=False", "relu6", "inplace", "inplace="},
    {"activation.LeakyReLU", "negative_slope=0.01, inplace=False", "leaky_relu", "negative_slope inplace",
     "negative_slope= inplace="},
    {"activation.ELU", "alpha=1.0, inplace=False", "elu", "alpha inplace", "alpha= inplace="},
    {"activation.SELU", "inplace=False", "selu", "inplace", "inplace="},
    {"activation.GELU", "approximate='none'", "gelu", "approximate", "approximate='"},
    {"activation.SiLU", "inplace=False", "silu", "inplace", "inplace="},
    {"activation.Mish", "inplace=False", "mish", "inplace", "inplace="},
    {"activation.Hardtanh", "min_val=-1.0, max_val=1.0, inplace=False", "hardtanh", "min_val max_val inplace",
     "min_val= max_val= inplace="},
    {"activation.Softplus", "beta=1.0, threshold=20.0", "softplus", "beta threshold", "beta= threshold="},
    {"activation.Softsign", "", "softsign", ""},
    {"activation.Sigmoid", "", "sigmoid", ""},
    {"activation.LogSigmoid", "", "logsigmoid", ""},
    {"activation.Tanh", "", "tanh", ""},
    {"activation.Softmax", "dim=None", "softmax", "dim", "dim="},
    {"activation.LogSoftmax", "dim=None", "log_softmax", "dim", "dim="},

    {"loss.MSELoss", plainLossSettings, "mse_loss", "reduction", "", lossInputs},
    {"loss.L1Loss", plainLossSettings, "l1_loss", "reduction", "", lossInputs},
    {"loss.SmoothL1Loss", "size_average=None, reduce=None, reduction='mean', beta=1.0", "smooth_l1_loss",
     "reduction beta", "", lossInputs},
    {"loss.HuberLoss", "reduction='mean', delta=1.0", "huber_loss", "reduction delta", "", lossInputs},
    {"loss.KLDivLoss", "size_average=None, reduce=None, reduction='mean', log_target=False", "kl_div",
     "reduction log_target", "", lossInputs},
    {"loss.BCELoss", "weight=None, size_average=None, reduce=None, reduction='mean'", "binary_cross_entropy",
     "weight reduction", "", lossInputs, prepareLoss},
    {"loss.BCEWithLogitsLoss", "weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None",
     "binary_cross_entropy_with_logits", "weight reduction pos_weight", "", lossInputs, prepareLoss},
    {"loss.NLLLoss", "weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean'", "nll_loss",
     "weight ignore_index reduction", "", lossInputs, prepareLoss},
    {"loss.CrossEntropyLoss",
     "weight=None, size_average=None, ignore_index=-100, reduce=None, reduction='mean', label_smoothing=0.0",
     "cross_entropy", "weight ignore_index reduction label_smoothing", "", lossInputs, prepareLoss},
};

} // namespace

void defineLayers(ModuleBuilder& module) {
    static const std::deque<Type> types = [] {
        std::deque<Type> all;
        for (const LayerKind& kind : layerKinds) {
            all.emplace_back(
                std::string("torch.nn.modules.") + kind.name, [&kind](TypeBuilder& type) { defineLayer(type, kind); },
                &ModuleObject::scriptType);
        }
        return all;
    }();
    for (const Type& type : types) {
        module.type(type);
    }
}

} // namespace td::torch
