#include "engine/dialects/torch/nn/Nn.h"

#include "engine/base/TextPieces.h"
#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/nn/Placeholders.h"

namespace td::torch {
namespace {

// Held in a type, whose members are made once and are safe to share between threads.
const script::Members& functionalMembers() {
    static const Type table{"torch.nn.functional", [](TypeBuilder& type) {
                                const Binder functional = Binder(static_cast<script::Members&>(type)).withoutOut();
                                declareActivations(functional);
                                declareLayerFunctions(functional);
                                declareNorms(functional);
                                declareLosses(functional);
                            }};
    return table.members();
}

void defineFunctional(ModuleBuilder& module) {
    for (const Name name : functionalMembers().names()) {
        module.value(name.text(), *nativeFunctional(name));
    }
    module.fromLibrary(
        "torch.nn._functions.activations",
        "alpha_dropout celu celu_ dropout1d dropout3d elu_ feature_alpha_dropout glu gumbel_softmax hardshrink "
        "hardtanh_ leaky_relu_ prelu relu_ rrelu rrelu_ selu_ softmin softshrink tanhshrink "
        "threshold threshold_");
    module.fromLibrary("torch.nn._functions.attention", "multi_head_attention_forward scaled_dot_product_attention");
    module.fromLibrary("torch.nn._functions.images", "affine_grid channel_shuffle grid_sample interpolate "
                                                     "native_channel_shuffle pixel_shuffle pixel_unshuffle upsample "
                                                     "upsample_bilinear upsample_nearest");
    module.fromLibrary(
        "torch.nn._functions.losses",
        "cosine_embedding_loss gaussian_nll_loss hinge_embedding_loss margin_ranking_loss multi_margin_loss "
        "multilabel_margin_loss multilabel_soft_margin_loss poisson_nll_loss soft_margin_loss triplet_margin_loss "
        "triplet_margin_with_distance_loss");
    module.fromLibrary("torch.nn._functions.alignment", "ctc_loss");
    module.fromLibrary("torch.nn._functions.norms", "instance_norm local_response_norm");
    module.fromLibrary("torch.nn._functions.rows", "bilinear embedding_bag pdist");
    module.fromLibrary("torch.nn._functions.windows", "fold unfold");
    module.fromLibrary(
        "torch.nn._functions.pooling",
        "adaptive_avg_pool1d adaptive_max_pool1d adaptive_max_pool1d_with_indices adaptive_max_pool2d "
        "adaptive_max_pool2d_with_indices fractional_max_pool2d fractional_max_pool2d_with_indices lp_pool1d lp_pool2d "
        "max_pool1d_with_indices max_pool2d_with_indices max_unpool1d max_unpool2d");
    module.lacks(
        "adaptive_avg_pool3d adaptive_max_pool3d adaptive_max_pool3d_with_indices avg_pool3d conv3d conv_tbc "
        "conv_transpose3d fractional_max_pool3d fractional_max_pool3d_with_indices grad grouped_mm "
        "handle_torch_function has_torch_function has_torch_function_unary has_torch_function_variadic "
        "linear_cross_entropy lp_pool3d max_pool3d max_pool3d_with_indices max_unpool3d scaled_grouped_mm scaled_mm "
        "ScalingType SwizzleType");
}

// PyTorch's files of layers. Those that are not named here are in resources/library.
void defineLayerFiles(ModuleBuilder& module) {
    defineLayers(module);
    for (const std::string_view family :
         wordsOf("activation batchnorm channelshuffle conv distance dropout flatten fold instancenorm loss "
                 "module normalization padding pixelshuffle pooling sparse upsampling",
                 " ")) {
        module.submodule(family, [family](ModuleBuilder& file) { defineLayers(file, family); });
    }
}

void defineNnUtils(ModuleBuilder& module) {
    defineGradientClipping(module);
    module.fromLibrary(
        "torch.nn.utils._vectors",
        "clip_grad_norm clip_grads_with_norm_ get_total_norm parameters_to_vector skip_init vector_to_parameters");
    module.fromLibrary("torch.nn.utils._rescaling",
                       "remove_spectral_norm remove_weight_norm spectral_norm weight_norm");
    module.lacks("convert_conv2d_weight_memory_format convert_conv3d_weight_memory_format fuse_conv_bn_eval "
                 "fuse_conv_bn_weights "
                 "fuse_linear_bn_eval fuse_linear_bn_weights parametrizations parametrize prune stateless");
}

} // namespace

const Value* nativeFunctional(Name name) {
    const script::Member* member = functionalMembers().find(name);
    return member ? &member->value : nullptr;
}

Value functionalNamed(Name name) {
    const Value* native = nativeFunctional(name);
    return native ? *native
                  : script::getAttribute(script::Interpreter::current().importModule("torch.nn.functional"), name);
}

Shape perAxis(const Value& value, int axes, std::string_view name) {
    const Shape sizes = dialects::readShape(value);
    if (sizes.rank() != 1 && sizes.rank() != axes) {
        throw Error("RuntimeError", Text("{} must be one number or {}, not {}.", name, axes, sizes.rank()));
    }
    return sizes.rank() == axes ? sizes : Shape::filled(axes, sizes[0]);
}

void defineNn(ModuleBuilder& module) {
    defineLayers(module);
    defineParameterTypes(module);
    module.fromLibrary("torch.nn.parallel", "DataParallel");
    module.submodule("functional", defineFunctional);
    module.submodule("init", defineInit);
    module.submodule("modules", defineLayerFiles);
    module.submodule("parameter", defineParameterTypes);
    module.submodule("utils", defineNnUtils);
    module.lacks("attention common_types grad intrinsic qat quantizable quantized");
}

} // namespace td::torch
