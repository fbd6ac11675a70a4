"""Sums, means and the like. They pass over missing values."""

from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error
from numpy._objects import from_list

from . import _cells as cells
from ._arrays import Categorical, StringArray, is_list_like
from ._cleaning import Cleaning
from ._index import Index


def numbers_in(column: Any, function: str) -> Any:
    numbers = column if isinstance(column, Categorical) else cells.narrowed(column)
    if not cells.is_numeric(numbers):
        numbers = cells.narrowed(cells.present(column))
        if not cells.is_numeric(numbers) and (len(numbers) or isinstance(column, (StringArray, Categorical))):
            raise error(
                TypeError,
                "{}() needs numbers, but a column holds {}.",
                function,
                column.dtype,
                hint="Add numeric_only=True, or select the columns of numbers first.",
            )
        numbers = column.astype(float)
    return numbers


def _moment(values: Any, how: str, ddof: float) -> Any:
    """Along the last axis of an array without NaN."""
    count = values.shape[-1]
    if how in ("var", "std", "sem"):
        variance = values.var(axis=-1, ddof=ddof) if count > ddof else np.float64(np.nan)
        return variance if how == "var" else np.sqrt(variance) / (count**0.5 if how == "sem" else 1)
    if count < (3 if how == "skew" else 4):
        return np.float64(np.nan)
    offsets = values - values.mean()
    spread = (offsets**2).sum()
    if spread == 0:
        return np.float64(0)
    if how == "skew":
        return count * (count - 1) ** 0.5 / (count - 2) * ((offsets**3).sum() / spread**1.5)
    scale = (count - 1) / ((count - 2) * (count - 3))
    return scale * count * (count + 1) * (offsets**4).sum() / spread**2 - 3 * (count - 1) * scale


def reduce(column: Any, how: str, skipna: bool = True, setting: float = 1) -> Any:
    """One value for a column. `setting` is ddof, or the fraction of a quantile."""
    values = cells.present(column)
    if how == "count":
        return np.int64(len(values))
    if how in ("any", "all"):
        return getattr((values if skipna else column).astype(bool), how)()
    if not skipna and len(values) < len(column):
        return np.float64(np.nan)
    if not cells.is_numeric(values) and how in ("min", "max", "sum") and len(values):
        if how == "sum" and not isinstance(values, Categorical):
            return "".join(values.tolist()) if isinstance(values[0], str) else sum(values.tolist())
        if isinstance(values, Categorical) and not values.ordered:
            raise error(TypeError, "these categories have no order.")
        if how != "sum":
            return values[cells.sort_order([values], [how == "min"])[0]]
    values = numbers_in(values, how) if len(values) or how not in ("min", "max") else np.zeros(0)
    if how in ("sum", "prod"):
        return getattr(values, how)()
    if not len(values):
        return np.float64(np.nan)
    if how in ("min", "max", "mean"):
        return getattr(values, how)()
    if how in ("median", "quantile"):
        fraction = 0.5 if how == "median" else setting
        # NumPy selects faster from a long column, but interpolates otherwise beside an infinity.
        result = np.quantile(values.astype(float, copy=False), fraction) if len(values) > 10_000 else np.nan
        if not np.isfinite(result):
            result = _columns.summarise(values, "quantile", fraction)[0]
        return result.astype(values.dtype) if values.dtype.kind == "f" else result
    return _moment(values, how, setting)


def _across(frame: Any, how: str, skipna: bool, setting: float) -> Any:
    """One value for each row."""
    if how == "count":
        return _across(frame.notna(), "sum", True, 0)
    has_mixed_bools = _columns.shared_dtype(frame._data) is None and all(map(cells.is_numeric, frame._data))
    matrix = frame.to_numpy(np.result_type(*frame._data) if has_mixed_bools and frame._data else None)
    if not cells.is_numeric(matrix) or how in ("sem", "skew", "kurt", "quantile") or not matrix.size:
        return cells.inferred([reduce(row, how, skipna, setting) for row in matrix])
    if how in ("any", "all"):
        return getattr(np.nan_to_num(matrix, nan=how == "all" or not skipna), how)(axis=1)
    function = getattr(np, "nan" + how if skipna and matrix.dtype.kind == "f" else how)
    return function(matrix, axis=1, ddof=setting) if how in ("var", "std") else function(matrix, axis=1)


def _reduction(how: str, help: str) -> Any:
    def method(self: Any, axis: Any = 0, skipna: bool = True, numeric_only: bool = False, *, ddof: float = 1) -> Any:
        return self._reduced(how, axis, skipna, numeric_only, ddof)

    method.__name__, method.__doc__ = how, help
    return method


def _running(how: str, help: str) -> Any:
    def so_far(column: Any, skipna: bool) -> Any:
        numbers = numbers_in(column, how)
        if how in ("cummax", "cummin"):
            result = _columns.running_extreme(numbers, how == "cummax").astype(numbers.dtype)
        else:
            result = getattr(np, "nan" + how)(numbers)
        gaps = cells.missing(numbers)
        return np.where(gaps if skipna else np.cumsum(gaps) > 0, np.nan, result) if gaps.any() else result

    def method(self: Any, axis: Any = 0, skipna: bool = True, numeric_only: bool = False) -> Any:
        return self._numeric(numeric_only)._along(axis, lambda column: so_far(column, skipna))

    method.__name__, method.__doc__ = how, help
    return method


def _description(column: Any, fractions: list[float]) -> dict[str, Any]:
    if cells.is_numeric(column) and column.dtype != bool:
        values = cells.present(column)
        facts = {how: reduce(values, how) for how in ("count", "mean", "std", "min")}
        facts.update({f"{100 * share:g}%": reduce(values, "quantile", setting=share) for share in fractions})
        return {name: float(value) for name, value in {**facts, "max": reduce(values, "max")}.items()}
    counts = pd.Series(column).value_counts()
    top, frequency = (counts.index[0], counts.iloc[0]) if counts.any() else (np.nan, np.nan)
    return {"count": counts.sum(), "unique": (counts > 0).sum(), "top": top, "freq": frequency}


def paired(a: Any, b: Any, method: str) -> Any:
    """The covariance or a correlation of two columns, over the rows in which both have a value."""
    if method == "spearman":
        both = ~(np.isnan(a) | np.isnan(b))
        a, b = ranks_of(a[both], "average", True), ranks_of(b[both], "average", True)
    return np.float64(_columns.co_moments(a, b)[method != "cov"])


def ranks_of(column: Any, method: str, ascending: bool) -> Any:
    codes, distinct = cells.factorize(column, sort=True)
    known = (codes if ascending else len(distinct) - 1 - codes)[codes >= 0]
    counts = np.bincount(known)
    highest = np.cumsum(counts)
    choices = {"max": highest, "min": highest - counts + 1, "average": highest - (counts - 1) / 2}
    choices["dense"] = np.arange(len(counts)) + 1
    ranks = np.full(len(column), np.nan)
    ranks[codes >= 0] = np.argsort(np.argsort(known)) + 1 if method == "first" else choices[method][known]
    return ranks


class Statistics(Cleaning):
    """Tables that can be summed up."""

    def _numeric(self, only: bool) -> Any:
        if not only or self.ndim == 1:
            return self
        return self._with_columns(np.flatnonzero([cells.is_numeric(column) for column in self._data]))

    def _without_text(self, how: str) -> Any:
        """pandas 1 left columns of text out of a mean, and books such as Dive into Deep Learning rely on that."""
        kept = [place for place, column in enumerate(self._data) if not isinstance(column, StringArray)]
        if len(kept) in (0, len(self._data)):
            return self
        _columns.warn(
            error(
                UserWarning,
                "{0}() has left out the columns of text, as pandas 1 did. Later releases refuse them.",
                how,
                hint="Write {0}(numeric_only=True).",
            )
        )
        return self._with_columns(np.array(kept))

    def _summary(self, function: Any) -> Any:
        """The one value of a Series, or a Series of one value for each column."""
        values = [function(column) for column in self._data]
        if self.ndim == 1:
            return values[0]
        return pd.Series._of(cells.inferred(values) if values else np.zeros(0), self._columns.copy(), None)

    def _reduced(self, how: str, axis: Any, skipna: bool, numeric_only: bool, setting: float) -> Any:
        table = self._numeric(numeric_only)
        if how in ("mean", "median") and not self._axis(axis):
            table = table._without_text(how)
        if self._axis(axis):
            return pd.Series._of(_across(table, how, skipna, setting), self._index.copy(), None)
        if axis is None and self.ndim == 2:
            return reduce(cells.joined(table._data), how, skipna, setting)
        return table._summary(lambda column: reduce(column, how, skipna, setting))

    def count(self, axis: Any = 0, numeric_only: bool = False) -> Any:
        """How many values are not missing."""
        return self._reduced("count", axis, True, numeric_only, 0)

    sum = _reduction("sum", "The sum.")
    prod = product = _reduction("prod", "The product.")
    mean = _reduction("mean", "The mean.")
    median = _reduction("median", "The middle value.")
    min = _reduction("min", "The smallest value.")
    max = _reduction("max", "The largest value.")
    std = _reduction("std", "The standard deviation, with the count less 1 as its divisor.")
    var = _reduction("var", "The variance, with the count less 1 as its divisor.")
    sem = _reduction("sem", "The standard error of the mean.")
    skew = _reduction("skew", "How lopsided the values are.")
    kurt = kurtosis = _reduction("kurt", "How heavy the tails are, beside those of a normal distribution.")
    any = _reduction("any", "Whether any value is true.")
    all = _reduction("all", "Whether all values are true.")

    def quantile(self, q: Any = 0.5, *, axis: Any = 0, numeric_only: bool = False) -> Any:
        """The value below which the fraction q of the values lie."""
        if is_list_like(q):
            rows = [self.quantile(share, axis=axis, numeric_only=numeric_only) for share in q]
            return pd.Series(rows, list(q), name=self.name) if self.ndim == 1 else pd.DataFrame(rows)
        if not 0 <= q <= 1:
            raise error(ValueError, "a quantile lies from 0 to 1, so it cannot be {}.", q)
        result = self._reduced("quantile", axis, True, numeric_only, q)
        return result.rename(q) if self.ndim == 2 else result

    def nunique(self, *, axis: Any = 0, dropna: bool = True) -> Any:
        """How many different values there are."""
        table = self.T if self._axis(axis) else self
        return table._summary(lambda column: len(cells.factorize(column, keeps_missing=not dropna)[1]))

    def _label_of_extreme(self, function: Any, axis: Any, numeric_only: bool) -> Any:
        table = self._numeric(numeric_only)
        if self._axis(axis):
            return pd.Series._of(
                table._columns._values[function(table.to_numpy(float), axis=1)], self._index.copy(), None
            )
        return table._summary(lambda column: self._index[function(numbers_in(column, "idxmax"))])

    def idxmax(self, axis: Any = 0, *, numeric_only: bool = False) -> Any:
        """The label of the largest value."""
        return self._label_of_extreme(np.nanargmax, axis, numeric_only)

    def idxmin(self, axis: Any = 0, *, numeric_only: bool = False) -> Any:
        """The label of the smallest value."""
        return self._label_of_extreme(np.nanargmin, axis, numeric_only)

    cumsum = _running("cumsum", "Running sums.")
    cumprod = _running("cumprod", "Running products.")
    cummax = _running("cummax", "The largest value so far.")
    cummin = _running("cummin", "The smallest value so far.")

    def diff(self, periods: int = 1, axis: Any = 0) -> Any:
        """Each value less the one above it."""
        return self - self.shift(periods, axis=axis)

    def pct_change(self, periods: int = 1) -> Any:
        """By what fraction each value has grown from the one above it."""
        return self / self.shift(periods) - 1

    def rank(
        self,
        axis: Any = 0,
        method: str = "average",
        numeric_only: bool = False,
        *,
        ascending: bool = True,
        pct: bool = False,
    ) -> Any:
        """Each value's place in the sorted order, from 1. With pct=True, as a fraction of the last place."""

        def ranked(column: Any) -> Any:
            ranks = ranks_of(column, method, ascending)
            return ranks / max(reduce(ranks, "max" if method == "dense" else "count"), 1) if pct else ranks

        return self._numeric(numeric_only)._along(axis, ranked)

    def describe(self, percentiles: Any = None, include: Any = None, exclude: Any = None) -> Any:
        """The count, mean, spread and quartiles of each column of numbers."""
        fractions = [0.25, 0.5, 0.75] if percentiles is None else sorted([float(share) for share in percentiles])
        if fractions and not 0 <= fractions[0] <= fractions[-1] <= 1:
            raise error(ValueError, "a quantile lies from 0 to 1, so it cannot be {}.", fractions)
        if self.ndim == 1:
            facts = _description(self._values, fractions)
            column = from_list(list(facts.values())) if "top" in facts else np.array(list(facts.values()))
            return pd.Series._of(column, Index(list(facts)), self.name)
        table = (
            self
            if include == "all"
            else self.select_dtypes("number" if include is exclude is None else include, exclude)
        )
        table = self if include is exclude is None and not table._data else table
        if not table._data:
            raise error(ValueError, "there are no such columns to describe.")
        parts = [part.describe(fractions) for _, part in table.items()]
        names = Index(list(dict.fromkeys([name for part in sorted(parts, key=len) for name in part.index])))
        return pd.DataFrame._of([part._aligned_to(names)._values for part in parts], names, table._columns.copy())

    def agg(self, func: Any, axis: Any = 0) -> Any:
        """One or several summaries, such as ["mean", "max"], or a dict of them by column."""
        if isinstance(func, str):
            return getattr(self, func)(axis=axis) if self._axis(axis) else getattr(self, func)()
        if callable(func):
            return func(self) if self.ndim == 1 else self.apply(func, axis)
        if self.ndim == 1:
            named = func if isinstance(func, dict) else {getattr(one, "__name__", one): one for one in func}
            return pd.Series({name: self.agg(one) for name, one in named.items()}, name=self.name)
        if self._axis(axis):
            return self.T.agg(func).T
        by_column = func if isinstance(func, dict) else dict.fromkeys(self, func)
        if not [one for one in by_column.values() if is_list_like(one)]:
            return pd.Series({name: self[name].agg(one) for name, one in by_column.items()})
        return pd.concat(
            [self[name].agg(one if is_list_like(one) else [one]) for name, one in by_column.items()], axis=1
        )

    aggregate = agg
