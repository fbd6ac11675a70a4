"""The losses and metrics given to `compile`, matched with a model's outputs."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .. import losses, metrics
from .._state import snake_case
from ..losses._base import LossFunctionWrapper


class Outputs:
    """Lines up whatever is given for each output, as a list or by name."""

    def __init__(self, y_pred: Any, names: Any) -> None:
        self.count = len(_keras.leaves(y_pred))
        self.names = sorted(y_pred) if isinstance(y_pred, dict) else names

    def spread(self, given: Any, what: str) -> list[Any]:
        if isinstance(given, dict):
            unknown = [name for name in given if name not in (self.names or [])]
            if unknown:
                raise error(
                    ValueError,
                    "{0} names an output {1}, which the model lacks.",
                    what,
                    repr(unknown[0]),
                    ", ".join(self.names or []),
                    hint="It has: {2}.",
                )
            return [given.get(name) for name in self.names]
        if not isinstance(given, list | tuple):
            return [given] * self.count
        if len(given) != self.count:
            raise error(ValueError, "the model has {} outputs, but {} has {} entries.", self.count, what, len(given))
        return list(given)


def _suited(y_true: Any, y_pred: Any, stem: str) -> str:
    """The kind of accuracy or cross-entropy that these shapes call for."""
    if y_pred.shape[-1] == 1:
        return "binary_" + stem
    is_sparse = len(y_true.shape) < len(y_pred.shape) or y_true.shape[-1] == 1
    return ("sparse_categorical_" if is_sparse else "categorical_") + stem


def _name_of(thing: Any) -> str:
    return getattr(thing, "name", None) or snake_case(getattr(thing, "__name__", type(thing).__name__))


def _loss_for(given: Any, y_true: Any, y_pred: Any) -> Any:
    loss = losses.get(_suited(y_true, y_pred, "crossentropy") if given in ("crossentropy", "ce") else given)
    return loss if loss is None or isinstance(loss, losses.Loss) else LossFunctionWrapper(loss, name=_name_of(loss))


def _metric_for(given: Any, y_true: Any, y_pred: Any) -> Any:
    is_accuracy = isinstance(given, str) and given.lower() in ("accuracy", "acc")
    metric = metrics.get(_suited(y_true, y_pred, "accuracy") if is_accuracy else given)
    name = given if isinstance(given, str) else _name_of(metric)
    if not isinstance(metric, metrics.Metric):
        metric = metrics.MeanMetricWrapper(metric, name)
    metric.name = name
    return metric


class CompileLoss:
    def __init__(self, loss: Any, loss_weights: Any, output_names: Any) -> None:
        self.given, self.given_weights, self.output_names = loss, loss_weights, output_names
        self.outputs: Any = ()
        self.metrics: list[Any] = []

    def _build(self, y_true: Any, y_pred: Any) -> None:
        outputs = Outputs(y_pred, self.output_names)
        given = outputs.spread(self.given, "loss")
        pairs = zip(given, outputs.spread(y_true, "y"), _keras.leaves(y_pred), strict=True)
        self.losses = [_loss_for(*each) for each in pairs]
        self.weights = outputs.spread(self.given_weights, "loss_weights")
        if len([loss for loss in self.losses if loss is not None]) > 1:
            names = outputs.names or [loss and loss.name for loss in self.losses]
            self.metrics = [metrics.Mean(f"{name}_loss") for name, loss in zip(names, self.losses, strict=True) if loss]
        self.outputs = outputs

    def __call__(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> Any:
        if y_true is None:
            raise error(
                ValueError,
                "the loss needs labels, but the data has none.",
                hint="Pass them as y, or let the data set give pairs of inputs and labels.",
            )
        if not self.outputs:
            self._build(y_true, y_pred)
        if tf.is_tensor(y_pred) and tf.is_tensor(y_true) and self.weights[0] is None:
            return self.losses[0](y_true, y_pred, sample_weight)
        spread, trackers, parts = self.outputs.spread, iter(self.metrics), []
        columns = (spread(y_true, "y"), _keras.leaves(y_pred), spread(sample_weight, "sample_weight"))
        for loss, weight, truth, prediction, shares in zip(self.losses, self.weights, *columns, strict=True):
            if loss is not None:
                value = loss(truth, prediction, shares)
                if self.metrics:
                    next(trackers).update_state(tf.stop_gradient(value))
                parts.append(value if weight is None else value * weight)
        return sum(parts[1:], parts[0])


class CompileMetrics(metrics.Metric):
    def __init__(self, plain: Any, weighted: Any, output_names: Any) -> None:
        super().__init__(name="compile_metrics")
        for given in (plain, weighted):
            if given is not None and not isinstance(given, list | tuple | dict):
                raise error(
                    ValueError, "metrics must be a list.", hint='Write metrics=["accuracy"], with the brackets.'
                )
        self._keras_given, self.output_names = (plain, weighted), output_names
        self.outputs: Any = ()
        self.metrics: list[Any] = []
        self._given_names: list[str] = []
        self._uses: list[tuple[int, bool]] = []  # for each metric: its output, and whether it takes weights

    def _build(self, y_true: Any, y_pred: Any) -> None:
        outputs, uses = Outputs(y_pred, self.output_names), []
        made: list[Any] = []
        self._given_names = []
        pairs = list(zip(outputs.spread(y_true, "y"), _keras.leaves(y_pred), strict=True))
        for is_weighted, given in enumerate(self._keras_given):
            is_one_list = outputs.count == 1 and not isinstance(given, dict)
            for index, own in enumerate([given] if is_one_list else outputs.spread(given or None, "metrics")):
                for each in [each for each in _keras.leaves(own) if each is not None]:
                    metric = _metric_for(each, *pairs[index])
                    self._given_names.append(metric.name)
                    if outputs.count > 1 and outputs.names and not metric.name.startswith(outputs.names[index] + "_"):
                        metric.name = f"{outputs.names[index]}_{metric.name}"
                    if metric.name in [other.name for other in made]:
                        metric.name = f"weighted_{metric.name}" if is_weighted else f"{metric.name}_{index or 1}"
                    made.append(metric)
                    uses.append((index, bool(is_weighted)))
        self.outputs, self.metrics, self._uses = outputs, made, uses

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        if not self.outputs:
            self._build(y_true, y_pred)
        truths, predictions = self.outputs.spread(y_true, "y"), _keras.leaves(y_pred)
        for metric, (index, is_weighted) in zip(self.metrics, self._uses, strict=True):
            weights = self.outputs.spread(sample_weight, "sample_weight")[index] if is_weighted else None
            metric.update_state(truths[index], predictions[index], sample_weight=weights)

    def leading_names(self) -> list[str]:
        """Keras lists a result for each of these, even twice, and then those with longer names, sorted."""
        return self._given_names

    def reset_state(self) -> None:
        for metric in self.metrics:
            metric.reset_state()

    def result(self) -> dict[str, Any]:
        return {metric.name: metric.result() for metric in self.metrics}
