"""The PyTorch expressions to generate."""

from __future__ import annotations

from differential.generator import Draw, Table, Template

SMOOTH = """abs neg square reciprocal sqrt rsqrt exp exp2 expm1 log log2 log10 log1p sin cos tan asin atan sinh cosh
tanh asinh sigmoid erf erfc relu sign sgn floor ceil round trunc frac deg2rad nan_to_num""".split()
UNARY = SMOOTH + """isnan isinf isfinite isposinf signbit logical_not bitwise_not conj angle real imag logit lgamma
positive clone t squeeze flatten ravel nonzero argwhere unique msort diag diagflat diag_embed trace tril triu flipud
fliplr rot90 diff atleast_2d atleast_3d zeros_like ones_like numel is_floating_point cov""".split()
ARITHMETIC = "add sub mul div pow remainder fmod maximum minimum atan2 hypot logaddexp".split()
BINARY = ARITHMETIC + """floor_divide copysign fmax eq ne lt ge logical_and logical_xor bitwise_or bitwise_left_shift
max equal kron dist result_type""".split()
OPERATORS = "+ - * / // % ** & | ^ << >> == != < <= > >=".split()
OVER_DIMS = "sum mean amax amin any all std var nansum nanmean".split()
OVER_ONE_DIM = "prod max min argmax argmin median".split()
ALONG = "cumsum cumprod softmax log_softmax logsumexp count_nonzero unsqueeze squeeze flip unbind mode".split()
ACTIVATIONS = "relu relu6 leaky_relu elu selu gelu silu mish softplus softsign logsigmoid hardtanh normalize".split()
LOSSES = "mse_loss l1_loss smooth_l1_loss huber_loss".split()
REDUCTION = "reduction=['none', 'mean', 'sum'][$count % 3]"


def listed(text: str) -> list[str]:
    """Templates that are separated by semicolons or line ends."""
    return [template.strip() for line in text.strip().splitlines() for template in line.split(";")]


# Each is shown on operands of every dtype, and again with its grad_fn and gradient. `x` has the main shape.
DIFFERENTIABLE = [
    *(f"x.{name}()" for name in OVER_DIMS + ["prod", "max", "min", "median", "norm", "contiguous", "double"]),
    *(f"x.{name}($axes, keepdim=$flag)" for name in OVER_DIMS),
    *(f"torch.{name}(x, dim=$axis, keepdim=$flag)" for name in OVER_ONE_DIM),
    *(f"x.{name}($axis)" for name in ALONG),
    *(f"F.{name}(x)" for name in ACTIVATIONS),
    *(f"F.{name}(x, x.detach().flip(-1), {REDUCTION})" for name in LOSSES),
    *(f"torch.{name}([x, x])" for name in ("cat", "stack", "vstack", "hstack", "dstack", "column_stack")),
    *(f"x.{name}($reshaped)" for name in ("reshape", "view")),
    *(f"x.{name}($count, $axis)" for name in ("split", "chunk", "tensor_split", "roll", "repeat_interleave")),
    *["x[$index]"] * 6,
    *listed("""
        x.T; x.mT; x.t(); x.squeeze(); x.flatten($axis); x.permute($order); x.transpose($axis, $axis)
        x.movedim($axis, $axis); x.expand(2, *x.shape); x.repeat(2, 1, $count); x.tile(($count,))
        x.narrow($axis, $offset, 1); x.select($axis, $offset); x.diagonal($offset); x.diag($offset); x.tril($offset)
        x.unfold($axis, 2, 1); x.trace(); x.sort(dim=$axis, descending=$flag, stable=True)
        x.topk($count, $axis, largest=$flag).values; x.kthvalue(1).values; x.var($axis, correction=$count)
        x.std($flag); x.norm(p=$count, dim=$axis); torch.linalg.norm(x, ord=$offset); x.quantile(0.25, $axis)
        x.clamp($offset, 3); x.clamp(max=$scalar); x.round(decimals=1); x.diff(dim=$axis); x[$mask]; x[$indices]
        x.index_select($axis, $indices); x.take($indices); x.masked_fill($mask, $scalar); x.masked_select($mask)
        x.gather($axis, $mask.long()); x.scatter($axis, $mask.long() * 0, $scalar)
        x.scatter_add($axis, $mask.long(), x); x.index_fill($axis, $indices, 2); x.take_along_dim($mask.long(), $axis)
        torch.where($mask, x, $scalar); torch.cat([x, $b], $axis); torch.stack((x, $b), dim=$axis); x @ $factor
        x @ x.mT; x.mT @ x; torch.outer(x.flatten(), x.flatten()); torch.inner(x, x); torch.tensordot(x, x, x.dim())
        x.lerp(x * 2, 0.25); torch.einsum('...i,...i->...', x, x); torch.cdist(x, x.detach() + 0.5, p=1)
        x.addcmul(x, x, value=2); F.pad(x, (1, $count)); F.linear(x, x.detach().reshape(-1, x.shape[-1]))
        F.layer_norm(x, x.shape[-1:]); F.cosine_similarity(x, x + 1, $axis); F.max_pool2d(x, 2, padding=1)
        F.avg_pool2d(x, 2, 1); F.max_pool1d(x, 2)
        F.conv1d(x, x.detach()[None] if x.dim() == 2 else x.detach(), padding=$count); x.to($dtype)
    """),
]


def gradient(expression: str) -> str:
    return f"x = $floats.requires_grad_()\nwith_gradient({expression}, x)"


def seeded(call: str) -> str:
    return f"torch.manual_seed($count)\n({call}, torch.rand(1))"


def printed_floats(draw: Draw) -> str:
    """Values of mixed magnitude, which decide between the whole, fixed and scientific layouts."""
    magnitude, digits = draw.random.randint(-6, 8), draw.random.randint(0, 4)
    values = [
        round(draw.random.uniform(-9, 9), digits) * 10.0 ** (magnitude + draw.random.randint(0, 2))
        for _ in range(draw.random.randint(1, 18))
    ]
    extra = draw.pick("", "", "", " + [torch.nan]", " + [-torch.inf, 0.0]", " + [1j]")
    dtype = draw.pick("cfloat", "cdouble") if "j" in extra else draw.pick("half", "bfloat16", "float", "double")
    return f"torch.tensor({values}{extra}, dtype=torch.{dtype}, requires_grad=$flag)"


def large_tensor(draw: Draw) -> str:
    shape = [draw.pick(1, 2, 7, 12, 40) for _ in range(draw.random.randint(1, 3))]
    return f"(torch.arange({'*'.join(shape)}) % 100 / 4).reshape({', '.join(shape)}).to($dtype)"


def class_loss(draw: Draw) -> str:
    rows, classes = draw.random.randint(1, 4), draw.random.randint(2, 4)
    labels = [draw.random.randrange(classes) for _ in range(rows)]
    loss = draw.pick("cross_entropy", "nll_loss")
    smoothing = ", label_smoothing=0.1" if loss == "cross_entropy" else ""
    extra = draw.pick("", ", ignore_index=1", f", weight=torch.arange(1.0, {classes + 1})", smoothing)
    scores = draw.tensor((rows, classes), "float32")
    return f"x = {scores}.requires_grad_()\nwith_gradient(F.{loss}(x, torch.tensor({labels}), {REDUCTION}{extra}), x)"


def image_layer(draw: Draw) -> str:
    layer = draw.pick(
        "Conv2d(2, 2, 1 + $count % 3, stride=1 + $count % 2, padding=$count % 2, bias=$flag)",
        "Conv2d(2, 2, (2, 3), padding='same', groups=2)",
        "MaxPool2d(2, ceil_mode=$flag)",
        "AvgPool2d(3, 2, 1, count_include_pad=$flag)",
        "AdaptiveAvgPool2d(1 + $count)",
        "BatchNorm2d(2).train($flag)",
        "LayerNorm(3)",
        "Linear(3, 2, bias=$flag)",
        "Dropout(0.25)",
        "Dropout2d()",
        "Flatten()",
    )
    images = draw.tensor((draw.random.randint(1, 2), 2, 3, 3), "float32")
    preparation = f"torch.manual_seed($count)\nlayer, x = nn.{layer}, {images}.requires_grad_()\n"
    return preparation + "(layer, with_gradient(layer(x), x), layer.state_dict())"


def optimiser(draw: Draw) -> str:
    kind = draw.pick(
        "SGD([x], 0.1, momentum=0.5, nesterov=$flag, weight_decay=$count / 8)",
        "Adam([x], 0.1, weight_decay=$count / 8, maximize=$flag)",
        "AdamW([x], 0.1, betas=(0.5, 0.9))",
        "RMSprop([x], momentum=$count / 8, centered=$flag)",
        "Adagrad([x], 0.1, lr_decay=$count / 8)",
    )
    return (
        f"x = $floats.requires_grad_()\nsteps = torch.optim.{kind}\n"
        "for _ in range(3): steps.zero_grad(); (x * x).sum().backward(); steps.step()\nx"
    )


TEMPLATES: list[Template] = [
    *(f"torch.{name}($a)" for name in UNARY),
    *(f"torch.{name}($a, $b)" for name in BINARY),
    *(f"$a.{name}($scalar)" for name in ("add", "sub", "pow", "fmod", "gt", "maximum", "clamp_min", "fill_", "mul_")),
    *(form.format(sign) for sign in OPERATORS for form in ("$a {} $b", "$a {} $scalar", "$scalar {} $a")),
    *(f"x = $a\nx {sign}= {right}\nx" for sign in ("+", "*", "/", "//", "**", "&") for right in ("$b", "$scalar")),
    *(f"$a.{name}_()" for name in ("abs", "sqrt", "neg", "zero", "squeeze", "t", "tril", "round")),
    *(f"{function}($a)" for function in ("len", "bool", "int", "float", "list", "abs", "-", "~", "+", "sum", "format")),
    *(f"$a.{name}()" for name in ("item", "tolist", "numpy", "size", "stride", "is_contiguous", "type", "argmax")),
    *(f"x = $a\n{expression}" for expression in DIFFERENTIABLE),
    *map(gradient, DIFFERENTIABLE),
    *(gradient(f"x.{name}()") for name in SMOOTH),
    *(gradient(f"torch.{name}(x, $floats)") for name in ARITHMETIC),
    *(gradient(form.format(sign)) for sign in "+ - * / % **".split() for form in ("x {} $scalar", "$scalar {} x")),
    *(f"x = $square.requires_grad_()\nwith_gradient(torch.linalg.{name}(x), x)" for name in ("inv", "det", "norm")),
    *(f"torch.linalg.{name}($square)" for name in "cholesky eigvalsh svdvals matrix_rank pinv slogdet qr".split()),
    *(f"x = $a\nx[$index] = {value}\nx" for value in ("$scalar", "$scalar", "$b")),
    "x = $floats.requires_grad_()\ny = x * 2\ny[$index] = 1\nwith_gradient(y, x)",
    "x = $floats.requires_grad_()\ny = x * 2\ny[$index].mul_(3)\nwith_gradient(y, x)",
    *listed("""
        torch.add($a, $like, alpha=$scalar); $a.div($b, rounding_mode='floor'); $a.div($scalar, rounding_mode='trunc')
        torch.where($mask, $a, $b); torch.isclose($a, $like); torch.allclose($a, $b); $a.clamp($like, $like)
        $a.copy_($b); $a.sum($axis, dtype=$dtype); $a.argsort(dim=$axis, stable=True); $a.unique(return_counts=True)
        $vector.bincount(); $a.histc($count); $a.nonzero(as_tuple=True); $vector.dot($vector); $a[$index].stride()
        $a.type($dtype); $scalar in $a; torch.tensor($a.tolist()); torch.tensor($a.tolist(), dtype=$dtype)
        torch.full($shape, $scalar, dtype=$dtype); torch.full_like($a, $scalar); torch.ones($shape, dtype=$dtype)
        torch.eye($count, $count, dtype=$dtype); torch.arange($scalar); torch.arange($offset, $count, $scalar)
        torch.arange(1, 5, dtype=$dtype); $a.new_ones($shape); torch.linspace($offset, $scalar, $count, dtype=$dtype)
        torch.logspace(0, 1, $count); torch.meshgrid($vector, $vector); F.one_hot($indices); torch.isin($a, $b)
        torch.from_numpy($a.numpy()); $a.aminmax(); $a.size($axis)
    """),
    *map(seeded, ["torch.rand($shape, dtype=$dtype)", "torch.randn($shape)", "torch.randn(18, dtype=$dtype)"]),
    *map(seeded, ["torch.randint($offset, 5, $shape, dtype=$dtype)", "torch.randint(7, $shape)", "torch.randperm(6)"]),
    *map(seeded, ["torch.rand_like($a)", "torch.randn_like($floats)", "torch.randint_like($a, 4)"]),
    seeded("$a.uniform_(-1, 2)"),
    *map(seeded, ["$floats.normal_(1, 2)", "torch.normal($floats, 0.5)", "$floats.sigmoid().bernoulli()"]),
    *map(seeded, ["$floats.exp().multinomial(2, $flag)", "$a.random_(1, 5)", "$floats.exponential_()"]),
    *map(seeded, ["nn.init.kaiming_normal_($floats)", "nn.init.xavier_uniform_($floats)", "$floats.bernoulli_(0.3)"]),
    *[printed_floats, image_layer] * 4,
    *[large_tensor, class_loss, optimiser] * 2,
]

PRELUDE = """
import torch
from torch import nn
import torch.nn.functional as F

def show(value):
    print(repr(value))

def with_gradient(result, source):
    first = result[0] if isinstance(result, tuple) else result
    if not first.requires_grad or first.is_complex():
        return first.detach()
    weights = (torch.arange(first.numel()) % 3 + 1).reshape(first.shape).to(first.dtype)
    return first, torch.autograd.grad(first, source, weights)[0] + 0
"""

TABLE = Table(
    prelude=PRELUDE,
    dtypes=["float32"] * 5
    + ["int64"] * 3
    + "float64 float64 float16 bfloat16 complex64 complex128 uint8 int8 int16 int32 bool".split(),
    dtype="torch.{name}",
    tensor="torch.tensor({values}, dtype={dtype}).reshape({shape})",
    transposed="{tensor}.permute({axes})",
    templates=TEMPLATES,
)
