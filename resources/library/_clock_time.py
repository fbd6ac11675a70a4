"""The functions of `time` that know the calendar."""

import time
from collections import namedtuple
from datetime import datetime
from typing import Any, Self

Fields = namedtuple("Fields", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst")


class struct_time(Fields):
    """A moment as nine numbers, from the year down."""

    def __new__(cls, sequence: Any) -> Self:
        return super().__new__(cls, *sequence)

    def __repr__(self) -> str:
        return "time." + super().__repr__()


def _with_summer_time(moment: Any, is_summer_time: bool) -> Any:
    return moment.timetuple()._replace(tm_isdst=int(is_summer_time))


def _offset(moment: datetime) -> Any:
    return moment.astimezone().utcoffset()


def gmtime(seconds: Any = None, /) -> Any:
    return _with_summer_time(datetime.utcfromtimestamp(time.time() if seconds is None else seconds), False)


def localtime(seconds: Any = None, /) -> Any:
    """The local date and time of a moment, or of the present one."""
    moment = datetime.fromtimestamp(time.time() if seconds is None else seconds)
    winter = min([_offset(datetime(moment.year, month, 1)) for month in (1, 7)])
    return _with_summer_time(moment, _offset(moment) > winter)


def mktime(moment: Any, /) -> float:
    return datetime(*moment[:6]).timestamp()


def strftime(format: str, moment: Any = None, /) -> str:
    """A moment, or the present one, as text, by a pattern such as "%H:%M:%S"."""
    return (datetime.now() if moment is None else datetime(*moment[:6])).astimezone().strftime(format)


def strptime(string: str, format: str = "%c", /) -> Any:
    return datetime.strptime(string, format).timetuple()


def asctime(moment: Any = None, /) -> str:
    return strftime("%c", moment)


def ctime(seconds: Any = None, /) -> str:
    return asctime(localtime(seconds))
