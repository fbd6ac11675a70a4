"""Metrics for images in which each pixel has a class."""

from typing import Any

import tensorflow as tf

from .._variables import to_tensor
from ._base import Metric
from ._confusion import weights_for


class MeanIoU(Metric):
    """For each class, the overlap of prediction and truth over their union; and of those the mean."""

    def __init__(
        self,
        num_classes: int,
        name: Any = None,
        dtype: Any = None,
        ignore_class: Any = None,
        sparse_y_true: bool = True,
        sparse_y_pred: bool = True,
        axis: int = -1,
    ) -> None:
        super().__init__(dtype, name)
        self.num_classes, self.ignore_class, self.axis = num_classes, ignore_class, axis
        self.sparse_y_true, self.sparse_y_pred = sparse_y_true, sparse_y_pred
        self.target_class_ids = list(range(num_classes))
        self.total_cm = self.add_variable((num_classes, num_classes), "zeros", "float64", name="total_confusion_matrix")

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        labels = to_tensor(y_true, "int64") if self.sparse_y_true else tf.argmax(y_true, self.axis)
        answers = to_tensor(y_pred, "int64") if self.sparse_y_pred else tf.argmax(y_pred, self.axis)
        weights = weights_for(tf.cast(labels, "float64"), sample_weight)
        if self.ignore_class is not None:
            counts = labels != self.ignore_class
            labels, weights = labels * tf.cast(counts, "int64"), weights * tf.cast(counts, "float64")
        labels, answers, weights = [tf.reshape(each, [-1]) for each in (labels, answers, weights)]
        self.total_cm.assign_add(tf.math.confusion_matrix(labels, answers, self.num_classes, weights, "float64"))

    def result(self) -> Any:
        overlaps = tf.linalg.diag_part(self.total_cm)
        unions = tf.reduce_sum(self.total_cm, 0) + tf.reduce_sum(self.total_cm, 1) - overlaps
        overlaps, unions = tf.gather(overlaps, self.target_class_ids), tf.gather(unions, self.target_class_ids)
        present = tf.reduce_sum(tf.cast(unions > 0, "float64"))
        return tf.cast(
            tf.math.divide_no_nan(tf.reduce_sum(tf.math.divide_no_nan(overlaps, unions)), present), self._dtype
        )


class IoU(MeanIoU):
    """MeanIoU for some of the classes."""

    def __init__(self, num_classes: int, target_class_ids: Any, name: Any = None, **kwargs: Any) -> None:
        super().__init__(num_classes, name, **kwargs)
        self.target_class_ids = list(target_class_ids)

    def get_config(self) -> dict[str, Any]:
        options = ("ignore_class", "sparse_y_true", "sparse_y_pred", "axis")
        return {**super().get_config(), **{option: getattr(self, option) for option in options}}


class BinaryIoU(MeanIoU):
    """MeanIoU for predictions between 0 and 1."""

    def __init__(
        self, target_class_ids: Any = (0, 1), threshold: float = 0.5, name: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(2, name, dtype)
        self.target_class_ids, self.threshold = list(target_class_ids), threshold

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        super().update_state(y_true, to_tensor(y_pred, self._dtype) >= self.threshold, sample_weight)


class OneHotMeanIoU(MeanIoU):
    """MeanIoU for one-hot labels."""

    def __init__(
        self,
        num_classes: int,
        name: Any = None,
        dtype: Any = None,
        ignore_class: Any = None,
        sparse_y_pred: bool = False,
        axis: int = -1,
    ) -> None:
        super().__init__(num_classes, name, dtype, ignore_class, False, sparse_y_pred, axis)
