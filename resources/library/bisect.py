"""Finds places in a sorted list."""

from typing import Any

__all__ = ["bisect", "bisect_left", "bisect_right", "insort", "insort_left", "insort_right"]


def _first_where(holds: Any, a: Any, lo: int, hi: Any, key: Any) -> int:
    hi = len(a) if hi is None else hi
    while lo < hi:
        middle = (lo + hi) // 2
        lo, hi = (lo, middle) if holds(key(a[middle]) if key else a[middle]) else (middle + 1, hi)
    return lo


def bisect_left(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    """Where x belongs, before any equal items."""
    return _first_where(lambda item: not item < x, a, lo, hi, key)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> int:
    """Where x belongs, after any equal items."""
    return _first_where(lambda item: x < item, a, lo, hi, key)


def insort_left(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> None:
    """Puts x where it belongs, before any equal items."""
    a.insert(bisect_left(a, key(x) if key else x, lo, hi, key=key), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: Any = None, *, key: Any = None) -> None:
    """Puts x where it belongs, after any equal items."""
    a.insert(bisect_right(a, key(x) if key else x, lo, hi, key=key), x)


bisect, insort = bisect_right, insort_right
