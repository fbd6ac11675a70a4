"""The labels of a table's rows or columns."""

import itertools
import operator
from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error
from numpy._objects import from_list

from . import _cells as cells
from ._arrays import Categorical, Interval, is_list_like
from ._words import index_repr


def _through_series(name: str, gives: str) -> Any:
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = getattr(self.to_series(), name)(*args, **kwargs)
        if gives == "itself":
            return result
        return (
            result.to_numpy()
            if gives == "array"
            else self._with(result._values)
            if isinstance(self, RangeIndex)
            else Index(result)
        )

    return method


class Index:
    """The labels of a table's rows or columns. They cannot be changed, only replaced."""

    _lacks = (
        "T all any argsort array asof asof_locs diff droplevel duplicated factorize fillna get_indexer_for "
        "get_indexer_non_unique get_slice_bound groupby has_duplicates hasnans identical infer_objects inferred_type "
        "is_ is_monotonic_decreasing is_monotonic_increasing item join memory_usage nbytes putmask ravel reindex "
        "repeat round searchsorted set_names shift slice_indexer slice_locs sortlevel symmetric_difference "
        "to_flat_index to_frame transpose view where"
    )
    _places: Any = None  # each label's position, once one has been looked up
    _repeats = False
    ndim = nlevels = 1

    def __init__(self, data: Any, dtype: Any = None, name: Any = None) -> None:
        if not is_list_like(data):
            raise error(TypeError, "labels are given as a list, not as {}.", repr(data), hint="Add square brackets.")
        self._values = cells.to_column(data, dtype)
        self.name = getattr(data, "name", None) if name is None else name

    @staticmethod
    def _over(column: Any, name: Any = None) -> Any:
        made = object.__new__(Index)
        made._values, made.name = column, name
        return made

    def _with(self, column: Any) -> Any:
        return Index._over(column, self.name)

    def _dtype_name(self) -> str:
        if type(self._values) is not np.ndarray and len(self) and isinstance(self[0], Interval):
            return f"interval[{np.asarray(self[0].left).dtype}, {self[0].closed}]"
        return str(self.dtype)

    def _lookup(self) -> Any:
        if self._places is None:
            places = dict(zip(self._values.tolist(), range(len(self)), strict=True))
            _columns.remember(self, "_repeats", len(places) < len(self))
            _columns.remember(self, "_places", places)
        return self._places

    def _find(self, label: Any) -> Any:
        """A label's position, the positions of one that repeats, or None."""
        places = self._places or self._lookup()
        if not self._repeats and (type(label) is str or not cells.is_missing(label)):
            return places.get(label)
        found = np.flatnonzero(cells.among(self._values, from_list([label]) if isinstance(label, tuple) else [label]))
        return found if len(found) > 1 else int(found[0]) if len(found) else None

    def _levels(self) -> list[Any]:
        return [self._values]

    @property
    def names(self) -> Any:
        return [self.name]

    @names.setter
    def names(self, names: Any) -> None:
        (self.name,) = names

    @property
    def values(self) -> Any:
        return _columns.read_only(self._values) if cells.is_numeric(self._values) else self._values.copy()

    @property
    def dtype(self) -> Any:
        return self._values.dtype

    @property
    def shape(self) -> Any:
        return (len(self),)

    @property
    def size(self) -> int:
        return len(self)

    @property
    def empty(self) -> bool:
        return len(self) == 0

    @property
    def is_unique(self) -> bool:
        return len(cells.factorize(self._values, keeps_missing=True)[1]) == len(self)

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Any:
        return iter(self.tolist())

    def __contains__(self, label: Any) -> bool:
        return self._find(label) is not None

    def __getitem__(self, key: Any) -> Any:
        picked = self._values[key]
        return self._with(picked) if isinstance(picked, np.ndarray) else picked

    def __setitem__(self, key: Any, value: Any) -> None:
        raise error(TypeError, "labels cannot be changed one by one.", hint="Use rename(), or assign a whole new list.")

    def __bool__(self) -> bool:
        raise error(ValueError, "an Index is neither true nor false.", hint="Ask .empty or len().")

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return np.asarray(self.values, dtype=dtype)

    def __repr__(self) -> Any:
        return index_repr(self)

    def tolist(self) -> Any:
        """The labels as a list."""
        return self._values.tolist()

    to_list = tolist

    def to_numpy(self, dtype: Any = None) -> Any:
        """The labels as a NumPy array."""
        return self.__array__(dtype)

    def to_series(self) -> Any:
        """A Series whose values and labels are these."""
        return pd.Series._of(self._values, self, self.name)

    def copy(self) -> Any:
        """The same labels, in an Index whose name can be changed by itself."""
        made = self._with(self._values)
        if self._places is not None:
            made._places, made._repeats = self._places, self._repeats
        return made

    def rename(self, name: Any) -> Any:
        """The same labels under another name."""
        made = self.copy()
        made.names = name if isinstance(name, list) else [name]
        return made

    def equals(self, other: Any) -> bool:
        """Whether both have the same labels in the same order."""
        if self is other or len(self) != len(other) or self._values is other._values:
            return len(self) == len(other)
        if cells.is_numeric(self._values) and cells.is_numeric(other._values):
            return bool(np.array_equal(self._values, other._values) or repr(self.tolist()) == repr(other.tolist()))
        return bool(self.tolist() == other.tolist())

    def get_loc(self, key: Any) -> Any:
        """The position of a label."""
        found = self._find(key)
        if found is None:
            raise KeyError(key)
        return found

    def get_indexer(self, target: Any) -> Any:
        """The position of each of some labels, or -1."""
        wanted = cells.to_column(target)
        if len(wanted) * 8 < len(self) and len(self._lookup()) == len(self):
            return np.array([self._places.get(label, -1) for label in wanted.tolist()], dtype=np.int64)
        codes = cells.factorize(cells.joined([self._values, wanted]), keeps_missing=True)[0]
        if len(self) and codes[len(self) - 1] != len(self) - 1:
            raise error(
                ValueError,
                "the labels repeat, so they cannot be matched with others.",
                hint="Number the rows anew with reset_index(drop=True).",
            )
        return np.where(codes[len(self) :] < len(self), codes[len(self) :], -1)

    def get_level_values(self, level: Any) -> Any:
        """The labels of one level."""
        place = self.names.index(level) if level in self.names else level
        return Index._over(self._levels()[place], self.names[place])

    def append(self, other: Any) -> Any:
        """These labels, followed by those of one or several others."""
        parts = [self, *other] if isinstance(other, (list, tuple)) else [self, other]
        filled = [part for part in parts if len(part)] or [self]
        same_kind = all([part.nlevels == filled[0].nlevels for part in filled])
        made = (filled[0]._with if same_kind else Index._over)(cells.joined([part._values for part in filled]))
        return made if all([part.names == made.names for part in parts]) else made.rename([None] * made.nlevels)

    def insert(self, loc: int, item: Any) -> Any:
        """The labels with one more, at a position."""
        if self.nlevels > 1 and not isinstance(item, tuple):
            item = (item,) + ("",) * (self.nlevels - 1)
        added = self._with(cells.inferred([item]))
        return self.append(added) if loc == len(self) else self[:loc].append([added, self[loc:]])

    def delete(self, loc: Any) -> Any:
        """The labels without those at some positions."""
        return self[np.delete(np.arange(len(self)), loc)]

    def drop(self, labels: Any, *, errors: str = "raise") -> Any:
        """The labels without some."""
        return self.to_series().drop(labels, errors=errors).index

    def difference(self, other: Any) -> Any:
        """The sorted labels that the other lacks."""
        return self[~self.isin(other)].unique().sort_values()

    def intersection(self, other: Any) -> Any:
        """The labels that both have."""
        return self[self.isin(other)].unique()

    def union(self, other: Any, sort: Any = None) -> Any:
        """The labels that either has."""
        labels = self.append(as_index(other)).unique()
        is_sortable = len(set(_columns.kinds_among(labels.tolist())) & {"i", "s"}) < 2
        return labels.sort_values() if sort is not False and is_sortable else labels

    def unique(self) -> Any:
        """The distinct labels."""
        return self._with(cells.factorize(self._values, keeps_missing=True)[1])

    def sort_values(self, ascending: bool = True) -> Any:
        """The labels in order."""
        return self[cells.sort_order(self._levels(), [ascending] * self.nlevels)]

    astype, map = _through_series("astype", "index"), _through_series("map", "index")
    isin, isna = _through_series("isin", "array"), _through_series("isna", "array")
    isnull, notna, notnull = isna, _through_series("notna", "array"), _through_series("notna", "array")
    dropna, take = _through_series("dropna", "index"), __getitem__
    drop_duplicates = _through_series("drop_duplicates", "index")
    argmax, argmin = _through_series("argmax", "itself"), _through_series("argmin", "itself")
    max, min = _through_series("max", "itself"), _through_series("min", "itself")
    nunique, value_counts = _through_series("nunique", "itself"), _through_series("value_counts", "itself")
    __eq__, __ne__ = _through_series("__eq__", "array"), _through_series("__ne__", "array")
    __lt__, __le__ = _through_series("__lt__", "array"), _through_series("__le__", "array")
    __gt__, __ge__ = _through_series("__gt__", "array"), _through_series("__ge__", "array")
    __add__, __radd__ = _through_series("__add__", "index"), _through_series("__radd__", "index")
    __sub__, __rsub__ = _through_series("__sub__", "index"), _through_series("__rsub__", "index")
    __mul__, __rmul__ = _through_series("__mul__", "index"), _through_series("__rmul__", "index")
    __truediv__, __floordiv__ = _through_series("__truediv__", "index"), _through_series("__floordiv__", "index")
    __mod__ = _through_series("__mod__", "index")

    @property
    def str(self) -> Any:
        from ._text import StringMethods

        return StringMethods(self.to_series(), for_index=True)


class RangeIndex(Index):
    """The labels 0, 1, 2, ..., or another range."""

    def __init__(self, start: Any = 0, stop: Any = None, step: int = 1, name: Any = None) -> None:
        self._range = start if isinstance(start, range) else range(start) if stop is None else range(start, stop, step)
        self.name = name

    @property
    def _values(self) -> Any:
        return np.arange(self.start, self.stop, self.step)

    start = property(lambda self: self._range.start)
    stop = property(lambda self: self._range.stop)
    step = property(lambda self: self._range.step)
    dtype = np.dtype("int64")
    is_unique = True

    def _with(self, column: Any) -> Any:
        if column.dtype == np.int64 and len(column):
            first, last = int(column[0]), int(column[-1])
            step = int(column[1]) - first if len(column) > 1 else 1
            if step and last == first + step * (len(column) - 1) and (np.diff(column) == step).all():
                return RangeIndex(first, last + step, step, self.name)
        return Index._over(column, self.name) if len(column) else RangeIndex(0, name=self.name)

    def _find(self, label: Any) -> Any:
        own = self._range
        if type(label) is int:
            return (label - own.start) // own.step if label in own else None
        if not isinstance(label, (int, np.integer)) and not (isinstance(label, float) and label.is_integer()):
            return None
        return self._find(int(label))

    def __len__(self) -> int:
        return len(self._range)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return RangeIndex(self._range[key], name=self.name)
        if not is_list_like(key):
            return self._range[key]
        positions = np.asarray(key)
        if positions.dtype.kind != "i" or not len(positions) or positions.min() < 0 or positions.max() >= len(self):
            return self._with(self._values[key])
        return self._with(positions.astype(np.int64) * self.step + self.start)

    def __repr__(self) -> Any:
        name = "" if self.name is None else f", name={self.name!r}"
        return f"RangeIndex(start={self.start}, stop={self.stop}, step={self.step}{name})"

    def tolist(self) -> Any:
        """The labels as a list."""
        return list(self._range)

    def copy(self) -> Any:
        """The same labels, in an Index whose name can be changed by itself."""
        made = object.__new__(RangeIndex)
        made._range, made.name = self._range, self.name
        return made

    def equals(self, other: Any) -> bool:
        """Whether both have the same labels in the same order."""
        return self._range == other._range if isinstance(other, RangeIndex) else Index.equals(self, other)

    def get_indexer(self, target: Any) -> Any:
        """The position of each of some labels, or -1."""
        wanted = cells.to_column(target)
        if wanted.dtype.kind != "i" or self.step != 1:
            return Index.get_indexer(self, wanted)
        return np.where((wanted >= self.start) & (wanted < self.stop), wanted.astype(np.int64) - self.start, -1)


class MultiIndex(Index):
    """Labels of several levels, as grouping by several columns gives. Each is a tuple."""

    _lacks = "codes from_frame levels reorder_levels set_levels swaplevel"
    names: Any = None
    _orders: dict[int, Any]  # the dtypes of the levels that are categories

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise error(TypeError, "a MultiIndex is made with from_arrays, from_tuples or from_product.")

    @staticmethod
    def from_tuples(tuples: Any, *, names: Any = None) -> Any:
        """Labels from a list of tuples."""
        made = object.__new__(MultiIndex)
        made._values, made.name, made._orders = from_list(list(tuples)), None, {}
        made.names = list(names or [None] * len(made._values[0]))
        return made

    @staticmethod
    def from_arrays(arrays: Any, *, names: Any = None) -> Any:
        """Labels from a list of values for each level."""
        levels = [cells.to_column(array) for array in arrays]
        made = MultiIndex.from_tuples(
            zip(*[level.tolist() for level in levels], strict=True),
            names=names or [getattr(array, "name", None) for array in arrays],
        )
        made._orders = {place: level.dtype for place, level in enumerate(levels) if isinstance(level, Categorical)}
        return made

    @staticmethod
    def from_product(iterables: Any, *, names: Any = None) -> Any:
        """Every combination of the values of each level."""
        return MultiIndex.from_tuples(itertools.product(*iterables), names=names)

    @property
    def nlevels(self) -> int:  # type: ignore[override]
        return len(self.names)

    def _with(self, column: Any) -> Any:
        made = MultiIndex.from_tuples([], names=self.names)
        made._values, made._orders = column, self._orders
        return made

    def _levels(self) -> list[Any]:
        labels = self.tolist()
        levels = [cells.inferred(list(map(operator.itemgetter(place), labels))) for place in range(self.nlevels)]
        return [cells.cast(level, self._orders[i]) if i in self._orders else level for i, level in enumerate(levels)]

    def _find(self, label: Any) -> Any:
        start = label if isinstance(label, tuple) else (label,)
        if len(start) == self.nlevels:
            return Index._find(self, start)
        found = np.flatnonzero([own[: len(start)] == start for own in self])
        return found if len(found) else None

    def droplevel(self, level: Any = 0) -> Any:
        """The labels without one level."""
        place = self.names.index(level) if level in self.names else level % self.nlevels
        levels = self._levels()
        return index_of_levels(levels[:place] + levels[place + 1 :], self.names[:place] + self.names[place + 1 :])


def index_of_levels(levels: list[Any], names: list[Any]) -> Any:
    return Index._over(levels[0], names[0]) if len(levels) == 1 else MultiIndex.from_arrays(levels, names=names)


def as_index(labels: Any) -> Any:
    """The Index for what a script gives as labels."""
    if isinstance(labels, Index):
        return labels.copy()
    if isinstance(labels, range):
        return RangeIndex(labels)
    if isinstance(labels, list) and labels and all([isinstance(label, tuple) for label in labels]):
        return MultiIndex.from_tuples(labels)
    if isinstance(labels, list) and labels and all([isinstance(label, (list, np.ndarray)) for label in labels]):
        return MultiIndex.from_arrays(labels)
    return Index(labels)
