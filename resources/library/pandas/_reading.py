"""From a file to a DataFrame. The engine cuts the text and reads the numbers."""

import gzip
import itertools
import re
from typing import Any

import _columns
import numpy as np
from _library import error, not_supported
from numpy._text_files import INFERRED, TEXT, TableText, labelled

from . import _cells as cells
from ._arrays import StringArray, StringDtype, is_list_like, read_dtype
from ._frame import DataFrame
from ._index import Index, RangeIndex
from ._labelled import listed, refuse
from .errors import EmptyDataError

_MISSING = [
    "",
    "#N/A N/A",
    *"#N/A #NA -1.#IND -1.#QNAN -NaN -nan 1.#IND 1.#QNAN <NA> N/A NA NULL NaN None n/a nan null".split(),
]


def _distinct_names(cells_of_header: list[str]) -> list[str]:
    names: dict[str, int] = {}
    for place, cell in enumerate(cells_of_header):
        first = name = cell or f"Unnamed: {place}"
        while name in names:
            names[first] += 1
            name = f"{first}.{names[first]}"
        names[name] = 0
    return list(names)


def _chosen_places(names: list[Any], usecols: Any) -> list[int]:
    if usecols is None or callable(usecols):
        return [place for place, name in enumerate(names) if usecols is None or usecols(name)]
    wanted = listed(usecols)
    lacking = [one for one in wanted if (one not in names if isinstance(one, str) else not 0 <= one < len(names))]
    if lacking:
        raise error(
            ValueError,
            "usecols asks for {0}, which the file does not have.",
            lacking,
            names[:20],
            hint="The columns are {1}.",
        )
    return sorted({names.index(one) if isinstance(one, str) else int(one) for one in wanted})


def _setting_for(setting: Any, name: Any, place: int) -> Any:
    return setting.get(name, setting.get(place)) if isinstance(setting, dict) else setting


def _text_column(codes: Any, labels: list[Any], truths: Any) -> Any:
    """Text, or True and False if `truths` has every label."""
    if truths and 0 < len(labels) <= len(truths) and all([label in truths for label in labels]):
        return cells.narrowed(labelled(codes, [truths[label] for label in labels], np.nan))
    column = labelled(codes, labels, np.nan)
    return StringArray(column._pool, column._codes, StringDtype())


def _refuse_long_wholes(name: Any, cells_as_text: list[str], thousands: Any) -> None:
    """pandas keeps whole numbers beyond int64 exact, in dtypes that are not here, unless a fraction has come first."""
    words = [cell.strip().replace(thousands or " ", "").lstrip("+-") for cell in cells_as_text]
    wholes = [word.lstrip("0") for word in itertools.takewhile(str.isdigit, words)]
    if any([(len(word), word) > (19, "9223372036854775807") for word in wholes]):
        raise error(
            NotImplementedError,
            "the column {0} has whole numbers beyond 64 bits, which TensorDesk does not support.",
            repr(name),
            "dtype={" + repr(name) + ": str}",
            hint="Add {1} to keep their digits as text, or name float there to round them.",
        )


def _read(
    text: TableText,
    function: Any,
    header: Any = "infer",
    names: Any = None,
    index_col: Any = None,
    usecols: Any = None,
    dtype: Any = None,
    converters: Any = None,
    true_values: Any = None,
    false_values: Any = None,
    skiprows: Any = None,
    skipfooter: int = 0,
    nrows: Any = None,
    na_values: Any = None,
    keep_default_na: bool = True,
    na_filter: bool = True,
    thousands: Any = None,
    decimal: str = ".",
    comment: Any = None,
    on_bad_lines: str = "error",
    **others: Any,
) -> Any:
    refuse(
        function,
        None,
        {
            name: value
            for name, value in others.items()
            if value is not None and (name, value) != ("parse_dates", False)
        },
    )
    called = function.__name__
    if is_list_like(header):
        raise not_supported(f"{called}(header=[...])")
    if callable(skiprows):
        raise not_supported(f"{called}(skiprows=lambda ...)")
    if on_bad_lines not in ("error", "skip"):
        raise not_supported(f"{called}(on_bad_lines={on_bad_lines!r})")
    if isinstance(header, bool):
        raise error(TypeError, "header is the number of a line, or None if the file has no header.")
    if nrows is not None and nrows < 0:
        raise error(ValueError, "{} must be 0 or more.", "nrows")
    if skipfooter < 0:
        raise error(ValueError, "{} must be 0 or more.", "skipfooter")
    if skipfooter:  # empty lines count, and the footer's words must not decide a column's dtype
        _set_lines(text, _lines_of(text)[:-skipfooter])
    text.decimal, text.thousands, text.comments = decimal, thousands, [comment] if comment else []
    text.skipped_lines, text.left_out_lines = (0, list(skiprows)) if is_list_like(skiprows) else (skiprows or 0, [])
    header = (0 if names is None else None) if header == "infer" else header
    above = 0 if header is None else header + 1
    first = _columns.first_records(text, above + 1)
    if len(first) < max(above, 1) and names is None:
        raise error(EmptyDataError, "cannot read {}: it has no columns.", text.name)
    if names is not None and len(set(names)) < len(names):
        raise error(ValueError, "the names of the columns must differ.")
    known = (
        list(names)
        if names is not None
        else list(range(len(first[0])))
        if header is None
        else _distinct_names(first[header])
    )
    width = max(len(known), len(first[above]) if len(first) > above else 0)
    if names is not None and is_list_like(usecols) and len(usecols) == len(names) < width:  # the names of those alone
        by_place = dict(zip(sorted(usecols), names, strict=True))
        known = [by_place.get(place) for place in range(width)]
    unnamed = 0 if index_col is False or usecols is not None else width - len(known)  # these become the rows' labels
    known = [None] * unnamed + known
    places = _chosen_places(known, usecols)
    requests = []
    for place in places:
        wanted, extra = [_setting_for(setting, known[place], place) for setting in (dtype, na_values)]
        is_converted = _setting_for(converters, known[place], place) is not None
        is_text = is_converted or (wanted is not None and str(read_dtype(wanted)) in ("str", "object"))
        is_text = is_text or (isinstance(wanted, str) and wanted == "category")
        words = _MISSING * keep_default_na + [
            str(word) for word in ([] if extra is None else extra if is_list_like(extra) else [extra])
        ]
        requests.append((place, TEXT if is_text else INFERRED, words if na_filter and not is_converted else []))
    long_rows = "cut" if usecols is not None or index_col is False else on_bad_lines
    read = _columns.typed_columns(text, requests, width, above, nrows, 0, long_rows)

    truths = dict.fromkeys(["True", "TRUE", "true", *(true_values or [])], True)
    truths.update(dict.fromkeys(["False", "FALSE", "false", *(false_values or [])], False))
    data = []
    for (place, reading, missing_words), (values, labels) in zip(requests, read, strict=True):
        column = values if labels is None else _text_column(values, labels, truths if reading == INFERRED else None)
        wanted, converter = [_setting_for(setting, known[place], place) for setting in (dtype, converters)]
        is_to_be_whole = labels is None and (wanted is None or read_dtype(wanted).kind in "iu")
        if is_to_be_whole and values.dtype.kind == "f" and (np.abs(values) >= 2.0**63).any():
            again = _columns.typed_columns(text, [(place, TEXT, missing_words)], width, above, nrows, 0, long_rows)
            _refuse_long_wholes(known[place], again[0][1], thousands)
        if converter is not None:
            column = cells.inferred([converter(value if isinstance(value, str) else "") for value in column])
        elif wanted is not None and not (
            read_dtype(wanted).kind in "iu"
            and column.dtype.kind == "f"
            and not cells.can_hold(np.arange(0), cells.present(column))
        ):
            column = cells.cast(column, wanted)
        elif wanted is not None:
            raise error(
                ValueError,
                "the column {} has fractions, so it cannot be read as {}.",
                repr(known[place]),
                read_dtype(wanted),
            )
        data.append(column if len(column) or wanted is not None else cells.as_objects(column))
    is_numbered = names is None and header is None and usecols is None
    columns = RangeIndex(len(data)) if is_numbered else Index([known[place] for place in places][unnamed:])
    frame = DataFrame._of(data[unnamed:], RangeIndex(len(data[0]) if data else 0), columns)
    if unnamed:
        frame = frame.set_index(data[:unnamed])
    elif index_col is not None and index_col is not False:
        frame = frame.set_index([columns[one] if isinstance(one, int) else one for one in listed(index_col)])
        frame.index.names = [None if str(name).startswith("Unnamed: ") else name for name in frame.index.names]
    return frame


def _lines_of(text: TableText) -> list[str]:
    data = text.data
    if data is None:
        with open(text.name, "rb") as file:
            data = file.read()
    content = (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode(text.encoding or "utf-8")
    return content.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")


def _set_lines(text: TableText, lines: list[str]) -> None:
    text.encoding, text.data = "", "".join([line + "\n" for line in lines]).encode()


def _cut_by_pattern(text: TableText, pattern: str) -> None:
    """Puts one control character, at which the engine can cut, wherever the pattern matches."""
    separators, text.delimiter = re.compile(pattern), "\x1f"
    _set_lines(text, [separators.sub(text.delimiter, line.strip()) for line in _lines_of(text)])


def read_csv(
    filepath_or_buffer: Any,
    *,
    sep: Any = ",",
    delimiter: Any = None,
    encoding: Any = None,
    quotechar: str = '"',
    quoting: int = 0,
    skipinitialspace: bool = False,
    engine: Any = None,
    low_memory: bool = True,
    float_precision: Any = None,
    **options: Any,
) -> Any:
    """Reads a CSV file. It also takes header, names, index_col, usecols, dtype, na_values, skiprows and nrows."""
    text = TableText(filepath_or_buffer, encoding)
    separator = delimiter or sep
    if separator is None:
        raise not_supported("read_csv(sep=None)")
    if quoting not in (0, 1, 3):
        raise not_supported(f"read_csv(quoting={quoting})")
    text.delimiter = None if separator == r"\s+" else "\t" if separator == r"\t" else separator
    if text.delimiter is not None and (len(text.delimiter) > 1 or not text.delimiter.isascii()):
        _cut_by_pattern(text, separator if len(separator) > 1 else re.escape(separator))
    text.quote, text.skips_initial_space = None if quoting == 3 else quotechar, skipinitialspace
    return _read(text, read_csv, **options)


def read_table(filepath_or_buffer: Any, *, sep: Any = "\t", **options: Any) -> Any:
    """As read_csv, with tabs between the cells."""
    return read_csv(filepath_or_buffer, sep=sep, **options)


def read_excel(io: Any, sheet_name: Any = 0, *, header: Any = 0, engine: Any = None, **options: Any) -> Any:
    """Reads a sheet of an .xlsx workbook, with the options of read_csv."""
    workbook = TableText(io)
    if isinstance(options.get("usecols"), str):
        raise not_supported("read_excel(usecols='A:C')")

    def sheet(name: Any) -> Any:
        text = TableText([])
        text.name, text.delimiter, text.quote = workbook.name, "\t", '"'
        text.data = _columns.sheet_of(workbook, name if isinstance(name, str) else str(name + 1))[0]
        return _read(text, read_excel, header, **options) if text.data.strip() else DataFrame()

    if sheet_name is None or isinstance(sheet_name, list):
        return {name: sheet(name) for name in sheet_name or _columns.sheet_of(workbook, "1")[1]}
    return sheet(sheet_name)
