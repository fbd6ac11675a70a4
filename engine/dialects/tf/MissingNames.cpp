#include "engine/dialects/tf/MissingNames.h"

namespace td::tf {
namespace {

constexpr std::pair<std::string_view, const char*> missingNamesByModule[] = {
    {"", "AggregationMethod approx_top_k Assert assert_rank audio autodiff autograph batch_to_space bitcast "
         "broadcast_dynamic_shape broadcast_static_shape case check_pinned clip_by_global_norm "
         "control_dependencies conv conv2d_backprop_filter_v2 conv2d_backprop_input_v2 CriticalSection "
         "custom_gradient DeviceSpec distribute dtensor dynamic_partition dynamic_stitch edit_distance eig "
         "eigvals ensure_shape experimental extract_volume_patches feature_column fftnd fingerprint foldl "
         "foldr get_current_name_scope get_static_value grad_pass_through graph_util guarantee_const hessians "
         "histogram_fixed_width histogram_fixed_width_bins identity_n ifftnd image import_graph_def "
         "IndexedSlices IndexedSlicesSpec init_scope io irfftnd is_symbolic_tensor lite "
         "load_library load_op_library lookup make_ndarray make_tensor_proto matrix_square_root metrics mlir "
         "nest no_gradient no_op nondifferentiable_batch_function numpy_function Operation OptionalSpec "
         "parallel_stack profiler py_function quantization queue ragged_fill_empty_rows "
         "ragged_fill_empty_rows_grad RaggedTensorSpec random_index_shuffle raw_ops recompute_grad "
         "register_tensor_conversion_function RegisterGradient required_space_to_batch_paddings "
         "reverse_sequence rfftnd saturate_cast saved_model scan searchsorted security sequence_mask sets "
         "shape_n signal space_to_batch space_to_batch_nd SparseTensorSpec summary switch_case sysconfig "
         "tensor_scatter_nd_max tensor_scatter_nd_min TensorArray TensorArraySpec timestamp tools "
         "tpu tuple type_spec_from_value types TypeSpec unravel_index variable_creator_scope "
         "VariableAggregation VariableSynchronization vectorized_map xla"},
    {"math", "accumulate_n approx_max_k approx_min_k bessel_i0 bessel_i0e bessel_i1 bessel_i1e betainc "
             "cumulative_logsumexp digamma erfcinv erfinv igamma igammac in_top_k invert_permutation "
             "is_non_decreasing is_strictly_increasing lbeta multiply_no_nan ndtri nextafter polygamma polyval "
             "reciprocal_no_nan reduce_euclidean_norm segment_max segment_mean segment_min segment_prod "
             "segment_sum sobol_sample special unsorted_segment_max unsorted_segment_mean unsorted_segment_min "
             "unsorted_segment_prod unsorted_segment_sqrt_n unsorted_segment_sum xdivy xlog1py xlogy zero_fraction "
             "zeta"},
    {"linalg", "adjoint banded_triangular_solve cholesky_solve eig eigh_tridiagonal eigvals experimental expm "
               "global_norm LinearOperator LinearOperatorAdjoint LinearOperatorBlockDiag "
               "LinearOperatorBlockLowerTriangular LinearOperatorCirculant LinearOperatorCirculant2D "
               "LinearOperatorCirculant3D LinearOperatorComposition LinearOperatorDiag LinearOperatorFullMatrix "
               "LinearOperatorHouseholder LinearOperatorIdentity LinearOperatorInversion LinearOperatorKronecker "
               "LinearOperatorLowerTriangular LinearOperatorLowRankUpdate LinearOperatorPermutation "
               "LinearOperatorScaledIdentity LinearOperatorToeplitz LinearOperatorTridiag LinearOperatorZeros logdet "
               "logm lu lu_matrix_inverse lu_reconstruct lu_solve normalize qr set_diag slogdet sqrtm tensor_diag "
               "tensor_diag_part triangular_solve tridiagonal_matmul tridiagonal_solve"},
    {"nn", "all_candidate_sampler approx_max_k approx_min_k atrous_conv2d atrous_conv2d_transpose avg_pool1d "
           "avg_pool3d batch_norm_with_global_normalization batch_normalization collapse_repeated "
           "compute_accidental_hits compute_average_loss conv1d conv1d_transpose conv2d_transpose conv3d "
           "conv3d_transpose conv_transpose convolution crelu ctc_beam_search_decoder ctc_greedy_decoder "
           "ctc_loss ctc_unique_labels depth_to_space depthwise_conv2d depthwise_conv2d_backprop_filter "
           "depthwise_conv2d_backprop_input dilation2d embedding_lookup_sparse erosion2d experimental "
           "fixed_unigram_candidate_sampler fractional_avg_pool fractional_max_pool in_top_k isotonic_regression "
           "learned_unigram_candidate_sampler local_response_normalization log_poisson_loss lrn max_pool1d "
           "max_pool3d max_pool_with_argmax nce_loss normalize_moments pool RNNCellDeviceWrapper "
           "RNNCellDropoutWrapper RNNCellResidualWrapper safe_embedding_lookup_sparse sampled_softmax_loss "
           "scale_regularization_loss separable_conv2d space_to_batch space_to_depth sufficient_statistics "
           "weighted_cross_entropy_with_logits weighted_moments with_space_to_batch zero_fraction"},
    {"strings", "format ngrams regex_full_match regex_replace to_hash_bucket to_hash_bucket_fast "
                "to_hash_bucket_strong unicode_decode_with_offsets unicode_encode unicode_script "
                "unicode_split_with_offsets unicode_transcode unsorted_segment_join"},
    {"debugging", "Assert assert_near assert_rank assert_shapes assert_type check_numerics enable_check_numerics"},
    {"keras", "Input Model Sequential activations applications backend callbacks "
              "metrics mixed_precision ops preprocessing regularizers saving"},
    {"keras.datasets", "boston_housing california_housing cifar10 cifar100 imdb reuters"},
    {"keras.layers",
     "Activation Add Attention AveragePooling1D AveragePooling2D AvgPool2D BatchNormalization Bidirectional "
     "CategoryEncoding Concatenate Conv1D Conv2D Conv2DTranspose Conv3D Dense DepthwiseConv2D Dot Dropout ELU "
     "Embedding Flatten GRU GlobalAveragePooling1D GlobalAveragePooling2D GlobalMaxPooling1D GlobalMaxPooling2D Input "
     "InputLayer IntegerLookup LSTM Lambda Layer LayerNormalization LeakyReLU Masking MaxPool1D MaxPool2D MaxPooling1D "
     "MaxPooling2D MultiHeadAttention Multiply Normalization PReLU Permute RNN RandomFlip RandomRotation RandomZoom "
     "ReLU RepeatVector Rescaling Reshape Resizing SeparableConv2D SimpleRNN Softmax StringLookup TextVectorization "
     "TimeDistributed UpSampling2D ZeroPadding2D add concatenate"},
    {"keras.models", "Model Sequential clone_model load_model model_from_json save_model"},
    {"keras.utils", "Progbar PyDataset Sequence array_to_img get_file image_dataset_from_directory img_to_array "
                    "load_img normalize pad_sequences plot_model register_keras_serializable set_random_seed "
                    "split_dataset text_dataset_from_directory timeseries_dataset_from_array"},
    {"compat.v1", "GraphKeys get_collection get_variable layers placeholder_with_default "
                  "sparse_placeholder variable_scope"}};

constexpr MovedName namesThatMoved[] = {{"log", "math.log"},
                                        {"ceil", "math.ceil"},
                                        {"mod", "math.floormod"},
                                        {"floordiv", "math.floordiv"},
                                        {"rsqrt", "math.rsqrt"},
                                        {"reciprocal", "math.reciprocal"},
                                        {"is_nan", "math.is_nan"},
                                        {"cumprod", "math.cumprod"},
                                        {"count_nonzero", "math.count_nonzero"},
                                        {"diag", "linalg.diag"},
                                        {"trace", "linalg.trace"},
                                        {"matrix_inverse", "linalg.inv"},
                                        {"matrix_determinant", "linalg.det"},
                                        {"squared_difference", "math.squared_difference"},
                                        {"string_join", "strings.join"},
                                        {"lin_space", "linspace"},
                                        {"confusion_matrix", "math.confusion_matrix"}};

constexpr MovedName foreignNames[] = {{"random_uniform", "random.uniform"},
                                      {"random_normal", "random.normal"},
                                      {"random_shuffle", "random.shuffle"},
                                      {"truncated_normal", "random.truncated_normal"},
                                      {"set_random_seed", "random.set_seed"},
                                      {"manual_seed", "random.set_seed"},
                                      {"rand", "random.uniform"},
                                      {"randn", "random.normal"},
                                      {"arange", "range"},
                                      {"array", "constant"},
                                      {"tensor", "constant"},
                                      {"variable", "Variable"},
                                      {"full", "fill"},
                                      {"sum", "reduce_sum"},
                                      {"mean", "reduce_mean"},
                                      {"max", "reduce_max"},
                                      {"min", "reduce_min"},
                                      {"std", "math.reduce_std"},
                                      {"cat", "concat"},
                                      {"concatenate", "concat"},
                                      {"unsqueeze", "expand_dims"},
                                      {"dot", "tensordot"},
                                      {"mul", "multiply"},
                                      {"sub", "subtract"},
                                      {"div", "divide"},
                                      {"neg", "negative"},
                                      {"pack", "stack"},
                                      {"unpack", "unstack"},
                                      {"arg_max", "argmax"},
                                      {"arg_min", "argmin"},
                                      {"to_float", "cast"},
                                      {"relu", "nn.relu"},
                                      {"softmax", "nn.softmax"},
                                      {"float", "float32"},
                                      {"int", "int32"},
                                      {"long", "int64"}};

} // namespace

void addMissingNames(ModuleBuilder& module, std::string_view path) {
    for (const auto& [known, names] : missingNamesByModule) {
        if (known == path) {
            module.lacks(names);
        }
    }
}

void addOtherSpellings(ModuleBuilder& module) {
    for (const std::span<const MovedName> names : {movedNames(), std::span<const MovedName>(foreignNames)}) {
        for (const MovedName& name : names) {
            module.misspelling(name.older, Text("In TensorFlow 2, write tf.{}", name.modern));
        }
    }
    for (const char* name :
         {"placeholder", "Session", "InteractiveSession", "global_variables_initializer", "initialize_all_variables",
          "get_default_graph", "reset_default_graph", "disable_eager_execution", "enable_eager_execution",
          "disable_v2_behavior", "trainable_variables", "global_variables"}) {
        module.misspelling(name, Text("That is TensorFlow 1's spelling. Write tf.compat.v1.{}, or leave it out: "
                                      "TensorFlow 2 runs operations at once.",
                                      name));
    }
    for (const char* name : {"assign", "assign_add", "assign_sub"}) {
        module.misspelling(name, Text("In TensorFlow 2, write v.{}(value)", name));
    }
    module.misspelling("get_variable", "In TensorFlow 2, write tf.Variable");
    module.misspelling("contrib", "tf.contrib was removed in TensorFlow 2.");
}

std::span<const MovedName> movedNames() {
    return namesThatMoved;
}

} // namespace td::tf
