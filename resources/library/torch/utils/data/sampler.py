"""Samplers, which choose the positions that a loader visits. Each draws exactly when and what PyTorch's does.

Iterators keep their state in attributes, not in generators, so that a saved one does not depend on this code.
"""

from itertools import chain, islice
from typing import Any

import torch
from _library import error
from _torch import draw_seed

__all__ = [
    "BatchSampler",
    "RandomSampler",
    "Sampler",
    "SequentialSampler",
    "SubsetRandomSampler",
    "WeightedRandomSampler",
]

_DRAWS_AT_ONCE = 32  # with replacement


def _require_count(name: str, value: Any) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or value < 1:
        raise error(ValueError, "{} must be a whole number of at least 1, not {}.", name, repr(value))


def _require_flag(kind: type, name: str, value: Any) -> None:
    if not isinstance(value, bool):
        raise error(kind, "{} must be True or False, not {}.", name, repr(value))


class _Rounds:
    """Lists of positions, each drawn only when it is needed, until the sampler's _draw gives None."""

    def __init__(self, sampler: Any) -> None:
        self.sampler = sampler
        self.generator = sampler.generator
        self.done = 0

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> list[Any]:
        positions = self.sampler._draw(self)
        if positions is None:
            raise StopIteration
        self.done += 1
        return positions


class Sampler:
    """The base class of samplers, whose __iter__ gives the positions that a DataLoader takes."""

    def __class_getitem__(cls, position_type: Any) -> Any:
        return cls

    def __iter__(self) -> Any:
        raise error(NotImplementedError, "{} does not define {}.", type(self).__name__, "__iter__")


class SequentialSampler(Sampler):
    """Takes all samples in their order."""

    def __init__(self, data_source: Any) -> None:
        self.data_source = data_source

    def __len__(self) -> int:
        return len(self.data_source)

    def __iter__(self) -> Any:
        return iter(range(len(self.data_source)))


class RandomSampler(Sampler):
    """Takes the samples in a new random order each time, or draws them with replacement."""

    def __init__(
        self, data_source: Any, replacement: bool = False, num_samples: int | None = None, generator: Any = None
    ) -> None:
        _require_flag(TypeError, "replacement", replacement)
        self.data_source = data_source
        self.replacement = replacement
        self._num_samples = num_samples
        self.generator = generator
        if len(data_source) == 0:
            raise error(ValueError, "the data set is empty, so there is nothing to shuffle.")
        _require_count("num_samples", self.num_samples)

    @property
    def num_samples(self) -> int:
        return len(self.data_source) if self._num_samples is None else self._num_samples

    def __len__(self) -> int:
        return self.num_samples

    def __iter__(self) -> Any:
        return chain.from_iterable(_Rounds(self))

    def _draw(self, rounds: _Rounds) -> list[int] | None:
        if rounds.generator is None:
            rounds.generator = torch.Generator().manual_seed(draw_seed())
        size = len(self.data_source)
        per_round = _DRAWS_AT_ONCE if self.replacement else size
        left = self.num_samples - rounds.done * per_round
        # PyTorch draws a last round even if it needs nothing of it, which shows only in the learner's own generator.
        if left < 0 or size == 0 or (left == 0 and self.generator is None):
            return None
        if self.replacement:
            return torch.randint(size, (min(left, per_round),), generator=rounds.generator, device="cpu").tolist()
        return torch.randperm(size, generator=rounds.generator, device="cpu")[:left].tolist()


class SubsetRandomSampler(Sampler):
    """Tells a DataLoader to take the samples at these positions, in a new order each time."""

    def __init__(self, indices: Any, generator: Any = None) -> None:
        self.indices = indices
        self.generator = generator

    def __len__(self) -> int:
        return len(self.indices)

    def __iter__(self) -> Any:
        return chain.from_iterable(_Rounds(self))

    def _draw(self, rounds: _Rounds) -> list[Any] | None:
        if rounds.done:
            return None
        indices = self.indices
        return [indices[at] for at in torch.randperm(len(indices), generator=self.generator, device="cpu").tolist()]


class WeightedRandomSampler(Sampler):
    """Draws num_samples positions, each with a chance in proportion to its weight."""

    def __init__(self, weights: Any, num_samples: int, replacement: bool = True, generator: Any = None) -> None:
        _require_count("num_samples", num_samples)
        _require_flag(ValueError, "replacement", replacement)
        self.weights = torch.as_tensor(weights, dtype=torch.float64)
        if self.weights.ndim != 1:
            raise error(ValueError, "weights needs one number for each sample, but has {} axes.", self.weights.ndim)
        self.num_samples = num_samples
        self.replacement = replacement
        self.generator = generator

    def __len__(self) -> int:
        return self.num_samples

    def __iter__(self) -> Any:
        return chain.from_iterable(_Rounds(self))

    def _draw(self, rounds: _Rounds) -> list[int] | None:
        if rounds.done:
            return None
        return torch.multinomial(self.weights, self.num_samples, self.replacement, generator=self.generator).tolist()


class _Groups:
    """The items of an iterable in lists of one size. The iterable is not touched until the first list is needed."""

    def __init__(self, source: Any, size: int, drop_last: bool) -> None:
        self.source = source
        self.items: Any = None
        self.size = size
        self.fewest = size if drop_last else 1

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> list[Any]:
        if self.items is None:
            self.items = iter(self.source)
        group = list(islice(self.items, self.size))
        if len(group) < self.fewest:
            raise StopIteration
        return group


def _group_count(items: int, size: int, drop_last: bool) -> int:
    return items // size if drop_last else -(-items // size)


class BatchSampler(Sampler):
    """Groups another sampler's positions into lists of batch_size."""

    def __init__(self, sampler: Any, batch_size: int, drop_last: bool) -> None:
        _require_count("batch_size", batch_size)
        _require_flag(ValueError, "drop_last", drop_last)
        self.sampler = sampler
        self.batch_size = batch_size
        self.drop_last = drop_last

    def __len__(self) -> int:
        return _group_count(len(self.sampler), self.batch_size, self.drop_last)

    def __iter__(self) -> Any:
        return _Groups(self.sampler, self.batch_size, self.drop_last)
