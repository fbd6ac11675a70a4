"""Arrays of positions, and arrays made from positions."""

import itertools
import math
from typing import Any

import numpy as np
from _library import error, not_supported

__all__ = [
    "diag_indices", "diag_indices_from", "diagflat", "fill_diagonal", "fromfunction", "fromiter", "geomspace",
    "index_exp", "indices", "ix_", "mgrid", "ndenumerate", "ndindex", "nditer", "ogrid", "ravel_multi_index", "s_",
    "tri", "tril_indices", "tril_indices_from", "triu_indices", "triu_indices_from", "vander",
]  # fmt: skip


def ix_(*args: Any) -> Any:
    """Index arrays that pick every combination of these positions."""
    vectors = [np.asarray(arg) if len(arg) else np.arange(0) for arg in args]
    vectors = [np.flatnonzero(vector) if vector.dtype == bool else vector for vector in vectors]
    return tuple(
        [vector.reshape([-1 if i == axis else 1 for i in range(len(args))]) for axis, vector in enumerate(vectors)]
    )


def indices(dimensions: Any, dtype: Any = int, sparse: bool = False) -> Any:
    """Each cell's position along every axis of a shape."""
    axes = ix_(*[np.arange(length, dtype=dtype) for length in dimensions])
    return axes if sparse else np.stack(np.broadcast_arrays(*axes))


class _Grid:
    def __init__(self, sparse: bool) -> None:
        self._sparse = sparse

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            start, step = key.start or 0, key.step or 1
            if isinstance(step, complex):
                return np.linspace(start, key.stop, int(abs(step)))
            return np.arange(math.ceil((key.stop - start) / step)) * step + start + 0 * key.stop
        vectors = [self[part] for part in key]
        axes = ix_(*[vector.astype(np.result_type(*vectors)) for vector in vectors])
        return axes if self._sparse else np.stack(np.broadcast_arrays(*axes))


class _Key:
    def __init__(self, as_tuple: bool) -> None:
        self._as_tuple = as_tuple

    def __getitem__(self, key: Any) -> Any:
        return (key,) if self._as_tuple and not isinstance(key, tuple) else key


mgrid, ogrid = _Grid(False), _Grid(True)
s_, index_exp = _Key(False), _Key(True)


def fromfunction(function: Any, shape: Any, *, dtype: Any = float, **kwargs: Any) -> Any:
    """Calls a function with the positions of all cells of a shape."""
    return function(*indices(shape, dtype), **kwargs)


def fromiter(iter: Any, dtype: Any, count: int = -1) -> Any:
    """A vector of what an iterable gives."""
    values = list(iter if count < 0 else itertools.islice(iter, count))
    if len(values) < count:
        raise error(ValueError, "{} values were asked for, but the iterator has only {}.", count, len(values))
    return np.array(values, dtype=dtype)


def geomspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True, dtype: Any = None) -> Any:
    """Numbers from start to stop, each a fixed multiple of the one before."""
    if start == 0 or stop == 0:
        raise error(ValueError, "a geometric sequence cannot include 0.")
    sign = np.sign(start)
    values = sign * np.logspace(np.log10(start / sign), np.log10(stop / sign), num, endpoint=endpoint)
    values[:1] = start
    if endpoint and num > 1:
        values[-1] = stop
    return values.astype(dtype or float)


def ndindex(*shape: Any) -> Any:
    """Goes through every position of a shape."""
    lengths = shape[0] if len(shape) == 1 and isinstance(shape[0], tuple) else shape
    return itertools.product(*[range(length) for length in lengths])


def ndenumerate(arr: Any) -> Any:
    """Goes through every position of an array, with the value there."""
    return zip(ndindex(*np.shape(arr)), np.ravel(arr), strict=True)


class nditer:
    """Goes through the cells of one array as they lie in memory. Its multi_index says where it is."""

    _lacks = "index iterindex itersize operands reset shape value"

    def __init__(self, op: Any, flags: Any = None, op_flags: Any = None, order: str = "K") -> None:
        if isinstance(op, (list, tuple)) or set(flags or ()) - {"multi_index"} or order not in ("K", "C"):
            raise not_supported("nditer of several arrays, or with other flags than multi_index")
        self._array, self._place, self._has_begun = np.asarray(op), 0, False
        strides = self._array.strides
        self._axes = sorted(range(len(strides)), key=lambda axis: -abs(strides[axis]) if order == "K" else axis)

    finished = property(lambda self: self._place >= self._array.size)

    @property
    def multi_index(self) -> tuple[int, ...]:
        position, rest = [0] * len(self._axes), self._place
        for axis in reversed(self._axes):
            rest, position[axis] = divmod(rest, self._array.shape[axis])
        return tuple(position)

    def iternext(self) -> bool:
        """Moves on, and says whether there is another cell."""
        self._place += 1
        return not self.finished

    def __getitem__(self, operand: int) -> Any:
        return [self._array][operand][(*self.multi_index, ...)]

    def __setitem__(self, operand: int, value: Any) -> None:
        self[operand][...] = value

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        self._place, self._has_begun = self._place + self._has_begun, True
        if self.finished:
            raise StopIteration
        return self[0]

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *failure: Any) -> None:
        pass


def ravel_multi_index(multi_index: Any, dims: Any) -> Any:
    """The places in the flattened array of these positions."""
    place = np.int64(0)
    for positions, length in zip(multi_index, dims, strict=True):
        if np.any((np.asarray(positions) < 0) | (np.asarray(positions) >= length)):
            raise error(ValueError, "a position lies outside the shape {}.", tuple(dims))
        place = place * length + np.asarray(positions)
    return place


def tri(N: int, M: Any = None, k: int = 0, dtype: Any = float) -> Any:
    """Ones on and below a diagonal, and zeros above it."""
    return np.tril(np.ones((N, N if M is None else M), dtype=dtype), k)


def tril_indices(n: int, k: int = 0, m: Any = None) -> Any:
    """The positions on and below a diagonal."""
    return np.nonzero(tri(n, m, k, bool))


def triu_indices(n: int, k: int = 0, m: Any = None) -> Any:
    """The positions on and above a diagonal."""
    return np.nonzero(~tri(n, m, k - 1, bool))


def tril_indices_from(arr: Any, k: int = 0) -> Any:
    """The positions on and below a diagonal of this matrix."""
    return tril_indices(arr.shape[0], k, arr.shape[1])


def triu_indices_from(arr: Any, k: int = 0) -> Any:
    """The positions on and above a diagonal of this matrix."""
    return triu_indices(arr.shape[0], k, arr.shape[1])


def diag_indices(n: int, ndim: int = 2) -> Any:
    """The positions of the main diagonal."""
    return (np.arange(n),) * ndim


def diag_indices_from(arr: Any) -> Any:
    """The positions of this array's main diagonal."""
    return diag_indices(len(arr), arr.ndim)


def diagflat(v: Any, k: int = 0) -> Any:
    """A matrix with the flattened values on a diagonal."""
    return np.diag(np.ravel(v), k)


def fill_diagonal(a: Any, val: Any) -> None:
    """Sets the main diagonal, in place."""
    if a.ndim < 2:
        raise error(ValueError, "a diagonal needs an array of at least two axes.")
    a[diag_indices(min(a.shape), a.ndim)] = np.resize(val, min(a.shape))


def vander(x: Any, N: Any = None, increasing: bool = False) -> Any:
    """A matrix whose columns are the powers of a vector."""
    powers = np.arange(len(x) if N is None else N)
    return np.asarray(x)[:, None] ** (powers if increasing else powers[::-1])
