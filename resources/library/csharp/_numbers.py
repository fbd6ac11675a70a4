"""C#'s numbers, Math and Random."""

import math
import numpy as np
from collections.abc import Callable
from typing import Any

from _csharp import float32, int32, quotient, remainder, divide
from _library import error

from ._errors import ArgumentOutOfRangeException

LIMITS = {
    "sbyte": (-128, 127),
    "byte": (0, 255),
    "short": (-32768, 32767),
    "ushort": (0, 65535),
    "char": (0, 65535),
    "int": (-2147483648, 2147483647),
    "uint": (0, 4294967295),
    "long": (-9223372036854775807 - 1, 9223372036854775807),
}


def wrap(number: int, kind: str) -> int:
    """Keeps the bits that fit the type."""
    if kind == "long":
        return number
    low, high = LIMITS[kind]
    number &= high - low
    return number if number <= high else number - (high - low + 1)


def unsigned(number: int, kind: str) -> int:
    low, high = LIMITS[kind]
    return number if kind == "long" else number & (high - low)


def checked(number: int, kind: str) -> int:
    low, high = LIMITS[kind]
    if not low <= number <= high:
        raise error(OverflowError, "Arithmetic operation resulted in an overflow.")
    return number


def checked_abs(number: int) -> int:
    return checked(abs(number), "int")


def truncate(number: float, kind: str = "int") -> int:
    """A cast to a whole number, which stops at the type's limits."""
    if 0 <= number < 2147483647:
        return int(number)
    low, high = LIMITS[kind]
    return 0 if number != number else low if number <= low else high if number >= high else int(number)


def real_remainder(a: float, b: float) -> float:
    return math.nan if b == 0 or math.isinf(a) else math.fmod(a, b)


def any_quotient(a: Any, b: Any) -> Any:
    """`/` where the types are only known as the program runs."""
    if isinstance(a, int) and isinstance(b, int):
        return quotient(a, b)
    return divide(a, b) if isinstance(a, (int, float)) and isinstance(b, (int, float)) else a / b


def any_remainder(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        return remainder(a, b)
    return real_remainder(a, b) if isinstance(a, (int, float)) and isinstance(b, (int, float)) else a % b


def larger(a: float, b: float) -> float:
    return a if a > b or a != a else b


def smaller(a: float, b: float) -> float:
    return a if a < b or a != a else b


def sqrt(number: float) -> float:
    return math.sqrt(number) if number >= 0 else math.nan


def exp(number: float) -> float:
    return math.inf if number > 709.782712893384 else math.exp(number)


def log(number: float, function: Callable[[float], float] = math.log) -> float:
    return function(number) if number > 0 else -math.inf if number == 0 else math.nan


def power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError, ZeroDivisionError):
        if base < 0 and exponent != math.floor(exponent):
            return math.nan
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


def or_nan(function: Callable[[float], float], number: float) -> float:
    try:
        return function(number)
    except ValueError:
        return math.nan


def whole(function: Callable[[float], Any], number: float) -> float:
    """Floor and its like give a double."""
    return math.copysign(function(number), number) if abs(number) < 1e16 else number


def rounded(number: float, digits: int = 0, away: bool = False, narrow: Callable[[float], float] = float) -> float:
    if not abs(number) < 1e16:
        return number
    scale = 10.0**digits
    scaled = narrow(number * scale)
    if abs(scaled) < 1e16:
        scaled = math.trunc(scaled + math.copysign(0.49999999999999994, scaled)) if away else round(scaled)
    return narrow(math.copysign(scaled / scale, number))


class Random:
    """System.Random. With a seed it gives .NET's numbers, by Knuth's subtractive method."""

    LARGEST = 2147483647

    def __init__(self, seed: int | None = None) -> None:
        if seed is None:
            seed = int(np.random.randint(self.LARGEST))
        cells = [0] * 56
        earlier = cells[55] = 161803398 - min(abs(seed), self.LARGEST)
        later = 1
        for step in range(1, 55):
            place = 21 * step % 55
            cells[place] = later
            earlier, later = later, self._positive(earlier - later)
        for _ in range(4):
            for place in range(1, 56):
                cells[place] = self._positive(cells[place] - cells[1 + (place + 30) % 55])
        self.cells = cells
        self.place = 0

    def _positive(self, number: int) -> int:
        number = int32(number)
        return number + self.LARGEST if number < 0 else number

    def _draw(self) -> int:
        cells = self.cells
        place = self.place = self.place % 55 + 1
        number = int32(cells[place] - cells[(place + 20) % 55 + 1])
        if number == 2147483647:
            number -= 1
        elif number < 0:
            number += 2147483647
        cells[place] = number
        return number

    def NextDouble(self) -> float:
        return self._draw() * (1.0 / 2147483647)

    def NextSingle(self) -> float:
        while (number := float32(self.NextDouble())) >= 1:
            pass
        return number

    def Next(self, *limits: int) -> int:
        if not limits:
            return self._draw()
        low, high = limits if len(limits) == 2 else (0, limits[0])
        if low > high:
            raise error(ArgumentOutOfRangeException, "Random.Next needs a range, not {} to {}.", low, high)
        if high - low <= self.LARGEST:
            return int(self.NextDouble() * (high - low)) + low
        number = self._draw()
        number = -number if self._draw() % 2 == 0 else number
        return int((number + self.LARGEST - 1) / (2.0 * self.LARGEST - 1) * (high - low)) + low

    def Shuffle(self, items: Any) -> None:
        for place in range(len(items) - 1):
            other = self.Next(place, len(items))
            items[place], items[other] = items[other], items[place]
