"""What all metrics share, and those that take sums and means."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .._serialization import Configurable, arguments_for, is_built_in, revived, settings_of
from .._state import auto_name
from .._variables import dtype_name, new_variable, to_tensor
from ..losses._base import in_one_rank, masked_weights


class Metric(Configurable):
    """The base of metrics, which add up over batches. A subclass defines update_state and result."""

    def __init__(self, dtype: Any = None, name: Any = None) -> None:
        self.name = name or auto_name(type(self).__name__)
        self._dtype = dtype_name(dtype)

    @property
    def dtype(self) -> str:
        return self._dtype

    @property
    def variables(self) -> list[Any]:
        """What it has counted so far."""
        return _keras.weights_within(self, Metric)

    def add_variable(self, shape: Any, initializer: Any, dtype: Any = None, *, name: Any = None) -> Any:
        """Makes a variable, which reset_state sets to zero."""
        variable = new_variable(initializer, shape, dtype, False, name, self)
        self.__dict__.setdefault("_variables", []).append(variable)
        return variable

    def add_weight(self, shape: Any = (), initializer: Any = None, dtype: Any = None, name: Any = None) -> Any:
        """Makes a variable, which reset_state sets to zero."""
        if isinstance(shape, str):
            raise error(
                ValueError, "add_weight takes the shape first.", hint="Give the name with its keyword: name=..."
            )
        return self.add_variable(shape, initializer or "zeros", dtype, name=name)

    def update_state(self, *args: Any, **kwargs: Any) -> Any:
        """Adds a batch."""
        raise error(NotImplementedError, "{} has no method named {}.", type(self).__name__, "update_state")

    def result(self) -> Any:
        """The value for all batches since the last reset."""
        raise error(NotImplementedError, "{} has no method named {}.", type(self).__name__, "result")

    def reset_state(self) -> None:
        """Forgets all batches."""
        for variable in self.variables:
            variable.assign(tf.zeros(variable.shape, variable.dtype))

    def reset_states(self) -> None:
        _keras.warn(error(UserWarning, "Keras 3 refuses reset_states, the name in Keras 2.", hint="Write reset_state."))
        self.reset_state()

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self.update_state(*args, **kwargs)
        return self.result()

    def get_config(self) -> dict[str, Any]:
        """Its settings, from which from_config makes another like it."""
        return {**(settings_of(self) if is_built_in(type(self)) else {}), "name": self.name, "dtype": self._dtype}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        """Makes one from the result of get_config."""
        return cls(**revived(arguments_for(cls, config), "metrics"))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}>"


def _weighted(values: Any, sample_weight: Any, reduce: Any, dtype: str) -> tuple[Any, Any]:
    """A number for each sample, times its weight, and the weights if there are any."""
    weights = masked_weights(sample_weight, _keras.note(values, "mask"), dtype, False)
    values = to_tensor(values, dtype)
    if weights is not None:
        values, weights = in_one_rank(values, weights)
    kept = max(1, len(weights.shape)) if weights is not None else 1
    if len(values.shape) > kept:
        values = reduce(values, list(range(kept, len(values.shape))))
    if weights is None:
        return values, None
    values = values * weights
    return values, weights * tf.ones_like(values)


class Sum(Metric):
    """The sum of all values so far."""

    def __init__(self, name: Any = "sum", dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self.total = self.add_variable((), "zeros", self._dtype, name="total")

    def update_state(self, values: Any, sample_weight: Any = None) -> None:
        self.total.assign_add(tf.reduce_sum(_weighted(values, sample_weight, tf.reduce_sum, self._dtype)[0]))

    def result(self) -> Any:
        return tf.identity(self.total)


class Mean(Metric):
    """The mean of all values so far."""

    def __init__(self, name: Any = "mean", dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self.total = self.add_variable((), "zeros", self._dtype, name="total")
        self.count = self.add_variable((), "zeros", self._dtype, name="count")

    def update_state(self, values: Any, sample_weight: Any = None) -> None:
        values, weights = _weighted(values, sample_weight, tf.reduce_mean, self._dtype)
        self.total.assign_add(tf.reduce_sum(values))
        self.count.assign_add(tf.cast(tf.size(values), self._dtype) if weights is None else tf.reduce_sum(weights))

    def _add_batch_mean(self, mean: Any, samples: Any) -> None:
        samples = samples if isinstance(samples, int) else tf.cast(samples, self._dtype)
        self.total.assign_add(to_tensor(mean, self._dtype) * samples)
        self.count.assign_add(samples)

    def result(self) -> Any:
        return tf.math.divide_no_nan(self.total, self.count)


class FunctionMetric(Mean):
    """The mean of a function, which gets the attributes that are named after its further parameters."""

    _function: Any = None

    def __init__(self, name: Any = None, dtype: Any = None) -> None:
        super().__init__(name or self._function.__name__, dtype)

    def _values(self, y_true: Any, y_pred: Any) -> Any:
        attributes = self.__dict__
        options = {name: attributes[name] for name in _keras.parameters(self._function)[2:] if name in attributes}
        return self._function(y_true, y_pred, **options)

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:  # type: ignore[override]
        values = self._values(to_tensor(y_true, self._dtype), to_tensor(y_pred, self._dtype))
        mask = _keras.note(y_pred, "mask")
        if mask is None:
            mask = _keras.note(values, "mask")
        if mask is not None:
            sample_weight = masked_weights(sample_weight, mask, self._dtype, False)
        super().update_state(values, sample_weight)


class MeanMetricWrapper(FunctionMetric):
    """A function of (y_true, y_pred) as a metric: its mean over all samples."""

    def __init__(self, fn: Any, name: Any = None, dtype: Any = None, **kwargs: Any) -> None:
        super().__init__(name or auto_name("MeanMetricWrapper"), dtype)
        self.fn, self._options = fn, kwargs

    def _values(self, y_true: Any, y_pred: Any) -> Any:
        return self.fn(y_true, y_pred, **self._options)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), **self._options}
