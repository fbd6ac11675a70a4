#include "engine/dialects/torch/Lacking.h"

namespace td::torch {
namespace {

// Both functions and methods in PyTorch.
constexpr std::string_view lackingEitherWay =
    "addbmm addmv addr adjoint baddbmm cholesky cholesky_inverse cholesky_solve cummax cummin diagonal_scatter digamma "
    "dsplit float_power frexp gcd hardshrink heaviside i0 igamma index_reduce isreal lcm ldexp logaddexp2 logcumsumexp "
    "logdet lu masked_scatter matrix_exp nanmedian nanquantile nextafter polygamma put qr renorm resolve_conj "
    "scatter_reduce select_scatter sinc slice_scatter slogdet stft unique_consecutive vdot xlogy";

} // namespace

void listLackingFunctions(script::Members& module) {
    module.lacks(lackingEitherWay);
    module.lacks("AcceleratorError adaptive_avg_pool1d AggregationType amp ao are_deterministic_algorithms_enabled "
                 "as_strided_scatter autocast avg_pool1d bartlett_window bilinear bit bits16 bits1x8 bits2x4 bits4x2 "
                 "bits8 blackman_window block_diag cartesian_prod celu_ chain_matmul chalf channel_shuffle "
                 "channels_last channels_last_3d classes combinations compile compiled_with_cxx11_abi compiler "
                 "complex32 cond conv1d conv2d conv3d conv_tbc conv_transpose1d conv_transpose2d conv_transpose3d "
                 "cosine_similarity cpp cpu cumulative_trapezoid dequantize DispatchKey distributed distributions "
                 "empty_permuted empty_strided Event export fake_quantize_per_channel_affine "
                 "fake_quantize_per_tensor_affine fft float4_e2m1fn_x2 float8_e4m3fn float8_e4m3fnuz float8_e5m2 "
                 "float8_e5m2fnuz float8_e8m0fnu fork from_dlpack from_file frombuffer func functional futures fx "
                 "geqrf get_deterministic_debug_mode get_device_module get_float32_matmul_precision "
                 "get_num_interop_threads get_num_threads get_rng_state gradient GradScaler hamming_window hann_window "
                 "has_lapack has_mkl has_openmp has_spectral hash_tensor histogramdd hspmm hub igammac "
                 "import_ir_module import_ir_module_from_buffer init_num_threads int1 int2 int3 int4 int5 int6 int7 "
                 "is_conj is_deterministic_algorithms_warn_only_enabled is_inference "
                 "is_warn_always_enabled istft jagged jit kaiser_window legacy_contiguous_format library lobpcg "
                 "lu_solve lu_unpack masked merge_type_from_type_comment monitor mtia multiprocessing mvlgamma "
                 "native_channel_shuffle nested nonzero_static onnx ops orgqr ormqr OutOfMemoryError overrides package "
                 "pairwise_distance parse_ir parse_schema parse_type_comment pca_lowrank pdist per_channel_affine "
                 "per_channel_affine_float_qparams per_channel_symmetric per_tensor_affine per_tensor_symmetric "
                 "pixel_shuffle pixel_unshuffle poisson prelu profiler qint32 qint8 quantization quantize_per_channel "
                 "quantize_per_tensor quantize_per_tensor_dynamic quantized_batch_norm quantized_max_pool1d "
                 "quantized_max_pool2d quasirandom quint2x4 quint4x2 quint8 relu_ resolve_neg return_types rrelu_ "
                 "scalar_tensor ScriptClass ScriptFunction segment_reduce selu_ "
                 "set_deterministic_debug_mode set_float32_matmul_precision set_flush_denormal set_num_interop_threads "
                 "set_num_threads set_rng_state set_warn_always signal smm sparse sparse_bsc sparse_bsc_tensor "
                 "sparse_bsr sparse_bsr_tensor sparse_compressed_tensor sparse_coo sparse_coo_tensor sparse_csc "
                 "sparse_csc_tensor sparse_csr sparse_csr_tensor special sspaddmm storage Stream svd_lowrank sym_float "
                 "sym_int sym_ite sym_max sym_min sym_not sym_sum SymBool SymFloat SymInt Tag testing "
                 "thread_safe_generator threshold_ to_dlpack torch_version trapezoid trapz triangular_solve "
                 "tril_indices triu_indices types uint1 uint16 uint2 uint3 uint32 uint4 uint5 uint6 uint64 uint7 "
                 "unify_type_list unravel_index unsafe_chunk unsafe_split use_deterministic_algorithms vander vmap "
                 "wait while_loop windows");
    module.misspelling("array", "In PyTorch this is torch.tensor(...).");
    module.misspelling("constant", "In PyTorch this is torch.tensor(...).");
    module.misspelling("expand_dims", "In PyTorch this is torch.unsqueeze(x, dim).");
    module.misspelling("power", "In PyTorch this is torch.pow(x, y), or x ** y.");
    module.misspelling("identity", "In PyTorch this is torch.eye(n).");
    module.misspelling("reduce_sum", "In PyTorch this is torch.sum(x, dim).");
    module.misspelling("reduce_mean", "In PyTorch this is torch.mean(x, dim).");
}

void listLackingMethods(script::Members& type) {
    type.lacks(lackingEitherWay);
    type.lacks("_base _version addbmm_ addmv_ addr_ apply_ as_strided_ as_strided_scatter as_subclass baddbmm_ "
               "cauchy_ chalf coalesce col_indices conj_physical_ const_data_ptr crow_indices dense_dim dequantize "
               "digamma_ dim_order float_power_ gcd_ geometric_ geqrf grad_dtype H heaviside_ i0_ igamma_ igammac "
               "igammac_ index index_reduce_ indices int_repr ipu is_coalesced is_conj is_ipu is_maia "
               "is_meta is_mkldnn is_mps is_mtia is_neg is_nested is_pinned is_quantized is_set_to is_shared "
               "is_sparse_csr is_vulkan is_xla is_xpu istft lcm_ ldexp_ log_normal_ lu_solve map_ masked_scatter_ mH "
               "module_load mtia mvlgamma mvlgamma_ name names new_empty_strided nextafter_ nonzero_static orgqr "
               "ormqr output_nr pin_memory polygamma_ put_ q_per_channel_axis q_per_channel_scales "
               "q_per_channel_zero_points q_scale q_zero_point qscheme record_stream refine_names rename renorm_ "
               "resize_as_ resolve_neg scatter_reduce_ set_ "
               "share_memory_ sinc_ smm sparse_dim sparse_mask sparse_resize_ sparse_resize_and_clear_ sspaddmm "
               "storage_type sum_to_size to_dense to_mkldnn to_padded_tensor to_sparse to_sparse_bsc to_sparse_bsr "
               "to_sparse_coo to_sparse_csc to_sparse_csr triangular_solve unsafe_chunk unsafe_split values xlogy_ "
               "xpu");
    type.misspelling("astype", "In PyTorch this is x.to(dtype), or a method such as x.float().");
    type.misspelling("copy", "In PyTorch this is x.clone().");
    type.misspelling("rank", "The number of axes is x.ndim.");
    type.misspelling("length", "The size of the first axis is len(x), and the number of elements is x.numel().");
}

} // namespace td::torch
