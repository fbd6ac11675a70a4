"""Means and spreads of a list of numbers."""

import math
from collections import Counter
from typing import Any

from _library import error

__all__ = ["StatisticsError", "fmean", "mean", "median", "mode", "pstdev", "pvariance", "stdev", "variance"]
_lacks = (
    "NormalDist correlation covariance geometric_mean harmonic_mean linear_regression median_grouped median_high "
    "median_low multimode quantiles"
)


class StatisticsError(ValueError):
    """There are too few values."""


def _at_least(count: int, data: Any) -> list[Any]:
    values = list(data)
    if len(values) < count:
        raise error(StatisticsError, "this needs at least {} value(s), but got {}.", count, len(values))
    return values


def _like(values: list[Any], result: float) -> Any:
    """Whole numbers give a whole number if they can."""
    return int(result) if all([isinstance(value, int) for value in values]) and result.is_integer() else result


def fmean(data: Any) -> float:
    """The mean, as a float."""
    values = _at_least(1, data)
    return math.fsum(values) / len(values)


def mean(data: Any) -> Any:
    """The sum divided by the count."""
    values = _at_least(1, data)
    if all([isinstance(value, int) for value in values]):
        total = sum(values)
        return total / len(values) if total % len(values) else total // len(values)
    rough = fmean(values)
    return rough + math.fsum(values + [-rough] * len(values)) / len(values) if math.isfinite(rough) else rough


def median(data: Any) -> Any:
    """The middle value, or the mean of the middle two."""
    values = sorted(_at_least(1, data))
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def mode(data: Any) -> Any:
    """The commonest value."""
    return Counter(_at_least(1, data)).most_common(1)[0][0]


def _variance(data: Any, centre: Any, lost: int) -> Any:
    values = _at_least(1 + lost, data)
    centre = mean(values) if centre is None else centre
    return _like(values, math.fsum([(value - centre) ** 2 for value in values]) / (len(values) - lost))


def variance(data: Any, xbar: Any = None) -> Any:
    """The variance, with the count less 1 as its divisor."""
    return _variance(data, xbar, 1)


def pvariance(data: Any, mu: Any = None) -> Any:
    """The variance, with the count as its divisor."""
    return _variance(data, mu, 0)


def stdev(data: Any, xbar: Any = None) -> float:
    """The square root of variance."""
    return math.sqrt(variance(data, xbar))


def pstdev(data: Any, mu: Any = None) -> float:
    """The square root of pvariance."""
    return math.sqrt(pvariance(data, mu))
