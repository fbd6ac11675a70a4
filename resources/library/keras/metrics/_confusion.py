"""Metrics that count right and wrong answers of each kind."""

from typing import Any

import tensorflow as tf
from _library import error

from .._state import one_of, shared
from .._variables import to_tensor
from ..losses._base import in_one_rank
from ..losses._functions import as_pair
from ._base import Metric

_share = tf.math.divide_no_nan


def weights_for(cells: Any, sample_weight: Any) -> Any:
    if sample_weight is None:
        return tf.ones_like(cells)
    weights = in_one_rank(cells, to_tensor(sample_weight, cells.dtype))[1]
    if len(weights.shape) == 1 and len(cells.shape) == 2:
        weights = weights[:, None]
    return weights * tf.ones_like(cells)


class _AtThresholds(Metric):
    """Counts the four outcomes, for each threshold."""

    top_k: Any = None
    class_id: Any = None

    def __init__(self, thresholds: Any = None, name: Any = None, dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self._given = thresholds
        self.thresholds = list(thresholds) if isinstance(thresholds, list | tuple) else [thresholds]
        if thresholds is None:
            self.thresholds = [0.5 if self.top_k is None else -1e10]
        self.true_positives, self.false_positives, self.true_negatives, self.false_negatives = [
            self.add_variable((len(self.thresholds),), "zeros", self._dtype, name=name)
            for name in ("true_positives", "false_positives", "true_negatives", "false_negatives")
        ]

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        y_true, y_pred = as_pair(y_true, to_tensor(y_pred, self._dtype))
        if not y_true.shape.is_compatible_with(y_pred.shape):
            raise error(
                ValueError,
                "{} needs a label of 0 or 1 for each prediction, but the shapes are {} and {}.",
                self.name,
                tuple(y_true.shape),
                tuple(y_pred.shape),
                hint="For several classes, make the labels one-hot.",
            )
        weights = weights_for(y_pred, sample_weight)
        if self.top_k is not None:
            best = tf.one_hot(tf.math.top_k(y_pred, self.top_k)[1], y_pred.shape[-1])
            y_pred = tf.where(tf.reduce_sum(best, -2) > 0, y_pred, -1e10)
        if self.class_id is not None:
            y_true, y_pred, weights = [each[..., self.class_id] for each in (y_true, y_pred, weights)]
        says_yes = tf.cast(tf.reshape(y_pred, [1, -1]) > to_tensor(self.thresholds, self._dtype)[:, None], self._dtype)
        yes = tf.reshape(tf.cast(y_true != 0, self._dtype) * weights, [-1])
        no = tf.reshape(weights, [-1]) - yes
        hits, false_alarms = tf.linalg.matvec(says_yes, yes), tf.linalg.matvec(says_yes, no)
        self.true_positives.assign_add(hits)
        self.false_positives.assign_add(false_alarms)
        self.true_negatives.assign_add(tf.reduce_sum(no) - false_alarms)
        self.false_negatives.assign_add(tf.reduce_sum(yes) - hits)

    def _for_each(self, values: Any) -> Any:
        return values[0] if len(self.thresholds) == 1 else tf.identity(values)

    def _precisions(self) -> Any:
        return _share(self.true_positives, self.true_positives + self.false_positives)

    def _recalls(self) -> Any:
        return _share(self.true_positives, self.true_positives + self.false_negatives)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "thresholds": self._given}


class TruePositives(_AtThresholds):
    """How often yes was the right answer, and was given."""

    def result(self) -> Any:
        return self._for_each(self.true_positives)


class FalsePositives(_AtThresholds):
    """How often yes was given wrongly."""

    def result(self) -> Any:
        return self._for_each(self.false_positives)


class TrueNegatives(_AtThresholds):
    """How often no was the right answer, and was given."""

    def result(self) -> Any:
        return self._for_each(self.true_negatives)


class FalseNegatives(_AtThresholds):
    """How often no was given wrongly."""

    def result(self) -> Any:
        return self._for_each(self.false_negatives)


class _OfClass(_AtThresholds):
    def __init__(
        self, thresholds: Any = None, top_k: Any = None, class_id: Any = None, name: Any = None, dtype: Any = None
    ) -> None:
        self.top_k, self.class_id = top_k, class_id
        super().__init__(thresholds, name, dtype)


class Precision(_OfClass):
    """The share of the answers yes that are right."""

    def result(self) -> Any:
        return self._for_each(self._precisions())


class Recall(_OfClass):
    """The share of the positive samples that get the answer yes."""

    def result(self) -> Any:
        return self._for_each(self._recalls())


class AUC(_AtThresholds):
    """The area under the ROC curve, or under that of precision and recall."""

    def __init__(
        self,
        num_thresholds: int = 200,
        curve: str = "ROC",
        summation_method: str = "interpolation",
        name: Any = None,
        dtype: Any = None,
        thresholds: Any = None,
        *,
        from_logits: bool = False,
    ) -> None:
        if thresholds is None and num_thresholds < 2:
            raise error(ValueError, "{} must be above 1, not {}.", "num_thresholds", num_thresholds)
        inner = sorted(thresholds or [step / (num_thresholds - 1) for step in range(1, num_thresholds - 1)])
        super().__init__([-shared.epsilon, *inner, 1 + shared.epsilon], name, dtype)
        self._given, self.num_thresholds, self.from_logits = thresholds, len(inner) + 2, from_logits
        self.curve = one_of(curve.upper(), ("ROC", "PR"), "curve")
        self.summation_method = one_of(summation_method, ("interpolation", "minoring", "majoring"), "summation_method")

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        super().update_state(y_true, tf.sigmoid(y_pred) if self.from_logits else y_pred, sample_weight)

    def result(self) -> Any:
        if self.curve == "ROC":
            x, y = _share(self.false_positives, self.false_positives + self.true_negatives), self._recalls()
        elif self.summation_method == "interpolation":
            return self._area_under_precisions()
        else:
            x, y = self._recalls(), self._precisions()
        pick = {"minoring": tf.minimum, "majoring": tf.maximum}.get(self.summation_method)
        return tf.reduce_sum((x[:-1] - x[1:]) * (pick(y[:-1], y[1:]) if pick else (y[:-1] + y[1:]) / 2))

    def _area_under_precisions(self) -> Any:
        """Between two thresholds the counts change in a straight line, and precision, their ratio, does not."""
        hits, answers = self.true_positives, self.true_positives + self.false_positives
        gained = hits[:-1] - hits[1:]
        slope = _share(gained, answers[:-1] - answers[1:])
        ratio = tf.where(answers[1:] > 0, _share(answers[:-1], answers[1:]), 1.0)
        areas = slope * (gained + (hits[1:] - slope * answers[1:]) * tf.math.log(ratio))
        return tf.reduce_sum(_share(areas, hits[1:] + self.false_negatives[1:]))


class _BestAtLeast(_AtThresholds):
    """The best value of one measure, among the thresholds at which another reaches `least`."""

    def __init__(self, least: float, num_thresholds: int, class_id: Any, name: Any, dtype: Any) -> None:
        if not 0 <= least <= 1:
            raise error(ValueError, "{} must be between 0 and 1, not {}.", type(self).__name__, least)
        self._least, self.num_thresholds, self.class_id = least, num_thresholds, class_id
        steps = range(num_thresholds)
        super().__init__([step / (num_thresholds - 1) for step in steps] if num_thresholds > 1 else 0.5, name, dtype)

    def _specificities(self) -> Any:
        return _share(self.true_negatives, self.true_negatives + self.false_positives)

    def _best(self, values: Any, others: Any) -> Any:
        return tf.reduce_max(tf.where(others >= self._least, values, 0.0))

    def get_config(self) -> dict[str, Any]:
        return Metric.get_config(self)


class PrecisionAtRecall(_BestAtLeast):
    """The best precision at which the recall is at least this."""

    def __init__(
        self, recall: float, num_thresholds: int = 200, class_id: Any = None, name: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(recall, num_thresholds, class_id, name, dtype)
        self.recall = recall

    def result(self) -> Any:
        return self._best(self._precisions(), self._recalls())


class RecallAtPrecision(_BestAtLeast):
    """The best recall at which the precision is at least this."""

    def __init__(
        self, precision: float, num_thresholds: int = 200, class_id: Any = None, name: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(precision, num_thresholds, class_id, name, dtype)
        self.precision = precision

    def result(self) -> Any:
        return self._best(self._recalls(), self._precisions())


class SensitivityAtSpecificity(_BestAtLeast):
    """The best recall at which the specificity is at least this."""

    def __init__(
        self, specificity: float, num_thresholds: int = 200, class_id: Any = None, name: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(specificity, num_thresholds, class_id, name, dtype)
        self.specificity = specificity

    def result(self) -> Any:
        return self._best(self._recalls(), self._specificities())


class SpecificityAtSensitivity(_BestAtLeast):
    """The best specificity at which the recall is at least this."""

    def __init__(
        self, sensitivity: float, num_thresholds: int = 200, class_id: Any = None, name: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(sensitivity, num_thresholds, class_id, name, dtype)
        self.sensitivity = sensitivity

    def result(self) -> Any:
        return self._best(self._specificities(), self._recalls())


class FBetaScore(Metric):
    """A mean of precision and recall for each class, in which recall counts beta times as much."""

    def __init__(
        self,
        average: Any = None,
        beta: float = 1.0,
        threshold: Any = None,
        name: Any = "fbeta_score",
        dtype: Any = None,
    ) -> None:
        super().__init__(dtype, name)
        self.average = one_of(average, (None, "micro", "macro", "weighted"), "average")
        self.beta, self.threshold = beta, threshold
        self._counts: Any = None  # for each class: the hits, the answers and the samples

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        y_true, y_pred = to_tensor(y_true, self._dtype), to_tensor(y_pred, self._dtype)
        if len(y_true.shape) != 2:
            raise error(ValueError, "{} needs a row for each sample, but got shape {}.", self.name, tuple(y_true.shape))
        if self._counts is None:
            self._counts = self.add_variable((3, y_pred.shape[1]), "zeros", self._dtype, name="counts")
        if self.threshold is None:
            chosen = (y_pred >= tf.reduce_max(y_pred, -1, keepdims=True)) & (tf.abs(y_pred) > 1e-9)
        else:
            chosen = y_pred > self.threshold
        answers = tf.cast(chosen, self._dtype)
        terms = tf.stack([answers * y_true, answers, y_true]) * weights_for(y_pred, sample_weight)
        self._counts.assign_add(tf.reduce_sum(terms, 1))

    def result(self) -> Any:
        hits, answers, samples = tf.unstack(tf.reduce_sum(self._counts, 1) if self.average == "micro" else self._counts)
        precision, recall = hits / (answers + shared.epsilon), hits / (samples + shared.epsilon)
        scores = precision * recall / (self.beta**2 * precision + recall + shared.epsilon) * (1 + self.beta**2)
        if self.average == "weighted":
            return tf.reduce_sum(scores * samples / (tf.reduce_sum(samples) + shared.epsilon))
        return scores if self.average is None else tf.reduce_mean(scores)


class F1Score(FBetaScore):
    """The harmonic mean of precision and recall, for each class."""

    def __init__(self, average: Any = None, threshold: Any = None, name: Any = "f1_score", dtype: Any = None) -> None:
        super().__init__(average, 1.0, threshold, name, dtype)
