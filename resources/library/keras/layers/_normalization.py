"""Layers that give their input a mean of 0 and a variance of 1."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .._serialization import serialize_keras_object
from .._state import shared
from .._variables import sizes_of, to_tensor
from ..ops import _nn
from ._core import Cellwise


def _axes_of(axis: Any, rank: int) -> list[int]:
    axes = [] if axis is None else _keras.leaves(axis)
    if any([not -rank <= each < rank for each in axes]):
        raise error(ValueError, "an input with {} axes has no axis {}.", rank, axis)
    return sorted([each % rank for each in axes])


class _Scaling(Cellwise):
    """Its weights lie along `axis`."""

    def _take_axes(self, input_shape: Any) -> list[int]:
        self._axes = _axes_of(self.axis, len(input_shape))
        self._others = [axis for axis in range(len(input_shape)) if axis not in self._axes]
        self._spread = [size if axis in self._axes else 1 for axis, size in enumerate(input_shape)]
        self._are_last = self._others == list(range(len(self._others)))
        return [input_shape[axis] for axis in self._axes]

    def build(self, input_shape: Any) -> None:
        shape = self._take_axes(input_shape)
        self.gamma = self._weight("gamma", shape) if self.scale else None
        self.beta = self._weight("beta", shape) if self.center else None

    def _along(self, weight: Any) -> Any:
        return weight if self._are_last else tf.reshape(weight, self._spread)

    def _standardized(self, x: Any, axes: list[int], moments: bool = False) -> Any:
        weights = {name: each for name, each in (("gamma", self.gamma), ("beta", self.beta)) if each is not None}
        return _keras.standardize(x, axes, self.epsilon, **weights, weight_axes=self._axes, moments=moments)

    def _scaled(self, x: Any) -> Any:
        x = x if self.gamma is None else x * self._along(self.gamma)
        return x if self.beta is None else x + self._along(self.beta)


class BatchNormalization(_Scaling):
    """Standardises each channel: by the batch while training, and else by the moving means of the batches."""

    def __init__(
        self,
        axis: int = -1,
        momentum: float = 0.99,
        epsilon: float = 1e-3,
        center: bool = True,
        scale: bool = True,
        beta_initializer: Any = "zeros",
        gamma_initializer: Any = "ones",
        moving_mean_initializer: Any = "zeros",
        moving_variance_initializer: Any = "ones",
        beta_regularizer: Any = None,
        gamma_regularizer: Any = None,
        beta_constraint: Any = None,
        gamma_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self._keep(locals())

    def build(self, input_shape: Any) -> None:
        super().build(input_shape)
        shape, add = (input_shape[self.axis],), self.add_weight
        self.moving_mean = add(shape, self.moving_mean_initializer, trainable=False, name="moving_mean")
        self.moving_variance = add(shape, self.moving_variance_initializer, trainable=False, name="moving_variance")

    def call(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        x = to_tensor(inputs, self.dtype)
        if not training or not self._trainable:
            return self._by(x, self.moving_mean, self.moving_variance)
        if mask is None:
            outputs, mean, variance = self._standardized(x, self._others, moments=True)
        else:
            counts = tf.expand_dims(tf.cast(mask, x.dtype), self.axis) * tf.ones_like(x)
            mean, variance = tf.nn.weighted_moments(x, self._others, counts)
            outputs = self._by(x, mean, variance)
        for moving, latest in ((self.moving_mean, mean), (self.moving_variance, variance)):
            moving.assign(moving * self.momentum + tf.reshape(latest, [-1]) * (1 - self.momentum))
        return outputs

    def _by(self, x: Any, mean: Any, variance: Any) -> Any:
        weights = [
            weight if weight is None else self._along(weight) for weight in (mean, variance, self.beta, self.gamma)
        ]
        return tf.nn.batch_normalization(x, *weights, self.epsilon)


class LayerNormalization(_Scaling):
    """Standardises each sample by itself, along the last axis."""

    def __init__(
        self,
        axis: Any = -1,
        epsilon: float = 1e-3,
        center: bool = True,
        scale: bool = True,
        beta_initializer: Any = "zeros",
        gamma_initializer: Any = "ones",
        beta_regularizer: Any = None,
        gamma_regularizer: Any = None,
        beta_constraint: Any = None,
        gamma_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self._keep(locals())

    def call(self, inputs: Any) -> Any:
        return self._standardized(to_tensor(inputs, self.dtype), self._axes)


class GroupNormalization(LayerNormalization):
    """Standardises each group of channels of each sample."""

    def __init__(self, groups: int = 32, axis: int = -1, epsilon: float = 1e-3, **kwargs: Any) -> None:
        super().__init__(axis, epsilon, **kwargs)
        self.groups = groups

    def build(self, input_shape: Any) -> None:
        if self.groups != -1 and input_shape[self.axis] % self.groups:
            raise error(ValueError, "{} channels do not divide into {} groups.", input_shape[self.axis], self.groups)
        super().build(input_shape)

    def call(self, inputs: Any) -> Any:
        x, (axis,) = to_tensor(inputs, self.dtype), self._axes
        sizes, groups = sizes_of(x), x.shape[axis] if self.groups == -1 else self.groups
        grouped = tf.reshape(x, [*sizes[:axis], groups, sizes[axis] // groups, *sizes[axis + 1 :]])
        within = [other for other in range(1, len(sizes) + 1) if other != axis]
        return self._scaled(tf.reshape(_keras.standardize(grouped, within, self.epsilon), sizes))

    def get_config(self) -> dict[str, Any]:
        names = _keras.parameters(LayerNormalization.__init__)[1:-1]
        return {**super().get_config(), **serialize_keras_object({name: getattr(self, name) for name in names})}


class RMSNormalization(_Scaling):
    """Divides each sample by the root of its mean square."""

    def __init__(self, axis: Any = -1, epsilon: float = 1e-6, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.axis, self.epsilon = axis, epsilon

    def build(self, input_shape: Any) -> None:
        self.scale = self.add_weight(self._take_axes(input_shape), "ones", name="scale")

    def call(self, x: Any) -> Any:
        squares = tf.reduce_mean(tf.square(x), self._axes, keepdims=True)
        return x * tf.math.rsqrt(squares + self.epsilon) * self._along(self.scale)


class UnitNormalization(Cellwise):
    """Scales to length 1 along an axis."""

    def __init__(self, axis: Any = -1, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.axis = axis

    def call(self, inputs: Any) -> Any:
        return _nn.normalize(inputs, self.axis, epsilon=1e-12)


class Normalization(_Scaling):
    """Standardises each feature by a fixed mean and variance, which `adapt` finds from your data."""

    def __init__(
        self, axis: Any = -1, mean: Any = None, variance: Any = None, invert: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        if (mean is None) != (variance is None):
            raise error(ValueError, "give both mean and variance, or neither.")
        self.axis = () if axis is None else tuple(_keras.leaves(axis))
        self.invert, self._given = invert, None if mean is None else (mean, variance)
        self._takes_plain_data = True

    def build(self, input_shape: Any) -> None:
        shape = self._take_axes(input_shape)
        if self._given is None:
            self.adapt_mean = self.add_weight(shape, "zeros", trainable=False, name="mean")
            self.adapt_variance = self.add_weight(shape, "ones", trainable=False, name="variance")
            self.count = self.add_weight((), "zeros", "int64", False, name="count")

    def _build_for(self, args: Any, kwargs: dict[str, Any]) -> None:
        self.build(tuple((args[0] if hasattr(args[0], "shape") else to_tensor(args[0])).shape))

    def _moment(self, which: int) -> Any:
        if self._given is None:
            return tf.reshape((self.adapt_mean, self.adapt_variance)[which], self._spread)
        given = to_tensor(self._given[which], self.dtype)
        return tf.reshape(given, self._spread) if given.shape.num_elements() > 1 else tf.reshape(given, [])

    @property
    def mean(self) -> Any:
        return self._moment(0) if self.built else self._given and self._given[0]

    @property
    def variance(self) -> Any:
        return self._moment(1) if self.built else self._given and self._given[1]

    def adapt(self, data: Any) -> None:
        """Learns from an array, or from a data set of batches."""
        is_batched = hasattr(data, "element_spec")
        x = tf.concat([to_tensor(batch, "float64") for batch in (data if is_batched else [data])], 0)
        if not self.built:
            self.build(tuple(x.shape))
        mean, variance = tf.nn.moments(
            x, [axis for axis in range(len(x.shape)) if axis not in _axes_of(self.axis, len(x.shape))]
        )
        self.adapt_mean.assign(tf.cast(mean, self.dtype))
        self.adapt_variance.assign(tf.cast(variance, self.dtype))

    def call(self, inputs: Any) -> Any:
        x, spread = to_tensor(inputs, self.dtype), tf.maximum(tf.sqrt(self.variance), shared.epsilon)
        return self.mean + x * spread if self.invert else (x - self.mean) / spread

    def get_config(self) -> dict[str, Any]:
        mean, variance = [to_tensor(each).numpy().tolist() for each in self._given] if self._given else (None, None)
        return {**super().get_config(), "mean": mean, "variance": variance}
