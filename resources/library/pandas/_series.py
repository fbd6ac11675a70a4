"""One column with labels."""

from typing import Any

import _columns
import numpy as np
import pandas as pd
from _library import error, not_supported
from numpy._objects import ObjectArray

from . import _cells as cells
from ._arrays import Categorical, is_list_like
from ._index import Index, RangeIndex, as_index
from ._options import settings
from ._printing import series_text
from ._selection import column_for
from ._statistics import Statistics, numbers_in, paired


class _Categories:
    """What .cat gives."""

    _lacks = Categorical._lacks

    def __init__(self, series: Any) -> None:
        self.categories, self.ordered = series.dtype.categories, series.dtype.ordered
        self.codes = Series._of(series._values.codes, series.index.copy(), None)


class Series(Statistics):
    """A column of values, each with a label."""

    __module__ = "pandas"
    ndim = 1
    name: Any
    _lacks = (
        "array asfreq asof at_time attrs autocorr axes between_time case_when combine combine_first compare "
        "convert_dtypes divmod droplevel dt ewm expanding explode filter first_valid_index flags from_arrow info "
        "is_monotonic_decreasing is_monotonic_increasing last_valid_index list memory_usage nbytes rdivmod "
        "reindex_like reorder_levels resample rfloordiv rmod rolling rpow rtruediv searchsorted set_flags sparse "
        "struct swaplevel to_clipboard to_excel to_hdf to_json to_latex to_markdown to_period to_pickle to_sql "
        "to_timestamp to_xarray transpose truncate tz_convert tz_localize update xs"
    )

    def __init__(
        self, data: Any = None, index: Any = None, dtype: Any = None, name: Any = None, copy: Any = None
    ) -> None:
        self.name = data.name if name is None and isinstance(data, (Series, Index)) else name
        labels = None if index is None else as_index(index)
        if isinstance(data, dict):
            data = Series(list(data.values()), list(data), dtype)
        if isinstance(data, Series):
            self._index = data._index.copy() if labels is None else labels
            column = data._aligned_to(self._index)._values
        elif is_list_like(data):
            column = cells.to_column(data, dtype)
            self._index = RangeIndex(len(column)) if labels is None else labels
            if len(column) != len(self._index):
                raise error(ValueError, "there are {} values for {} rows.", len(column), len(self._index))
        else:
            self._index = RangeIndex(0 if data is None else 1) if labels is None else labels
            column = column_for(np.nan if data is None and len(self) else data, self._index)
        self._data = [column if dtype is None else cells.cast(column, dtype)]

    @staticmethod
    def _of(column: Any, index: Any, name: Any) -> Any:
        made = object.__new__(Series)
        made._data, made._index, made.name = [column], index, name
        return made

    def _like(self, data: list[Any], index: Any) -> Any:
        return Series._of(data[0], index, self.name)

    def _row(self, position: int) -> Any:
        return self._data[0][position]

    _values = property(lambda self: self._data[0])
    dtype = dtypes = property(lambda self: self._data[0].dtype)
    shape = property(lambda self: (len(self),))
    hasnans = property(lambda self: bool(cells.missing(self._values).any()))
    is_unique = property(lambda self: self.nunique(dropna=False) == len(self))
    T = property(lambda self: self)

    @property
    def values(self) -> Any:
        return _columns.read_only(self._values) if cells.is_numeric(self._values) else self._values.copy()

    @property
    def cat(self) -> Any:
        if not isinstance(self._values, Categorical):
            raise error(
                AttributeError, ".cat needs a column of categories.", hint='Convert it with .astype("category").'
            )
        return _Categories(self)

    def __iter__(self) -> Any:
        return iter(self.tolist())

    def __getitem__(self, key: Any) -> Any:
        if type(key) is not int and type(key) is not str:
            return Statistics.__getitem__(self, key)
        place = self._index._find(key)
        if type(place) is int:
            return self._data[0][place]
        if place is None and type(key) is int:
            raise error(KeyError, "no row has the label {}.", key, hint="To select by position, use iloc.")
        return self.loc[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        _columns.warn_if_temporary(self, 3)
        is_by_position = isinstance(key, slice) and not isinstance(key.start, str) and not isinstance(key.stop, str)
        (self.iloc if is_by_position else self.loc)[key] = value

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return np.asarray(self.values, dtype=dtype)

    def __repr__(self) -> Any:
        return series_text(self, settings["display.max_rows"], settings["display.min_rows"], True, "name cut dtype")

    def to_string(
        self,
        *,
        na_rep: Any = "NaN",
        float_format: Any = None,
        index: bool = True,
        length: bool = False,
        dtype: bool = False,
        name: bool = False,
        max_rows: Any = None,
    ) -> Any:
        """All the values as text."""
        footer = "length " * length + "dtype " * dtype + "name" * name
        return series_text(self, max_rows, None, index, footer, na_rep=na_rep, float_format=float_format)

    def to_numpy(self, dtype: Any = None, copy: bool = False, na_value: Any = None) -> Any:
        """The values as a NumPy array."""
        array = (self if na_value is None else self.fillna(na_value)).__array__(dtype)
        return array.copy() if copy else array

    def tolist(self) -> Any:
        """The values as a list."""
        return self._values.tolist()

    to_list = tolist

    def to_dict(self) -> Any:
        """A dict from the labels to the values."""
        return dict(self.items())

    def to_frame(self, name: Any = None) -> Any:
        """A DataFrame of this one column."""
        name = self.name if name is None else name
        return pd.DataFrame._of([self._values], self._index.copy(), RangeIndex(1) if name is None else as_index([name]))

    def items(self) -> Any:
        """Goes through the labels, with the value of each."""
        return zip(self._index, self, strict=True)

    def item(self) -> Any:
        """The only value."""
        if len(self) != 1:
            raise error(ValueError, "item() needs exactly one value, and there are {}.", len(self))
        return self.tolist()[0]

    def rename(self, index: Any = None, *, inplace: bool = False) -> Any:
        """With another name, or with labels changed by a dict or a function."""
        if callable(index) or isinstance(index, (dict, Series)):
            return self._finish(self._renamed(index, None), inplace)
        result = self if inplace else self.copy()
        result.name = index
        return result

    def reset_index(self, *, drop: bool = False, name: Any = None, inplace: bool = False) -> Any:
        """A table with the labels as a column, or with drop=True this Series numbered from 0."""
        if inplace and not drop:
            raise error(TypeError, "a Series cannot become a DataFrame in place.")
        return self._finish(self.copy(), inplace, ignore_index=True) if drop else self.to_frame(name).reset_index()

    def sort_values(
        self,
        *,
        ascending: Any = True,
        inplace: bool = False,
        kind: Any = None,
        na_position: Any = "last",
        ignore_index: bool = False,
        key: Any = None,
    ) -> Any:
        """In the order of the values."""
        return self._finish(self._sorted(self._data, ascending, na_position, key), inplace, ignore_index)

    def nlargest(self, n: int = 5, keep: str = "first") -> Any:
        """The largest values."""
        return self._extremes(self._data, n, False, keep)

    def nsmallest(self, n: int = 5, keep: str = "first") -> Any:
        """The smallest values."""
        return self._extremes(self._data, n, True, keep)

    def argmax(self, axis: Any = None) -> Any:
        """The position of the largest value."""
        return np.nanargmax(numbers_in(self._values, "argmax"))

    def argmin(self, axis: Any = None) -> Any:
        """The position of the smallest value."""
        return np.nanargmin(numbers_in(self._values, "argmin"))

    def argsort(self) -> Any:
        """The positions that would sort the values."""
        return self._each(lambda column: cells.sort_order([column], [True]))

    def repeat(self, repeats: Any) -> Any:
        """With each value repeated."""
        return self._rows(np.repeat(np.arange(len(self)), repeats))

    def unique(self) -> Any:
        """The different values, in the order in which they first occur."""
        return cells.factorize(self._values, keeps_missing=True)[1]

    def factorize(self, sort: bool = False) -> Any:
        """A number for each value, and the values that the numbers stand for."""
        codes, distinct = cells.factorize(self._values, sort)
        return codes, Index._over(distinct)

    def value_counts(
        self, normalize: bool = False, sort: bool = True, ascending: bool = False, bins: Any = None, dropna: bool = True
    ) -> Any:
        """How often each value occurs, the commonest first."""
        column = self._values if bins is None else pd.cut(self, bins, include_lowest=True)._values
        if isinstance(column, Categorical):
            known = len(column.categories)
            codes = column._codes if dropna else column._codes % (known + 1)
            distinct = column._like(np.append(np.arange(known), -1)[: known + int((codes == known).any())])
        else:
            codes, distinct = cells.factorize(column, keeps_missing=not dropna)
        counts = np.bincount(codes + 1, minlength=len(distinct) + 1)[1:]
        labels = Index._over(distinct, self.name if bins is None else None)
        result = (
            Series._of(counts / counts.sum(), labels, "proportion")
            if normalize
            else Series._of(counts, labels, "count")
        )
        return result.sort_values(ascending=ascending) if sort else result

    def mode(self, dropna: bool = True) -> Any:
        """The commonest values."""
        counts = self.value_counts(dropna=dropna)
        return Series(counts.index[counts._values == counts.max()].sort_values())

    def between(self, left: Any, right: Any, inclusive: Any = "both") -> Any:
        """Whether each value lies from left to right."""
        above = self >= left if inclusive in ("both", "left") else self > left
        return above & (self <= right if inclusive in ("both", "right") else self < right)

    def map(self, func: Any, na_action: Any = None) -> Any:
        """What a function or a dict gives for each value."""
        column = self._values
        if isinstance(func, dict) and hasattr(func, "__missing__"):
            func = func.__getitem__
        if isinstance(column, Categorical):
            known = Series(column.categories).map(func)
            if known.is_unique and not known.hasnans:
                return self._each(lambda _: Categorical.from_codes(column._codes, known._values, column.ordered))
        if isinstance(func, (dict, Series)):
            table = Series(func, dtype=float if not len(func) else None)
            return self._each(lambda _: cells.take_or_missing(table._values, table._index.get_indexer(column)))
        if not callable(func):
            raise error(TypeError, "map() takes a function or a dict, not a {}.", type(func).__name__)
        results = (
            [value if cells.is_missing(value) else func(value) for value in self]
            if na_action
            else list(map(func, self))
        )
        return self._each(lambda _: cells.inferred(results) if results else column)

    def apply(self, func: Any, args: Any = (), **kwargs: Any) -> Any:
        """What a function gives for each value."""
        if not callable(func):
            return self.agg(func)
        result = self.map((lambda value: func(value, *args, **kwargs)) if args or kwargs else func)
        if type(result._values) is ObjectArray and len(self) and isinstance(result._values[0], Series):
            return pd.DataFrame(result.tolist()).set_axis(self._index)
        return result

    def transform(self, func: Any) -> Any:
        """As apply."""
        return self.apply(func)

    def _with_other(self, other: Any, method: Any) -> Any:
        pair = [numbers_in(side._values, "corr").astype(float) for side in self.align(other, "inner")]
        return paired(pair[0], pair[1], method)

    def corr(self, other: Any, method: Any = "pearson") -> Any:
        """The correlation with another column, from -1 to 1."""
        if method not in ("pearson", "spearman"):
            raise not_supported(f"corr(method={method!r})")
        return self._with_other(other, method)

    def cov(self, other: Any) -> Any:
        """The covariance with another column."""
        return self._with_other(other, "cov")

    def unstack(self, level: Any = -1, fill_value: Any = np.nan) -> Any:
        """A table whose columns are one level of the labels."""
        if self._index.nlevels == 1:
            raise error(ValueError, "unstack() needs labels of several levels.", hint="Group by two columns first.")
        inner, outer = self._index.get_level_values(level), self._index.droplevel(level)
        names, labels = inner.unique().sort_values(), outer.unique().sort_values()
        places = np.full((len(names), len(labels)), -1)
        places[names.get_indexer(inner), labels.get_indexer(outer)] = np.arange(len(self))
        grid = cells.take_or_missing(self._values, places.ravel(), fill_value).reshape(places.shape)
        return pd.DataFrame._of(list(grid), labels, names)

    @property
    def str(self) -> Any:
        from ._text import StringMethods

        return StringMethods(self)
