"""The loader. It makes each batch when that is asked for, so settings for workers and pinned memory change nothing."""

from typing import Any

from _library import error, not_supported
from _torch import draw_seed

from ._collate import default_collate, default_convert
from .dataset import IterableDataset, _batch_of
from .sampler import BatchSampler, RandomSampler, SequentialSampler, _group_count, _Groups, _require_count

__all__ = ["DataLoader", "default_collate", "default_convert"]

_FIXED_SETTINGS = ("batch_size", "batch_sampler", "sampler", "drop_last", "dataset")


class DataLoader:
    """Goes through a data set in batches, shuffled if asked."""

    def __init__(
        self,
        dataset: Any,
        batch_size: Any = 1,
        shuffle: bool | None = None,
        sampler: Any = None,
        batch_sampler: Any = None,
        num_workers: int = 0,
        collate_fn: Any = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        timeout: float = 0,
        worker_init_fn: Any = None,
        multiprocessing_context: Any = None,
        generator: Any = None,
        *,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
        pin_memory_device: str = "",
        in_order: bool = True,
    ) -> None:
        is_stream = isinstance(dataset, IterableDataset)
        if num_workers and (is_stream or worker_init_fn is not None):  # each worker would change the samples
            raise not_supported(
                "DataLoader(IterableDataset, num_workers=...)" if is_stream else "DataLoader(worker_init_fn=...)",
                hint="Pass num_workers=0.",
            )
        if is_stream and (shuffle or sampler is not None or batch_sampler is not None):
            raise error(ValueError, "an IterableDataset has no positions, so it cannot be shuffled or sampled.")
        if sampler is not None and shuffle:
            raise error(ValueError, "a DataLoader takes a sampler or shuffle=True, not both.")
        if batch_sampler is not None:
            if batch_size != 1 or shuffle or sampler is not None or drop_last:
                raise error(ValueError, "batch_sampler takes the place of batch_size, shuffle, sampler and drop_last.")
            batch_size = None
        elif batch_size is None and drop_last:
            raise error(ValueError, "with batch_size=None there are no batches, so drop_last cannot be True.")
        elif batch_size is not None:
            _require_count("batch_size", batch_size)
        if sampler is None and not is_stream:
            sampler = RandomSampler(dataset, generator=generator) if shuffle else SequentialSampler(dataset)
        if batch_size is not None and not is_stream:
            batch_sampler = BatchSampler(sampler, batch_size, drop_last)
        if collate_fn is None:
            collate_fn = default_convert if batch_size is None and batch_sampler is None else default_collate
        self.dataset = dataset
        self.batch_size = batch_size
        self.drop_last = drop_last
        self.sampler = sampler
        self.batch_sampler = batch_sampler
        self.collate_fn = collate_fn
        self.generator = generator
        self.num_workers = num_workers
        self.pin_memory = pin_memory
        self._is_made = True

    def __class_getitem__(cls, sample_type: Any) -> Any:
        return cls

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _FIXED_SETTINGS and "_is_made" in self.__dict__:
            raise error(
                ValueError, "the {} of a DataLoader is fixed when it is made.", name, hint="Make a new DataLoader."
            )
        super().__setattr__(name, value)

    def __len__(self) -> int:
        if isinstance(self.dataset, IterableDataset):
            return _group_count(len(self.dataset), self.batch_size or 1, self.drop_last)  # type: ignore[arg-type]
        return len(self.sampler if self.batch_sampler is None else self.batch_sampler)

    def __iter__(self) -> Any:
        return _SingleProcessDataLoaderIter(self)


class _SingleProcessDataLoaderIter:
    """One pass over the data. `source` yields lists of positions, single positions, or a stream's samples."""

    def __init__(self, loader: DataLoader) -> None:
        self.loader = loader
        self.is_stream = isinstance(loader.dataset, IterableDataset)
        if not self.is_stream:
            self.source = iter(loader.sampler if loader.batch_sampler is None else loader.batch_sampler)
        draw_seed(loader.generator)  # PyTorch seeds its workers now, even if it has none
        if self.is_stream:
            samples = iter(loader.dataset)
            self.source = _Groups(samples, loader.batch_size, loader.drop_last) if loader.batch_size else samples

    def __iter__(self) -> Any:
        return self

    def __len__(self) -> int:
        return len(self.loader)

    def __next__(self) -> Any:
        loader, taken = self.loader, next(self.source)
        if self.is_stream:
            return loader.collate_fn(taken)
        if loader.batch_sampler is None:
            return loader.collate_fn(loader.dataset[taken])
        return _batch_of(loader.dataset, taken, loader.collate_fn)

    @property
    def next(self) -> Any:
        raise error(
            AttributeError,
            "'{}' object has no attribute '{}'.",
            type(self).__name__,
            "next",
            hint="Write next(iterator) instead.",
        )
