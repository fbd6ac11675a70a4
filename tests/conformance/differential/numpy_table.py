"""The NumPy expressions to generate."""

from __future__ import annotations

from differential.generator import Draw, Table, Template

DTYPES = "bool uint8 int8 int16 int32 int64 int64 float16 float32 float32 float64 float64 complex64 complex128".split()
UNARY = """abs sqrt square exp log log2 log10 log1p expm1 sin cos tan tanh arcsin arctan floor ceil trunc rint sign
negative isnan isinf isfinite logical_not real imag conj reciprocal""".split()
BINARY = """add subtract multiply divide floor_divide mod fmod power maximum minimum arctan2 hypot equal less
logical_and logical_xor bitwise_or""".split()
OPERATORS = "+ - * / // % ** & | ^ << >> == != < <= > >=".split()
REDUCTIONS = "sum prod mean std var min max all any".split()
ALONG_ONE_AXIS = "argmax argmin cumsum cumprod".split()


def printed_floats(draw: Draw) -> str:
    """Values of mixed magnitude, which decide between the positional and the scientific layout."""
    magnitude = draw.random.randint(-6, 9)
    values = [
        round(draw.random.uniform(-9, 9), draw.random.randint(0, 10)) * 10.0 ** (magnitude + draw.random.randint(0, 2))
        for _ in range(draw.random.randint(1, 14))
    ]
    extra = draw.pick("", "", "", " + [np.nan]", " + [-np.inf, 0.0]", " + [1j]")
    dtype = draw.pick("complex64", "complex128") if "j" in extra else draw.pick("float16", "float32", "float64")
    return f"x = np.array({values}{extra}, dtype=np.{dtype})\n(x, str(x), x[0], str(x[-1]))"


def large_array(draw: Draw) -> str:
    shape = [draw.pick(1, 2, 7, 12, 40) for _ in range(draw.random.randint(1, 3))]
    return f"x = (np.arange({'*'.join(shape)}) % 100 / 4).reshape({', '.join(shape)}).astype($dtype)\n(x, str(x))"


def seeded(call: str) -> str:
    return f"np.random.seed($count)\n(np.random.{call}, np.random.rand())"


TEMPLATES: list[Template] = [
    *(f"np.{name}($a)" for name in UNARY),
    *(f"np.{name}($a, $b)" for name in BINARY),
    *(form.format(sign) for sign in OPERATORS for form in ("$a {} $b", "$a {} $scalar", "$scalar {} $a")),
    *(f"x = $a\nx {sign}= $b\nx" for sign in ("+", "-", "*", "/", "//")),
    *(f"$dtype($count) {sign} $scalar" for sign in ("+", "-", "*", "/", "//", "**", "<")),
    *(f"$a.{name}()" for name in REDUCTIONS + ALONG_ONE_AXIS),
    *(f"np.{name}($a, axis=$axis)" for name in REDUCTIONS + ALONG_ONE_AXIS + ["median", "count_nonzero", "ptp"]),
    *(f"$a.{name}($axes, keepdims=$flag)" for name in REDUCTIONS),
    *(f"np.{name}([$a, $a])" for name in ("concatenate", "stack", "vstack", "hstack", "column_stack", "array")),
    *(f"np.{name}($a)" for name in ("zeros_like", "ravel", "squeeze", "unique", "nonzero", "argwhere", "sort", "diff")),
    *(f"np.{name}($a)" for name in ("flip", "diag", "tril", "trace", "atleast_2d", "round", "linalg.norm", "median")),
    *(f"np.linalg.{name}($square)" for name in ("inv", "det", "cholesky", "eigvalsh", "matrix_rank", "pinv")),
    *(f"{function}($a)" for function in ("str", "len", "bool", "int", "float", "list", "abs", "-", "~", "+")),
    *(f"$a.{member}" for member in ("T", "tolist()", "item()", "flatten()", "copy()", "nbytes", "shape", "dtype")),
    *(seeded(call) for call in ("rand(*$shape)", "randn(*$shape)", "random($shape)", "permutation($a)", "normal()")),
    *(seeded(call) for call in ("normal($a, 2)", "uniform(-1, $scalar, $shape)", "randint($offset, 9, $shape)")),
    *(seeded(call) for call in ("randint(0, 100, $shape, dtype=$dtype)", "choice($vector, $count, replace=$flag)")),
    *(seeded(f"choice(4, $count, replace={flag}, p=[0.1, 0.2, 0.3, 0.4])") for flag in (True, False)),
    *["$a[$index]"] * 8,
    *["x = $a\nx[$index] = $scalar\nx"] * 4,
    *[printed_floats, large_array] * 4,
    "x = $a\nx[$mask] = $scalar\nx",
    "x = $a\nx[...] = $b\nx",
    "x = $a\nx[$index] += 1\nx",
    "x = $a\nnp.random.seed(1)\nnp.random.shuffle(x)\nx",
    "x = $a\nx.sort(axis=$axis)\nx",
    "x = $a\ny = x.reshape($reshaped)\ny[...] = 1\nx",
    "x = $a\ny = np.flip(x)\ny[...] = 1\nx",
    "$a[$mask]",
    "$a[$indices]",
    "$a @ $factor",
    "$a.dot($factor)",
    "$a.astype($dtype)",
    "$a.reshape($reshaped)",
    "$a.transpose($order)",
    "$a.swapaxes($axis, $axis)",
    "$a.squeeze($axis)",
    "$a.argsort(axis=$axis, kind='stable')",
    "$a.clip($scalar, $scalar)",
    "$a.round($offset)",
    "$a.repeat($count, axis=$axis)",
    "$a.take($indices, axis=$axis)",
    "$a.sum(dtype=$dtype)",
    "$a.std(ddof=1)",
    "$scalar in $a",
    "np.array($a.tolist())",
    "np.array([$scalar, $scalar], dtype=$dtype)",
    "np.array([$dtype(1), $scalar])",
    "np.full($shape, $scalar)",
    "np.full_like($a, $scalar)",
    "np.ones($shape, $dtype)",
    "np.eye($count, $count, k=$offset, dtype=$dtype)",
    "np.arange($scalar, $scalar, $scalar)",
    "np.arange($count, dtype=$dtype)",
    "np.linspace($scalar, $scalar, $count, endpoint=$flag)",
    "np.meshgrid($vector, $vector)",
    "np.expand_dims($a, $axis)",
    "np.moveaxis($a, $axis, $axis)",
    "np.broadcast_to($b, $a.shape)",
    "np.concatenate([$a, $b], axis=$axis)",
    "np.stack([$a, $a], axis=$axis)",
    "np.split($a, $count, axis=$axis)",
    "np.array_split($a, [1, $count], axis=$axis)",
    "np.array_split($a, $count)",
    "np.append($a, $b)",
    "np.delete($a, $indices, axis=$axis)",
    "np.tile($a, $shape)",
    "np.roll($a, $offset, axis=$axis)",
    "np.pad($a, $count)",
    "np.triu($a, $offset)",
    "np.where($mask, $a, $b)",
    "np.where($mask, $a, $scalar)",
    "np.clip($a, $like, None)",
    "np.unique($a, return_counts=True, return_inverse=$flag, return_index=$flag)",
    "np.bincount($indices, minlength=$count)",
    "np.histogram($floats, bins=$count)",
    "np.percentile($floats, [25, 60], axis=$axis)",
    "np.average($floats, weights=abs($floats) + 1)",
    "np.searchsorted(np.sort($vector), $scalar)",
    "np.isin($a, $vector)",
    "np.outer($vector, $vector)",
    "np.isclose($a, $b)",
    "np.allclose($a, $scalar, atol=5)",
    "np.array_equal($a, $b)",
    "np.linalg.norm($a, ord=$count, axis=$axis, keepdims=$flag)",
    "x = $square\nnp.linalg.solve(x, x[0] + 1)",
    "np.polyval($vector, $a)",
]

# NumPy adds up uint8 in uint64, which TensorDesk lacks: a listed difference.
PRELUDE = """import numpy as np
def show(value):
    if getattr(value, "dtype", None) is not None and str(value.dtype) == "uint64":
        value = value.astype(np.int64)
    print(repr(value))
"""

TABLE = Table(
    prelude=PRELUDE,
    dtypes=DTYPES,
    dtype="np.{name}",
    tensor="np.array({values}, dtype={dtype}).reshape({shape})",
    transposed="{tensor}.transpose({axes})",
    templates=TEMPLATES,
)
