"""A table of named columns."""

import collections
import re
from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error, not_supported
from numpy._objects import from_list

from . import _cells as cells
from ._arrays import is_list_like, read_dtype
from ._frame_statistics import FrameStatistics
from ._index import RangeIndex, as_index, index_of_levels
from ._labelled import listed
from ._options import option_context, settings
from ._printing import frame_repr, frame_text, info_text
from ._selection import as_mask, column_for
from ._series import Series
from ._tables import parts_of

_KEYWORDS = (
    "and as break class def else for from global if import in is lambda not or pass return try while with yield".split()
)
_FAMILIES = [("number", np.number, "iufc"), ("integer", np.integer, "iu"), ("floating", np.floating, "f")]


def _is_of(column: Any, wanted: Any) -> bool:
    for word, family, kinds in _FAMILIES:
        if wanted is family or (isinstance(wanted, str) and wanted == word):
            return column.dtype.kind in kinds
    if isinstance(wanted, str) and wanted.startswith(("datetime", "timedelta")):
        return False
    name, own = str(read_dtype(wanted)), str(column.dtype)
    is_loose = wanted in (int, float, "int", "float") and own == name.replace("64", "32")
    return own == name or is_loose or (name, own) == ("object", "str")


class DataFrame(FrameStatistics):
    """A table: columns with names, and rows with labels."""

    __module__ = "pandas"
    ndim = 2
    _lacks = (
        "asfreq asof at_time attrs between_time combine combine_first compare convert_dtypes droplevel eval ewm "
        "expanding explode first_valid_index flags from_arrow isetitem last_valid_index melt memory_usage merge pivot "
        "pivot_table query reindex_like reorder_levels resample rfloordiv rmod rolling rpow rtruediv set_flags sparse "
        "stack style swaplevel to_clipboard to_excel to_feather to_hdf to_html to_iceberg to_json to_latex "
        "to_markdown to_orc to_parquet to_period to_pickle to_records to_sql to_stata to_timestamp to_xarray to_xml "
        "truncate tz_convert tz_localize update xs"
    )

    def __init__(
        self, data: Any = None, index: Any = None, columns: Any = None, dtype: Any = None, copy: Any = None
    ) -> None:
        parts, self._index, self._columns = parts_of(data, index, columns)
        self._data = parts if dtype is None else [cells.cast(column, dtype) for column in parts]

    @staticmethod
    def _of(data: list[Any], index: Any, columns: Any) -> Any:
        made = object.__new__(DataFrame)
        made.__dict__.update({"_data": data, "_index": index, "_columns": columns})
        return made

    @staticmethod
    def from_dict(data: Any, orient: str = "columns", dtype: Any = None, columns: Any = None) -> Any:
        """A table from a dict of columns, or with orient="index" of rows."""
        if orient not in ("columns", "index"):
            raise not_supported(f"from_dict(orient={orient!r})")
        return (
            DataFrame(list(data.values()), list(data), columns, dtype)
            if orient == "index"
            else DataFrame(data, dtype=dtype)
        )

    @staticmethod
    def from_records(data: Any, *, columns: Any = None) -> Any:
        """A table from a list of rows."""
        return DataFrame(data, columns=columns)

    def _like(self, data: list[Any], index: Any) -> Any:
        return DataFrame._of(data, index, self._columns.copy())

    def _column(self, place: int) -> Any:
        return Series._of(self._data[place], self._index.copy(), self._columns[place])

    def _with_columns(self, places: Any) -> Any:
        data = self._data[places] if isinstance(places, slice) else _columns.pick(self._data, places)
        return DataFrame._of(data, self._index.copy(), self._columns[places])

    def _row(self, position: int) -> Any:
        row = _columns.row_across(self._data, position)
        if row is None:
            row = from_list([column[position] for column in self._data])
            row = cells.cast(row, str) if all([column.dtype == "str" for column in self._data]) else row
        return Series._of(row, self._columns.copy(), self._index[position])

    @property
    def columns(self) -> Any:
        return self._columns

    @columns.setter
    def columns(self, names: Any) -> None:
        columns = as_index(names)
        if len(columns) != len(self._data):
            raise error(ValueError, "there are {} names for {} columns.", len(columns), len(self._data))
        self._columns = columns

    shape = property(lambda self: (len(self._index), len(self._data)))
    axes = property(lambda self: [self._index, self._columns])
    values = property(lambda self: self.to_numpy())
    T = property(lambda self: self.transpose())
    dtypes = property(
        lambda self: Series._of(from_list([column.dtype for column in self._data]), self._columns.copy(), None)
    )

    def __iter__(self) -> Any:
        return iter(self._columns)

    def __getitem__(self, key: Any) -> Any:
        if type(key) is str and type(place := self._columns._find(key)) is int:
            return Series._of(self._data[place], self._index.copy(), key)
        key = key(self) if callable(key) else key
        if isinstance(key, slice):
            return FrameStatistics.__getitem__(self, key)
        if isinstance(key, DataFrame):
            return self.where(key)
        if is_list_like(key) and not isinstance(key, tuple):
            mask = as_mask(self._index, key)
            return self.loc[:, key] if mask is None else self._rows(np.flatnonzero(mask))
        place = None if isinstance(key, tuple) and self._columns.nlevels == 1 else self._columns._find(key)
        if place is None:
            if isinstance(key, tuple) or (isinstance(key, int) and key in self._index):
                raise error(
                    KeyError,
                    "no column is called {}.",
                    repr(key),
                    hint="Select several with [['a', 'b']], and rows or positions with .iloc[...].",
                )
            raise self._no_column(key)
        return self._column(place) if isinstance(place, int) else self.loc[:, key]

    def _no_column(self, name: Any) -> Any:
        names = ", ".join([repr(known) for known in self._columns[:20]] + ["..."] * (len(self._data) > 20))
        return error(KeyError, "no column is called {0}.", repr(name), names, hint="The columns are {1}.")

    def __setitem__(self, key: Any, value: Any) -> None:
        _columns.warn_if_temporary(self, 3)
        if isinstance(key, DataFrame):
            self._become(self.mask(key, value))
        elif isinstance(key, slice):
            self.iloc[key] = value
        elif not is_list_like(key) or isinstance(key, tuple):
            self._set_column(key, value)
        elif as_mask(self._index, key) is not None:
            self.loc[key] = value
        else:
            names, values = list(key), [value] * len(key)
            if getattr(value, "ndim", 0) == 2 or (is_list_like(value) and is_list_like(list(value)[0])):
                given = value if isinstance(value, DataFrame) else DataFrame(value, self._index)
                values = [given._column(place) for place in range(len(given._data))]
            elif is_list_like(value):
                values = list(value)
            if len(values) != len(names):
                raise error(ValueError, "there are {} names for {} columns.", len(names), len(values))
            for name, one in zip(names, values, strict=True):
                self._set_column(name, one)

    def _set_column(self, name: Any, value: Any) -> None:
        place = self._columns._find(name)
        if place is None:
            self.insert(len(self._data), name, value)
            return
        column = column_for(value, self._index)
        for one in np.atleast_1d(place).tolist():
            self._data[one] = column

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_") and name not in ("columns", "index") and name in self._columns:
            self[name] = value
        else:
            object.__setattr__(self, name, value)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self.to_numpy(dtype)

    def __repr__(self) -> str:
        return frame_repr(self)

    def _repr_in_cell_(self) -> str:
        with option_context(
            "display.max_columns", 20 if settings["display.max_columns"] == 0 else settings["display.max_columns"]
        ):
            return frame_repr(self)

    def to_string(
        self,
        *,
        columns: Any = None,
        header: bool = True,
        index: bool = True,
        na_rep: str = "NaN",
        float_format: Any = None,
        max_rows: Any = None,
        max_cols: Any = None,
        line_width: Any = None,
    ) -> str:
        """The whole table as text."""
        table = self if columns is None else self[columns]
        with option_context("display.max_colwidth", None):
            return frame_text(
                table, max_rows, None, max_cols, line_width, index, header, na_rep=na_rep, float_format=float_format
            )[0]

    def info(self, verbose: Any = None, *, show_counts: Any = None) -> None:
        """Prints each column's name, dtype and number of values."""
        print(info_text(self, verbose, show_counts))

    def to_numpy(self, dtype: Any = None, copy: bool = False, na_value: Any = None) -> Any:
        """The values as a NumPy array. If the columns are not all numbers, it holds objects."""
        return cells.matrix_of((self if na_value is None else self.fillna(na_value))._data, len(self), dtype)

    def to_dict(self, orient: str = "dict") -> Any:
        """The table as a dict of columns, or with "records" as a list of rows."""
        if orient in ("records", "index"):
            rows = [dict(zip(self, row, strict=True)) for row in self.itertuples(False, None)]
            return rows if orient == "records" else dict(zip(self._index, rows, strict=True))
        if orient not in ("dict", "list", "series"):
            raise not_supported(f"to_dict(orient={orient!r})")
        return {
            name: part.to_dict() if orient == "dict" else part.tolist() if orient == "list" else part
            for name, part in self.items()
        }

    def items(self) -> Any:
        """Goes through the names, with the column of each."""
        return zip(self._columns, map(self._column, range(len(self._data))), strict=True)

    def iterrows(self) -> Any:
        """Goes through the labels, with the row of each."""
        return zip(self._index, self._all_rows(), strict=True)

    def _all_rows(self) -> Any:
        matrix, names = self.to_numpy(), self._columns
        names._find("")  # so that the rows share one table of names
        return map(Series._of, matrix, [names] * len(self), self._index)

    def itertuples(self, index: bool = True, name: Any = "Pandas") -> Any:
        """Goes through the rows as tuples."""
        rows = zip(*[self._index] * index, *[column.tolist() for column in self._data], strict=True)
        if name is None:
            return rows
        fields: list[str] = []
        for own in ["Index"] * index + [str(own) for own in self]:
            is_usable = re.fullmatch(r"[^\W\d_]\w*", own) and own not in fields and own not in _KEYWORDS
            fields.append(own if is_usable else f"_{len(fields)}")
        return map(collections.namedtuple(name, fields)._make, rows)  # type: ignore[attr-defined]

    def transpose(self) -> Any:
        """With rows and columns swapped."""
        matrix = self.to_numpy()
        is_text = all([column.dtype == "str" for column in self._data])
        return DataFrame._of(
            [cells.cast(row, str) if is_text else row for row in matrix], self._columns.copy(), self._index.copy()
        )

    def insert(self, loc: int, column: Any, value: Any) -> None:
        """Adds a column at a position."""
        if column in self._columns:
            raise error(ValueError, "there is a column called {} already.", repr(column))
        if not 0 <= loc <= len(self._data):
            raise error(IndexError, "position {} is out of range for {} values.", loc, len(self._data))
        if not len(self) and is_list_like(value) and len(value):  # the first column gives an empty table its rows
            self._become(self._aligned_to(Series(value).index))
        self._data.insert(loc, column_for(value, self._index))
        self._columns = self._columns.insert(loc, column)

    def assign(self, **kwargs: Any) -> Any:
        """A copy with more columns, or changed ones."""
        result = self.copy()
        for name, value in kwargs.items():
            result[name] = value(result) if callable(value) else value
        return result

    def rename(
        self, mapper: Any = None, *, index: Any = None, columns: Any = None, axis: Any = None, inplace: bool = False
    ) -> Any:
        """With names changed by a dict or a function: rename(columns={"old": "new"})."""
        return self._finish(self._renamed(*self._by_axis(mapper, axis, index, columns)), inplace)

    def select_dtypes(self, include: Any = None, exclude: Any = None) -> Any:
        """The columns of some dtypes, such as "number"."""
        if include is None and exclude is None:
            raise error(ValueError, "give the dtypes to include or to exclude.")

        def matches(column: Any, kinds: Any) -> bool:
            return any([_is_of(column, kind) for kind in (kinds if is_list_like(kinds) else [kinds])])

        kept = [
            (include is None or matches(column, include)) and (exclude is None or not matches(column, exclude))
            for column in self._data
        ]
        return self._with_columns(np.flatnonzero(kept))

    def filter(self, items: Any = None, like: Any = None, regex: Any = None, axis: Any = 1) -> Any:
        """The columns whose names are in a list, hold a text, or match a pattern."""
        labels = self.axes[self._axis(axis)]
        if items is not None:
            return self.take([labels.get_loc(item) for item in items if item in labels], axis)
        return self.take([i for i, label in enumerate(labels) if re.search(regex or re.escape(like), str(label))], axis)

    def set_index(self, keys: Any, *, drop: bool = True, inplace: bool = False) -> Any:
        """With a column as the labels of the rows."""
        given = keys if isinstance(keys, list) else [keys]
        parts = [key if is_list_like(key) else self[key] for key in given]
        result = self.drop(columns=[key for key in given if drop and not is_list_like(key)])
        result.index = index_of_levels(
            [cells.to_column(part) for part in parts], [getattr(part, "name", None) for part in parts]
        )
        return self._finish(result, inplace)

    def reset_index(self, *, drop: bool = False, inplace: bool = False, names: Any = None) -> Any:
        """With the rows numbered from 0. The old labels become a column, unless drop=True."""
        result = DataFrame._of(list(self._data), RangeIndex(len(self)), self._columns.copy())
        for place, level in enumerate([] if drop else self._index._levels()):
            name = (self._index.names if names is None else listed(names))[place]
            usual = "index" if self._index.nlevels == 1 and "index" not in self else f"level_{place}"
            result.insert(place, usual if name is None else name, Series._of(level, result.index, None))
        return self._finish(result, inplace)

    def sort_values(
        self,
        by: Any,
        *,
        ascending: Any = True,
        inplace: bool = False,
        kind: Any = None,
        na_position: str = "last",
        ignore_index: bool = False,
        key: Any = None,
    ) -> Any:
        """In the order of one or several columns."""
        parts = [
            self._index.get_level_values(name) if name not in self and name in self._index.names else self[name]
            for name in listed(by)
        ]
        return self._finish(
            self._sorted([part._values for part in parts], ascending, na_position, key), inplace, ignore_index
        )

    def nlargest(self, n: int, columns: Any, keep: str = "first") -> Any:
        """The rows with the largest values in a column."""
        return self._extremes(self._chosen(columns), n, False, keep)

    def nsmallest(self, n: int, columns: Any, keep: str = "first") -> Any:
        """The rows with the smallest values in a column."""
        return self._extremes(self._chosen(columns), n, True, keep)

    def join(self, other: Any, *, how: str = "left", lsuffix: str = "", rsuffix: str = "") -> Any:
        """With the columns of another table beside these, matched by the labels of the rows."""
        left, right = self.align(other if other.ndim == 2 else other.to_frame(), how, axis=0)
        shared = [name for name in left if name in right]
        if shared and not lsuffix and not rsuffix:
            raise error(
                ValueError, "both tables have the columns {}.", shared, hint="Tell them apart with rsuffix='_2'."
            )
        left = left.rename(columns={name: f"{name}{lsuffix}" for name in shared})
        return pd.concat([left, right.rename(columns={name: f"{name}{rsuffix}" for name in shared})], axis=1)
