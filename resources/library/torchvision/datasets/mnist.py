"""MNIST and its like. The samples are the attributes `data` and `targets`, which a script may replace."""

from typing import Any

import torch
from _torch import gather_rows, grey_image, load_image_set
from torch.utils.data import Dataset, default_collate
from torch.utils.data.dataset import _batch_by_sample, _batched

from ..transforms.transforms import _transform_batch

__all__ = ["FashionMNIST", "MNIST"]
_lacks = "EMNIST KMNIST QMNIST"

_DIGITS = "zero one two three four five six seven eight nine".split()


@_batched
class MNIST(Dataset):
    """Handwritten digits: the full set if it is at hand, or else a sample."""

    _set_name = "MNIST"

    def __init__(
        self, root: Any, train: bool = True, transform: Any = None, target_transform: Any = None, download: bool = False
    ) -> None:
        self.root = root  # where torchvision keeps its copy; TensorDesk keeps its own
        self.train = train
        self.transform = transform
        self.target_transform = target_transform
        self.data, self.targets, names = load_image_set(self._set_name, train, download)
        if names == list("0123456789"):
            names = [f"{digit} - {word}" for digit, word in enumerate(_DIGITS)]
        self.classes = names
        self.class_to_idx = {name: label for label, name in enumerate(names)}

    train_data = test_data = property(lambda self: self.data)
    train_labels = test_labels = property(lambda self: self.targets)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: Any) -> Any:
        target, image = int(self.targets[index]), grey_image(self.data[index])
        if self.transform is not None:
            image = self.transform(image)
        return image, target if self.target_transform is None else self.target_transform(target)

    def __repr__(self) -> str:
        text = (
            f"Dataset {type(self).__name__}\n    Number of datapoints: {len(self)}\n"
            f"    Root location: {self.root}\n    Split: {'Train' if self.train else 'Test'}"
        )
        steps = ""
        for lead, transform in (("Transform: ", self.transform), ("Target transform: ", self.target_transform)):
            if transform is not None:
                steps += "\n" + lead + repr(transform).replace("\n", "\n" + " " * len(lead))
        return text + "\n    StandardTransform" + steps if steps else text

    def _batch_at(self, positions: Any, collate: Any) -> Any:
        rows = gather_rows((self.data, self.targets), positions)
        if rows is None or (rows[0].ndim, rows[0].dtype, rows[1].ndim) != (3, torch.uint8, 1):
            return _batch_by_sample(self, positions, collate)
        images, later_steps = _transform_batch(self.transform, rows[0])
        targets, change_target = rows[1].long(), self.target_transform
        if images is not None and not later_steps and change_target is None and collate is default_collate:
            return [images, targets]
        each_image = map(grey_image, rows[0].unbind()) if images is None else images.unbind()
        samples = []
        for image, target in zip(each_image, targets.tolist(), strict=True):
            for step in later_steps:
                image = step(image)
            samples.append((image, target if change_target is None else change_target(target)))
        return collate(samples)


class FashionMNIST(MNIST):
    """Pictures of clothes: the full set if it is at hand, or else a sample."""

    _set_name = "FashionMNIST"
