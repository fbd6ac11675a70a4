"""How the losses of the samples become one number."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .._serialization import Configurable, arguments_for, is_built_in, revived, serialize_keras_object
from .._state import auto_name, one_of
from .._variables import dtype_name, to_tensor

_REDUCTIONS = ("sum_over_batch_size", "sum", "none", "mean", "mean_with_sample_weight", None)


def in_one_rank(one: Any, other: Any) -> tuple[Any, Any]:
    """Matches a column with a vector, instead of broadcasting the two to a square."""
    extra = len(one.shape) - len(other.shape)
    if extra == -1:
        return in_one_rank(other, one)[::-1]
    if extra != 1 or one.shape[-1] != 1:
        return one, other
    return (one, other[:, None]) if len(other.shape) == 1 else (one[..., 0], other)


def masked_weights(sample_weight: Any, mask: Any, dtype: Any, rescales: bool) -> Any:
    """With `rescales`, the steps that count make up for the others in a mean."""
    weights = None if sample_weight is None else to_tensor(sample_weight, dtype)
    if mask is None:
        return weights
    counted = tf.cast(mask, dtype)
    if rescales:
        counted = tf.math.divide_no_nan(counted, tf.reduce_mean(counted))
    return counted if weights is None else tf.multiply(*in_one_rank(counted, weights))


class Loss(Configurable):
    """The base of losses. A subclass gives each sample's loss in call(y_true, y_pred)."""

    _dtype = "float32"

    def __init__(self, name: Any = None, reduction: Any = "sum_over_batch_size", dtype: Any = None) -> None:
        self.name = name or auto_name(type(self).__name__)
        self.reduction = one_of(reduction, _REDUCTIONS, "reduction")
        self._dtype = dtype_name(dtype)

    @property
    def dtype(self) -> str:
        return self._dtype

    def call(self, y_true: Any, y_pred: Any) -> Any:
        """The loss of each sample."""
        raise error(NotImplementedError, "{} has no method named {}.", type(self).__name__, "call")

    def __call__(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> Any:
        mask, dtype, reduction = _keras.note(y_pred, "mask"), self._dtype, self.reduction
        if getattr(y_true, "dtype", None) is tf.string:
            raise error(
                ValueError,
                "a loss needs numbers as labels, not text.",
                hint="Number the classes, as layers.StringLookup does.",
            )
        losses = to_tensor(self.call(to_tensor(y_true, dtype), to_tensor(y_pred, dtype)), dtype)
        own_mask = _keras.note(losses, "mask")
        if own_mask is not None:
            mask = own_mask if mask is None else mask & own_mask
        weights = masked_weights(sample_weight, mask, dtype, reduction in ("sum_over_batch_size", "mean"))
        if weights is not None:
            losses, weights = in_one_rank(losses, weights)
            losses = losses * weights
        if reduction is None or reduction == "none":
            return losses
        if reduction == "mean_with_sample_weight" and weights is not None:
            return tf.math.divide_no_nan(tf.reduce_sum(losses), tf.reduce_sum(weights))
        return tf.reduce_sum(losses) if reduction == "sum" else tf.reduce_mean(losses)

    def get_config(self) -> dict[str, Any]:
        """Its settings, from which from_config makes another like it."""
        return {"name": self.name, "reduction": self.reduction}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}>" if is_built_in(type(self)) else object.__repr__(self)


class FunctionLoss(Loss):
    """Applies a function, with the attributes that are named after its further parameters."""

    _function: Any = None

    def __init__(self, reduction: Any = "sum_over_batch_size", name: Any = None, dtype: Any = None) -> None:
        super().__init__(name or self._function.__name__, reduction, dtype)

    def _keep(self, arguments: dict[str, Any]) -> None:
        """For a subclass's constructor, whose further arguments are the function's."""
        FunctionLoss.__init__(self, arguments["reduction"], arguments["name"], arguments["dtype"])
        self.__dict__.update({name: arguments[name] for name in self._function_parameters() if name in arguments})

    def _function_parameters(self) -> tuple[str, ...]:
        return _keras.parameters(self._function)[2:]

    def _options(self) -> dict[str, Any]:
        attributes = self.__dict__
        return {name: attributes[name] for name in self._function_parameters() if name in attributes}

    def call(self, y_true: Any, y_pred: Any) -> Any:
        return self._function(y_true, y_pred, **self._options())

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), **self._options()}


class LossFunctionWrapper(Loss):
    """A function of (y_true, y_pred) as a loss."""

    def __init__(self, fn: Any, reduction: Any = "sum_over_batch_size", name: Any = None) -> None:
        super().__init__(name or getattr(fn, "__name__", None), reduction)
        self.fn = fn

    def call(self, y_true: Any, y_pred: Any) -> Any:
        return self.fn(*in_one_rank(y_true, y_pred))

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "fn": serialize_keras_object(self.fn)}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        return cls(**revived(arguments_for(cls, config), "losses"))
