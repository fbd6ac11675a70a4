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
    module.lacks("amp autocast block_diag cartesian_prod channels_last combinations compile complex32 cpu distributed "
                 "distributions empty_strided export fft frombuffer func fx get_num_threads get_rng_state gradient "
                 "hann_window histogramdd hub jit load multiprocessing nested onnx poisson profiler qint8 quantization "
                 "quantize_per_tensor relu_ save scalar_tensor set_float32_matmul_precision "
                 "set_num_threads set_rng_state sparse sparse_coo sparse_coo_tensor sparse_csr_tensor special testing "
                 "trapezoid trapz tril_indices triu_indices uint16 uint32 uint64 unravel_index "
                 "use_deterministic_algorithms vander vmap");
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
    type.lacks(
        "_base _version apply_ cauchy_ geometric_ H is_pinned is_shared log_normal_ map_ masked_scatter_ mH names "
        "new_empty_strided pin_memory refine_names register_hook rename resize_as_ set_ "
        "share_memory_ sum_to_size to_dense to_sparse");
    type.misspelling("astype", "In PyTorch this is x.to(dtype), or a method such as x.float().");
    type.misspelling("copy", "In PyTorch this is x.clone().");
    type.misspelling("rank", "The number of axes is x.ndim.");
    type.misspelling("length", "The size of the first axis is len(x), and the number of elements is x.numel().");
}

} // namespace td::torch
