"""What a converted file has in place of TensorDesk's own functions."""

import math
import struct
from typing import Any


def error(kind: Any, message: str, *values: Any, hint: str = "") -> Any:
    return kind(message.format(*values))


def plot_point(name: str, value: Any, step: int) -> None:
    """Only TensorDesk has a live plot."""


def int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def counted(number: int) -> int:
    if abs(number) > 2146000000:
        raise NotImplementedError("Counting an int beyond 2146000000 is not supported. Make it a long.")
    return number


def int64(number: int) -> int:
    return number if abs(number) <= 0x7FFFFFFFFFFFFFFF else (number + 2**63) % 2**64 - 2**63


def add64(a: int, b: int) -> int:
    return int64(a + b)


def subtract64(a: int, b: int) -> int:
    return int64(a - b)


def multiply64(a: int, b: int) -> int:
    return int64(a * b)


def shift64(a: int, b: int) -> int:
    return int64(a << b)


def float32(number: float) -> float:
    try:
        return struct.unpack("<f", struct.pack("<f", number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)


def quotient(a: int, b: int) -> int:
    """Rounds towards zero."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int:
    return a - b * quotient(a, b)


def divide(a: float, b: float) -> float:
    if b != 0:
        return a / b
    return math.nan if a == 0 or a != a else math.copysign(math.inf, a) * math.copysign(1.0, b)


def index(position: int) -> int:
    if position < 0:
        raise IndexError("Index was outside the bounds of the array.")
    return position
