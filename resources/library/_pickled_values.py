"""Paths, dates and namespaces in the form that Python's pickles give them."""

import datetime
import pathlib
from types import SimpleNamespace
from typing import Any


def _day_bytes(day: datetime.date) -> bytes:
    return day.year.to_bytes(2) + bytes([day.month, day.day])


def _time_bytes(moment: Any) -> bytes:
    return bytes([moment.hour, moment.minute, moment.second]) + moment.microsecond.to_bytes(3)


def taken_apart(value: Any) -> tuple[str, tuple[Any, ...], Any]:
    """The name that a pickle calls, its arguments, and the attributes to set."""
    if isinstance(value, pathlib.PurePath):
        return f"pathlib.{'' if isinstance(value, pathlib.Path) else 'Pure'}PosixPath", value.parts, None
    name = f"{type(value).__module__}.{type(value).__name__}"
    if isinstance(value, SimpleNamespace):
        return name, (), dict(vars(value))
    if isinstance(value, datetime.timedelta):
        return name, (value.days, value.seconds, value.microseconds), None
    if name == "datetime.timezone":
        return name, (value._offset,) if value._name is None else (value._offset, value._name), None
    if name == "datetime.date":
        return name, (_day_bytes(value),), None
    packed = (b"" if name == "datetime.time" else _day_bytes(value)) + _time_bytes(value)
    return name, (packed,) if value.tzinfo is None else (packed, value.tzinfo), None


def _day_fields(packed: bytes) -> list[int]:
    return [int.from_bytes(packed[:2]), packed[2] & 127, packed[3]]  # the top bit marks a repeated hour


def _time_fields(packed: bytes) -> list[int]:
    return [packed[0] & 127, packed[1], packed[2], int.from_bytes(packed[3:])]


def put_together(name: str, arguments: tuple[Any, ...]) -> Any:
    """The value, or None if the arguments describe none."""
    module, kind = name.split(".")
    try:
        if module == "pathlib":
            parts = [part.replace("\\", "/") for part in arguments] if "Windows" in kind else arguments
            return (pathlib.PurePath if "Pure" in kind else pathlib.Path)(*parts)
        if module == "types":
            return SimpleNamespace(*arguments)
        if kind in ("timedelta", "timezone"):
            return getattr(datetime, kind)(*arguments)
        packed, *zone = arguments
        day = [] if kind == "time" else _day_fields(packed)
        return getattr(datetime, kind)(*day, *([] if kind == "date" else _time_fields(packed[-6:])), *zone)
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError):
        return None
