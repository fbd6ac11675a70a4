"""The TensorFlow expressions to generate."""

from __future__ import annotations

from differential.generator import Draw, Table, Template

UNARY = """abs negative sign square sqrt exp sin cos tan tanh sigmoid floor round logical_not math.log math.log1p
math.ceil math.rsqrt math.is_nan math.real math.imag math.conj math.softplus nn.relu nn.relu6 nn.leaky_relu nn.elu
nn.softsign nn.l2_loss zeros_like ones_like shape size rank squeeze transpose identity unstack linalg.diag
linalg.diag_part linalg.trace linalg.matrix_transpose convert_to_tensor constant Variable""".split()
BINARY = """add subtract multiply divide pow maximum minimum equal not_equal less greater_equal logical_and
math.floordiv math.floormod math.squared_difference math.divide_no_nan""".split()
OPERATORS = "+ - * / // % ** & | ^ == != < <= > >=".split()
REDUCTIONS = """reduce_sum reduce_mean reduce_prod reduce_max reduce_min reduce_any reduce_all
math.count_nonzero""".split()
FLOAT_REDUCTIONS = "reduce_logsumexp math.reduce_std math.reduce_variance".split()
ALONG_ONE_AXIS = "argmax argmin cumsum math.cumprod sort argsort expand_dims squeeze unstack".split()

# Of the Variable x, and of y, which has the same shape and dtype.
DIFFERENTIATED = """x * y; x / (abs(y) + 1); x ** 2; x % 2; x // 2; abs(x) - y; tf.maximum(x, y); tf.minimum(x, 1);
tf.square(x - y); tf.sqrt(abs(x) + 1); tf.exp(x / 9); tf.sin(x); tf.tanh(x / 9); tf.sigmoid(x / 9); tf.sign(x);
tf.floor(x); tf.round(x); tf.nn.relu(x); tf.nn.leaky_relu(x); tf.clip_by_value(x, -1, 2); tf.where(x > 0, x, y);
tf.reduce_mean(x); tf.reduce_max(x, $axis); tf.reduce_prod(x); tf.math.reduce_variance(x); tf.cumsum(x, $axis);
x[$index]; tf.reshape(x, [-1])[::2]; tf.transpose(x); tf.stack([x, y, x]); tf.concat([x, y], $axis) ** 2;
tf.cast(x, tf.float64); tf.cast(x, tf.int32); tf.stop_gradient(x) * x; tf.identity(x); x; tf.sort(x) * y;
tf.nn.log_softmax(x) * y; tf.tensordot(x, y, 0); tf.nn.softmax_cross_entropy_with_logits(tf.nn.softmax(y), x);
tf.nn.sigmoid_cross_entropy_with_logits(y, x)""".replace("\n", " ").split("; ")

# Of the placeholder x, whose first size is unknown.
SYMBOLIC = """x + 1; x * x; -x; tf.reduce_sum(x, $axis); tf.reduce_max(x); tf.reshape(x, [-1]); tf.transpose(x);
tf.cast(x, $dtype); tf.argmax(x, $axis); tf.concat([x, x], $axis); tf.stack([x, x]); tf.expand_dims(x, $axis);
tf.shape(x); x[1:]; x[0]; x > 0; tf.square(x); tf.zeros_like(x); tf.gather(x, [0])""".replace("\n", " ").split("; ")

RAGGED = """r; r.shape; r.to_tensor(); r.to_list(); r.row_splits; r.bounding_shape(); r.numpy(); r * 2; r + r; r > 2;
tf.square(r); tf.cast(r, tf.float64); r[$offset]; r[$offset:]; r[:, :$offset]; r[::-1, ::2]; tf.size(r);
tf.reduce_sum(r, $count % 2); tf.reduce_max(r, 1); tf.reduce_mean(r, 1); tf.concat([r, r], $count % 2);
tf.tile(r, [2, $count]); tf.gather(r, [0, 0]); tf.stack([r, r]); r.to_sparse();
tf.RaggedTensor.from_tensor(r.to_tensor(), padding=0)""".replace("\n", " ").split("; ")

STRINGS = """s; str(s); s.numpy(); s + "!"; s == "a"; s[$offset]; tf.strings.length(s, unit="UTF8_CHAR");
tf.strings.split(s); tf.strings.split(s, ","); tf.strings.upper(s); tf.strings.strip(s); tf.stack([s, s]);
tf.strings.join([s, s], "-"); tf.strings.reduce_join(s); tf.strings.bytes_split(s); tf.strings.substr(s, 0, $count);
tf.strings.unicode_decode(s, "UTF-8"); tf.unique(s); tf.Variable(s)""".replace("\n", " ").split("; ")


def gradient_of(expression: str) -> Template:
    def template(draw: Draw) -> str:
        dtype = draw.pick("float32", "float64")
        x, y = (draw.tensor(draw.main_shape, dtype) for _ in range(2))
        recorded = f"with tf.GradientTape() as tape:\n    z = {expression}"
        return f"x, y = tf.Variable({x}), {y}\n{recorded}\ntape.gradient(z, x)"

    template.__name__ = f"gradient of {expression}"
    return template


def in_graph(expression: str) -> Template:
    def template(draw: Draw) -> str:
        draw.main_shape = (2, *draw.main_shape[:2])
        steps = [
            f"x = tf.compat.v1.placeholder(value.dtype, {[None, *draw.main_shape[1:]]})",
            f"y = {expression}",
            "found = (y.shape, y.dtype, sess.run(y, {x: value}))",
        ]
        value = draw.tensor(draw.main_shape, draw.pick("int32", "float32", "float64"))
        scope = "with tf.Graph().as_default(), tf.compat.v1.Session() as sess:"
        return "\n".join([f"value = {value}.numpy()", scope, *(f"    {step}" for step in steps), "found"])

    template.__name__ = f"in a graph {expression}"
    return template


def on_ragged(expression: str) -> Template:
    def template(draw: Draw) -> str:
        dtype = draw.pick("int32", "float32")
        lengths = [draw.random.randint(0, 3) for _ in range(draw.random.randint(1, 4))]
        rows = [[draw.value(dtype) for _ in range(length)] for length in lengths]
        return f"r = tf.ragged.constant({rows}, tf.{dtype})\n{expression}"

    template.__name__ = f"ragged {expression}"
    return template


def on_strings(expression: str) -> Template:
    def template(draw: Draw) -> str:
        words = [draw.pick("", "a", "it's", " to  be ", "1,2,,3", "张量 x") for _ in range(draw.random.randint(1, 4))]
        return f"s = tf.constant({words})\n{expression}"

    template.__name__ = f"strings {expression}"
    return template


def seeded(call: str) -> str:
    return f"tf.random.set_seed($count)\n[tf.{call} for _ in range(2)]"


TEMPLATES: list[Template] = [
    *(f"tf.{name}($a)" for name in UNARY),
    *(f"tf.{name}($a, $like)" for name in BINARY),
    *(form.format(sign) for sign in OPERATORS for form in ("$a {} $like", "$a {} $scalar", "$scalar {} $a")),
    *(f"$a {sign} $b" for sign in ("+", "*", "/", "<")),
    *(f"$a {sign} $b.numpy()" for sign in ("-", "*")),
    *(f"tf.{name}($a{more})" for name in REDUCTIONS for more in ("", ", $axis", ", axis=$axes, keepdims=$flag")),
    *(f"tf.{name}($floats, $axis, $flag)" for name in FLOAT_REDUCTIONS),
    *(f"tf.{name}($a, axis=$axis)" for name in ALONG_ONE_AXIS),
    *(f"tf.linalg.{name}($square)" for name in ("inv", "det", "cholesky", "eigvalsh", "matrix_rank")),
    *(f"{function}($a)" for function in ("str", "len", "bool", "int", "float", "list", "abs", "-", "~", "format")),
    *(f"$a.{member}" for member in ("numpy()", "shape", "dtype", "ndim", "shape[::-1]", "shape.num_elements()")),
    *(f"x = tf.Variable($a)\nx.{name}($like)\nx" for name in ("assign", "assign_add", "assign_sub")),
    *(seeded(f"random.{call}") for call in ("uniform($shape)", "normal($shape, 1, 2)", "shuffle($a, seed=$count)")),
    *(seeded(f"random.{call}") for call in ("uniform($shape, 1, 9, $dtype, $count)", "truncated_normal($shape)")),
    *(seeded(call) for call in ("nn.dropout($floats, 0.5)", "random_normal_initializer(seed=$count)($shape)")),
    *map(gradient_of, DIFFERENTIATED),
    *map(in_graph, SYMBOLIC),
    *map(on_ragged, RAGGED),
    *map(on_strings, STRINGS),
    *["$a[$index]"] * 6,
    "x = tf.Variable($a)\nx[$index].assign(tf.ones_like(x[...].numpy()).numpy().flatten()[0])\nx",
    "$a[$mask]",
    "$a @ $factor",
    "tf.matmul($a, $a, transpose_b=True)",
    "tf.linalg.matvec($a, $vector)",
    "tf.tensordot($a, $factor, 1)",
    "tf.norm($floats, ord=$count, axis=$axis, keepdims=$flag)",
    "tf.math.l2_normalize($floats, $axis)",
    "tf.nn.softmax($floats[None], $axis)",
    "tf.nn.sparse_softmax_cross_entropy_with_logits(tf.argmax($floats, -1), $floats)",
    "tf.nn.moments($floats, $axes)",
    "tf.cast($a, $dtype)",
    "tf.constant([$scalar, $scalar])",
    "tf.constant($scalar, $dtype, $shape)",
    "tf.constant($a.numpy().tolist())",
    "tf.convert_to_tensor([$a, $like])",
    "tf.fill($shape, $scalar)",
    "tf.ones($shape, $dtype)",
    "tf.eye($count, $count, dtype=$dtype)",
    "tf.range($offset, $count, $scalar)",
    "tf.linspace($offset * 1.5, $count, $count)",
    "tf.one_hot($indices, $count, axis=$offset % 2)",
    "tf.reshape($a, $reshaped)",
    "tf.transpose($a, $order)",
    "tf.broadcast_to($like, $a.shape)",
    "tf.concat([$a, $like], $axis)",
    "tf.stack([$a, $a], $axis)",
    "tf.split($a, $count + 1, $axis)",
    "tf.split($a, [1, -1], $axis)",
    "tf.tile($a, $shape)",
    "tf.repeat($a, $count, $axis)",
    "tf.reverse($a, $axes)",
    "tf.roll($a, $offset, $axis)",
    "x = $a\ntf.pad(x, [[1, $count]] * x.ndim)",
    "x = $a\ntf.slice(x, [1] * x.ndim, [$count - 1] * x.ndim)",
    "tf.gather($a, $indices, axis=$axis)",
    "x = $a\ntf.gather(x, tf.argsort($floats), batch_dims=x.ndim - 1)",
    "tf.gather_nd($a, tf.where($mask))",
    "x = $a\nwhere = tf.where($mask)\ntf.tensor_scatter_nd_add(x, where, tf.gather_nd(x, where))",
    "tf.boolean_mask($a, $mask)",
    "tf.where($mask, $a, $like)",
    "tf.where($mask, $scalar, $a)",
    "tf.clip_by_value($a, 1, $count + 1)",
    "tf.cumsum($a, $axis, exclusive=$flag, reverse=$flag)",
    "tf.sort($a, direction='DESCENDING')",
    "tf.math.top_k($a, $count)",
    "tf.unique_with_counts($vector)",
    "tf.math.bincount($indices, minlength=$count)",
    "tf.meshgrid($vector, $vector)",
    "tf.sparse.from_dense($floats[None])",
    "tf.sparse.to_dense(tf.sparse.transpose(tf.sparse.from_dense($floats[None])))",
]

TABLE = Table(
    prelude="import tensorflow as tf\ndef show(value):\n    print(repr(value))",
    dtypes="""bool uint8 int8 int16 int32 int32 int32 int64 float16 bfloat16 float32 float32 float32 float64 float64
    complex64 complex128""".split(),
    dtype="tf.{name}",
    tensor="tf.constant({values}, {dtype}, {shape})",
    transposed="tf.transpose({tensor}, {axes})",
    templates=TEMPLATES,
)
