"""`compile`, and what a model does with one batch."""

from typing import Any

import _keras
import tensorflow as tf
from _library import error

from .. import optimizers
from .._serialization import revived, serialize_keras_object
from .._variables import size_of
from ..callbacks._base import plain_logs
from ..layers._base import Layer
from ..metrics import Mean, Metric
from ._batches import as_tensors, pack_x_y_sample_weight, unpack_x_y_sample_weight, with_class_weights
from ._compiled import CompileLoss, CompileMetrics


class Stepper(Layer):
    compiled = False
    optimizer: Any = None
    loss: Any = None
    _keras_compiled_loss: Any = None
    _keras_compiled_metrics: Any = None

    def compile(
        self,
        optimizer: Any = "rmsprop",
        loss: Any = None,
        loss_weights: Any = None,
        metrics: Any = None,
        weighted_metrics: Any = None,
        run_eagerly: bool = False,
        steps_per_execution: int = 1,
        jit_compile: Any = "auto",
    ) -> None:
        """Chooses the optimiser, the loss and the metrics for fit and evaluate."""
        self._require_init()
        names = self.output_names if self._keras_graph else None
        measures = CompileMetrics(metrics, weighted_metrics, names) if metrics or weighted_metrics else None
        self.optimizer = optimizers.get(optimizer)
        self.loss, self.run_eagerly = loss, run_eagerly
        self._keras_compiled_metrics = measures
        self._keras_compiled_loss = None if loss is None else CompileLoss(loss, loss_weights, names)
        self._keras_loss_tracker = Mean("loss")
        self._keras_compile_arguments = {
            "loss": loss,
            "loss_weights": loss_weights,
            "metrics": metrics,
            "weighted_metrics": weighted_metrics,
        }
        self.compiled, self.stop_training = True, False

    def get_compile_config(self) -> Any:
        if not self.compiled:
            return None
        return serialize_keras_object({"optimizer": self.optimizer, **self._keras_compile_arguments})

    def compile_from_config(self, config: dict[str, Any]) -> None:
        if type(self).compile is not Stepper.compile:
            return
        families = {"optimizer": "optimizers", "loss": "losses", "loss_weights": "", "metrics": "metrics"}
        families["weighted_metrics"] = "metrics"
        self.compile(**{name: revived(config.get(name), family) for name, family in families.items()})
        if self.optimizer is not None and self.built:
            self.optimizer.build(self.trainable_variables)

    def _require_compiled(self, method: str) -> None:
        if not self.compiled:
            raise error(
                ValueError,
                "the model must be compiled before {}.",
                method,
                hint='Call model.compile first, as in model.compile(optimizer="adam", loss="mse").',
            )

    @property
    def metrics(self) -> list[Any]:
        """The loss, the compiled metrics, and those among its attributes."""
        found = [self._keras_loss_tracker] if self.compiled else []
        if self._keras_compiled_metrics is not None:
            found.append(self._keras_compiled_metrics)
        if self._keras_compiled_loss is not None:
            found += self._keras_compiled_loss.metrics
        for layer in _keras.layers_within(self, Layer):
            found += _keras.held(layer, Metric)
        return found

    @property
    def metrics_names(self) -> list[str]:
        return [metric.name for metric in self.metrics]

    @property
    def compiled_metrics(self) -> Any:
        return self._keras_compiled_metrics or CompileMetrics([], None, None)

    def compiled_loss(self, y: Any, y_pred: Any, sample_weight: Any = None, regularization_losses: Any = None) -> Any:
        return self.compute_loss(None, y, y_pred, sample_weight)

    def reset_metrics(self) -> None:
        for metric in self.metrics:
            metric.reset_state()

    def get_metrics_result(self) -> dict[str, Any]:
        """The present value of each metric, by name."""
        results = {}
        for metric in self.metrics:
            result = metric.result()
            results.update(result if isinstance(result, dict) else {metric.name: result})
        return results

    def compute_loss(
        self, x: Any = None, y: Any = None, y_pred: Any = None, sample_weight: Any = None, training: bool = True
    ) -> Any:
        """The compiled loss, plus the penalties of the layers."""
        total = None if self._keras_compiled_loss is None else self._keras_compiled_loss(y, y_pred, sample_weight)
        for penalty in self.losses:
            part = tf.reduce_sum(tf.cast(penalty, self.dtype))
            total = part if total is None else total + part
        if total is None:
            raise error(ValueError, "the model has no loss.", hint='Give one to compile, as in loss="mse".')
        return total

    def compute_metrics(self, x: Any, y: Any, y_pred: Any, sample_weight: Any = None) -> dict[str, Any]:
        """Adds a batch to the compiled metrics, and returns the values of all."""
        if self._keras_compiled_metrics is not None:
            self._keras_compiled_metrics.update_state(y, y_pred, sample_weight)
        return self.get_metrics_result()

    def _outputs(self, x: Any, training: bool) -> Any:
        """As in Keras, the layers hear of `training` only if the model's own call has that parameter."""
        return self(x, training=training) if "training" in self._keras_parameters else self(x)

    def _tracked_loss(self, x: Any, y: Any, y_pred: Any, sample_weight: Any, training: bool) -> Any:
        if type(self).compute_loss is not Stepper.compute_loss and "training" in _keras.parameters(self.compute_loss):
            loss = self.compute_loss(x, y, y_pred, sample_weight, training=training)
        else:
            loss = self.compute_loss(x, y, y_pred, sample_weight)
        mean = tf.stop_gradient(tf.reduce_mean(loss) if len(loss.shape) else loss)
        self._keras_loss_tracker._add_batch_mean(mean, size_of(_keras.leaves(x)[0], 0))
        return loss

    def train_step(self, data: Any) -> Any:
        """Learns from one batch, and returns the metrics. A subclass may do that its own way."""
        x, y, sample_weight = unpack_x_y_sample_weight(data)
        with tf.GradientTape() as tape:
            y_pred = self._outputs(x, True)
            loss = self._tracked_loss(x, y, y_pred, sample_weight, True)
        weights = self.trainable_weights
        if weights:
            self.optimizer.apply_gradients(zip(tape.gradient(loss, weights), weights, strict=True))
        else:
            _keras.warn(
                error(
                    UserWarning,
                    "The model has no trainable weights, so it learns nothing.",
                    hint="Make weights with add_weight, not tf.Variable, and leave some layer trainable.",
                )
            )
        return self.compute_metrics(x, y, y_pred, sample_weight)

    def test_step(self, data: Any) -> Any:
        """Measures one batch, and returns the metrics."""
        x, y, sample_weight = unpack_x_y_sample_weight(data)
        y_pred = self._outputs(x, False)
        self._tracked_loss(x, y, y_pred, sample_weight, False)
        return self.compute_metrics(x, y, y_pred, sample_weight)

    def predict_step(self, data: Any) -> Any:
        """The outputs for one batch."""
        return self._outputs(unpack_x_y_sample_weight(data)[0], False)

    def _in_order(self, logs: dict[str, Any]) -> Any:
        names = []
        for metric in self.metrics:
            names += metric.leading_names() if isinstance(metric, CompileMetrics) else [metric.name]
        values = [logs[name] for name in names + sorted(set(logs) - set(names)) if name in logs]
        return values[0] if len(values) == 1 else values

    def _on_batch(self, step: Any, batch: Any, return_dict: bool) -> Any:
        self.reset_metrics()
        logs = plain_logs(step(batch))
        return logs if return_dict else self._in_order(logs)

    def train_on_batch(
        self, x: Any, y: Any = None, sample_weight: Any = None, class_weight: Any = None, return_dict: bool = False
    ) -> Any:
        """Takes one step on one batch, and returns the loss and the metrics."""
        self._require_compiled("train_on_batch")
        batch = as_tensors(pack_x_y_sample_weight(x, y, sample_weight))
        batch = with_class_weights(batch, class_weight) if class_weight else batch
        return self._on_batch(self.train_step, batch, return_dict)

    def test_on_batch(self, x: Any, y: Any = None, sample_weight: Any = None, return_dict: bool = False) -> Any:
        """The loss and the metrics on one batch."""
        self._require_compiled("test_on_batch")
        return self._on_batch(self.test_step, as_tensors(pack_x_y_sample_weight(x, y, sample_weight)), return_dict)

    def predict_on_batch(self, x: Any) -> Any:
        """The outputs for one batch, as NumPy arrays."""
        return _keras.map_leaves(lambda output: output.numpy(), self.predict_step((as_tensors(x),)))
