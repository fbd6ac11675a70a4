"""Tables of text with gaps or words in them."""

import os
from typing import Any

import _columns
import numpy as np
from _library import error, not_supported

from ._objects import ObjectArray, ObjectDType, find_dtype

__all__ = ["genfromtxt"]

# How the engine is to read a column.
INFERRED, NUMBERS, TEXT = 0, 1, 2


class TableText:
    """Where a table's text is, and how the engine is to cut it into cells."""

    def __init__(self, source: Any, encoding: str | None = None) -> None:
        self.name, self.data = "<text>", None
        self.encoding = encoding or ""
        if isinstance(source, str) or hasattr(source, "__fspath__"):
            self.name = os.path.expanduser(os.fspath(source))
            if "://" in self.name:
                raise error(
                    NotImplementedError,
                    "{} is on the web, and code in TensorDesk cannot download.",
                    self.name,
                    hint="Save the file beside your code, and give its name.",
                )
        else:
            content = source.read() if hasattr(source, "read") else "\n".join([str(line) for line in source])
            self.data = content if isinstance(content, bytes) else content.encode()
            self.encoding = self.encoding if isinstance(content, bytes) else ""
        self.delimiter: str | None = None
        self.quote: str | None = None
        self.comments: list[str] = []
        self.skipped_lines = 0
        self.left_out_lines: list[int] = []
        self.skips_initial_space = False
        self.decimal = "."
        self.thousands: str | None = None


def labelled(codes: Any, labels: list[Any], missing: Any) -> Any:
    """The array for a column of text as the engine gives it."""
    labels.append(missing)
    return ObjectArray(labels, np.where(codes < 0, len(labels) - 1, codes), ObjectDType())


def _text_of(fname: Any, encoding: Any, delimiter: Any, comments: Any, skipped_lines: int) -> TableText:
    if delimiter is not None and not isinstance(delimiter, str):
        raise not_supported(f"genfromtxt(delimiter={delimiter})")
    text = TableText(fname, encoding)
    text.delimiter, text.skipped_lines = delimiter, skipped_lines
    text.comments = [comments] if isinstance(comments, str) else list(comments or ())
    return text


def _read(text: TableText, usecols: Any, reading: Any, missing: list[str], most_rows: Any) -> tuple[Any, Any]:
    """The chosen columns' places and contents. `reading` says how to read the column at a place."""
    first = _columns.first_records(text, 1)
    width = len(first[0]) if first else 0
    places = list(range(width)) if usecols is None or not first else np.atleast_1d(usecols).tolist()
    places = [place + width if place < 0 else place for place in places]
    requests = [(place, reading(place), missing) for place in places]
    least, long_rows = max(places, default=0) + 1, "error" if usecols is None else "cut"
    return places, _columns.typed_columns(text, requests, width, 0, most_rows, least, long_rows)


def _exact_wholes(text: TableText, place: int, rounded: Any, most_rows: Any) -> Any:
    """Reads a column again for the numbers that a float64 cannot hold."""
    ((codes, labels),) = _read(text, place, lambda _: TEXT, [], most_rows)[1]
    is_large = np.abs(rounded) >= 2.0**53
    wholes = np.where(is_large, 0, rounded).astype(np.int64)
    words = [labels[code].strip() for code in codes[is_large].tolist()]
    wholes[is_large] = [int(word if word.lstrip("+-").isdigit() else float(word)) for word in words]
    return wholes


def _shaped(table: Any, ndmin: int, unpack: Any) -> Any:
    if ndmin < 2:
        table = np.atleast_1d(table.squeeze()) if ndmin else table.squeeze()
    return table.T if unpack else table


def load_texts(
    fname: Any,
    dtype: Any,
    comments: Any = "#",
    delimiter: Any = None,
    converters: Any = None,
    skiprows: int = 0,
    usecols: Any = None,
    unpack: bool = False,
    ndmin: int = 0,
    encoding: Any = None,
    max_rows: Any = None,
    *,
    quotechar: Any = None,
) -> Any:
    """np.loadtxt with a dtype of text or objects."""
    if converters is not None or find_dtype(dtype) is None:
        return NotImplemented
    text = _text_of(fname, encoding, delimiter, comments, skiprows)
    text.quote = quotechar
    columns = [labelled(codes, labels, "") for codes, labels in _read(text, usecols, lambda _: TEXT, [], max_rows)[1]]
    return _shaped(np.column_stack(columns).astype(dtype), ndmin, unpack) if columns else np.array([], dtype)


def genfromtxt(
    fname: Any,
    dtype: Any = float,
    comments: Any = "#",
    delimiter: Any = None,
    skip_header: int = 0,
    skip_footer: int = 0,
    converters: Any = None,
    missing_values: Any = None,
    filling_values: Any = None,
    usecols: Any = None,
    names: Any = None,
    *,
    autostrip: bool = False,
    unpack: Any = None,
    max_rows: Any = None,
    encoding: Any = None,
    ndmin: int = 0,
) -> Any:
    """Reads a table from a text file, with NaN for each cell that is empty or no number."""
    if names is not None or isinstance(dtype, (list, tuple)) or (isinstance(dtype, str) and "," in dtype):
        raise not_supported("genfromtxt(names=...)", hint="Use pd.read_csv, or skip the names with skip_header=1.")
    if isinstance(missing_values, dict) or isinstance(filling_values, (dict, list, tuple)):
        raise not_supported("genfromtxt(missing_values={...}, filling_values={...})")
    text = _text_of(fname, encoding, delimiter, comments, skip_header)
    if skip_footer < 0:
        raise error(ValueError, "{} must be 0 or more.", "skip_footer")
    if skip_footer:  # its lines need not have the table's cells
        ((firsts, _),) = _columns.typed_columns(text, [(0, NUMBERS, [])], 1, 0, max_rows, 0, "cut")
        max_rows = max(len(firsts) - skip_footer, 0)
    converters = converters or {}
    is_text = find_dtype(dtype) is not None
    words = missing_values.split(",") if isinstance(missing_values, str) else list(missing_values or ())
    # A number among the missing values is read as a number all the same.
    missing = ["", *[str(word) for word in words if not str(word).lstrip("-").replace(".", "").isdigit()]]
    usual = TEXT if is_text else INFERRED if dtype is None else NUMBERS
    places, read = _read(text, usecols, lambda place: TEXT if place in converters else usual, missing, max_rows)
    if not read:
        return np.array([], dtype)
    is_whole = dtype is not None and not is_text and np.dtype(dtype).kind in "iu"
    filling = filling_values if filling_values is not None else -1 if is_whole else np.nan
    columns, last = [], len(_columns.first_records(text, 1)[0]) - 1
    for place, (values, labels) in zip(places, read, strict=True):
        if labels is None and is_whole:
            gaps = np.isnan(values)
            values = np.where(gaps, 0, values)
            is_exact = (np.abs(values) < 2.0**53).all()
            wholes = values.astype(np.int64) if is_exact else _exact_wholes(text, place, values, max_rows)
            columns.append(np.where(gaps, filling, wholes))
            continue
        if labels is None:
            columns.append(np.where(np.isnan(values), filling, values) if values.dtype.kind == "f" else values)
            continue
        column = labelled(values, labels, "")
        column = column._each(str.lstrip) if autostrip or place == 0 else column
        column = column._each(str.rstrip) if autostrip or place == last else column
        columns.append(np.array([converters[place](cell) for cell in column]) if place in converters else column)
    kinds = {column.dtype.kind for column in columns}
    if dtype is None and len(kinds) > 1:
        raise not_supported("genfromtxt(dtype=None)", hint="The columns differ in type. Use pd.read_csv.")
    table = np.column_stack(columns)
    return _shaped(table.astype(dtype or (str if "O" in kinds else table.dtype)), ndmin, unpack)
