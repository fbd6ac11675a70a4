#pragma once

#include "engine/backend/MapOp.h"
#include "engine/tensor/DType.h"

#include <cstdint>

// One plain struct for each family of kernels. The caller has checked shapes and dtypes and allocated the outputs.
// Any size may be 0. An output overlaps no input, unless a comment allows it.
namespace td::backend {

inline constexpr int maxRank = 16;

// Elements in the backend's memory. It borrows `sizes` and `strides`, which may be null at rank 0.
struct View {
    void* data = nullptr; // the element whose indices are all 0
    DType dtype = DType::Float32;
    int rank = 0;
    const std::int64_t* sizes = nullptr;
    const std::int64_t* strides = nullptr; // in elements; may be 0 or negative
    bool immediate = false;                // one element in host memory, whatever the backend
};

// An output whose sizes follow from the inputs, in row-major order without gaps.
struct Dense {
    void* data = nullptr;
    DType dtype = DType::Float32;
};

// A number as an input of Copy or Map, or as Scatter's values. `value` must outlive the call.
inline View immediate(const void* value, DType dtype) {
    return {const_cast<void*>(value), dtype, 0, {}, {}, true};
}
inline View immediate(const double& value) {
    return immediate(&value, DType::Float64);
}
inline View immediate(const std::int64_t& value) {
    return immediate(&value, DType::Int64);
}

// Below, "broadcasts" means that the backend lines the axes up from the right and repeats missing or size-1 ones.

// Copies, casts or fills. Floats truncate to integers, integers wrap, and complex numbers lose their imaginary part.
struct Copy {
    View out;
    View input; // broadcasts to out
};

struct Map {
    MapOp op;
    DType dtype;    // the working dtype, to which the inputs are converted; the result is converted to out's
    View out;       // may be exactly the same elements as an input
    View inputs[3]; // of any dtypes; each broadcasts to out
};

// CPU only. Maps whose results feed each other, run block by block, so that only the last one's is ever written out.
// They work in one dtype, float32 or float64, and have the same `out`: of that dtype, row-major and without gaps.
struct Chain {
    static constexpr int mostSteps = 8;
    struct Step {
        Map map;
        int earlier[3]; // the step whose result stands for each input, or -1
    };

    const Step* steps; // each but the last feeds one input of a later one, as in reverse Polish notation
    int count;
};

// NaN wins Min, Max, ArgMin and ArgMax, which need at least one element to reduce. The first of equals wins.
enum class ReduceOp : std::uint8_t { Sum, Mean, Product, Min, Max, ArgMin, ArgMax, Any, All };

// Sum, Mean and Product work in the wider of the two dtypes. ArgMin and ArgMax count through the reduced axes in
// row-major order.
struct Reduce {
    ReduceOp op;
    Dense out; // the sizes of the axes that are kept; any dtype
    View input;
    std::uint32_t axes; // bit N is set to reduce axis N
    // CPU only. If given, `input` lies where the chain would write, and its values are worked out instead of read. The
    // axes are then the first or the last ones, with at least 8 elements in the last ones; Any and All are not taken.
    const Chain* chain = nullptr;
};

enum class ScanOp : std::uint8_t { Sum, Product, Min, Max };

// Running totals along one axis.
struct Scan {
    ScanOp op;
    Dense out; // the input's sizes; any dtype
    View input;
    int axis; // 0 at rank 0, here and below
};

struct Softmax {
    Dense out; // the input's sizes; floating
    View input;
    int axis;
    bool logarithm = false;
};

// out = left @ right + bias over the last two axes, all in one dtype. The axes before those broadcast to out's.
struct Matmul {
    View out;   // (..., M, N), row-major without gaps
    View left;  // (..., M, K)
    View right; // (..., K, N)
    View bias;  // absent if its data is null; broadcasts to out
};

// Positions along one axis of the array that is read by Gather or written by Scatter.
struct AxisIndex {
    View positions;            // any integer dtype; broadcasts like the array
    std::int64_t size;         // of the axis; a position outside it is an IndexError
    std::int64_t stride;       // of the axis
    bool knownInRange = false; // the caller's promise, which spares a GPU's caller the wait for a check
};

// out[i] = the element of `source` at i, moved on by positions[i] * stride for each index.
// So for x[rows], `source` is x with stride 0 in place of its first axis, and `positions` is rows[:, None].
struct Gather {
    View out;
    View source; // out's dtype; broadcasts to out
    const AxisIndex* indices;
    int indexCount;            // up to maxRank
    bool negativeWraps = true; // -1 is the last position
};

// The reverse of Gather. Where positions repeat, Set keeps the last value. After an IndexError nothing was written.
struct Scatter {
    View target; // its sizes are those that i runs over
    View values; // target's dtype; broadcasts to target
    const AxisIndex* indices;
    int indexCount;
    bool add = false;
    bool negativeWraps = true;
};

// The coordinates of the true elements, in row-major order.
struct NonZero {
    std::int64_t* out;  // (count, mask.rank)
    std::int64_t count; // from a Reduce that sums the mask
    View mask;          // bool
};

// Stable in both directions. NaN counts as the largest value.
struct Sort {
    void* values;          // dense, with the input's sizes and dtype; may be null
    std::int64_t* indices; // dense, with the input's sizes; may be null
    View input;            // not complex
    int axis;
    bool descending = false;
    // Unless `count` is negative, only so many ranks from `first` on are wanted, and the outputs are that long.
    std::int64_t first = 0;
    std::int64_t count = -1;
};

// Counts the values in [low, high], where low < high; the last bin includes `high`.
struct Histogram {
    std::int64_t* counts;
    std::int64_t bins;
    View input; // not complex
    double low;
    double high;
    // Null for PyTorch's histc: bin (x - low) * bins / (high - low), worked out in the input's precision.
    // Otherwise bins + 1 rising values from low to high, in the backend's memory, as for NumPy's histogram.
    const double* edges = nullptr;
};

// The p-norm of the difference between each row of `left` and each row of `right`, all in one floating dtype.
struct Distance {
    View out;   // (..., M, N), row-major without gaps
    View left;  // (..., M, K); the axes before the last two broadcast to out's
    View right; // (..., N, K)
    double p;   // from 0 to infinity
};

// How a window moves over the height and the width. Padding below and to the right follows from the output's size.
struct Window {
    std::int64_t stride[2] = {1, 1};
    std::int64_t padding[2] = {0, 0}; // above and to the left
    std::int64_t dilation[2] = {1, 1};
};

// Which view is written, row-major without gaps; the others have any strides. In a gradient pass the view that is
// written receives its gradient, and `output` holds the output's.
enum class Pass : std::uint8_t { Forward, InputGradient, WeightGradient };

// All in one floating dtype. For one dimension, use a height of 1.
struct Convolution {
    Pass pass;
    View input;  // (N, C, H, W)
    View weight; // (O, C / groups, KH, KW)
    View output; // (N, O, OH, OW)
    View bias;   // (O), for Forward; absent if its data is null
    Window window;
    std::int64_t groups = 1;
    bool channelsLast = false; // CPU only: an image that is written lies as (N, H, W, C), and the others best do too
};

// AverageWithPadding counts the padding as zeros, taking it to be the same on both sides; Average leaves it out.
enum class PoolOp : std::uint8_t { Max, Average, AverageWithPadding };

// In one floating dtype. Every window must hold at least one element of the input.
struct Pooling {
    PoolOp op;
    Pass pass;             // Forward or InputGradient
    View input;            // (N, C, H, W)
    View output;           // (N, C, OH, OW)
    std::int64_t* winners; // for Max, dense like output: row * W + column. Forward writes it, unless null.
    std::int64_t size[2];
    Window window;
    bool channelsLast = false; // as for Convolution; the winners then lie so too
};

// In place, on `count` adjacent elements of one floating dtype:
//     g = gradient + weightDecay * parameter
//     mean += (1 - beta1) * (g - mean)
//     meanSquare = beta2 * meanSquare + (1 - beta2) * g * g
//     parameter = shrink * parameter - stepSize * mean / (sqrt(meanSquare) * rootScale + epsilon)
// For PyTorch at step t, stepSize is rate / (1 - beta1^t) and rootScale is 1 / sqrt(1 - beta2^t).
struct AdamStep {
    DType dtype;
    std::int64_t count;
    void* parameter;
    const void* gradient;
    void* mean;
    void* meanSquare;
    double beta1;
    double beta2;
    double epsilon;
    double stepSize;
    double rootScale;
    double weightDecay = 0;
    double shrink = 1;
};

// CPU only. Values made from the next outputs of the 32-bit Mersenne Twister, many at a time.
struct MersenneDraw {
    enum class Form : std::uint8_t {
        Words, // std::uint32_t
        // As float, a word's low 24 bits / 2^24. As double, the low 53 bits of two words, high half first, / 2^53.
        Uniforms,
        // `count` is a multiple of 16. In each 16 uniforms d, with r = sqrt(-2 ln(1 - d[j])) and t = 2 pi d[j + 8],
        // d[j] becomes r cos t and d[j + 8] becomes r sin t.
        Normals,
        Coins, // 1 if a double's uniform is below `scale`, otherwise 0
        // The next two are NumPy's, as double. A uniform is the high 27 and 26 bits of two words, / 2^53.
        SplitUniforms,
        PolarNormals, // by Marsaglia's method, from split uniforms; `count` is even
    };

    Form form;
    void* out;
    std::int64_t count;
    std::uint32_t* state;         // 624 words, untempered
    int* position;                // of the next word in `state`; 624 when all are used, as after seeding
    DType dtype = DType::Float32; // or Float64; not for Words
    // Uniforms and Normals become value * scale + offset, rounded once.
    double scale = 1;
    double offset = 0;
};

// CPU only. TensorFlow's values from the stream of Philox4x32-10, whose words are listed lowest first.
struct PhiloxDraw {
    enum class Form : std::uint8_t {
        Uniforms,         // in [0, 1)
        Normals,          // with mean 0 and deviation 1
        TruncatedNormals, // those that lie within 2 of 0
        Integers,         // int32 or int64: low + bits % range
    };

    Form form;
    Dense out; // floating, except for Integers
    std::int64_t count;
    const std::uint32_t* key;     // two words
    const std::uint32_t* counter; // four words
    std::uint64_t low = 0;
    std::uint64_t range = 1;
};

} // namespace td::backend
