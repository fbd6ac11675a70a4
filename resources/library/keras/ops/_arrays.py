"""Making tensors, and changing their shapes."""

from typing import Any

import _keras
import numpy as np
import tensorflow as tf

from .._state import one_of, shared
from .._symbolic import KerasTensor, symbolic
from .._variables import dtype_name, size_of, sizes_of, to_tensor
from ._math import alike

__all__ = (
    "arange array broadcast_to cast concatenate cond convert_to_numpy convert_to_tensor copy diag dtype expand_dims "
    "eye flip fori_loop full full_like get_item hstack is_tensor linspace moveaxis ndim ones ones_like pad ravel "
    "repeat reshape roll shape size slice split squeeze stack stop_gradient swapaxes take take_along_axis tile trace "
    "transpose tril triu unstack vstack while_loop zeros zeros_like"
).split()


def convert_to_tensor(x: Any, dtype: Any = None) -> Any:
    """A tensor of these values."""
    return x if isinstance(x, KerasTensor) else tf.convert_to_tensor(to_tensor(x, dtype and dtype_name(dtype)))


array = convert_to_tensor


def convert_to_numpy(x: Any) -> Any:
    """A copy as a NumPy array."""
    return np.array(x.numpy() if hasattr(x, "numpy") else x)


def is_tensor(x: Any) -> bool:
    """Whether it is a TensorFlow tensor or Variable of any kind."""
    return tf.is_tensor(x)


def shape(x: Any) -> tuple[Any, ...]:
    """The size of each axis."""
    return x.shape if isinstance(x, KerasTensor) else sizes_of(to_tensor(x))


def ndim(x: Any) -> int:
    """The number of axes."""
    return len(shape(x))


def dtype(x: Any) -> str:
    """The type of the elements."""
    return dtype_name(x.dtype)


@symbolic
def size(x: Any) -> Any:
    """The number of elements."""
    return tf.size(x)


@symbolic
def cast(x: Any, dtype: Any) -> Any:
    """The values in another dtype."""
    return tf.cast(to_tensor(x), dtype_name(dtype))


@symbolic
def copy(x: Any) -> Any:
    """A tensor of these values."""
    return tf.identity(x)


@symbolic
def stop_gradient(x: Any) -> Any:
    """The same values, through which no gradient passes."""
    return tf.stop_gradient(x)


def _sizes(shape: Any) -> Any:
    return [shape] if isinstance(shape, int) else shape


def zeros(shape: Any, dtype: Any = None) -> Any:
    """A tensor of zeros."""
    return tf.zeros(_sizes(shape), dtype_name(dtype))


def ones(shape: Any, dtype: Any = None) -> Any:
    """A tensor of ones."""
    return tf.ones(_sizes(shape), dtype_name(dtype))


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    """A tensor of one value."""
    return tf.broadcast_to(to_tensor(fill_value, dtype_name(dtype)), _sizes(shape))


@symbolic
def zeros_like(x: Any, dtype: Any = None) -> Any:
    """A tensor of zeros."""
    return tf.zeros_like(x, dtype)


@symbolic
def ones_like(x: Any, dtype: Any = None) -> Any:
    """A tensor of ones."""
    return tf.ones_like(x, dtype)


@symbolic
def full_like(x: Any, fill_value: Any, dtype: Any = None) -> Any:
    """A tensor of one value."""
    return full(shape(x), fill_value, dtype or to_tensor(x).dtype)


def arange(start: Any, stop: Any = None, step: Any = 1, dtype: Any = None) -> Any:
    """Numbers from start to below stop."""
    return to_tensor(tf.range(*alike(*((0, start) if stop is None else (start, stop)), step)), dtype)


def linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, *, dtype: Any = None) -> Any:
    """Evenly spaced numbers from start to stop."""
    bounds = [to_tensor(bound, shared.floatx) for bound in (start, stop)]
    return to_tensor(tf.linspace(*bounds, num if endpoint else num + 1)[:num], dtype)


def eye(N: int, M: Any = None, k: int = 0, dtype: Any = None) -> Any:
    """A matrix with ones on its diagonal."""
    return tf.cast(tf.range(N)[:, None] + k == tf.range(N if M is None else M), dtype_name(dtype))


@symbolic
def get_item(x: Any, key: Any) -> Any:
    """x[key]."""
    return to_tensor(x)[tuple(key) if isinstance(key, list) else key]


@symbolic
def slice(inputs: Any, start_indices: Any, shape: Any) -> Any:
    """The block of this shape that begins at these positions."""
    return tf.slice(inputs, start_indices, shape)


@symbolic
def reshape(x: Any, newshape: Any) -> Any:
    """The same values in another shape."""
    return tf.reshape(x, _sizes(newshape))


@symbolic
def ravel(x: Any) -> Any:
    """All values in one row."""
    return tf.reshape(x, [-1])


@symbolic
def expand_dims(x: Any, axis: Any) -> Any:
    """Adds an axis of size 1."""
    x, axes = to_tensor(x), _sizes(axis)
    for place in sorted([each % (len(x.shape) + len(axes)) for each in axes]):
        x = tf.expand_dims(x, place)
    return x


@symbolic
def squeeze(x: Any, axis: Any = None) -> Any:
    """Drops axes of size 1."""
    return tf.squeeze(x, axis)


@symbolic
def transpose(x: Any, axes: Any = None) -> Any:
    """Puts the axes in another order."""
    return tf.transpose(x, axes and [axis % len(axes) for axis in axes])


@symbolic
def swapaxes(x: Any, axis1: int, axis2: int) -> Any:
    """Lets two axes change places."""
    order = list(range(ndim(x)))
    order[axis1], order[axis2] = order[axis2], order[axis1]
    return tf.transpose(x, order)


@symbolic
def moveaxis(x: Any, source: Any, destination: Any) -> Any:
    """Moves axes to other places."""
    rank = ndim(x)
    moves = {to % rank: origin % rank for origin, to in zip(_sizes(source), _sizes(destination), strict=True)}
    others = iter([axis for axis in range(rank) if axis not in moves.values()])
    return tf.transpose(x, [moves[place] if place in moves else next(others) for place in range(rank)])


@symbolic
def broadcast_to(x: Any, shape: Any) -> Any:
    """Repeats the values up to this shape."""
    return tf.broadcast_to(x, shape)


@symbolic
def concatenate(xs: Any, axis: int = 0) -> Any:
    """Joins tensors along an axis."""
    return tf.concat(alike(*xs), axis)


@symbolic
def stack(x: Any, axis: int = 0) -> Any:
    """Joins tensors along a new axis."""
    return tf.stack(alike(*x), axis)


@symbolic
def hstack(xs: Any) -> Any:
    """Joins tensors side by side."""
    return concatenate(xs, 0 if ndim(xs[0]) == 1 else 1)


@symbolic
def vstack(xs: Any) -> Any:
    """Joins tensors one below the other."""
    return stack(xs) if ndim(xs[0]) == 1 else concatenate(xs)


@symbolic
def unstack(x: Any, num: Any = None, axis: int = 0) -> Any:
    """The slices along an axis."""
    return tf.unstack(x, num, axis)


@symbolic
def split(x: Any, indices_or_sections: Any, axis: int = 0) -> Any:
    """Cuts into equal parts, or at the given positions."""
    if isinstance(indices_or_sections, int):
        return tf.split(x, indices_or_sections, axis)
    cuts = [0, *indices_or_sections]
    return tf.split(x, [end - begin for begin, end in zip(cuts, cuts[1:], strict=False)] + [-1], axis)


@symbolic
def tile(x: Any, repeats: Any) -> Any:
    """Repeats the whole tensor along each axis."""
    counts = list(_sizes(repeats))
    x = expand_dims(x, list(range(len(counts) - ndim(x))))
    return tf.tile(x, [1] * (ndim(x) - len(counts)) + counts)


@symbolic
def repeat(x: Any, repeats: Any, axis: Any = None) -> Any:
    """Repeats each value or slice."""
    return tf.repeat(x, repeats, axis)


@symbolic
def flip(x: Any, axis: Any = None) -> Any:
    """Reverses the order along axes."""
    return tf.reverse(x, list(range(ndim(x))) if axis is None else _sizes(axis))


@symbolic
def roll(x: Any, shift: Any, axis: Any = None) -> Any:
    """Shifts the values along an axis, round the end."""
    return tf.reshape(tf.roll(ravel(x), shift, 0), shape(x)) if axis is None else tf.roll(x, shift, axis)


@symbolic
def pad(x: Any, pad_width: Any, mode: str = "constant", constant_values: Any = None) -> Any:
    """Adds a border."""
    amounts = np.broadcast_to(np.array(pad_width), (ndim(x), 2)).tolist()
    return tf.pad(x, amounts, one_of(mode, ("constant", "reflect", "symmetric"), "mode").upper(), constant_values or 0)


def _from_the_start(indices: Any, x: Any, axis: int) -> Any:
    indices = to_tensor(indices, "int32")
    return tf.where(indices < 0, indices + size_of(x, axis), indices)


@symbolic
def take(x: Any, indices: Any, axis: Any = None) -> Any:
    """The slices with the given numbers."""
    x = ravel(x) if axis is None else to_tensor(x)
    return tf.gather(x, _from_the_start(indices, x, axis or 0), axis=axis or 0)


@symbolic
def take_along_axis(x: Any, indices: Any, axis: Any = None) -> Any:
    """Picks values along an axis, with a position for each."""
    if axis is None:
        return take(x, indices)
    lines, places = moveaxis(x, axis, -1), moveaxis(indices, axis, -1)
    lines, places = lines + tf.zeros_like(places[..., :1], lines.dtype), _from_the_start(places, lines, -1)
    places += tf.zeros_like(lines[..., :1], "int32")
    return moveaxis(tf.gather(lines, places, axis=-1, batch_dims=ndim(lines) - 1), -1, axis)


def _offsets(x: Any) -> Any:
    return tf.range(size_of(x, -1)) - tf.range(size_of(x, -2))[:, None]


@symbolic
def tril(x: Any, k: int = 0) -> Any:
    """Keeps the lower triangle."""
    x = to_tensor(x)
    return tf.where(_offsets(x) <= k, x, tf.zeros_like(x))


@symbolic
def triu(x: Any, k: int = 0) -> Any:
    """Keeps the upper triangle."""
    x = to_tensor(x)
    return tf.where(_offsets(x) >= k, x, tf.zeros_like(x))


@symbolic
def diag(x: Any) -> Any:
    """A vector's diagonal matrix, or a matrix's diagonal."""
    return tf.linalg.diag(x) if ndim(x) == 1 else tf.linalg.diag_part(x)


@symbolic
def trace(x: Any) -> Any:
    """The sum along the diagonal."""
    return tf.linalg.trace(moveaxis(x, [0, 1], [-2, -1]))


def cond(pred: Any, true_fn: Any, false_fn: Any) -> Any:
    """Calls one of two functions."""
    return tf.cond(to_tensor(pred, "bool"), true_fn, false_fn)


def while_loop(cond: Any, body: Any, loop_vars: Any, maximum_iterations: Any = None) -> Any:
    """Repeats `body` while `cond` holds."""
    if isinstance(loop_vars, list | tuple):
        return tuple(
            tf.while_loop(
                cond, body, tuple(_keras.map_leaves(to_tensor, loop_vars)), maximum_iterations=maximum_iterations
            )
        )
    return while_loop(cond, lambda state: (body(state),), (loop_vars,), maximum_iterations)[0]


def fori_loop(lower: Any, upper: Any, body_fun: Any, init_val: Any) -> Any:
    """Calls body_fun(i, value) for each i from lower to below upper."""
    return while_loop(lambda i, value: i < upper, lambda i, value: (i + 1, body_fun(i, value)), (lower, init_val))[1]
