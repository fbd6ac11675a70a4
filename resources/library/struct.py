"""Numbers in bytes, as in the head of an MNIST file."""

import operator
import re
from typing import Any

import _library

__all__ = ["calcsize", "error", "pack", "unpack", "unpack_from"]
_lacks = "Struct iter_unpack pack_into"

_SIZES = dict(zip("xs?bBhHiIlLqQfd", [1, 1, 1, 1, 1, 2, 2, 4, 4, 4, 4, 8, 8, 4, 8], strict=True))


class error(Exception):
    """Bytes or values do not fit a format."""


def _layout(format: str) -> tuple[Any, list[tuple[str, int, int, int]], int]:
    """The byte order; each run's letter, offset, count and size; and the length of it all."""
    is_native = format[:1] not in ("<", ">", "!", "=")
    runs, offset = [], 0
    for digits, letter in re.findall(r"(\d*)(\S)", format[1:] if format.startswith(tuple("<>!=@")) else format):
        if letter not in _SIZES:
            raise _library.not_supported(f"struct's format '{letter}'")
        count, size = int(digits or 1), 8 if is_native and letter in "lL" else _SIZES[letter]
        count, size = (1, count) if letter == "s" else (count, size)
        offset += -offset % size if is_native and letter != "s" else 0
        if letter != "x":
            runs.append((letter, offset, count, size))
        offset += count * size
    return "big" if format[:1] in (">", "!") else "little", runs, offset


def calcsize(format: str, /) -> int:
    return _layout(format)[2]


def _value(letter: str, part: bytes, order: Any) -> Any:
    if letter in "fd":
        return _library.float_of_bytes(part if order == "little" else part[::-1])
    if letter in "s?":
        return part if letter == "s" else part != b"\0"
    return int.from_bytes(part, order, signed=letter.islower())


def _bytes(letter: str, value: Any, size: int, order: Any) -> bytes:
    if letter in "fd":
        return _library.bytes_of_float(value, size)[:: 1 if order == "little" else -1]
    if letter in "s?":
        return (value + bytes(size))[:size] if letter == "s" else bytes([bool(value)])
    try:
        return operator.index(value).to_bytes(size, order, signed=letter.islower())
    except (OverflowError, TypeError):
        raise _library.error(error, "{} does not fit into {} bytes.", repr(value), size) from None


def unpack(format: str, buffer: bytes, /) -> tuple[Any, ...]:
    """The values in some bytes, by a format such as ">II"."""
    order, runs, length = _layout(format)
    if len(buffer) != length:
        raise _library.error(error, "the format '{}' takes {} bytes, not {}.", format, length, len(buffer))
    values = []
    for letter, offset, count, size in runs:
        values += [_value(letter, buffer[offset + n * size : offset + (n + 1) * size], order) for n in range(count)]
    return tuple(values)


def unpack_from(format: str, /, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
    start = offset + len(buffer) if offset < 0 else offset
    return unpack(format, buffer[start : start + calcsize(format)])


def pack(format: str, /, *values: Any) -> bytes:
    order, runs, length = _layout(format)
    if len(values) != (wanted := sum([run[2] for run in runs])):
        raise _library.error(error, "the format '{}' takes {} values, not {}.", format, wanted, len(values))
    packed, given = b"", iter(values)
    for letter, offset, count, size in runs:
        packed += bytes(offset - len(packed))
        packed += b"".join([_bytes(letter, next(given), size, order) for _ in range(count)])
    return packed + bytes(length - len(packed))
