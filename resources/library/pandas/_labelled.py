"""What a Series and a DataFrame share: looking, selecting, sorting and labels. A Series is a table of one column."""

from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error
from _parameters import unknown_among

from . import _cells as cells
from ._arrays import is_list_like
from ._index import RangeIndex, as_index, index_of_levels
from ._selection import Selector


def listed(labels: Any) -> list[Any]:
    """One label or several, as a list."""
    return list(labels) if is_list_like(labels) and not isinstance(labels, tuple) else [labels]


def refuse(function: Any, receiver: Any, others: dict[str, Any]) -> None:
    """Refuses the keywords that a function was given and does not take, unless they are the real one's defaults."""
    for name in others and unknown_among(function, receiver, others):
        raise error(TypeError, "{}() got an unexpected keyword argument '{}'.", function.__name__, name)


class Labelled:
    """Columns whose rows have labels.

    A subclass gives `_like(data, index)`, a table of its kind and names with other contents, and `_row(position)`.
    """

    _data: list[Any]
    _index: Any
    _columns: Any
    ndim: int

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in self._own_labels():
            return self[name]
        return _columns.no_attribute(self, name)

    def _own_labels(self) -> Any:
        return self._columns if self.ndim == 2 else self._index

    def _rows(self, positions: Any) -> Any:
        return self._like([column[positions] for column in self._data], self._index[positions])

    def _each(self, function: Any) -> Any:
        return self._like([function(column) for column in self._data], self._index.copy())

    def _along(self, axis: Any, function: Any) -> Any:
        return self.T._each(function).T if self._axis(axis) else self._each(function)

    def _become(self, other: Any) -> None:
        self._data, self._index = other._data, other._index
        if self.ndim == 2:
            self._columns = other._columns

    def _finish(self, result: Any, inplace: bool, ignore_index: bool = False) -> Any:
        if ignore_index:
            result._index = RangeIndex(len(result))
        if not inplace:
            return result
        self._become(result)
        return None

    def _axis(self, axis: Any) -> int:
        number = {None: 0, 0: 0, "index": 0, "rows": 0, 1: 1, "columns": 1}.get(axis, 2)
        if number >= self.ndim:
            raise error(ValueError, "a {} has no axis {}.", type(self).__name__, repr(axis))
        return number

    def _aligned_to(self, index: Any, fill: Any = np.nan) -> Any:
        if self._index.equals(index):
            return self._like(list(self._data), index.copy())
        places = self._index.get_indexer(index)
        return self._like([cells.take_or_missing(column, places, fill) for column in self._data], index.copy())

    def _by_axis(self, given: Any, axis: Any, index: Any, columns: Any) -> tuple[Any, Any]:
        """What is meant for the rows and for the columns, in either way of saying it."""
        return (index, columns) if given is None else (index, given) if self._axis(axis) else (given, columns)

    @property
    def index(self) -> Any:
        return self._index

    @index.setter
    def index(self, labels: Any) -> None:
        index = as_index(labels)
        if len(index) != len(self):
            raise error(ValueError, "there are {} labels for {} rows.", len(index), len(self))
        self._index = index

    loc = at = property(lambda self: Selector(self, True))
    iloc = iat = property(lambda self: Selector(self, False))
    size = property(lambda self: len(self) * len(self._data))
    empty = property(lambda self: self.size == 0)

    def __len__(self) -> int:
        return len(self._index)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice) and not isinstance(key.start, str) and not isinstance(key.stop, str):
            return self._rows(key)
        return self.loc[key]

    def __contains__(self, label: Any) -> bool:
        return label in self._own_labels()

    def __bool__(self) -> bool:
        raise error(
            ValueError,
            "a {} is neither true nor false.",
            type(self).__name__,
            hint="Combine conditions with & and |, each in brackets. Or ask .any(), .all() or .empty.",
        )

    def __copy__(self) -> Any:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Any:
        return self.copy()

    def copy(self, deep: bool = True) -> Any:
        """A copy, which can be changed without changing this."""
        return self._each(lambda column: column)

    def keys(self) -> Any:
        """The names of the columns, or the labels of a Series."""
        return self._own_labels()

    def get(self, key: Any, default: Any = None) -> Any:
        """What square brackets give, or the default if there is no such label."""
        try:
            return self[key]
        except KeyError:
            return default

    def pop(self, item: Any) -> Any:
        """Removes a column, or a value of a Series, and returns it."""
        value = self[item]
        del self[item]
        return value

    def __delitem__(self, key: Any) -> None:
        self.drop(key, axis=self.ndim - 1, inplace=True)

    def pipe(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        """Calls a function with this as its first argument."""
        return func(self, *args, **kwargs)

    def head(self, n: int = 5) -> Any:
        """The first rows."""
        return self._rows(slice(n))

    def tail(self, n: int = 5) -> Any:
        """The last rows."""
        return self._rows(slice(-n, None) if n else slice(0))

    def take(self, indices: Any, axis: Any = 0) -> Any:
        """The rows or columns at some positions."""
        return self.iloc[:, indices] if self._axis(axis) else self.iloc[indices]

    def sample(
        self,
        n: Any = None,
        frac: Any = None,
        replace: bool = False,
        weights: Any = None,
        random_state: Any = None,
        axis: Any = None,
        ignore_index: bool = False,
    ) -> Any:
        """Rows chosen at random: so many, or such a fraction."""
        if n is not None and frac is not None:
            raise error(ValueError, "give either n or frac, not both.")
        count = self.shape[self._axis(axis)]
        source = np.random if random_state is None else random_state
        source = source if hasattr(source, "choice") else np.random.RandomState(source)
        if weights is not None:
            weights = np.nan_to_num(np.asarray(self[weights] if isinstance(weights, str) else weights, dtype=float))
            weights = weights / weights.sum()
        size = round(frac * count) if frac is not None else 1 if n is None else n
        return self._finish(self.take(source.choice(count, size, replace, weights), axis), False, ignore_index)

    def drop(
        self,
        labels: Any = None,
        *,
        axis: Any = 0,
        index: Any = None,
        columns: Any = None,
        inplace: bool = False,
        errors: str = "raise",
    ) -> Any:
        """Without some rows, or with columns=[...] without some columns."""
        result = self.copy()
        for along, given in enumerate(self._by_axis(labels, axis, index, columns)):
            if given is None:
                continue
            known = (self._columns if along else self._index)._levels()[0]
            unwanted = cells.to_column(given if hasattr(given, "shape") and given.shape else listed(given))
            lacking = unwanted[~cells.among(unwanted, known)].tolist()
            if lacking and errors != "ignore":
                if not along and self.ndim == 2 and lacking[0] in self._columns:
                    raise error(
                        KeyError, "no row has the label {}.", repr(lacking[0]), hint="To drop a column, add axis=1."
                    )
                raise KeyError(f"{lacking[:10]} not found in axis")
            result = result.take(np.flatnonzero(~cells.among(known, unwanted)), along)
        return self._finish(result, inplace)

    def reindex(
        self, labels: Any = None, *, index: Any = None, columns: Any = None, axis: Any = None, fill_value: Any = np.nan
    ) -> Any:
        """With these labels in this order. New ones get missing values."""
        index, columns = self._by_axis(labels, axis, index, columns)
        result = self.copy() if index is None else self._aligned_to(as_index(index), fill_value)
        if index is not None and not hasattr(index, "name"):
            result._index.name = self._index.name
        if columns is not None:
            names = as_index(columns)
            blank = cells.repeated(fill_value, len(result))
            data = [result._data[place] if place >= 0 else blank for place in self._columns.get_indexer(names).tolist()]
            result = pd.DataFrame._of(data, result._index, names)
        return result

    def _renamed(self, index: Any, columns: Any) -> Any:
        def changed(labels: Any, mapper: Any) -> Any:
            if mapper is None:
                return labels
            function = mapper if callable(mapper) else lambda label: mapper.get(label, label)
            levels = [cells.inferred([function(label) for label in level.tolist()]) for level in labels._levels()]
            return index_of_levels(levels, labels.names)

        result = self.copy()
        result._index = changed(result._index, index)
        if self.ndim == 2:
            result._columns = changed(result._columns, columns)
        return result

    def rename_axis(self, mapper: Any, *, axis: Any = 0) -> Any:
        """With a new name for the labels themselves."""
        result = self.copy()
        (result._columns if self._axis(axis) else result._index).names = listed(mapper)
        return result

    def set_axis(self, labels: Any, *, axis: Any = 0) -> Any:
        """With new labels."""
        result = self.copy()
        setattr(result, "columns" if self._axis(axis) else "index", labels)
        return result

    def add_prefix(self, prefix: str) -> Any:
        """With a text before each name."""
        return self.set_axis([f"{prefix}{label}" for label in self.keys()], axis=self.ndim - 1)

    def add_suffix(self, suffix: str) -> Any:
        """With a text after each name."""
        return self.set_axis([f"{label}{suffix}" for label in self.keys()], axis=self.ndim - 1)

    def _sorted(self, keys: list[Any], ascending: Any, na_position: str, key: Any) -> Any:
        directions = list(ascending) if is_list_like(ascending) else [ascending] * len(keys)
        if len(directions) != len(keys):
            raise error(ValueError, "ascending has {} values for {} columns.", len(directions), len(keys))
        if key is not None:
            keys = [cells.to_column(key(pd.Series._of(column, self._index, None))) for column in keys]
        return self._rows(cells.sort_order(keys, directions, na_position))

    def _extremes(self, keys: list[Any], n: int, ascending: bool, keep: str) -> Any:
        if keep not in ("first", "last", "all"):
            raise error(ValueError, "keep must be 'first', 'last' or 'all', not {}.", repr(keep))
        step = -1 if keep == "last" and (n < len(self) or len(keys) > 1) else 1
        order = np.arange(len(self))[::step][cells.sort_order([key[::step] for key in keys], [ascending] * len(keys))]
        if keep == "all" and 0 < n < len(self):
            codes = cells.row_codes(keys)[order]
            n += int((codes[n:] == codes[n - 1]).sum())
        return self._rows(order[: max(n, 0)])

    def sort_index(
        self,
        axis: Any = 0,
        *,
        ascending: Any = True,
        inplace: bool = False,
        kind: Any = None,
        ignore_index: bool = False,
    ) -> Any:
        """In the order of the labels."""
        if self._axis(axis):
            return self._finish(self._with_columns(cells.sort_order([self._columns._values], [ascending])), inplace)
        return self._finish(self._sorted(self._index._levels(), ascending, "last", None), inplace, ignore_index)

    def shift(self, periods: int = 1, *, axis: Any = 0, fill_value: Any = np.nan) -> Any:
        """The values moved down by some rows."""
        if self._axis(axis):
            moved = self.set_axis(RangeIndex(len(self._data)), axis=1)
            return moved.reindex(columns=moved.columns - periods, fill_value=fill_value).set_axis(self._columns, axis=1)
        places = np.arange(len(self)) - periods
        places[places >= len(self)] = -1
        return self._each(lambda column: cells.take_or_missing(column, np.maximum(places, -1), fill_value))

    def squeeze(self, axis: Any = None) -> Any:
        """A table of one column or row as a Series, and a Series of one value as that value."""
        along = range(self.ndim) if axis is None else [self._axis(axis)]
        return self.iloc[tuple([0 if i in along and size == 1 else slice(None) for i, size in enumerate(self.shape)])]

    def groupby(
        self,
        by: Any = None,
        level: Any = None,
        *,
        as_index: bool = True,
        sort: bool = True,
        group_keys: bool = True,
        observed: bool = True,
        dropna: bool = True,
    ) -> Any:
        """Sorts the rows into groups with equal values, to ask for their mean, size and so on."""
        from ._groups import GroupBy, Grouping

        return GroupBy(self, Grouping(self, by, level, sort, observed, dropna), as_index, group_keys)

    def to_csv(self, path_or_buf: Any = None, **options: Any) -> Any:
        """Writes a CSV file, or without a path returns its text. index=False leaves the labels out."""
        from ._writing import write_csv

        return write_csv(self if self.ndim == 2 else self.to_frame(), path_or_buf, **options)

    @property
    def plot(self) -> Any:
        from ._plotting import Plotter

        return Plotter(self)

    def hist(self, column: Any = None, **options: Any) -> Any:
        """Draws a histogram of each column of numbers."""
        from ._plotting import histograms

        return histograms(self if column is None else self[listed(column)], **options)
