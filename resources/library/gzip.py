"""Files and bytes that are packed with gzip."""

import io
from typing import Any

import _files
from _files import BadGzipFile
from _library import error

__all__ = ["BadGzipFile", "GzipFile", "compress", "decompress", "open"]


def GzipFile(filename: Any = None, mode: Any = None, compresslevel: int = 9, fileobj: Any = None) -> Any:
    """A binary file that unpacks what it reads, or packs what it writes."""
    mode = mode or getattr(fileobj, "mode", None) or "r"
    if mode.strip("b") not in ("r", "w", "a", "x"):
        raise error(ValueError, "'{}' is not a mode for opening a file.", mode)
    packed = io.open(filename, mode.strip("b") + "b") if fileobj is None else fileobj  # noqa: UP020
    return _files.gzip_over(packed, None if "r" in mode else compresslevel, fileobj is None)


def open(
    filename: Any,
    mode: str = "rb",
    compresslevel: int = 9,
    encoding: Any = None,
    errors: Any = None,
    newline: Any = None,
) -> Any:
    """Opens a packed file: for bytes, or with 't' in the mode for text."""
    if "t" not in mode and (encoding, errors, newline) != (None, None, None):
        raise error(ValueError, "a binary file takes no encoding, errors or newline.")
    fileobj = filename if isinstance(filename, io.IOBase) else None
    binary = GzipFile(filename, mode.replace("t", ""), compresslevel, fileobj)
    return io.TextIOWrapper(binary, encoding, errors, newline) if "t" in mode else binary


def compress(data: bytes, compresslevel: int = 9) -> bytes:
    packed = io.BytesIO()
    with GzipFile(None, "w", compresslevel, packed) as file:
        file.write(data)
    return packed.getvalue()


def decompress(data: bytes) -> bytes:
    return GzipFile(fileobj=io.BytesIO(data)).read()
