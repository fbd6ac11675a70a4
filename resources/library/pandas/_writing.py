"""From a DataFrame to CSV."""

import os
from typing import Any

import _columns
import numpy as np
from _library import error, not_supported

from . import _cells as cells
from ._labelled import refuse

_CELLS_PER_WRITE = 200_000


def write_csv(
    frame: Any,
    target: Any,
    sep: str = ",",
    na_rep: str = "",
    float_format: Any = None,
    columns: Any = None,
    header: Any = True,
    index: bool = True,
    index_label: Any = None,
    mode: str = "w",
    encoding: Any = None,
    lineterminator: Any = None,
    **others: Any,
) -> Any:
    refuse(type(frame).to_csv, frame, others)
    if not isinstance(sep, str) or len(sep) != 1:
        raise error(TypeError, "sep must be one character, not {}.", repr(sep))
    frame = frame if columns is None else frame[list(columns)]
    ending = lineterminator or "\n"
    data = frame.index._levels() * bool(index) + frame._data

    def word(value: Any) -> str:
        text = na_rep if cells.is_missing(value) else str(value)
        if sep in text or '"' in text or "\n" in text or "\r" in text or (not text and len(data) == 1):
            return '"' + text.replace('"', '""') + '"'
        return text

    def prepared(column: Any) -> Any:
        if float_format is not None and column.dtype.kind == "f":
            shown = (
                float_format
                if callable(float_format)
                else float_format.format
                if "{" in float_format
                else lambda x: float_format % x
            )
            column = cells.as_objects(cells.mapped(column, shown, skips_missing=True))
        if cells.is_numeric(column) and not (sep.isalnum() or sep in ".+-()"):
            return column, None
        if cells.is_numeric(column):  # its words may hold the separator
            column = cells.cast(column, str)
        values, places = column._used()
        return places, [word(value) for value in values]

    labels = frame.index.names if index_label is None else np.atleast_1d(index_label).tolist()
    if header is False or header is None:
        lines = []
    elif frame.columns.nlevels > 1:
        levels = zip(frame.columns.names, frame.columns._levels(), strict=True)
        lines = [[name, *[None] * (len(labels) - 1)] * bool(index) + level.tolist() for name, level in levels]
        lines += [labels + [None] * len(frame._data)] if index and any(labels) else []
    elif header is not True and len(header) != len(frame._data):
        raise error(ValueError, "there are {} names for {} columns.", len(header), len(frame._data))
    else:
        lines = [labels * bool(index) + list(frame.columns if header is True else header)]
    heading = "".join([sep.join([word("" if name is None else name) for name in line]) + ending for line in lines])
    parts = [prepared(column) for column in data]

    def write(put: Any) -> None:
        put(heading)
        step = max(_CELLS_PER_WRITE // max(len(parts), 1), 1)
        for start in range(0, len(frame), step):
            put(_columns.joined_lines(parts, start, min(start + step, len(frame)), sep, word(None), ending))

    if hasattr(target, "write"):
        return write(target.write)
    pieces: list[str] = []
    write(pieces.append)
    if target is None:
        return "".join(pieces)
    if os.fspath(target).endswith((".gz", ".zip", ".bz2", ".xz")):
        raise not_supported("to_csv(compression=...)")
    text, target = "".join(pieces), os.path.expanduser(os.fspath(target))
    pieces.clear()
    encoded = text.encode(encoding or "utf-8")  # so that a letter that it lacks changes no file
    if mode.startswith("w") and os.path.isfile(target):  # which may be the table's only copy
        return _columns.replace_file(target, encoded)
    with open(target, mode, encoding=encoding or "utf-8", newline="") as file:
        file.write(text)
