"""Hands a DataFrame's columns to the window's table view, and to the playground."""

from typing import Any

import numpy as np
import pandas as pd

_LARGEST_EXACT = 2**53


def _described(name: Any, column: Any) -> tuple[str, Any, list[str] | None]:
    kind = column.dtype.kind
    if kind in "iuf":
        values = column.to_numpy(dtype=float)
        if kind == "f" or len(values) == 0 or np.abs(values).max() < _LARGEST_EXACT:
            return str(name), values, None
    if str(column.dtype) == "category":
        codes, words = column.cat.codes.to_numpy(), column.cat.categories
    else:
        try:
            codes, words = pd.factorize(column)
        except TypeError:  # lists and their like
            codes, words = pd.factorize(pd.Series([str(cell) for cell in column]))
    return str(name), np.where(codes < 0, np.nan, codes), [str(word) for word in words.tolist()]


def sorted_codes(column: Any) -> tuple[Any, list[str]]:
    """Its numbers and no words, or else each cell's place among its sorted words. A gap is NaN."""
    column = column.infer_objects()
    if pd.api.types.is_numeric_dtype(column):
        return np.array(column.astype(float)), []
    if str(column.dtype) == "object":  # numbers and words have no order in common
        column = column.map(str, na_action="ignore")
    codes, words = pd.factorize(column, sort=True)
    return np.where(codes < 0, np.nan, codes), [str(word) for word in words]


def columns_of(table: Any, most: int) -> list[tuple[str, Any, list[str] | None]]:
    """The rows' labels, and then the first columns: each a name, its numbers, and the words that those stand for."""
    frame = table.to_frame() if isinstance(table, pd.Series) else table
    index = frame.index
    labels = pd.Series([str(label) for label in index] if isinstance(index, pd.MultiIndex) else index.to_numpy())
    names = frame.columns.tolist()[:most]
    return [_described("", labels)] + [_described(name, frame.iloc[:, place]) for place, name in enumerate(names)]
