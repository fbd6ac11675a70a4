"""Days of the Gregorian calendar, and moments in them."""

import operator
import time as clock
from collections import namedtuple
from typing import Any, Self

from _library import error

from . import _formats
from ._spans import DAY, HOUR, MINUTE, SECOND, Ordered, offset_text, span, timedelta, timezone

MINYEAR, MAXYEAR = 1, 9999
IsoCalendarDate = namedtuple("IsoCalendarDate", "year week weekday")
_DAYS_IN_400_YEARS = 146097
_MARCH_OF_YEAR_0 = -305  # as an ordinal


def _ordinal(year: int, month: int, day: int) -> int:
    """Counts years from March, which puts the leap day last."""
    year, month = divmod(12 * year + month - 3, 12)
    return _MARCH_OF_YEAR_0 + 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 1


def _year_month_day(ordinal: int) -> tuple[int, int, int]:
    year = (ordinal - _MARCH_OF_YEAR_0) * 400 // _DAYS_IN_400_YEARS + 1
    while _ordinal(year, 3, 1) > ordinal:
        year -= 1
    year, month = divmod(12 * year + 2 + (5 * (ordinal - _ordinal(year, 3, 1)) + 2) // 153, 12)
    if not MINYEAR <= year <= MAXYEAR:
        raise error(OverflowError, "this date lies outside the years 1 to 9999.")
    return year, month + 1, ordinal - _ordinal(year, month + 1, 1) + 1


_EPOCH = _ordinal(1970, 1, 1) * DAY


def _within(name: str, value: Any, lowest: int, highest: int) -> int:
    if not lowest <= operator.index(value) <= highest:
        raise error(ValueError, "{} must be from {} to {} here, not {}.", name, lowest, highest, value)
    return operator.index(value)


def _local_offset(since_epoch: int) -> int:
    return clock._offset_from_utc(since_epoch // SECOND) * SECOND  # type: ignore[attr-defined]


class _Fields(Ordered):
    _names: tuple[str, ...]

    def __setattr__(self, name: str, value: Any) -> None:
        if name in self._names:
            raise error(AttributeError, "{} cannot be changed.", name, hint="Make a changed copy with replace().")
        super().__setattr__(name, value)

    def replace(self, **changes: Any) -> Self:
        """A copy with other values for these fields."""
        return type(self)(**({name: getattr(self, name) for name in self._names} | changes))

    def strftime(self, format: str) -> str:
        """As text, by a pattern such as "%Y-%m-%d %H:%M:%S"."""
        is_time = isinstance(self, time)
        return _formats.written(datetime.combine(date(1900, 1, 1), self) if is_time else self, format)

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __repr__(self) -> str:
        numbers = [getattr(self, name) for name in self._names if name != "tzinfo"]
        while "second" in self._names and len(numbers) > self._names.index("second") and numbers[-1] == 0:
            numbers.pop()
        zone = getattr(self, "tzinfo", None)
        return f"datetime.{type(self).__name__}({', '.join(map(str, numbers))}{f', tzinfo={zone!r}' if zone else ''})"


class date(_Fields):
    """A day of the calendar."""

    __module__ = "datetime"
    _names: tuple[str, ...] = ("year", "month", "day")
    _lacks = "fold fromisocalendar max min resolution"
    year: int
    month: int
    day: int

    def __init__(self, year: int, month: int, day: int) -> None:
        year, month = _within("year", year, MINYEAR, MAXYEAR), _within("month", month, 1, 12)
        day = _within("day", day, 1, _ordinal(year, month + 1, 1) - _ordinal(year, month, 1))
        self.__dict__.update(year=year, month=month, day=day)

    @classmethod
    def today(cls) -> Any:
        return cls.fromtimestamp(clock.time())

    @classmethod
    def fromtimestamp(cls, timestamp: float) -> Any:
        return datetime.fromtimestamp(timestamp).date()

    @classmethod
    def fromordinal(cls, ordinal: int) -> Self:
        return cls(*_year_month_day(ordinal))

    @classmethod
    def fromisoformat(cls, date_string: str) -> Self:
        return cls(**_formats.read_iso(date_string, cls._names))

    def toordinal(self) -> int:
        return _ordinal(self.year, self.month, self.day)

    def weekday(self) -> int:
        """0 for Monday, up to 6 for Sunday."""
        return (self.toordinal() - 1) % 7

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def isocalendar(self) -> Any:
        thursday = self.toordinal() - self.weekday() + 3
        year = _year_month_day(thursday)[0]
        return IsoCalendarDate(year, (thursday - _ordinal(year, 1, 1)) // 7 + 1, self.isoweekday())

    def timetuple(self) -> Any:
        of_day = [getattr(self, name, 0) for name in ("hour", "minute", "second")]
        day_of_year = self.toordinal() - _ordinal(self.year, 1, 0)
        return clock.struct_time((self.year, self.month, self.day, *of_day, self.weekday(), day_of_year, -1))

    def isoformat(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    def ctime(self) -> str:
        return self.strftime("%c")

    def __str__(self) -> str:
        return self.isoformat()

    def _key(self) -> tuple[str, int]:
        return "date", self.toordinal() * DAY

    def __add__(self, other: Any) -> Any:
        return self.fromordinal(self.toordinal() + other.days) if isinstance(other, timedelta) else NotImplemented

    def __radd__(self, other: Any) -> Any:
        return self.__add__(other)

    def __sub__(self, other: Any) -> Any:
        if isinstance(other, timedelta):
            return self + (-other if isinstance(self, datetime) else span(-other.days * DAY))
        return span(self._compared(other, operator.sub)) if isinstance(other, date) else NotImplemented


class _OfDay(_Fields):
    hour: int
    minute: int
    second: int
    microsecond: int
    tzinfo: Any

    def _set_time(self, hour: int, minute: int, second: int, microsecond: int, tzinfo: Any) -> None:
        self.__dict__.update(
            hour=_within("hour", hour, 0, 23),
            minute=_within("minute", minute, 0, 59),
            second=_within("second", second, 0, 59),
            microsecond=_within("microsecond", microsecond, 0, SECOND - 1),
            tzinfo=tzinfo,
        )

    def _since_midnight(self) -> int:
        return self.hour * HOUR + self.minute * MINUTE + self.second * SECOND + self.microsecond

    def _key_after(self, kind: str, midnight: int) -> tuple[str, int]:
        if self.tzinfo is None:
            return kind, midnight + self._since_midnight()
        return kind + "(tzinfo=...)", midnight + self._since_midnight() - self.utcoffset()._length

    def _time_text(self, timespec: str) -> str:
        sizes = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}
        size = (sizes | {"auto": 15 if self.microsecond else 8})[timespec]
        text = f"{self.hour:02}:{self.minute:02}:{self.second:02}.{self.microsecond:06}"[:size]
        return text if self.tzinfo is None else text + offset_text(self.utcoffset(), ":")

    def utcoffset(self) -> Any:
        return None if self.tzinfo is None else self.tzinfo.utcoffset(self)

    def tzname(self) -> Any:
        return None if self.tzinfo is None else self.tzinfo.tzname(self)


class time(_OfDay):
    """A time of day."""

    __module__ = "datetime"
    _names = ("hour", "minute", "second", "microsecond", "tzinfo")

    def __init__(
        self, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0, tzinfo: Any = None
    ) -> None:
        self._set_time(hour, minute, second, microsecond, tzinfo)

    @classmethod
    def fromisoformat(cls, time_string: str) -> Self:
        return cls(**_formats.read_iso(time_string, cls._names))

    def isoformat(self, timespec: str = "auto") -> str:
        return self._time_text(timespec)

    def __str__(self) -> str:
        return self.isoformat()

    def _key(self) -> tuple[str, int]:
        return self._key_after("time", 0)


class datetime(date, _OfDay):
    """A day with a time."""

    __module__ = "datetime"
    _names = date._names + time._names

    def __init__(
        self,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Any = None,
    ) -> None:
        super().__init__(year, month, day)
        self._set_time(hour, minute, second, microsecond, tzinfo)

    @classmethod
    def _at(cls, moment: int, zone: Any) -> Self:
        of_day = (moment % DAY // HOUR, moment % HOUR // MINUTE, moment % MINUTE // SECOND, moment % SECOND)
        return cls(*_year_month_day(moment // DAY), *of_day, zone)

    @classmethod
    def _after_epoch(cls, elapsed: int, zone: Any) -> Self:
        return cls._at(_EPOCH + elapsed + (zone.utcoffset(None)._length if zone else _local_offset(elapsed)), zone)

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Any = None) -> Any:
        return cls._after_epoch(timedelta(seconds=timestamp)._length, tz)

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        """The present moment, in local time unless a zone is given."""
        return cls.fromtimestamp(clock.time(), tz)

    @classmethod
    def utcnow(cls) -> Any:
        return cls.utcfromtimestamp(clock.time())

    @classmethod
    def utcfromtimestamp(cls, timestamp: float) -> Any:
        return cls.fromtimestamp(timestamp, timezone.utc).replace(tzinfo=None)

    @classmethod
    def combine(cls, date: Any, time: Any) -> Self:
        return cls._at(date.toordinal() * DAY + time._since_midnight(), time.tzinfo)

    @classmethod
    def strptime(cls, date_string: str, format: str) -> Self:
        """The moment that a text describes, by a pattern such as "%Y-%m-%d"."""
        fields = _formats.read(date_string, format)
        days_later = fields.pop("day_of_year", 1) - 1
        return cls(**({"year": 1900, "month": 1, "day": 1} | fields)) + span(days_later * DAY)

    def date(self) -> Any:
        return date(self.year, self.month, self.day)

    def time(self) -> Any:
        return time(self.hour, self.minute, self.second, self.microsecond)

    def _since_epoch(self) -> int:
        elapsed = self._key()[1] - _EPOCH
        return elapsed if self.tzinfo else elapsed - _local_offset(elapsed - _local_offset(elapsed))

    def timestamp(self) -> float:
        """Seconds since 1970."""
        return self._since_epoch() / SECOND

    def astimezone(self, tz: Any = None) -> Self:
        return self._after_epoch(self._since_epoch(), tz or timezone(span(_local_offset(self._since_epoch()))))

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        return super().isoformat() + sep + self._time_text(timespec)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def _key(self) -> tuple[str, int]:
        return self._key_after("datetime", self.toordinal() * DAY)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._at(self.toordinal() * DAY + self._since_midnight() + other._length, self.tzinfo)
