#include "engine/dialects/torch/nn/Nn.h"

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/nn/ModuleObject.h"

namespace td::torch {
namespace {

// Held in a type, whose members are made once and are safe to share between threads.
const script::Members& functionalMembers() {
    static const Type table{"torch.nn.functional", [](TypeBuilder& type) {
                                const Binder functional = Binder(static_cast<script::Members&>(type)).withoutOut();
                                declareActivations(functional);
                                declareLayerFunctions(functional);
                                declareLosses(functional);
                            }};
    return table.members();
}

void defineFunctional(ModuleBuilder& module) {
    for (const Name name : functionalMembers().names()) {
        module.value(name.text(), functionalNamed(name));
    }
    module.lacks("adaptive_avg_pool1d adaptive_avg_pool3d adaptive_max_pool1d adaptive_max_pool1d_with_indices "
                 "adaptive_max_pool2d adaptive_max_pool2d_with_indices adaptive_max_pool3d "
                 "adaptive_max_pool3d_with_indices affine_grid alpha_dropout avg_pool3d bilinear celu celu_ "
                 "channel_shuffle conv3d conv_tbc conv_transpose1d conv_transpose2d conv_transpose3d "
                 "cosine_embedding_loss ctc_loss dropout1d dropout3d elu_ embedding_bag feature_alpha_dropout fold "
                 "fractional_max_pool2d fractional_max_pool2d_with_indices fractional_max_pool3d "
                 "fractional_max_pool3d_with_indices gaussian_nll_loss glu grad grid_sample group_norm grouped_mm "
                 "gumbel_softmax handle_torch_function hardshrink hardsigmoid hardswish hardtanh_ has_torch_function "
                 "has_torch_function_unary has_torch_function_variadic hinge_embedding_loss instance_norm interpolate "
                 "leaky_relu_ linear_cross_entropy local_response_norm lp_pool1d lp_pool2d lp_pool3d "
                 "margin_ranking_loss max_pool1d_with_indices max_pool2d_with_indices max_pool3d "
                 "max_pool3d_with_indices max_unpool1d max_unpool2d max_unpool3d multi_head_attention_forward "
                 "multi_margin_loss multilabel_margin_loss multilabel_soft_margin_loss native_channel_shuffle pdist "
                 "pixel_shuffle pixel_unshuffle poisson_nll_loss prelu relu_ rms_norm rrelu rrelu_ "
                 "scaled_dot_product_attention scaled_grouped_mm scaled_mm ScalingType selu_ soft_margin_loss softmin "
                 "softshrink SwizzleType tanhshrink threshold threshold_ triplet_margin_loss "
                 "triplet_margin_with_distance_loss unfold upsample upsample_bilinear upsample_nearest");
}

} // namespace

const Value& functionalNamed(Name name) {
    return functionalMembers().find(name)->value;
}

Shape perAxis(const Value& value, int axes, std::string_view name) {
    const Shape sizes = dialects::readShape(value);
    if (sizes.rank() != 1 && sizes.rank() != axes) {
        throw Error("RuntimeError", Text("{} must be one number or {}, not {}.", name, axes, sizes.rank()));
    }
    return sizes.rank() == axes ? sizes : Shape::filled(axes, sizes[0]);
}

void defineNn(ModuleBuilder& module) {
    module.type(ModuleObject::scriptType);
    module.type(TensorObject::parameterType);
    module.fromLibrary("torch.nn.modules.container", "Sequential ModuleList ModuleDict ParameterList ParameterDict");
    module.fromLibrary("torch.nn.modules.linear", "Bilinear");
    defineLayers(module);
    module.submodule("functional", defineFunctional);
    module.submodule("init", defineInit);
    module.submodule("parameter", [](ModuleBuilder& parameter) { parameter.type(TensorObject::parameterType); });
    module.submodule("utils", defineGradientClipping);
    module.lacks("AdaptiveAvgPool1d AdaptiveAvgPool3d AdaptiveLogSoftmaxWithLoss AdaptiveMaxPool1d AdaptiveMaxPool2d "
                 "AdaptiveMaxPool3d AlphaDropout attention AvgPool3d BatchNorm3d Buffer CELU ChannelShuffle "
                 "CircularPad1d CircularPad2d CircularPad3d common_types ConstantPad1d ConstantPad2d ConstantPad3d "
                 "Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d CosineEmbeddingLoss CTCLoss DataParallel "
                 "Dropout1d Dropout3d EmbeddingBag FeatureAlphaDropout Fold FractionalMaxPool2d FractionalMaxPool3d "
                 "GaussianNLLLoss GLU grad GroupNorm GRU GRUCell Hardshrink Hardsigmoid Hardswish HingeEmbeddingLoss "
                 "InstanceNorm1d InstanceNorm2d InstanceNorm3d intrinsic LazyBatchNorm1d LazyBatchNorm2d "
                 "LazyBatchNorm3d LazyConv1d LazyConv2d LazyConv3d LazyConvTranspose1d LazyConvTranspose2d "
                 "LazyConvTranspose3d LazyInstanceNorm1d LazyInstanceNorm2d LazyInstanceNorm3d LazyLinear "
                 "LinearCrossEntropyLoss LinearCrossEntropyOptions LocalResponseNorm LPPool1d LPPool2d LPPool3d LSTM "
                 "LSTMCell MarginRankingLoss MaxPool3d MaxUnpool1d MaxUnpool2d MaxUnpool3d MultiheadAttention "
                 "MultiLabelMarginLoss MultiLabelSoftMarginLoss MultiMarginLoss PairwiseDistance parallel "
                 "PixelShuffle PixelUnshuffle PoissonNLLLoss PReLU qat quantizable "
                 "quantized ReflectionPad1d ReflectionPad2d ReflectionPad3d ReplicationPad1d ReplicationPad2d "
                 "ReplicationPad3d RMSNorm RNN RNNBase RNNCell RReLU SoftMarginLoss Softmax2d Softmin Softshrink "
                 "SyncBatchNorm Tanhshrink Threshold Transformer TransformerDecoder TransformerDecoderLayer "
                 "TransformerEncoder TransformerEncoderLayer TripletMarginLoss TripletMarginWithDistanceLoss Unfold "
                 "UninitializedBuffer UninitializedParameter Upsample UpsamplingBilinear2d UpsamplingNearest2d "
                 "ZeroPad1d ZeroPad2d ZeroPad3d");
}

} // namespace td::torch
