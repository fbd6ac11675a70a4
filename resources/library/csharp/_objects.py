"""Constructors, records, `using` and the stopwatch."""

import re
import time
from typing import Any

from _library import error

from ._errors import InvalidCastException
from ._sequences import same_items
from ._strings import type_name


def construct(kind: Any, constructor: Any, *arguments: Any, **named: Any) -> Any:
    """Makes an object with another of its class's constructors."""
    made = kind.__new__(kind)
    constructor(made, *arguments, **named)
    return made


def first_of(enumeration: Any) -> Any:
    """An enum's default value."""
    return enumeration(0) if 0 in [member.value for member in enumeration] else 0


def module_name(module: Any) -> str:
    """The name that its constructor gave to its base."""
    return getattr(module, "module_name", type(module).__name__)


def cast(value: Any, kind: Any) -> Any:
    """To a derived class, which the value must have."""
    if value is None or isinstance(value, kind):
        return value
    names = (type_name(value, ""), kind.__name__)
    raise error(InvalidCastException, "Unable to cast object of type '{}' to type '{}'.", *names)


class Record:
    """Two records are equal if their values are."""

    def _values(self) -> tuple[Any, ...]:
        return ()

    def __eq__(self, other: Any) -> bool:
        return type(self) is type(other) and same_items(self._values(), other._values())

    def __hash__(self) -> int:
        return hash(self._values())


class Using:
    """Calls Dispose at the end of a block."""

    def __init__(self, resource: Any) -> None:
        self.resource = resource

    def __enter__(self) -> Any:
        return self.resource

    def __exit__(self, *failure: Any) -> None:
        if hasattr(self.resource, "Dispose"):
            self.resource.Dispose()


class Entered:
    """A mode, such as no_grad, that lasts until Dispose is called."""

    def __init__(self, mode: Any) -> None:
        self.mode = mode
        mode.__enter__()

    def Dispose(self) -> None:
        self.mode.__exit__(None, None, None)


class Stopwatch:
    """Measures time between Start and Stop."""

    def __init__(self, running: bool = False) -> None:
        self.earlier = 0.0
        self.started = time.perf_counter() if running else None

    def seconds(self) -> float:
        return self.earlier + (0.0 if self.started is None else time.perf_counter() - self.started)

    def Start(self) -> None:
        self.earlier, self.started = self.seconds(), time.perf_counter()

    def Stop(self) -> None:
        self.earlier, self.started = self.seconds(), None

    def Reset(self) -> None:
        self.earlier, self.started = 0.0, None

    def Restart(self) -> None:
        self.earlier, self.started = 0.0, time.perf_counter()


def time_span_text(seconds: float) -> str:
    return f"{int(seconds // 3600):02}:{int(seconds // 60 % 60):02}:{seconds % 60:010.7f}"


def time_span_in(seconds: float, pattern: str) -> str:
    """For a pattern of h, m, s and f, with a backslash before any other character."""
    parts = {"h": int(seconds // 3600 % 24), "m": int(seconds // 60 % 60), "s": int(seconds % 60)}

    def fill(match: Any) -> str:
        if match[1]:
            return match[1]
        letter, count = match[0][0], len(match[0])
        if letter == "f" and count <= 7:
            return f"{int(seconds * 10**7) % 10**7:07}"[:count]
        if letter not in parts or count > 2:
            raise error(NotImplementedError, "The format {} is not supported in TensorDesk.", pattern)
        return str(parts[letter]).zfill(count)

    return re.sub(r"\\(.)|(.)\2*", fill, pattern)


def local_time() -> float:
    now = time.time()
    here, universal = time.localtime(now), time.gmtime(now)
    days = here.tm_year - universal.tm_year or here.tm_yday - universal.tm_yday
    return now + ((days * 24 + here.tm_hour - universal.tm_hour) * 60 + here.tm_min - universal.tm_min) * 60


def date_text(seconds: float, pattern: str) -> str:
    """For a pattern of yyyy, MM, dd, HH, mm and ss."""
    parts = {"yyyy": "%Y", "MM": "%m", "dd": "%d", "HH": "%H", "mm": "%M", "ss": "%S"}

    def fill(match: Any) -> str:
        if match[0] not in parts:
            raise error(NotImplementedError, "The format {} is not supported in TensorDesk.", pattern)
        return time.strftime(parts[match[0]], time.gmtime(seconds))

    return re.sub(r"([A-Za-z])\1*", fill, pattern)
