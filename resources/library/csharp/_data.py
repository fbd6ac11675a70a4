"""TorchSharp's data sets and loaders, tables and pictures."""

import math
import os
import torch
from collections.abc import Iterator
from typing import Any

from _library import error

from ._errors import ArgumentException
from ._numbers import Random


def transforms() -> Any:
    import torchvision.transforms

    return torchvision.transforms


def resizer(sizes: Any) -> Any:
    return transforms().Resize(sizes, transforms().InterpolationMode.NEAREST, antialias=False)


class Dataset:
    """Has a Count, and GetTensor for each position below that."""

    def GetTensor(self, position: int) -> Any:
        raise NotImplementedError

    def _batch(self, positions: list[int]) -> Any:
        rows = [self.GetTensor(position) for position in positions]
        if isinstance(rows[0], dict):
            return {key: torch.stack([row[key] for row in rows]) for key in rows[0]}
        return [torch.stack(column) for column in zip(*rows, strict=True)]


class TensorDataset(Dataset):
    """The rows of some tensors."""

    def __init__(self, *tensors: Any) -> None:
        if any(len(tensor) != len(tensors[0]) for tensor in tensors):
            raise error(ArgumentException, "All tensors must have the same first dimension.")
        self.tensors = tensors
        self.Count = len(tensors[0])

    def GetTensor(self, position: Any) -> Any:
        return [tensor[position] for tensor in self.tensors]

    def _batch(self, positions: list[int]) -> Any:
        return self.GetTensor(torch.tensor(positions, device="cpu"))


class Digits(Dataset):
    """MNIST or Fashion-MNIST. TorchSharp divides the pixels by 256, and gives its transform the picture."""

    def __init__(self, name: str, root: str, train: bool, download: bool = False, transform: Any = None) -> None:
        import torchvision.datasets

        source = getattr(torchvision.datasets, name)(root, train=train, download=download)
        self.images, self.labels = source.data, source.targets
        self.transform = transform
        self.Count = len(self.labels)

    def GetTensor(self, position: int) -> Any:
        return {key: values[0] for key, values in self._batch([position]).items()}

    def _batch(self, positions: list[int]) -> Any:
        rows = torch.tensor(positions, device="cpu")
        images = self.images[rows].unsqueeze(1).float() / 256
        return {"data": self.transform(images) if self.transform else images, "label": self.labels[rows]}


class DataLoader:
    """Batches of a data set. A seed shuffles as TorchSharp's does, in the same way for every pass."""

    def __init__(
        self,
        dataset: Any,
        batch_size: int,
        shuffle: bool = False,
        device: Any = None,
        seed: int | None = None,
        num_worker: int = 1,
        drop_last: bool = False,
    ) -> None:
        if batch_size < 1:
            raise error(ArgumentException, "A batch needs at least one sample, not {}.", batch_size)
        self.dataset = dataset
        self.batch_size = batch_size
        self.shuffle = shuffle
        self.device = device or "cpu"
        self.seed = seed
        self.drop_last = drop_last

    def __len__(self) -> int:
        return (self.dataset.Count + (0 if self.drop_last else self.batch_size - 1)) // self.batch_size

    def _order(self) -> list[int]:
        order = list(range(self.dataset.Count))
        if self.shuffle:
            source = Random(self.seed)
            for place in range(len(order)):
                other = ((source.Next() << 32) + source.Next()) % (place + 1)
                order[place], order[other] = order[other], place
        return order

    def __iter__(self) -> Iterator[Any]:
        order = self._order()
        for start in range(0, len(self) * self.batch_size, self.batch_size):
            batch = self.dataset._batch(order[start : start + self.batch_size])
            if isinstance(batch, dict):
                yield {key: values.to(self.device) for key, values in batch.items()}
            else:
                yield [values.to(self.device) for values in batch]


def table_rows(
    path: str,
    names: list[str],
    separator: str = ",",
    encoding: str = "UTF-8",
    skip: int = 0,
    has_header: bool = True,
    is_padded: bool = False,
    gaps: Any = (),
    keeps_none: bool = False,
) -> list[Any]:
    """TableFile.Read: each row's cells by their columns' names, with None for a gap."""
    import pandas

    usual = ",#N/A,#N/A N/A,#NA,-1.#IND,-1.#QNAN,-NaN,-nan,1.#IND,1.#QNAN,<NA>,N/A,NA,NULL,NaN,n/a,nan,null".split(",")
    table = pandas.read_csv(
        path,
        sep=r"\s+" if separator == " " else separator,
        encoding=encoding,
        skiprows=skip,
        header=0 if has_header else None,
        names=names,
        index_col=False,
        skipinitialspace=is_padded,
        dtype=str,
        keep_default_na=False,
        na_values=[*usual, *gaps, *([] if keeps_none else ["None"])],
    )
    columns = [[cell if isinstance(cell, str) else None for cell in table[name].tolist()] for name in names]
    return [dict(zip(names, cells, strict=True)) for cells in zip(*columns, strict=True)]


def table_numbers(cells: list[str | None]) -> Any:
    """TableFile.Numbers: NaN for what is no finite number."""
    import pandas

    numbers = pandas.to_numeric(pandas.Series(cells, dtype="str"), errors="coerce").to_numpy(dtype=float).tolist()
    return [number if math.isfinite(number) else math.nan for number in numbers]


def load_image(path: str, channels: int | None = None) -> Any:
    """A batch of one picture, from 0 to 1. A grey one has one channel, unless three are asked for."""
    from PIL import Image

    picture = Image.open(path)
    is_grey = channels == 1 or (channels is None and picture.mode == "L")
    return transforms().ToTensor()(picture.convert("L" if is_grey else "RGB")).unsqueeze(0)


def save_image(tensor: Any, path: str) -> None:
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    transforms().ToPILImage()((tensor[0] if tensor.dim() == 4 else tensor).cpu()).save(path)
