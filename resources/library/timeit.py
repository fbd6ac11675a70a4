"""Timing a function."""

import time
from typing import Any

from _library import not_supported

__all__ = ["default_timer", "repeat", "timeit"]
_lacks = "Timer"


def default_timer() -> float:
    """Seconds on a clock for measuring how long something takes."""
    return time.perf_counter()


def timeit(stmt: Any, setup: Any = None, timer: Any = default_timer, number: int = 1000000, globals: Any = None) -> Any:
    """The seconds that so many calls of a function take."""
    if isinstance(stmt, str) or isinstance(setup, str):
        raise not_supported("timeit of a string", hint="Give it a function, as in timeit(lambda: f(x), number=100)")
    if setup is not None:
        setup()
    start = timer()
    for _ in range(number):
        stmt()
    return timer() - start


def repeat(stmt: Any, setup: Any = None, timer: Any = default_timer, repeat: int = 5, number: int = 1000000) -> Any:
    return [timeit(stmt, setup, timer, number) for _ in range(repeat)]
