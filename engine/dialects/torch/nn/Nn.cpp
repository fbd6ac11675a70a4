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
    module.lacks("adaptive_max_pool2d affine_grid avg_pool3d bilinear celu conv3d conv_transpose1d conv_transpose2d "
                 "cosine_embedding_loss ctc_loss embedding_bag fold glu grid_sample group_norm gumbel_softmax "
                 "hinge_embedding_loss instance_norm interpolate margin_ranking_loss max_pool3d pdist pixel_shuffle "
                 "poisson_nll_loss prelu rms_norm scaled_dot_product_attention softmin softshrink tanhshrink threshold "
                 "triplet_margin_loss unfold upsample");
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
    defineContainers(module);
    defineLayers(module);
    module.submodule("functional", defineFunctional);
    module.submodule("init", defineInit);
    module.submodule("parameter", [](ModuleBuilder& parameter) { parameter.type(TensorObject::parameterType); });
    module.submodule("utils", defineGradientClipping);
    module.lacks("AdaptiveMaxPool2d AvgPool3d BatchNorm3d Bilinear Buffer CELU Conv3d ConvTranspose1d ConvTranspose2d "
                 "CosineEmbeddingLoss CTCLoss DataParallel EmbeddingBag Fold GLU GroupNorm GRU GRUCell "
                 "HingeEmbeddingLoss InstanceNorm2d LazyConv2d LazyLinear LSTM LSTMCell MarginRankingLoss MaxPool3d "
                 "modules MultiheadAttention parallel ParameterDict ParameterList PixelShuffle PReLU ReflectionPad2d "
                 "RMSNorm RNN RNNCell Softmin Threshold Transformer TransformerDecoder TransformerDecoderLayer "
                 "TransformerEncoder TransformerEncoderLayer TripletMarginLoss Unfold Upsample ZeroPad2d");
}

} // namespace td::torch
