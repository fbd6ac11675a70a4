"""np.add.at, np.maximum.accumulate and their kin. Each takes the function of two operands first."""

import functools
from typing import Any

import numpy as np
from _library import error, not_supported

# The functions that do the same at once.
_TOTALS = {
    "add": "sum",
    "multiply": "prod",
    "maximum": "max",
    "minimum": "min",
    "logical_and": "all",
    "logical_or": "any",
}
_RUNNING = {"add": "cumsum", "multiply": "cumprod"}
_OTHERS = "bitwise_and bitwise_or bitwise_xor divide logaddexp logical_xor power subtract"


def outer(function: Any, a: Any, b: Any) -> Any:
    a = np.asarray(a)
    return function(a.reshape(a.shape + (1,) * np.ndim(b)), b)


def accumulate(function: Any, array: Any, axis: int = 0) -> Any:
    if function.__name__ in _RUNNING:
        return getattr(np, _RUNNING[function.__name__])(array, axis)
    rows = np.moveaxis(np.asarray(array), axis, 0)
    results = list(rows[:1])
    for row in rows[1:]:
        results.append(function(results[-1], row))
    return np.moveaxis(np.stack(results) if results else rows.copy(), 0, axis)


def reduce(function: Any, array: Any, axis: Any = 0) -> Any:
    if function.__name__ in _TOTALS:
        return getattr(np, _TOTALS[function.__name__])(array, axis)
    return functools.reduce(function, np.ravel(array) if axis is None else np.moveaxis(np.asarray(array), axis, 0))


def at(function: Any, a: Any, indices: Any, b: Any) -> None:
    """A cell that is named again is changed again. Each round takes every cell's next change."""
    if not isinstance(a, np.ndarray):
        raise error(TypeError, "at() changes an array, not a {}.", type(a).__name__)
    named = np.asarray(np.arange(a.size).reshape(a.shape)[indices])
    order = np.argsort(named.ravel())
    places, values = named.ravel()[order], np.broadcast_to(b, named.shape).ravel()[order]
    _, due, left = np.unique(places, return_index=True, return_counts=True)
    cells = a.flatten()
    while len(due):
        cells[places[due]] = function(cells[places[due]], values[due])
        due, left = due[left > 1] + 1, left[left > 1] - 1
    a[...] = cells.reshape(a.shape)


def method_of(function: Any, name: str) -> Any:
    """For the interpreter, when one of these names is asked of any built-in function."""
    own = function.__name__
    if getattr(np, own, None) is not function:
        raise error(AttributeError, "{} has no method named {}.", own, name)
    if name == "reduceat" or (own not in _TOTALS and own not in _OTHERS.split()):
        raise not_supported(f"np.{own}.{name}")
    return functools.partial(globals()[name], function)
