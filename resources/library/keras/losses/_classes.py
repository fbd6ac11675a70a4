"""Each reduces the losses of its function to one number, by default their mean."""

from typing import Any

from . import _functions
from ._base import FunctionLoss


class Reduction:
    """The names of the ways to reduce."""

    NONE, SUM, SUM_OVER_BATCH_SIZE = "none", "sum", "sum_over_batch_size"


class MeanSquaredError(FunctionLoss):
    """The mean of the squared differences."""

    _function = staticmethod(_functions.mean_squared_error)


class MeanAbsoluteError(FunctionLoss):
    """The mean size of the differences."""

    _function = staticmethod(_functions.mean_absolute_error)


class MeanAbsolutePercentageError(FunctionLoss):
    """The mean size of the differences, in percent of the true values."""

    _function = staticmethod(_functions.mean_absolute_percentage_error)


class MeanSquaredLogarithmicError(FunctionLoss):
    """The mean of the squared differences of the logarithms."""

    _function = staticmethod(_functions.mean_squared_logarithmic_error)


class Huber(FunctionLoss):
    """Squares small differences, and takes large ones as they are."""

    _function = staticmethod(_functions.huber)

    def __init__(
        self, delta: float = 1.0, reduction: Any = "sum_over_batch_size", name: Any = "huber_loss", dtype: Any = None
    ) -> None:
        self._keep(locals())


class LogCosh(FunctionLoss):
    """A smooth loss that squares only small differences."""

    _function = staticmethod(_functions.log_cosh)


class CosineSimilarity(FunctionLoss):
    """Minus the cosine of the angle between truth and prediction."""

    _function = staticmethod(_functions.cosine_similarity)

    def __init__(
        self, axis: int = -1, reduction: Any = "sum_over_batch_size", name: Any = None, dtype: Any = None
    ) -> None:
        self._keep(locals())


class Hinge(FunctionLoss):
    """How far each score falls short of a margin of 1, for labels of -1 or 1."""

    _function = staticmethod(_functions.hinge)


class SquaredHinge(FunctionLoss):
    """The hinge loss, squared."""

    _function = staticmethod(_functions.squared_hinge)


class CategoricalHinge(FunctionLoss):
    """The hinge loss for one-hot labels."""

    _function = staticmethod(_functions.categorical_hinge)


class KLDivergence(FunctionLoss):
    """How much one distribution differs from another."""

    _function = staticmethod(_functions.kl_divergence)


class Poisson(FunctionLoss):
    """The loss for counts."""

    _function = staticmethod(_functions.poisson)


class _Crossentropy(FunctionLoss):
    def __init__(
        self,
        from_logits: bool = False,
        label_smoothing: float = 0.0,
        axis: int = -1,
        reduction: Any = "sum_over_batch_size",
        name: Any = None,
        dtype: Any = None,
    ) -> None:
        self._keep(locals())


class BinaryCrossentropy(_Crossentropy):
    """The loss for labels of 0 or 1."""

    _function = staticmethod(_functions.binary_crossentropy)


class CategoricalCrossentropy(_Crossentropy):
    """The loss for one-hot labels."""

    _function = staticmethod(_functions.categorical_crossentropy)


class SparseCategoricalCrossentropy(FunctionLoss):
    """The loss for labels that are class numbers."""

    _function = staticmethod(_functions.sparse_categorical_crossentropy)

    def __init__(
        self,
        from_logits: bool = False,
        ignore_class: Any = None,
        reduction: Any = "sum_over_batch_size",
        axis: int = -1,
        name: Any = None,
        dtype: Any = None,
    ) -> None:
        self._keep(locals())


class BinaryFocalCrossentropy(FunctionLoss):
    """A cross-entropy in which easy samples count less."""

    _function = staticmethod(_functions.binary_focal_crossentropy)

    def __init__(
        self,
        apply_class_balancing: bool = False,
        alpha: float = 0.25,
        gamma: float = 2.0,
        from_logits: bool = False,
        label_smoothing: float = 0.0,
        axis: int = -1,
        reduction: Any = "sum_over_batch_size",
        name: Any = None,
        dtype: Any = None,
    ) -> None:
        self._keep(locals())


class CategoricalFocalCrossentropy(FunctionLoss):
    """A cross-entropy in which easy samples count less."""

    _function = staticmethod(_functions.categorical_focal_crossentropy)

    def __init__(
        self,
        alpha: Any = 0.25,
        gamma: float = 2.0,
        from_logits: bool = False,
        label_smoothing: float = 0.0,
        axis: int = -1,
        reduction: Any = "sum_over_batch_size",
        name: Any = None,
        dtype: Any = None,
    ) -> None:
        self._keep(locals())


class Dice(FunctionLoss):
    """How little two masks overlap."""

    _function = staticmethod(_functions.dice)

    def __init__(
        self, reduction: Any = "sum_over_batch_size", name: Any = None, axis: Any = None, dtype: Any = None
    ) -> None:
        self._keep(locals())


class Tversky(FunctionLoss):
    """The dice loss, with weights for the two kinds of mistake."""

    _function = staticmethod(_functions.tversky)

    def __init__(
        self,
        alpha: float = 0.5,
        beta: float = 0.5,
        reduction: Any = "sum_over_batch_size",
        name: Any = None,
        axis: Any = None,
        dtype: Any = None,
    ) -> None:
        self._keep(locals())
