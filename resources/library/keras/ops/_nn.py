"""Activations, windows and other steps of networks, as functions."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .._state import one_of, shared
from .._symbolic import symbolic
from .._variables import dtype_name, size_of, to_floats, to_tensor

__all__ = (
    "average_pool binary_crossentropy categorical_crossentropy celu conv conv_transpose depthwise_conv elu gelu glu "
    "hard_shrink hard_sigmoid hard_silu hard_swish hard_tanh leaky_relu log_sigmoid log_softmax max_pool moments "
    "multi_hot normalize one_hot relu relu6 selu sigmoid silu soft_shrink softmax softplus softsign "
    "sparse_categorical_crossentropy squareplus swish tanh_shrink"
).split()


@symbolic
def relu(x: Any) -> Any:
    """Sets the negative values to zero."""
    return tf.nn.relu(x)


@symbolic
def relu6(x: Any) -> Any:
    """Keeps each value between 0 and 6."""
    return tf.nn.relu6(x)


@symbolic
def leaky_relu(x: Any, negative_slope: float = 0.2) -> Any:
    """Multiplies the negative values by a small slope."""
    return tf.nn.leaky_relu(x, negative_slope)


@symbolic
def elu(x: Any, alpha: float = 1.0) -> Any:
    """exp(x) - 1 for the negative values."""
    y = tf.nn.elu(to_floats(x))
    return y if alpha == 1 else tf.where(y > 0, y, y * alpha)


@symbolic
def celu(x: Any, alpha: float = 1.0) -> Any:
    """An elu whose slope has no step at 0."""
    return alpha * tf.nn.elu(to_floats(x) / alpha)


@symbolic
def selu(x: Any) -> Any:
    """A scaled elu that keeps the spread of its input."""
    return tf.nn.selu(to_floats(x))


@symbolic
def gelu(x: Any, approximate: bool = False) -> Any:
    """A smooth relu, from the normal curve."""
    return tf.nn.gelu(to_floats(x), approximate)


@symbolic
def silu(x: Any) -> Any:
    """x times sigmoid(x)."""
    return tf.nn.silu(to_floats(x))


@symbolic
def glu(x: Any, axis: int = -1) -> Any:
    """The first half of an axis times the sigmoid of the second."""
    values, gates = tf.split(to_floats(x), 2, axis)
    return values * tf.sigmoid(gates)


# A cross-entropy looks for the scores behind these two, which give a more exact loss.
@symbolic
def sigmoid(x: Any) -> Any:
    """Squeezes each value between 0 and 1."""
    x = to_floats(x)
    return _keras.set_note(tf.sigmoid(x), "logits", x)


@symbolic
def softmax(x: Any, axis: Any = -1) -> Any:
    """Turns scores into shares that add up to 1, by default along the last axis."""
    x = to_floats(x)
    if not isinstance(axis, int):
        return tf.exp(log_softmax(x, axis))
    if x.shape[axis] == 1:
        _keras.warn(
            error(
                UserWarning,
                "A softmax of one score is always 1.",
                hint="For two classes, use one output with sigmoid, or two with softmax.",
            )
        )
    return _keras.set_note(tf.nn.softmax(x, axis), "logits", x)


@symbolic
def log_softmax(x: Any, axis: Any = -1) -> Any:
    """The logarithm of the softmax."""
    x = to_floats(x)
    return tf.nn.log_softmax(x, axis) if isinstance(axis, int) else x - tf.reduce_logsumexp(x, axis, keepdims=True)


@symbolic
def log_sigmoid(x: Any) -> Any:
    """The logarithm of the sigmoid."""
    return tf.math.log_sigmoid(to_floats(x))


@symbolic
def softplus(x: Any) -> Any:
    """A smooth relu: log(1 + exp(x))."""
    return tf.nn.softplus(to_floats(x))


@symbolic
def softsign(x: Any) -> Any:
    """x / (1 + abs(x))."""
    return tf.nn.softsign(to_floats(x))


@symbolic
def squareplus(x: Any, b: float = 4) -> Any:
    """A smooth relu, from a square root."""
    x = to_floats(x)
    return (x + tf.sqrt(tf.square(x) + b)) / 2


@symbolic
def hard_sigmoid(x: Any) -> Any:
    """A sigmoid of straight pieces."""
    return tf.nn.relu6(to_floats(x) + 3) / 6


@symbolic
def hard_silu(x: Any) -> Any:
    """x times hard_sigmoid(x)."""
    return to_floats(x) * hard_sigmoid(x)


@symbolic
def hard_tanh(x: Any) -> Any:
    """Keeps each value between -1 and 1."""
    return tf.clip_by_value(to_floats(x), -1.0, 1.0)


@symbolic
def hard_shrink(x: Any, threshold: float = 0.5) -> Any:
    """Sets the values near zero to zero."""
    x = to_floats(x)
    return tf.where(tf.abs(x) > threshold, x, 0.0)


@symbolic
def soft_shrink(x: Any, threshold: float = 0.5) -> Any:
    """Moves each value towards zero by the threshold."""
    x = to_floats(x)
    return x - tf.clip_by_value(x, -threshold, threshold)


@symbolic
def tanh_shrink(x: Any) -> Any:
    """x - tanh(x)."""
    x = to_floats(x)
    return x - tf.tanh(x)


swish, hard_swish = silu, hard_silu


@symbolic
def one_hot(x: Any, num_classes: int, axis: int = -1, dtype: Any = None) -> Any:
    """Turns labels into one-hot rows."""
    return tf.one_hot(to_tensor(x, "int64"), num_classes, axis=axis, dtype=dtype_name(dtype))


@symbolic
def multi_hot(x: Any, num_classes: int, *, dtype: Any = None) -> Any:
    """For each row of labels, one row with a 1 for each."""
    return tf.reduce_max(one_hot(x, num_classes, dtype=dtype), -2)


@symbolic
def normalize(x: Any, axis: Any = -1, order: int = 2, epsilon: Any = None) -> Any:
    """Scales to length 1 along an axis."""
    x, least = to_floats(x), epsilon or shared.epsilon
    return x / tf.maximum(tf.reduce_sum(tf.abs(x) ** order, axis, keepdims=True), least**order) ** (1 / order)


@symbolic
def moments(x: Any, axes: Any, keepdims: bool = False) -> Any:
    """The mean and the variance along some axes."""
    return tuple(tf.nn.moments(to_floats(x), axes, keepdims=keepdims))


def scores_behind(output: Any, from_logits: bool) -> tuple[Any, bool]:
    scores = _keras.note(output, "logits")
    if scores is None:
        return output, from_logits
    if from_logits:
        _keras.warn(
            error(
                UserWarning,
                "This loss has from_logits=True, but its predictions come from a softmax or a sigmoid.",
                hint="Leave out either that activation or from_logits=True.",
            )
        )
    return scores, True


def classes_last(x: Any, axis: int) -> Any:
    if axis == -1:
        return x
    rank = len(to_tensor(x).shape)
    return tf.transpose(x, [other for other in range(rank) if other != axis % rank] + [axis % rank])


@symbolic
def binary_crossentropy(target: Any, output: Any, from_logits: bool = False) -> Any:
    """The loss for labels of 0 or 1."""
    output, from_logits = scores_behind(output, from_logits)
    return _keras.binary_crossentropy(to_tensor(target)[..., None], to_tensor(output)[..., None], from_logits)


@symbolic
def categorical_crossentropy(target: Any, output: Any, from_logits: bool = False, axis: int = -1) -> Any:
    """The loss for one-hot labels."""
    output, from_logits = scores_behind(output, from_logits)
    return _keras.categorical_crossentropy(classes_last(target, axis), classes_last(output, axis), from_logits)


@symbolic
def sparse_categorical_crossentropy(target: Any, output: Any, from_logits: bool = False, axis: int = -1) -> Any:
    """The loss for labels that are class numbers."""
    output, from_logits = scores_behind(output, from_logits)
    output = classes_last(output, axis)
    try:
        return _keras.sparse_categorical_crossentropy(target, output, from_logits)
    except tf.errors.InvalidArgumentError:
        labels, classes = to_tensor(target, "int64"), to_tensor(output).shape[-1]
        if not tf.executing_eagerly() or 0 <= int(tf.reduce_min(labels)) <= int(tf.reduce_max(labels)) < classes:
            raise
        raise error(
            tf.errors.InvalidArgumentError,
            "the labels run from {} to {}, but with {} predictions for each sample they must lie from 0 to {}.",
            int(tf.reduce_min(labels)),
            int(tf.reduce_max(labels)),
            classes,
            classes - 1,
            hint="Give the last layer one unit for each class, and number the classes from 0.",
        ) from None


def is_channels_first(data_format: Any) -> bool:
    chosen = one_of(data_format or shared.data_format, ("channels_last", "channels_first"), "data_format")
    return chosen == "channels_first"


def in_channels_last(function: Any, x: Any, data_format: Any) -> Any:
    if not is_channels_first(data_format):
        return function(x)
    rank = len(x.shape)
    return tf.transpose(function(classes_last(x, 1)), [0, rank - 1, *range(1, rank - 1)])


def for_each_axis(value: Any, count: int) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value] * count


@symbolic
def conv(
    inputs: Any, kernel: Any, strides: Any = 1, padding: str = "valid", data_format: Any = None, dilation_rate: Any = 1
) -> Any:
    """Slides filters over a batch of sequences or images."""

    def convolved(x: Any) -> Any:
        return tf.nn.convolution(x, kernel, strides, padding.upper(), dilations=dilation_rate)

    return in_channels_last(convolved, to_tensor(inputs), data_format)


@symbolic
def depthwise_conv(
    inputs: Any, kernel: Any, strides: Any = 1, padding: str = "valid", data_format: Any = None, dilation_rate: Any = 1
) -> Any:
    """Slides filters over each channel by itself."""
    kernel = to_tensor(kernel)
    grouped = tf.reshape(kernel, [*kernel.shape[:-2], 1, -1])
    return conv(inputs, grouped, strides, padding, data_format, dilation_rate)


def spread_size(size: Any, window: int, stride: int, padding: str, extra: Any) -> Any:
    """Of one axis after a transposed convolution. `window` includes any dilation."""
    if extra is None:
        return size * stride + (max(window - stride, 0) if padding == "valid" else 0)
    return (size - 1) * stride + window - (2 * (window // 2) if padding == "same" else 0) + extra


@symbolic
def conv_transpose(
    inputs: Any,
    kernel: Any,
    strides: Any = 1,
    padding: str = "valid",
    output_padding: Any = None,
    data_format: Any = None,
    dilation_rate: Any = 1,
) -> Any:
    """Spreads each value through the filters, as a convolution's gradient does."""
    kernel = to_tensor(kernel)
    count = len(kernel.shape) - 2
    steps, extras, gaps = [for_each_axis(value, count) for value in (strides, output_padding, dilation_rate)]

    def spread(x: Any) -> Any:
        windows = [(kernel.shape[axis] - 1) * gaps[axis] + 1 for axis in range(count)]
        sizes = [spread_size(size_of(x, at + 1), windows[at], steps[at], padding, extras[at]) for at in range(count)]
        shape = [size_of(x, 0), *sizes, kernel.shape[-2]]
        return tf.nn.conv_transpose(x, kernel, shape, steps, padding.upper(), dilations=gaps)

    return in_channels_last(spread, to_tensor(inputs), data_format)


@symbolic
def max_pool(inputs: Any, pool_size: Any, strides: Any = None, padding: str = "valid", data_format: Any = None) -> Any:
    """The largest value in each window of a batch of images."""
    settings = (pool_size, strides or pool_size, padding.upper())
    return in_channels_last(lambda x: tf.nn.max_pool(x, *settings), to_floats(inputs), data_format)


@symbolic
def average_pool(
    inputs: Any, pool_size: Any, strides: Any = None, padding: str = "valid", data_format: Any = None
) -> Any:
    """The mean of each window of a batch of images."""
    settings = (pool_size, strides or pool_size, padding.upper())
    return in_channels_last(lambda x: tf.nn.avg_pool(x, *settings), to_floats(inputs), data_format)
