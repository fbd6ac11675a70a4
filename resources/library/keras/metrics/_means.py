"""Metrics that are means over the samples."""

from typing import Any

import tensorflow as tf
from _library import error

from .._state import one_of
from .._variables import to_floats, to_tensor
from ..losses import _functions
from ._base import FunctionMetric, Metric


def accuracy(y_true: Any, y_pred: Any) -> Any:
    return to_floats(tf.equal(*_functions.as_pair(y_true, y_pred)))


def binary_accuracy(y_true: Any, y_pred: Any, threshold: float = 0.5) -> Any:
    """Whether each prediction lies on the right side of the threshold."""
    y_true, y_pred = _functions.as_pair(y_true, y_pred)
    return to_floats(y_true == tf.cast(y_pred > threshold, y_true.dtype))


def _labels(y_true: Any, y_pred: Any) -> Any:
    labels = to_tensor(y_true, "int64")
    return labels[..., 0] if len(labels.shape) == len(y_pred.shape) and labels.shape[-1] == 1 else labels


def sparse_categorical_accuracy(y_true: Any, y_pred: Any) -> Any:
    """Whether the highest score is the right class's, for labels that are class numbers."""
    y_pred = to_tensor(y_pred)
    return to_floats(_labels(y_true, y_pred) == tf.argmax(y_pred, -1))


def categorical_accuracy(y_true: Any, y_pred: Any) -> Any:
    """Whether the highest score is the right class's, for one-hot labels."""
    return to_floats(tf.argmax(y_true, -1) == tf.argmax(y_pred, -1))


def sparse_top_k_categorical_accuracy(y_true: Any, y_pred: Any, k: int = 5) -> Any:
    """Whether the right class is among the k highest scores."""
    y_pred = to_floats(y_pred)
    labels = _labels(y_true, y_pred)
    hits = tf.math.in_top_k(tf.reshape(labels, [-1]), tf.reshape(y_pred, [-1, y_pred.shape[-1]]), k)
    return to_floats(tf.reshape(hits, tf.shape(labels)))


def top_k_categorical_accuracy(y_true: Any, y_pred: Any, k: int = 5) -> Any:
    """Whether the right class is among the k highest scores."""
    return sparse_top_k_categorical_accuracy(tf.argmax(y_true, -1), y_pred, k)


def cosine_similarity(y_true: Any, y_pred: Any, axis: int = -1) -> Any:
    return -_functions.cosine_similarity(y_true, y_pred, axis)


class Accuracy(FunctionMetric):
    """How often the prediction equals the label."""

    _function = staticmethod(accuracy)


class BinaryAccuracy(FunctionMetric):
    """Whether each prediction lies on the right side of the threshold."""

    _function = staticmethod(binary_accuracy)

    def __init__(self, name: Any = None, dtype: Any = None, threshold: float = 0.5) -> None:
        super().__init__(name, dtype)
        self.threshold = threshold


class CategoricalAccuracy(FunctionMetric):
    """Whether the highest score is the right class's, for one-hot labels."""

    _function = staticmethod(categorical_accuracy)


class SparseCategoricalAccuracy(FunctionMetric):
    """Whether the highest score is the right class's, for labels that are class numbers."""

    _function = staticmethod(sparse_categorical_accuracy)


class TopKCategoricalAccuracy(FunctionMetric):
    """Whether the right class is among the k highest scores."""

    _function = staticmethod(top_k_categorical_accuracy)

    def __init__(self, k: int = 5, name: Any = None, dtype: Any = None) -> None:
        super().__init__(name, dtype)
        self.k = k


class SparseTopKCategoricalAccuracy(TopKCategoricalAccuracy):
    """Whether the right class is among the k highest scores."""

    _function = staticmethod(sparse_top_k_categorical_accuracy)


class CosineSimilarity(FunctionMetric):
    """The cosine of the angle between truth and prediction."""

    _function = staticmethod(cosine_similarity)

    def __init__(self, name: Any = None, dtype: Any = None, axis: int = -1) -> None:
        super().__init__(name, dtype)
        self.axis = axis


class BinaryCrossentropy(FunctionMetric):
    """The loss for labels of 0 or 1."""

    _function = staticmethod(_functions.binary_crossentropy)

    def __init__(
        self, name: Any = None, dtype: Any = None, from_logits: bool = False, label_smoothing: float = 0
    ) -> None:
        super().__init__(name, dtype)
        self.from_logits, self.label_smoothing = from_logits, label_smoothing


class CategoricalCrossentropy(FunctionMetric):
    """The loss for one-hot labels."""

    _function = staticmethod(_functions.categorical_crossentropy)

    def __init__(
        self, name: Any = None, dtype: Any = None, from_logits: bool = False, label_smoothing: float = 0, axis: int = -1
    ) -> None:
        super().__init__(name, dtype)
        self.from_logits, self.label_smoothing, self.axis = from_logits, label_smoothing, axis


class SparseCategoricalCrossentropy(FunctionMetric):
    """The loss for labels that are class numbers."""

    _function = staticmethod(_functions.sparse_categorical_crossentropy)

    def __init__(self, name: Any = None, dtype: Any = None, from_logits: bool = False, *, axis: int = -1) -> None:
        super().__init__(name, dtype)
        self.from_logits, self.axis = from_logits, axis


class MeanSquaredError(FunctionMetric):
    """The mean of the squared differences."""

    _function = staticmethod(_functions.mean_squared_error)


class MeanAbsoluteError(FunctionMetric):
    """The mean size of the differences."""

    _function = staticmethod(_functions.mean_absolute_error)


class MeanAbsolutePercentageError(FunctionMetric):
    """The mean size of the differences, in percent of the true values."""

    _function = staticmethod(_functions.mean_absolute_percentage_error)


class MeanSquaredLogarithmicError(FunctionMetric):
    """The mean of the squared differences of the logarithms."""

    _function = staticmethod(_functions.mean_squared_logarithmic_error)


class Hinge(FunctionMetric):
    """How far each score falls short of a margin of 1, for labels of -1 or 1."""

    _function = staticmethod(_functions.hinge)


class SquaredHinge(FunctionMetric):
    """The hinge loss, squared."""

    _function = staticmethod(_functions.squared_hinge)


class CategoricalHinge(FunctionMetric):
    """The hinge loss for one-hot labels."""

    _function = staticmethod(_functions.categorical_hinge)


class KLDivergence(FunctionMetric):
    """How much one distribution differs from another."""

    _function = staticmethod(_functions.kl_divergence)


class Poisson(FunctionMetric):
    """The loss for counts."""

    _function = staticmethod(_functions.poisson)


class RootMeanSquaredError(FunctionMetric):
    """The root of the mean of the squared differences."""

    _function = staticmethod(_functions.mean_squared_error)

    def __init__(self, name: Any = "root_mean_squared_error", dtype: Any = None) -> None:
        super().__init__(name, dtype)

    def result(self) -> Any:
        return tf.sqrt(super().result())


class LogCoshError(FunctionMetric):
    """A smooth loss that squares only small differences."""

    _function = staticmethod(_functions.log_cosh)

    def __init__(self, name: Any = "logcosh", dtype: Any = None) -> None:
        super().__init__(name, dtype)


class R2Score(Metric):
    """The share of the variance that the predictions explain."""

    def __init__(
        self,
        class_aggregation: Any = "uniform_average",
        num_regressors: int = 0,
        name: Any = "r2_score",
        dtype: Any = None,
    ) -> None:
        super().__init__(dtype, name)
        choices = (None, "uniform_average", "variance_weighted_average")
        self.class_aggregation = one_of(class_aggregation, choices, "class_aggregation")
        self.num_regressors = num_regressors
        self.num_samples = self.add_variable((), "zeros", self._dtype, name="num_samples")
        self._sums: Any = None  # for each output: of the weights, the values, their squares and the squared errors

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        y_true, y_pred = _functions.as_pair(y_true, to_tensor(y_pred, self._dtype))
        if len(y_pred.shape) != 2:
            raise error(ValueError, "{} needs a row for each sample, but got shape {}.", self.name, tuple(y_pred.shape))
        if self._sums is None:
            self._sums = self.add_variable((4, y_pred.shape[1]), "zeros", self._dtype, name="sums")
        terms = tf.stack([tf.ones_like(y_true), y_true, tf.square(y_true), tf.square(y_true - y_pred)])
        weights = 1 if sample_weight is None else tf.reshape(to_tensor(sample_weight, self._dtype), [-1, 1])
        self._sums.assign_add(tf.reduce_sum(terms * weights, 1))
        self.num_samples.assign_add(tf.cast(tf.size(y_true), self._dtype))

    def result(self) -> Any:
        count, total, squares, errors = tf.unstack(self._sums)
        spread = squares - total * total / count
        scores = 1 - errors / spread
        scores = tf.where(tf.math.is_inf(scores), 0.0, scores)
        if self.class_aggregation == "uniform_average":
            scores = tf.reduce_mean(scores)
        elif self.class_aggregation is not None:
            scores = tf.reduce_sum(spread * scores) / tf.reduce_sum(spread)
        if not self.num_regressors:
            return scores
        return 1 - (1 - scores) * (self.num_samples - 1) / (self.num_samples - self.num_regressors - 1)
