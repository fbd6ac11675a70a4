"""Putting tables under or beside each other."""

from typing import Any

import numpy as np
from _library import error

from . import _cells as cells
from ._frame import DataFrame
from ._index import MultiIndex, RangeIndex, as_index
from ._series import Series


def _shared(indexes: list[Any], join: str, sort: bool) -> Any:
    shared = indexes[0].copy()
    for index in indexes[1:]:
        if not index.equals(shared):
            shared = shared.intersection(index) if join == "inner" else shared.union(index, sort=False)
    return shared.sort_values() if sort else shared


def _chained(indexes: list[Any], keys: Any, names: Any) -> Any:
    """The labels one after another, each under its table's key if there are keys."""
    if keys is None:
        return indexes[0].append(indexes[1:])
    labels = []
    for key, index in zip(keys, indexes, strict=True):
        start = key if isinstance(key, tuple) else (key,)
        labels += [start + (label if index.nlevels > 1 else (label,)) for label in index]
    outer = list(names or [None] * len(start))
    return MultiIndex.from_tuples(labels, names=(outer + indexes[0].names)[: len(start) + indexes[0].nlevels])


def _stacked(pieces: list[Any], lengths: list[int]) -> Any:
    """One column from its piece in each table, which is None where a table lacks it."""
    known = [piece for piece in pieces if piece is not None]
    if len(known) == len(pieces):
        return cells.joined(known)
    is_there = np.repeat([piece is not None for piece in pieces], lengths)
    return cells.take_or_missing(cells.joined(known), np.where(is_there, np.cumsum(is_there) - 1, -1))


def _beside(tables: list[Any], join: str, sort: bool, keys: Any, names: Any, ignore_index: bool) -> Any:
    index = _shared([table.index for table in tables], join, sort)
    data = [column for table in tables for column in table._aligned_to(index)._data]
    if ignore_index or all([table.ndim == 1 and table.name is None and keys is None for table in tables]):
        return DataFrame._of(data, index, RangeIndex(len(data)))
    if keys is not None and all([table.ndim == 1 for table in tables]):
        return DataFrame._of(data, index, as_index(list(keys)))
    labels, unnamed = [], 0
    for table in tables:
        labels.append(table.columns if table.ndim == 2 else as_index([unnamed if table.name is None else table.name]))
        unnamed += table.ndim == 1 and table.name is None
    return DataFrame._of(data, index, _chained(labels, keys, names))


def concat(
    objs: Any,
    *,
    axis: Any = 0,
    join: str = "outer",
    ignore_index: bool = False,
    keys: Any = None,
    names: Any = None,
    sort: bool = False,
    copy: Any = None,
) -> Any:
    """Puts tables under each other, or with axis=1 side by side."""
    if isinstance(objs, (Series, DataFrame)):
        raise error(TypeError, "concat() takes a list of tables.", hint="Write pd.concat([a, b]).")
    if isinstance(objs, dict):
        keys = list(objs) if keys is None else keys
        objs = [objs[key] for key in keys]
    tables = [table for table in objs if table is not None]
    if not tables:
        raise error(ValueError, "there is nothing to join.")
    for table in tables:
        if not isinstance(table, (Series, DataFrame)):
            raise error(
                TypeError,
                "concat() joins tables, not a {}.",
                type(table).__name__,
                hint="Wrap it in pd.DataFrame(...).",
            )
    if join not in ("outer", "inner") or axis not in (0, 1, "index", "columns"):
        raise error(ValueError, "join must be 'outer' or 'inner', and axis 0 or 1.")
    if axis in (1, "columns"):
        return _beside(tables, join, sort, keys, names, ignore_index)
    lengths = [len(table) for table in tables]
    index = RangeIndex(sum(lengths)) if ignore_index else _chained([table.index for table in tables], keys, names)
    if all([table.ndim == 1 for table in tables]):
        name = tables[0].name if len({table.name for table in tables}) == 1 else None
        return Series._of(cells.joined([table._values for table in tables]), index, name)
    frames = [table if table.ndim == 2 else table.to_frame() for table in tables]
    columns = _shared([frame.columns for frame in frames], join, sort)
    pieces = []
    for frame in frames:
        places = range(len(columns)) if frame.columns.equals(columns) else frame.columns.get_indexer(columns).tolist()
        pieces.append([frame._data[place] if place >= 0 else None for place in places])
    return DataFrame._of([_stacked(list(column), lengths) for column in zip(*pieces, strict=True)], index, columns)
