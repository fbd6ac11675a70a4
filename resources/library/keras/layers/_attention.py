"""Layers in which each step looks at the steps that suit it."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .. import random
from .._state import one_of, positive
from .._variables import size_of, sizes_of, to_tensor
from ._base import Layer
from ._core import EinsumDense, Softmax
from ._noise import Dropout


def _both(one: Any, other: Any) -> Any:
    return other if one is None else one & other


class MultiHeadAttention(Layer):
    """The attention of a Transformer: call it with a query and a value, which may be one tensor."""

    def __init__(
        self,
        num_heads: int,
        key_dim: int,
        value_dim: Any = None,
        dropout: float = 0.0,
        use_bias: bool = True,
        output_shape: Any = None,
        attention_axes: Any = None,
        *,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        activity_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        seed: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        num_heads, key_dim = positive(num_heads, "num_heads"), positive(key_dim, "key_dim")
        value_dim = value_dim or key_dim
        self._keep(locals())

    def _projection(self, name: str, equation: str, sizes: Any, input_shape: Any) -> Any:
        shared = ("kernel_regularizer", "bias_regularizer", "kernel_constraint", "bias_constraint")
        options = {option: getattr(self, option) for option in shared}
        for option in ("kernel_initializer", "bias_initializer"):  # copies, each with a seed of its own
            given = getattr(self, option)
            options[option] = type(given).from_config(given.get_config()) if hasattr(given, "get_config") else given
        bias_axes = equation.rpartition(".")[2] if self.use_bias else None
        layer = EinsumDense(equation, sizes, bias_axes=bias_axes, name=name, dtype=self.dtype, **options)
        layer.build(input_shape)
        return layer

    def build(self, query_shape: Any, value_shape: Any = None, key_shape: Any = None) -> None:
        value_shape = value_shape or query_shape
        steps = list(range(1, len(query_shape) - 1))
        if self.attention_axes and [axis % len(query_shape) for axis in _keras.leaves(self.attention_axes)] != steps:
            raise error(ValueError, "attention_axes must name all axes between the batch and the features.")
        split, heads = "...c,cde->...de", self.num_heads
        self.query_dense = self._projection("query", split, (heads, self.key_dim), query_shape)
        self.key_dense = self._projection("key", split, (heads, self.key_dim), key_shape or value_shape)
        self.value_dense = self._projection("value", split, (heads, self.value_dim), value_shape)
        # Keras makes these two here, which counts for the names and seeds of later layers.
        self._softmax, self._dropout_layer = Softmax(), Dropout(self.dropout, seed=self.seed)
        sizes = self._output_sizes(query_shape)
        letters, joined = "fghij"[: len(sizes)], (*query_shape[:-1], heads, self.value_dim)
        self.output_dense = self._projection("attention_output", f"...de,de{letters}->...{letters}", sizes, joined)

    def _output_sizes(self, query_shape: Any) -> list[Any]:
        return _keras.leaves(self.output_shape or query_shape[-1])

    def call(
        self,
        query: Any,
        value: Any,
        key: Any = None,
        query_mask: Any = None,
        value_mask: Any = None,
        key_mask: Any = None,
        attention_mask: Any = None,
        return_attention_scores: bool = False,
        training: Any = None,
        use_causal_mask: bool = False,
    ) -> Any:
        def by_head(x: Any) -> Any:
            rows = x if len(x.shape) == 4 else tf.reshape(x, [size_of(x, 0), -1, *x.shape[-2:]])
            return tf.transpose(rows, [0, 2, 1, 3])

        queries, values = by_head(self.query_dense(query)), by_head(self.value_dense(value))
        keys = by_head(self.key_dense(value if key is None else key))
        mask = None if attention_mask is None else to_tensor(attention_mask, "bool")
        for own, axis in ((query_mask, -1), (value_mask, -2), (key_mask, -2)):
            mask = mask if own is None else _both(mask, tf.expand_dims(to_tensor(own, "bool"), axis))
        options = {"mask": mask if mask is None or len(mask.shape) == 4 else tf.expand_dims(mask, -3)}
        if training and self.dropout > 0:
            every = tf.ones([*sizes_of(queries)[:3], size_of(keys, 2)], self.dtype)
            options["scales"] = self._dropout_layer(every, training=True)
        options["weights"] = bool(return_attention_scores)
        attended, *weights = _keras.attend(queries, keys, values, causal=bool(use_causal_mask), **options)
        joined = tf.transpose(attended, [0, 2, 1, 3])
        if len(query.shape) != 3:
            joined = tf.reshape(joined, [*sizes_of(query)[:-1], self.num_heads, self.value_dim])
            steps = [*sizes_of(query)[1:-1], *sizes_of(value)[1:-1]]
            weights = [tf.reshape(scores, [*sizes_of(scores)[:2], *steps]) for scores in weights]
        output = self.output_dense(joined)
        return (output, weights[0]) if return_attention_scores else output

    def compute_mask(self, inputs: Any, previous_mask: Any) -> Any:
        return previous_mask

    def _knows_output_shape(self) -> bool:
        return False

    def compute_output_shape(self, query_shape: Any, value_shape: Any = None, key_shape: Any = None) -> Any:
        return (*query_shape[:-1], *self._output_sizes(query_shape))


class Attention(Layer):
    """Attention by dot products: call it with [query, value] or [query, value, key]."""

    def __init__(
        self, use_scale: bool = False, score_mode: str = "dot", dropout: float = 0.0, seed: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.use_scale, self.dropout, self.seed = use_scale, dropout, seed
        self.score_mode = one_of(score_mode, ("dot", "concat"), "score_mode")
        if dropout > 0:
            self.seed_generator = random.SeedGenerator(seed)

    def build(self, input_shape: Any) -> None:
        self.scale = self.add_weight((), "ones", name="scale") if self.use_scale else 1.0
        if self.score_mode == "concat":
            self.concat_score_weight = self.add_weight((), "ones", name="concat_score_weight")

    def _scores(self, query: Any, key: Any) -> Any:
        if self.score_mode == "dot":
            return tf.matmul(query, key, transpose_b=True) * self.scale
        sums = query[..., None, :] + key[..., None, :, :]
        return self.concat_score_weight * tf.reduce_sum(tf.tanh(self.scale * sums), -1)

    def call(
        self,
        inputs: Any,
        mask: Any = None,
        training: Any = False,
        return_attention_scores: bool = False,
        use_causal_mask: bool = False,
    ) -> Any:
        if not isinstance(inputs, list | tuple) or len(inputs) not in (2, 3):
            raise error(ValueError, "{} takes a list: [query, value] or [query, value, key].", self.name)
        query_mask, value_mask = (mask or [None, None])[:2]
        scores = self._scores(inputs[0], inputs[-1])
        seen = None if value_mask is None else tf.expand_dims(to_tensor(value_mask, "bool"), -2)
        if use_causal_mask:
            seen = _both(seen, tf.range(size_of(scores, -2))[:, None] >= tf.range(size_of(scores, -1)))
        weights = tf.nn.softmax(scores if seen is None else scores - 1e9 * tf.cast(~seen, scores.dtype))
        if training and self.dropout > 0:
            weights = random.dropout(weights, self.dropout, seed=self.seed_generator)
        output = tf.matmul(weights, inputs[1])
        if query_mask is not None:
            output *= tf.cast(query_mask, output.dtype)[..., None]
        return (output, weights) if return_attention_scores else output

    def compute_mask(self, inputs: Any, mask: Any = None) -> Any:
        return mask[0] if mask else None


class AdditiveAttention(Attention):
    """Attention whose scores are sums of tanh(query + key)."""

    def __init__(self, use_scale: bool = True, dropout: float = 0.0, **kwargs: Any) -> None:
        super().__init__(use_scale, dropout=dropout, **kwargs)

    def build(self, input_shape: Any) -> None:
        self.scale = self.add_weight((input_shape[0][-1],), name="scale") if self.use_scale else 1.0

    def _scores(self, query: Any, key: Any) -> Any:
        return tf.reduce_sum(self.scale * tf.tanh(query[..., None, :] + key[..., None, :, :]), -1)
