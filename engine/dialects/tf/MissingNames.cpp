#include "engine/dialects/tf/MissingNames.h"

namespace td::tf {
namespace {

constexpr std::pair<std::string_view, const char*> missingNamesByModule[] = {
    {"", "CriticalSection IndexedSlices RaggedTensorSpec SparseTensorSpec TensorArray TensorSpec audio autodiff "
         "autograph batch_to_space bitcast broadcast_dynamic_shape broadcast_static_shape case clip_by_global_norm "
         "control_dependencies custom_gradient distribute dynamic_partition dynamic_stitch edit_distance eig "
         "ensure_shape experimental feature_column foldl foldr get_static_value hessians "
         "histogram_fixed_width image init_scope io lite lookup make_ndarray make_tensor_proto "
         "metrics nest no_op numpy_function profiler py_function raw_ops reverse_sequence saturate_cast saved_model "
         "scan searchsorted sequence_mask sets signal space_to_batch summary switch_case sysconfig "
         "tensor_scatter_nd_max tensor_scatter_nd_min timestamp tpu unravel_index vectorized_map"},
    {"math", "accumulate_n cumulative_logsumexp digamma erfinv in_top_k invert_permutation multiply_no_nan polyval "
             "reciprocal_no_nan reduce_euclidean_norm segment_max segment_mean segment_min segment_prod "
             "segment_sum unsorted_segment_max unsorted_segment_mean unsorted_segment_sum xlogy zero_fraction"},
    {"linalg", "LinearOperator adjoint cholesky_solve eig eigvals expm global_norm logdet lu normalize qr set_diag "
               "slogdet sqrtm tensor_diag tensor_diag_part triangular_solve"},
    {"nn", "batch_normalization conv1d conv2d_transpose conv3d convolution ctc_loss depthwise_conv2d in_top_k lrn "
           "max_pool1d nce_loss pool weighted_cross_entropy_with_logits zero_fraction"},
    {"strings", "format ngrams regex_full_match regex_replace to_hash_bucket to_hash_bucket_fast unicode_encode "
                "unicode_script unicode_transcode"},
    {"debugging", "Assert assert_near assert_rank assert_shapes assert_type check_numerics enable_check_numerics"},
    {"keras", "Input Model Sequential activations applications backend callbacks "
              "metrics mixed_precision ops preprocessing regularizers saving"},
    {"keras.datasets", "boston_housing california_housing cifar10 cifar100 fashion_mnist imdb mnist reuters"},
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
                    "split_dataset text_dataset_from_directory timeseries_dataset_from_array to_categorical"},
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
