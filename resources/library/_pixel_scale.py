"""Finds what black and white had become in the pictures that a model was given."""

from typing import Any

import numpy as np

_CELLS_EXAMINED = 20_000


def _by_channel(batch: Any, channel_axis: int | None) -> Any:
    has_colours = channel_axis is not None and batch.ndim == 4 and batch.shape[channel_axis] == 3
    return np.moveaxis(batch, channel_axis, 0).reshape(3, -1) if has_colours else batch.reshape(1, -1)


def _holds_pictures(cells: Any) -> bool:
    """Pixels have at most 256 levels, or once resized still a plain background. Noise has neither."""
    _, counts = np.unique(cells[:_CELLS_EXAMINED], return_counts=True)
    return bool(len(counts) <= min(256, counts.sum() // 2) or counts.max() * 10 > counts.sum())


def black_and_white(trained: Any, last: Any, channel_axis: int | None) -> tuple[Any, Any] | None:
    """Each has one value, or one for each colour. None if neither batch, which may be None itself, tells."""
    found = None
    for batch in (trained, last):
        if batch is None or batch.dtype.kind != "f" or batch.size == 0:
            continue
        cells = _by_channel(batch, channel_axis)
        black, white = cells.min(axis=1), cells.max(axis=1)
        if (black < white).all() and np.isfinite(white - black).all():
            if _holds_pictures(cells[0]):
                return black, white
            found = (black, white) if batch is trained else found  # augmented, perhaps
    return found
