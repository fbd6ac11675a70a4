"""Overlapping windows of an array."""

from typing import Any

import _columns
import numpy as np
from _library import error

__all__ = ["sliding_window_view"]
_lacks = "as_strided"


def sliding_window_view(x: Any, window_shape: Any, axis: Any = None) -> Any:
    """Every window of this shape, along new last axes. The result is a read-only copy."""
    windows, sizes = np.asarray(x), np.atleast_1d(window_shape).tolist()
    rank = windows.ndim
    axes = list(range(rank)) if axis is None else np.atleast_1d(axis).tolist()
    if len(axes) != len(sizes) or not all(
        [-rank <= along < rank and 0 <= size <= windows.shape[along] for along, size in zip(axes, sizes, strict=True)]
    ):
        raise error(ValueError, "a window of shape {} does not fit an array of shape {}.", tuple(sizes), windows.shape)
    for along, size in zip([along % rank for along in axes], sizes, strict=True):
        places = np.arange(windows.shape[along] - size + 1)[:, None] + np.arange(size)
        windows = np.moveaxis(np.take(windows, places, along), along + 1, -1)
    return _columns.read_only(windows)
