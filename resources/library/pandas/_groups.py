"""Rows in groups with equal values."""

from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error

from . import _cells as cells
from ._arrays import Categorical, is_list_like
from ._index import Index, RangeIndex, as_index, index_of_levels
from ._labelled import listed
from ._selection import column_for
from ._statistics import numbers_in, reduce


class Grouping:
    """Each row's group as a number, or -1 if it is in none, and the groups' labels."""

    def __init__(self, table: Any, by: Any, level: Any, sort: bool, observed: bool, dropna: bool) -> None:
        if by is None and level is None:
            raise error(TypeError, "groupby() needs the name of a column.")
        self.is_list = isinstance(by, list) and (
            not by or is_list_like(by[0]) or by[0] in table or len(by) != len(table)
        )
        given = (
            by
            if self.is_list
            else [by]
            if level is None
            else [table.index.get_level_values(one) for one in listed(level)]
        )
        self.used = [key for key in given if not is_list_like(key) and not callable(key) and key in table]
        keys = [self._key(table, key) for key in given]
        self.used += [
            key.name for key in keys if table.ndim == 2 and key.name in table and table[key.name]._values is key._values
        ]
        self.codes = np.zeros(len(table), dtype=np.int64)
        self.levels: list[Any] = []
        lists_all = not observed and any([isinstance(key._values, Categorical) for key in keys])
        for key in keys:
            self._refine(key._values, sort, lists_all, dropna)
        if not sort and not lists_all:
            self.codes, firsts = cells.factorize(np.where(self.codes < 0, np.nan, self.codes))
            self.levels = [level[firsts.astype(np.int64)] for level in self.levels]
        self.index = index_of_levels(self.levels, [key.name for key in keys])

    @staticmethod
    def _key(table: Any, key: Any) -> Any:
        if callable(key) or isinstance(key, dict):
            return table.index.map(key)
        if is_list_like(key):
            return Index._over(column_for(key, table.index), getattr(key, "name", None))
        return table.index.get_level_values(key) if key in table.index.names and key not in table else table[key]

    def _refine(self, column: Any, sort: bool, lists_all: bool, dropna: bool) -> None:
        """Splits the groups further, by one more column."""
        if lists_all and isinstance(column, Categorical):
            codes, distinct = column._codes, column._like(np.arange(len(column.categories)))
        else:
            codes, distinct = cells.factorize(column, sort, keeps_missing=not dropna)
        if not self.levels:
            self.codes, self.levels = codes, [distinct]
            return
        self.codes = np.where((self.codes < 0) | (codes < 0), -1, self.codes * len(distinct) + codes)
        if lists_all:
            pairs = np.arange(len(self.levels[0]) * len(distinct))
        else:
            self.codes, found = cells.factorize(np.where(self.codes < 0, np.nan, self.codes), sort=True)
            pairs = found.astype(np.int64)
        self.levels = [level[pairs // len(distinct)] for level in self.levels] + [distinct[pairs % len(distinct)]]

    def sizes(self, counted: Any = None) -> Any:
        codes = self.codes if counted is None else self.codes[counted]
        return np.bincount(codes + 1, minlength=len(self.index) + 1)[1:]

    def rows(self) -> list[Any]:
        """The positions of each group's rows."""
        order = np.argsort(self.codes)
        ends = (np.cumsum(self.sizes()) + (self.codes < 0).sum()).tolist()
        return [order[end - size : end] for end, size in zip(ends, self.sizes().tolist(), strict=True)]

    def summary(self, column: Any, how: str, setting: float) -> Any:
        """One value for each group."""
        if how == "count":
            return self.sizes(~cells.missing(column))
        if how == "nunique":
            return self.sizes(np.unique(cells.row_codes([self.codes, column]), return_index=True)[1]) - (
                self.sizes(cells.missing(column)) > 0
            )
        if how in ("first", "last"):
            known = np.where(cells.missing(column), np.nan, np.arange(len(column)))
            places = _columns.summarise(known, "min" if how == "first" else "max", 0, self.codes, len(self.index))
            return cells.take_or_missing(column, np.nan_to_num(places, nan=-1).astype(np.int64))
        if how in ("mean", "median", "quantile", "std", "var"):
            column = numbers_in(column, how)
        is_exact = (
            column.dtype.kind != "i" or not len(column) or (how != "prod" and np.abs(column).sum(dtype=float) < 2.0**53)
        )
        if not cells.is_numeric(column) or how in ("any", "all", "sem", "skew") or not is_exact:
            return cells.inferred([reduce(column[rows], how, setting=setting) for rows in self.rows()])
        native = {"median": "quantile", "std": "var"}.get(how, how)
        result = _columns.summarise(column, native, 0.5 if how == "median" else setting, self.codes, len(self.index))
        result = np.sqrt(result) if how == "std" else result
        if column.dtype.kind == "f" or (how in ("min", "max") and not np.isnan(result).any()):
            return result.astype(column.dtype)
        return result.astype(np.int64) if how in ("sum", "prod") else result


def _summary(how: str, help: str) -> Any:
    def method(self: Any, *, numeric_only: bool = False, ddof: float = 1) -> Any:
        return self._summarised(how, numeric_only, ddof)

    method.__name__, method.__doc__ = how, help
    return method


def _name_of(function: Any) -> Any:
    return getattr(function, "__name__", function)


class GroupBy:
    """A table's rows in groups. Ask for their mean(), size() and so on."""

    _lacks = (
        "bfill boxplot corr corrwith cov cummax cummin cumprod diff ewm expanding ffill hist indices kurt ndim ngroup "
        "nth ohlc pct_change pipe plot rank resample rolling take"
    )

    def __init__(self, table: Any, grouping: Any, as_index: bool, group_keys: bool, chosen: Any = None) -> None:
        self._table, self._grouping, self._as_index, self._group_keys = table, grouping, as_index, group_keys
        self._is_whole = chosen is None
        self._chosen = chosen if chosen is not None else table if table.ndim == 1 else table.drop(columns=grouping.used)

    def __getitem__(self, key: Any) -> Any:
        return GroupBy(self._table, self._grouping, self._as_index, self._group_keys, self._table[key])

    def __getattr__(self, name: str) -> Any:
        return self[name] if not name.startswith("_") and name in self._table else _columns.no_attribute(self, name)

    def __len__(self) -> int:
        return len(self._grouping.index)

    def __iter__(self) -> Any:
        is_wrapped = self._grouping.is_list and self._grouping.index.nlevels == 1
        labels = [(label,) if is_wrapped else label for label in self._grouping.index]
        return zip(labels, map(self._shown()._rows, self._grouping.rows()), strict=True)

    def _shown(self) -> Any:
        return self._table if self._is_whole else self._chosen

    def _parts(self) -> list[Any]:
        return [self._chosen._rows(rows) for rows in self._grouping.rows()]

    def _labelled(self) -> Any:
        return GroupBy(self._table, self._grouping, True, self._group_keys, self._chosen)

    def _finish(self, result: Any) -> Any:
        return result if self._as_index else result.reset_index()

    def _summarised(self, how: str, numeric_only: bool, setting: float) -> Any:
        table = self._chosen._numeric(numeric_only)
        data = [self._grouping.summary(column, how, setting) for column in table._data]
        return self._finish(table._like(data, self._grouping.index.copy()))

    ngroups = property(len)

    @property
    def groups(self) -> Any:
        return dict(
            zip(self._grouping.index, [self._table.index[rows].tolist() for rows in self._grouping.rows()], strict=True)
        )

    count = _summary("count", "How many values each group has.")
    nunique = _summary("nunique", "How many different values each group has.")
    first, last = _summary("first", "Each group's first value."), _summary("last", "Each group's last value.")
    sum, prod = _summary("sum", "The sum."), _summary("prod", "The product.")
    mean, median = _summary("mean", "The mean."), _summary("median", "The middle value.")
    min, max = _summary("min", "The smallest value."), _summary("max", "The largest value.")
    std = _summary("std", "The standard deviation, with the count less 1 as its divisor.")
    var = _summary("var", "The variance, with the count less 1 as its divisor.")
    sem, skew = _summary("sem", "The standard error of the mean."), _summary("skew", "How lopsided the values are.")
    any, all = _summary("any", "Whether any value is true."), _summary("all", "Whether all values are true.")

    def quantile(self, q: Any = 0.5, *, numeric_only: bool = False) -> Any:
        """The value below which the fraction q of each group's values lie."""
        if is_list_like(q) or not 0 <= q <= 1:
            return self.apply(lambda part: part.quantile(q, numeric_only=numeric_only))
        return self._summarised("quantile", numeric_only, q)

    def size(self) -> Any:
        """How many rows each group has."""
        name = "size" if not self._as_index else self._chosen.name if self._chosen.ndim == 1 else None
        return self._finish(pd.Series._of(self._grouping.sizes(), self._grouping.index.copy(), name))

    def get_group(self, name: Any) -> Any:
        """The rows of one group."""
        return self._shown()._rows(np.flatnonzero(self._grouping.codes == self._grouping.index.get_loc(name)))

    def _kept(self, choose: Any) -> Any:
        return self._shown()._rows(np.sort(np.concatenate([np.arange(0), *map(choose, self._grouping.rows())])))

    def head(self, n: int = 5) -> Any:
        """The first rows of each group."""
        return self._kept(lambda rows: rows[:n])

    def tail(self, n: int = 5) -> Any:
        """The last rows of each group."""
        return self._kept(lambda rows: rows[-n:] if n else rows[:0])

    def filter(self, func: Any) -> Any:
        """The rows of the groups for which a function says True."""
        return self._kept(lambda rows: rows if func(self._shown()._rows(rows)) else rows[:0])

    def sample(self, n: Any = None, frac: Any = None, replace: bool = False, *, random_state: Any = None) -> Any:
        """Rows chosen at random from each group."""
        source = np.random.RandomState(random_state) if isinstance(random_state, int) else random_state
        return pd.concat([part.sample(n, frac, replace, random_state=source) for _, part in self])

    def agg(self, func: Any = None, **named: Any) -> Any:
        """One or several summaries of each group, such as ["mean", "max"], or a dict of them by column."""
        if isinstance(func, str):
            return getattr(self, func)(**named)
        own, is_series = self._labelled(), self._chosen.ndim == 1
        if func is None:
            parts = {name: own.agg(one) if is_series else own[one[0]].agg(one[1]) for name, one in named.items()}
        elif is_series and callable(func):
            results = cells.inferred([func(part, **named) for part in self._parts()])
            return self._finish(self._chosen._like([results], self._grouping.index.copy()))
        elif is_series:
            parts = {_name_of(one): own.agg(one) for one in func}
        else:
            wanted = func if isinstance(func, dict) else dict.fromkeys(self._chosen, func)
            has_lists = len([one for one in wanted.values() if is_list_like(one)]) > 0
            parts = {name: own[name].agg(listed(one) if has_lists else one) for name, one in wanted.items()}
        return self._finish(pd.concat(parts, axis=1))

    aggregate = agg

    def _in_row_order(self, results: list[Any]) -> Any:
        """The groups' results, which have their rows, put back in the table's order."""
        places = np.full(len(self._table), -1)
        rows = np.concatenate(self._grouping.rows())
        places[rows] = np.arange(len(rows))
        whole = pd.concat(results, ignore_index=True)
        return whole._like([cells.take_or_missing(column, places) for column in whole._data], self._table.index.copy())

    def transform(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        """For each row, what a summary or a function gives for its group."""
        if isinstance(func, str) and func not in ("cumsum", "cumcount", "shift"):
            summary = getattr(self._labelled(), func)(*args, **kwargs)
            return summary._like(
                [cells.take_or_missing(column, self._grouping.codes) for column in summary._data],
                self._table.index.copy(),
            )
        if isinstance(func, str):
            return getattr(self, func)(*args, **kwargs)
        if self._chosen.ndim == 2:
            return pd.DataFrame({name: self[name].transform(func, *args, **kwargs) for name in self._chosen})
        return self._in_row_order(
            [part._like([column_for(func(part, *args, **kwargs), part.index)], part.index) for part in self._parts()]
        )

    def cumsum(self) -> Any:
        """Running sums within each group."""
        return self.transform(lambda part: part.cumsum())

    def cumcount(self) -> Any:
        """Each row's number within its group."""
        return self._in_row_order([pd.Series(RangeIndex(size)) for size in self._grouping.sizes().tolist()])

    def shift(self, periods: int = 1) -> Any:
        """The values moved down within each group."""
        return self.transform(lambda part: part.shift(periods))

    def apply(self, func: Any, *args: Any, include_groups: bool = False, **kwargs: Any) -> Any:
        """What a function gives for each group."""
        parts, labels = self._parts(), self._grouping.index
        results = [func(part, *args, **kwargs) for part in parts]
        name = self._chosen.name if self._chosen.ndim == 1 else None
        if not results or not isinstance(results[0], (pd.Series, pd.DataFrame)):
            return self._finish(pd.Series._of(cells.inferred(results), labels.copy(), name))
        if self._chosen.ndim > results[0].ndim and not [
            one for one in results if not one.index.equals(results[0].index)
        ]:
            return self._finish(pd.DataFrame(results, labels))
        if self._group_keys:
            return pd.concat(results, keys=list(labels), names=labels.names)
        moved = [one for one, part in zip(results, parts, strict=True) if not one.index.equals(part.index)]
        return pd.concat(results) if moved else self._in_row_order(results)

    def value_counts(self, *, normalize: bool = False, dropna: bool = True) -> Any:
        """How often each value occurs in each group."""
        counts = [part.value_counts(normalize=normalize, dropna=dropna) for part in self._parts()]
        return self._finish(pd.concat(counts, keys=list(self._grouping.index), names=self._grouping.index.names))

    def idxmax(self) -> Any:
        """The label of each group's largest value."""
        return self.agg(pd.Series.idxmax)

    def idxmin(self) -> Any:
        """The label of each group's smallest value."""
        return self.agg(pd.Series.idxmin)

    def unique(self) -> Any:
        """The different values of each group."""
        return self.agg(pd.Series.unique)

    def describe(self) -> Any:
        """The count, mean, spread and quartiles of each group."""
        if self._chosen.ndim == 2:
            return pd.concat({name: self[name].describe() for name in self._chosen.describe()}, axis=1)
        return pd.DataFrame([part.describe() for part in self._parts()], as_index(self._grouping.index))
