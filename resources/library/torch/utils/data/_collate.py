"""From samples to a batch."""

from typing import Any

import numpy
import torch
from _library import error
from _torch import stack_samples


def _like(model: Any, items: list[Any]) -> Any:
    """A named tuple keeps its class, and other sequences become lists."""
    return type(model)(*items) if hasattr(model, "_fields") else items


def default_collate(batch: Any) -> Any:
    """Turns a list of samples into a batch, as a DataLoader does."""
    stacked = stack_samples(batch)
    if stacked is not None:
        return stacked
    if len(batch) == 0:
        raise error(IndexError, "a batch needs at least one sample.")
    first = batch[0]
    if isinstance(first, int):
        return torch.tensor(batch)
    if isinstance(first, float):
        return torch.tensor(batch, dtype=torch.float64)
    if isinstance(first, str | bytes):
        return batch
    if isinstance(first, dict):
        fields = first.copy()
        for key in first:
            fields[key] = default_collate([sample[key] for sample in batch])
        return fields
    if not isinstance(first, list | tuple | range):
        raise error(
            TypeError,
            "a batch can hold tensors, arrays, numbers, text, lists and dicts, not a {}.",
            type(first).__name__,
        )
    for length in set(map(len, batch)):
        if length != len(first):
            raise error(RuntimeError, "the samples of a batch must be equally long, not {} and {}.", len(first), length)
    return _like(first, [default_collate(column) for column in zip(*batch, strict=True)])


def default_convert(data: Any) -> Any:
    """Turns the NumPy arrays in one sample into tensors."""
    if isinstance(data, numpy.ndarray | numpy.generic):
        return torch.as_tensor(data)
    if isinstance(data, dict):
        return {key: default_convert(value) for key, value in data.items()}
    return _like(data, [default_convert(item) for item in data]) if isinstance(data, list | tuple) else data
