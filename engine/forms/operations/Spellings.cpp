#include "engine/forms/operations/Spellings.h"

#include <algorithm>

namespace td::forms {
namespace {

using ListedSpellings = std::vector<ListedSpelling>;

const ListedSpellings& sharedSpellings() {
    static const ListedSpellings listed = {
        {"add", "{input} + {other}"},
        {"sub", "{input} - {other}"},
        {"mul", "{input} * {other}"},
        {"div", "{input} / {other}"},
        {"floor_divide", "{input} // {other}"},
        {"remainder", "{input} % {other}"},
        {"pow", "{input} ** {other}"},
        {"neg", "-{input}"},
        {"eq", "{input} == {other}"},
        {"ne", "{input} != {other}"},
        {"lt", "{input} < {other}"},
        {"le", "{input} <= {other}"},
        {"gt", "{input} > {other}"},
        {"ge", "{input} >= {other}"},
        {"bitwise_and", "{input} & {other}"},
        {"bitwise_or", "{input} | {other}"},
        {"bitwise_xor", "{input} ^ {other}"},
        {"bitwise_not", "~{input}"},
        {"matmul", "{input} @ {other}"},
        {"index", "{input}[{indices}]"},
        {"slice", "{input}[{@sliced}]"},
    };
    return listed;
}

const ListedSpellings& torchSpellings() {
    static const ListedSpellings listed = {
        {"bitwise_left_shift", "{input} << {other}"},
        {"bitwise_right_shift", "{input} >> {other}"},
        {"trunc_divide", "torch.div({input}, {other}, rounding_mode=\"trunc\")"},
        {"multiply_add", "torch.addcmul({input}, {tensor1}, {tensor2})"},
        {"polygamma", "torch.polygamma({n}, {input})", "input, n=1"},
        {"solve_triangular", "torch.linalg.solve_triangular({A}, {B}, upper={upper})"},
        {"masked_fill", "{input}.masked_fill({mask}, {value})"},
        {"count_nonzero", "torch.count_nonzero({input}{, dim=dim})", "input, dim=None"},
        {"logsumexp", "{input}.logsumexp(dim={dim}{, keepdim=keepdim})", "input, dim, keepdim=False"},
        {"view", "{input}.view({*size})"},
        {"reshape", "{input}.reshape({*shape})"},
        {"expand", "{input}.expand({*size})"},
        {"repeat", "{input}.repeat({*repeats})"},
        {"permute", "{input}.permute({*dims})"},
        {"msort", "torch.msort({input})"},
        {"real", "{input}.real"},
        {"imag", "{input}.imag"},
        {"copy_", "!{input}.copy_({src})"},
        {"index_put", "!{input}[{indices}] = {values}"},
        {"addmm", "torch.addmm({input}, {mat1}, {mat2})"},
        {"cross", "torch.linalg.cross({input}, {other}{, dim=dim})"},
        {"histogram", "torch.histogram({input}, bins={bins})"},
    };
    return listed;
}

const ListedSpellings& tensorFlowSpellings() {
    static const Text channelsLast("TensorFlow's images are batch × height × width × channel.");
    static const ListedSpellings listed = {
        {"trunc_divide", "tf.truncatediv({input}, {other})"},
        {"fmod", "tf.truncatemod({input}, {other})"},
        {"multiply_add", "{input} + {tensor1} * {tensor2}"},
        {"exp2", "2.0 ** {input}"},
        {"isnan", "tf.math.is_nan({input})"},
        {"isinf", "tf.math.is_inf({input})"},
        {"isfinite", "tf.math.is_finite({input})"},
        {"bitwise_left_shift", "tf.bitwise.left_shift({input}, {other})"},
        {"bitwise_right_shift", "tf.bitwise.right_shift({input}, {other})"},
        {"clamp", "tf.clip_by_value({input}, {min}, {max})"},
        {"clamp_min", "tf.maximum({input}, {other})"},
        {"clamp_max", "tf.minimum({input}, {other})"},
        {"masked_fill", "tf.where({mask}, {value}, {input})"},

        {"amax", "tf.reduce_max({input}{, axis=dim}{, keepdims=keepdim})"},
        {"amin", "tf.reduce_min({input}{, axis=dim}{, keepdims=keepdim})"},
        {"max", "tf.reduce_max({input}, axis={dim}{, keepdims=keepdim})", {}, Text("The largest value.")},
        {"min", "tf.reduce_min({input}, axis={dim}{, keepdims=keepdim})", {}, Text("The smallest value.")},
        {"argmax", "tf.argmax({input}, axis={dim})", "input, dim"},
        {"argmin", "tf.argmin({input}, axis={dim})", "input, dim"},
        {"var", "tf.math.reduce_variance({input}{, axis=dim}{, keepdims=keepdim})", "input, dim=None, keepdim=False",
         Text("The variance. TensorFlow divides by the count, and PyTorch by one less.")},
        {"std", "tf.math.reduce_std({input}{, axis=dim}{, keepdims=keepdim})", "input, dim=None, keepdim=False",
         Text("The standard deviation. TensorFlow divides by the count, and PyTorch by one less.")},
        {"norm", "tf.norm({input}{, ord=p}{, axis=dim}{, keepdims=keepdim})"},
        {"matrix_norm", "tf.norm({A}, ord={ord}, axis=[-2, -1])"},
        {"cumsum", "tf.cumsum({input}, axis={dim})"},
        {"cumprod", "tf.math.cumprod({input}, axis={dim})"},
        {"softmax", "tf.nn.softmax({input}, axis={dim})"},
        {"log_softmax", "tf.nn.log_softmax({input}, axis={dim})"},
        {"sort", "tf.sort({input}{, axis=dim}{, direction=direction})", "input, dim=-1, direction='ASCENDING'",
         Text("Puts the values along an axis in order.")},
        {"msort", "tf.sort({input}, axis=0)"},
        {"argsort", "tf.argsort({input}{, axis=dim}{, direction=direction})", "input, dim=-1, direction='ASCENDING'"},
        {"topk", "tf.math.top_k({input}, k={k})", "input, k"},
        {"unique", "tf.unique({@flat})", {}, Text("Lists each value once, in the order in which they first come.")},
        {"bincount", "tf.math.bincount({input}{, weights=weights}{, minlength=minlength})"},

        {"zeros", "tf.zeros({size})"},
        {"ones", "tf.ones({size})"},
        {"full", "tf.fill({size}, {fill_value})"},
        {"eye", "tf.eye({n}{, num_columns=m})"},
        {"arange", "tf.range({start}, {end}{, delta=step})"},
        {"linspace", "tf.linspace({start}, {end}, {steps})"},
        {"rand", "tf.random.uniform({size})"},
        {"randn", "tf.random.normal({size})"},
        {"normal", "tf.random.normal({mean}.shape, {mean}, {std}, dtype={mean}.dtype)"},
        {"randint", "tf.random.uniform({size}, {low}, {high}, dtype=tf.int32)"},
        {"randperm", "tf.random.shuffle(tf.range({n}))"},

        {"clone", "tf.identity({input})", {}, Text("Makes a tensor with the same values.")},
        {"copy_", "!{input}.assign({src})", {}, Text("Replaces the values of a Variable.")},
        {"index_put", "!{input}[{indices}].assign({values})", {}, Text("Replaces some cells of a Variable.")},
        {"reshape", "tf.reshape({input}, {shape})"},
        {"flatten", "tf.reshape({input}, {@merged})"},
        {"unflatten", "tf.reshape({input}, {@divided})"},
        {"squeeze", "tf.squeeze({input}{, axis=dim})"},
        {"unsqueeze", "tf.expand_dims({input}, axis={dim})"},
        {"permute", "tf.transpose({input}, perm={dims})"},
        {"transpose", "tf.transpose({input}, perm={@swapped})"},
        {"movedim", "tf.transpose({input}, perm={@moved})"},
        {"expand", "tf.broadcast_to({input}, {size})", {}, Text("Repeats axes of size 1.")},
        {"meshgrid", "tf.meshgrid({*tensors}, indexing={indexing})"},
        {"real", "tf.math.real({input})"},
        {"imag", "tf.math.imag({input})"},
        {"narrow", "{input}[{@narrowed}]"},
        {"select", "{input}[{@selected}]"},
        {"diagonal", "tf.linalg.diag_part({input}{, k=offset})", "input, offset=0"},
        {"split", "tf.split({input}, {sections}{, axis=dim})", "input, dim=0, sections",
         Text("Cuts an axis into pieces of the given sizes.")},
        {"chunk", "tf.split({input}, {chunks}{, axis=dim})", {}, Text("Cuts an axis into so many equal pieces.")},
        {"unbind", "tf.unstack({input}{, axis=dim})"},
        {"cat", "tf.concat({tensors}, axis={dim})"},
        {"stack", "tf.stack({tensors}{, axis=dim})"},
        {"repeat", "tf.tile({input}, {repeats})"},
        {"tile", "tf.tile({input}, {dims})"},
        {"repeat_interleave", "tf.repeat({input}, {repeats}{, axis=dim})"},
        {"flip", "tf.reverse({input}, axis={dims})"},
        {"roll", "tf.roll({input}, {shifts}, axis={dims})", "input, shifts, dims"},
        {"pad", "tf.pad({input}, {paddings}{, mode=mode}{, constant_values=value})",
         "input, paddings, mode='CONSTANT', value=0"},
        {"tril", "tf.linalg.band_part({input}, -1, 0)", "input"},
        {"triu", "tf.linalg.band_part({input}, 0, -1)", "input"},
        {"diag_embed", "tf.linalg.diag({input}{, k=offset})"},
        {"diag", "tf.linalg.diag{@part}({input}{, k=diagonal})"},
        {"gather", "tf.gather({input}, {index}, batch_dims={@lastAxis})", "input, index",
         Text("Picks one cell along the last axis for each cell of the index.")},
        {"scatter", "tf.tensor_scatter_nd_update({input}, {positions}, {updates})", "input, positions, updates"},
        {"scatter_add", "tf.tensor_scatter_nd_add({input}, {positions}, {updates})", "input, positions, updates"},
        {"index_select", "tf.gather({input}, {index}, axis={dim})"},
        {"take", "tf.gather({@flat}, {index})"},
        {"masked_select", "tf.boolean_mask({input}, {mask})"},
        {"nonzero", "tf.where({input})"},
        {"one_hot", "tf.one_hot({input}, {depth})", "input, depth"},

        {"mm", "tf.matmul({input}, {mat2})"},
        {"bmm", "tf.matmul({input}, {mat2})"},
        {"mv", "tf.linalg.matvec({input}, {vec})"},
        {"dot", "tf.tensordot({input}, {other}, axes=1)"},
        {"addmm", "{input} + {mat1} @ {mat2}"},
        {"outer", "tf.tensordot({input}, {vec2}, axes=0)"},
        {"cross", "tf.linalg.cross({input}, {other})", "input, other"},
        {"trace", "tf.linalg.trace({input})"},
        {"tensordot", "tf.tensordot({a}, {b}, axes={dims})"},
        {"einsum", "tf.einsum({equation}, {*operands})"},
        {"svd", "tf.linalg.svd({A}{, full_matrices=full_matrices})", "A, full_matrices=False"},

        {"conv2d", "tf.nn.conv2d({@images}, {weight}, strides={stride}, padding={padding}{, dilations=dilation})",
         "input, weight, stride=1, padding='VALID', dilation=1", Text("Slides filters over images. {}", channelsLast)},
        {"max_pool2d", "tf.nn.max_pool2d({@images}, {kernel_size}, strides={stride}, padding={padding})",
         "input, kernel_size, stride=2, padding='VALID'",
         Text("Keeps the largest pixel of each window. {}", channelsLast)},
        {"avg_pool2d", "tf.nn.avg_pool2d({@images}, {kernel_size}, strides={stride}, padding={padding})",
         "input, kernel_size, stride=2, padding='VALID'", Text("Averages the pixels of each window. {}", channelsLast)},
        {"linear", "tf.matmul({input}, {weight}, transpose_b=True)", "input, weight",
         Text("Weighs the features of each sample.")},
        {"embedding", "tf.nn.embedding_lookup({weight}, {input})", "input, weight"},
        {"dropout", "tf.nn.dropout({input}, rate={p})", "input, p=0.5"},
        {"normalize", "tf.math.l2_normalize({input}, axis={dim})", "input, dim"},
        {"leaky_relu", "tf.nn.leaky_relu({input}, alpha={negative_slope})"},
        {"elu", "tf.nn.elu({input})", "input"},
        {"gelu", "tf.nn.gelu({input}{, approximate=approximate})", "input, approximate=False"},
        {"logsigmoid", "tf.math.log_sigmoid({input})"},
        {"mse_loss", "tf.keras.losses.MeanSquaredError()({target}, {input})", "input, target"},
        {"l1_loss", "tf.keras.losses.MeanAbsoluteError()({target}, {input})", "input, target"},
        {"binary_cross_entropy", "tf.keras.losses.BinaryCrossentropy()({target}, {input})", "input, target"},
        {"binary_cross_entropy_with_logits", "tf.keras.losses.BinaryCrossentropy(from_logits=True)({target}, {input})",
         "input, target"},
        {"cross_entropy", "tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)({target}, {input})",
         "input, target"},
    };
    return listed;
}

} // namespace

const ListedSpelling* listedSpelling(std::string_view operation, Dialect dialect) {
    for (const ListedSpellings* listed :
         {dialect == Dialect::Torch ? &torchSpellings() : &tensorFlowSpellings(), &sharedSpellings()}) {
        if (const auto found = std::ranges::find(*listed, operation, &ListedSpelling::operation);
            found != listed->end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace td::forms
