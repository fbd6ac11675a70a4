"""Spans of time, and the zones that they define."""

import math
import operator
from typing import Any

from _library import error

SECOND = 1_000_000  # in microseconds, as the others
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Ordered:
    """A value that never changes, and is compared by one number."""

    def _key(self) -> tuple[str, int]:
        """What it can be compared with, and the number."""
        raise NotImplementedError

    def _compared(self, other: Any, compare: Any) -> Any:
        if not isinstance(other, Ordered):
            return NotImplemented
        (kind, mine), (other_kind, theirs) = self._key(), other._key()
        if kind != other_kind and compare is not operator.eq:
            raise error(TypeError, "a {} and a {} cannot be compared or subtracted.", kind, other_kind)
        return kind == other_kind and compare(mine, theirs)

    def __eq__(self, other: Any) -> Any:
        return self._compared(other, operator.eq)

    def __lt__(self, other: Any) -> Any:
        return self._compared(other, operator.lt)

    def __le__(self, other: Any) -> Any:
        return self._compared(other, operator.le)

    def __hash__(self) -> int:
        return hash(self._key())

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class timedelta(Ordered):
    """A span of time."""

    __module__ = "datetime"

    def __init__(
        self,
        days: Any = 0,
        seconds: Any = 0,
        microseconds: Any = 0,
        milliseconds: Any = 0,
        minutes: Any = 0,
        hours: Any = 0,
        weeks: Any = 0,
    ) -> None:
        whole, fraction = 0, 0.0
        amounts = (weeks, days, hours, minutes, seconds, milliseconds, microseconds)
        for amount, unit in zip(amounts, (7 * DAY, DAY, HOUR, MINUTE, SECOND, 1000, 1), strict=True):
            if amount != 0:
                count = math.floor(amount)
                whole, fraction = whole + count * unit, fraction + (amount - count) * unit
        self._length: int = whole - whole % 2 + round(whole % 2 + fraction)

    @property
    def days(self) -> int:
        return self._length // DAY

    @property
    def seconds(self) -> int:
        return self._length % DAY // SECOND

    @property
    def microseconds(self) -> int:
        return self._length % SECOND

    def total_seconds(self) -> float:
        return self._length / SECOND

    def _key(self) -> tuple[str, int]:
        return "timedelta", self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def __neg__(self) -> Any:
        return span(-self._length)

    def __abs__(self) -> Any:
        return span(abs(self._length))

    def __add__(self, other: Any) -> Any:
        return span(self._length + other._length) if isinstance(other, timedelta) else NotImplemented

    def __sub__(self, other: Any) -> Any:
        return span(self._length - other._length) if isinstance(other, timedelta) else NotImplemented

    def __mul__(self, other: Any) -> Any:
        return span(self._length * other) if isinstance(other, int | float) else NotImplemented

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        return self._length / other._length if isinstance(other, timedelta) else span(self._length / other)

    def __floordiv__(self, other: Any) -> Any:
        return self._length // other._length if isinstance(other, timedelta) else span(self._length // other)

    def __mod__(self, other: Any) -> Any:
        return span(self._length % other._length) if isinstance(other, timedelta) else NotImplemented

    def __str__(self) -> str:
        text = f"{self.seconds // 3600}:{self.seconds // 60 % 60:02}:{self.seconds % 60:02}"
        text += f".{self.microseconds:06}" if self.microseconds else ""
        return f"{self.days} day{'' if abs(self.days) == 1 else 's'}, {text}" if self.days else text

    def __repr__(self) -> str:
        parts = [f"{name}={getattr(self, name)}" for name in ("days", "seconds", "microseconds") if getattr(self, name)]
        return f"datetime.timedelta({', '.join(parts) or 0})"


def span(microseconds: Any) -> timedelta:
    made = object.__new__(timedelta)
    made._length = round(microseconds)
    return made


def offset_text(offset: timedelta, separator: str) -> str:
    minutes = abs(offset._length) // MINUTE
    return f"{'-' if offset._length < 0 else '+'}{minutes // 60:02}{separator}{minutes % 60:02}"


class tzinfo:
    """The base of time zones."""

    __module__ = "datetime"


class timezone(tzinfo, Ordered):
    """A zone at a fixed distance from UTC."""

    __module__ = "datetime"
    utc: "timezone"

    def __init__(self, offset: timedelta, name: str | None = None) -> None:
        if not isinstance(offset, timedelta) or abs(offset._length) >= DAY:
            raise error(ValueError, "a time zone takes a timedelta of less than a day.")
        self._offset, self._name = offset, name

    def _key(self) -> tuple[str, int]:
        return "timezone", self._offset._length

    def utcoffset(self, dt: Any) -> timedelta:
        return self._offset

    def tzname(self, dt: Any) -> str:
        return self._name or "UTC" + (offset_text(self._offset, ":") if self._offset else "")

    def __str__(self) -> str:
        return self.tzname(None)

    def __repr__(self) -> str:
        if self._name is not None:
            return f"datetime.timezone({self._offset!r}, {self._name!r})"
        return f"datetime.timezone({self._offset!r})" if self._offset else "datetime.timezone.utc"


timezone.utc = timezone(span(0))
