"""Finding, filling and dropping what is missing or repeated, and replacing values."""

import re
from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error, not_supported

from . import _cells as cells
from ._arithmetic import Arithmetic
from ._arrays import Categorical, is_list_like
from ._labelled import listed


def _changed(column: Any, mask: Any, value: Any) -> Any:
    """`value` is one value, or a column as long as this one."""
    return (
        cells.assigned(column, mask, value[mask] if isinstance(value, np.ndarray) else value) if mask.any() else column
    )


def _carried(column: Any, limit: Any) -> Any:
    """With each gap filled from above."""
    is_there = ~cells.missing(column)
    if not is_there.any():
        return column
    rows = np.arange(len(column))
    sources = np.flatnonzero(is_there)[np.maximum(np.cumsum(is_there) - 1, 0)]
    return column[np.where((sources <= rows) & (rows - sources <= (limit or len(column))), sources, rows)]


def _replaced(column: Any, pairs: list[Any], regex: bool) -> Any:
    result = column._plain() if isinstance(column, Categorical) else column
    original = result
    for old, new in pairs:
        if not (regex and isinstance(old, str)):
            result = _changed(result, cells.among(original, [old]), new)
        elif not cells.is_numeric(result):
            result = cells.mapped(result, _substitution(re.compile(old), new))
    return cells.cast(result, "category") if isinstance(column, Categorical) else result


def _substitution(pattern: Any, new: Any) -> Any:
    def substitute(value: Any) -> Any:
        if not isinstance(value, str) or not pattern.search(value):
            return value
        return pattern.sub(new, value) if isinstance(new, str) else new

    return substitute


def _pairs(old: Any, new: Any) -> list[Any]:
    if isinstance(old, (dict, pd.Series)):
        return list(old.items())
    olds = list(old) if is_list_like(old) else [old]
    if is_list_like(new) and len(new) != len(olds):
        raise error(ValueError, "there are {} values to replace, but {} to put in their place.", len(olds), len(new))
    return list(zip(olds, new if is_list_like(new) else [new] * len(olds), strict=True))


class Cleaning(Arithmetic):
    """Tables whose values can be put right."""

    def _chosen(self, subset: Any) -> list[Any]:
        return list(self._data if subset is None else self[listed(subset)]._data)

    def _filled(self, result: Any, inplace: bool) -> Any:
        """pandas returns the table itself from these methods, when they work in place."""
        if inplace:
            _columns.warn_if_temporary(self, 4)
            self._become(result)
        return self if inplace else result

    def isna(self) -> Any:
        """Whether each value is missing."""
        return self._each(cells.missing)

    def notna(self) -> Any:
        """Whether each value is there."""
        return ~self.isna()

    isnull, notnull = isna, notna

    def isin(self, values: Any) -> Any:
        """Whether each value is among these."""
        if isinstance(values, dict) and self.ndim == 2:
            return self._by_column({name: values.get(name, []) for name in self._columns}, cells.among)
        return self._each(lambda column: cells.among(column, values))

    def astype(self, dtype: Any, copy: Any = None) -> Any:
        """A copy in another dtype, or with a dtype for each column that a dict names."""
        for name in dtype if isinstance(dtype, dict) and self.ndim == 2 else []:
            self._columns.get_loc(name)
        return self._by_column(dtype, cells.cast)

    def infer_objects(self, copy: Any = None) -> Any:
        """With each column of objects in the narrowest dtype that holds them."""
        return self._each(cells.narrowed)

    def fillna(self, value: Any, *, axis: Any = None, inplace: bool = False, limit: Any = None) -> Any:
        """With a value in each gap. A dict or a Series gives one for each column."""
        if isinstance(value, list):
            raise error(TypeError, "fillna() takes one value, a dict or a Series, not a list.")
        if limit is not None and (not isinstance(limit, (int, np.integer)) or limit < 1):
            raise error(ValueError, "{} must be a whole number above 0, not {}.", "limit", repr(limit))
        if self._axis(axis) and (limit or is_list_like(value)):
            return self._filled(self.T.fillna(value, limit=limit).T, inplace)

        def gaps_in(column: Any) -> Any:
            gaps = cells.missing(column)
            return gaps & (np.cumsum(gaps) <= limit) if limit else gaps

        if isinstance(value, type(self)) or (self.ndim == 1 and isinstance(value, dict)):
            values = pd.Series(value) if isinstance(value, dict) else value
            return self._filled(self.mask(self._each(gaps_in), values), inplace)
        return self._filled(self._by_column(value, lambda column, one: _changed(column, gaps_in(column), one)), inplace)

    def ffill(self, *, axis: Any = None, inplace: bool = False, limit: Any = None) -> Any:
        """With the value above in each gap."""
        return self._filled(self._along(axis, lambda column: _carried(column, limit)), inplace)

    def bfill(self, *, axis: Any = None, inplace: bool = False, limit: Any = None) -> Any:
        """With the value below in each gap."""
        return self._filled(self._along(axis, lambda column: _carried(column[::-1], limit)[::-1]), inplace)

    def interpolate(self, method: str = "linear", *, inplace: bool = False) -> Any:
        """With each gap filled along a straight line between its neighbours."""
        if method != "linear":
            raise not_supported(f"interpolate(method={method!r})")

        def filled(column: Any) -> Any:
            if not cells.is_numeric(column):
                raise error(TypeError, "{}() needs numbers, but a column holds {}.", "interpolate", column.dtype)
            known = np.flatnonzero(~cells.missing(column))
            if len(known) in (0, len(column)):
                return column
            return np.interp(np.arange(len(column)), known, column[known], left=np.nan).astype(column.dtype)

        return self._filled(self._each(filled), inplace)

    def dropna(
        self,
        *,
        axis: Any = 0,
        how: str = "any",
        thresh: Any = None,
        subset: Any = None,
        inplace: bool = False,
        ignore_index: bool = False,
    ) -> Any:
        """Without the rows, or with axis=1 the columns, in which a value is missing."""
        if how not in ("any", "all"):
            raise error(ValueError, "how must be 'any' or 'all', not {}.", repr(how))
        if self._axis(axis):
            asked = self if subset is None else self.loc[listed(subset)]
            counts, whole = asked.count()._values, len(asked)
        else:
            columns = self._chosen(subset)
            counts, whole = np.full(len(self), len(columns)), len(columns)
            for column in columns:
                counts -= cells.missing(column)
        kept = counts >= (thresh if thresh is not None else whole if how == "any" else 1)
        return self._finish(self.copy() if kept.all() else self.take(np.flatnonzero(kept), axis), inplace, ignore_index)

    def duplicated(self, *, subset: Any = None, keep: Any = "first") -> Any:
        """Whether each row repeats an earlier one."""
        step = -1 if keep == "last" else 1
        codes = cells.row_codes([column[::step] for column in self._chosen(subset)])
        if keep is False:
            repeats = np.bincount(codes)[codes] > 1
        else:
            repeats = np.ones(len(self), dtype=bool)
            repeats[np.unique(codes, return_index=True)[1]] = False
        return pd.Series._of(repeats[::step], self._index.copy(), self.name if self.ndim == 1 else None)

    def drop_duplicates(
        self, subset: Any = None, *, keep: Any = "first", inplace: bool = False, ignore_index: bool = False
    ) -> Any:
        """Without the rows that repeat an earlier one."""
        return self._finish(self[~self.duplicated(subset=subset, keep=keep)], inplace, ignore_index)

    def replace(self, to_replace: Any = None, value: Any = ..., *, inplace: bool = False, regex: bool = False) -> Any:
        """With some values replaced by others: give two values, two lists or a dict."""
        is_dict = isinstance(to_replace, (dict, pd.Series))
        if value is ... and not is_dict:
            raise error(ValueError, "replace() needs the new value too, or a dict.")
        if (
            is_dict
            and self.ndim == 2
            and (value is not ... or any([isinstance(item, dict) for _, item in to_replace.items()]))
        ):
            pairs: Any = {
                name: _pairs(old, value[name] if isinstance(value, dict) else value) for name, old in to_replace.items()
            }
        else:
            pairs = _pairs(to_replace, value)
        return self._filled(self._by_column(pairs, lambda column, own: _replaced(column, own, regex)), inplace)

    def _masked(self, cond: Any, other: Any, axis: Any, where_true: bool) -> Any:
        cond, other = [part(self) if callable(part) else part for part in (cond, other)]
        cond, other = [
            part._aligned_to(self._index) if isinstance(part, type(self)) else part for part in (cond, other)
        ]
        if self.ndim == 2:
            cond, other = [
                part.reindex(columns=self._columns) if isinstance(part, type(self)) else part for part in (cond, other)
            ]
        data = []
        for column, mask, value in zip(
            self._data, self._operands(cond, 0)[1], self._operands(other, axis)[1], strict=True
        ):
            holds = cells.assigned(mask, cells.missing(mask), False).astype(bool)
            data.append(_changed(column, holds if where_true else ~holds, value))
        return self._like(data, self._index.copy())

    def where(self, cond: Any, other: Any = np.nan, *, inplace: bool = False, axis: Any = None) -> Any:
        """The values where the condition holds, and `other` elsewhere."""
        return self._filled(self._masked(cond, other, axis, False), inplace)

    def mask(self, cond: Any, other: Any = np.nan, *, inplace: bool = False, axis: Any = None) -> Any:
        """`other` where the condition holds, and the values elsewhere."""
        return self._filled(self._masked(cond, other, axis, True), inplace)

    def clip(self, lower: Any = None, upper: Any = None, *, axis: Any = None, inplace: bool = False) -> Any:
        """With each value limited to a range."""
        along = self.ndim - 1 if axis is None else axis
        result = self.copy() if lower is None else self.mask(self.lt(lower, axis=along), lower, axis=along)
        return self._filled(
            result if upper is None else result.mask(self.gt(upper, axis=along), upper, axis=along), inplace
        )

    def equals(self, other: Any) -> bool:
        """Whether both have the same labels, dtypes and values."""
        if not isinstance(other, type(self)) or not self._has_labels_of(other):
            return False
        same_dtypes = [a.dtype == b.dtype for a, b in zip(self._data, other._data, strict=True)]
        return all(same_dtypes) and bool(((self == other) | (self.isna() & other.isna())).all(axis=None))
