"""Transforms of one image, which is a tensor of channels x height x width or a data set's grey PIL image."""

from typing import Any

import torch
from _library import error, not_supported
from _torch import channels_first, grey_image, is_grey_image, normalize
from torch import Tensor, nn

__all__ = [
    "CenterCrop",
    "Compose",
    "Lambda",
    "Normalize",
    "Pad",
    "PILToTensor",
    "RandomCrop",
    "RandomHorizontalFlip",
    "RandomVerticalFlip",
    "ToTensor",
]
_lacks = (
    "ColorJitter ConvertImageDtype functional GaussianBlur Grayscale InterpolationMode RandomAffine RandomApply "
    "RandomChoice RandomErasing RandomPerspective RandomResizedCrop RandomRotation Resize ToPILImage"
)

_WHOLE_BATCH: list[type] = []


def _whole_batch(kind: Any) -> Any:
    """Marks a class that treats each pixel alike, so that it can take a whole batch in place of each image."""
    _WHOLE_BATCH.append(kind)
    return kind


def _steps_of(transform: Any) -> list[Any]:
    if type(transform) is not Compose:
        return [transform]
    return [step for one in transform.transforms for step in _steps_of(one)]


def _transform_batch(transform: Any, pixels: Tensor) -> tuple[Any, list[Any]]:
    """Grey images after the steps that can take them all at once, and the steps that remain for each.

    The images are None unless the first step is one that makes tensors of them.
    """
    steps = [] if transform is None else _steps_of(transform)
    if not steps or type(steps[0]) not in _WHOLE_BATCH or not hasattr(steps[0], "_from_pixels"):
        return None, steps
    images = steps.pop(0)._from_pixels(pixels.unsqueeze(1))
    while steps and type(steps[0]) in _WHOLE_BATCH:
        try:
            images = steps[0](images)
        except (TypeError, ValueError, RuntimeError):
            break  # it fails again on the first image, and then speaks of that
        del steps[0]
    return images, steps


class Compose:
    """Applies a list of transforms, one after the other."""

    def __init__(self, transforms: Any) -> None:
        self.transforms = transforms

    def __call__(self, img: Any) -> Any:
        for transform in self.transforms:
            img = transform(img)
        return img

    def __repr__(self) -> str:
        return type(self).__name__ + "(" + "".join(f"\n    {transform}" for transform in self.transforms) + "\n)"


class _Transform(nn.Module):
    """Printed with the settings that `_shown` names."""

    _shown: tuple[str, ...] = ()

    def extra_repr(self) -> str:
        return ", ".join(f"{name}={getattr(self, name)}" for name in self._shown)


class _Plain:
    """A transform that is no module, so a subclass need not call its __init__."""

    def __repr__(self) -> str:
        return type(self).__name__ + "()"


class Lambda(_Plain):
    """Makes a transform of a function."""

    def __init__(self, lambd: Any) -> None:
        self.lambd = lambd

    def __call__(self, img: Any) -> Any:
        return self.lambd(img)


@_whole_batch
class ToTensor(_Plain):
    """Turns an image into a tensor of channels x height x width, from 0 to 1."""

    def __call__(self, pic: Any) -> Tensor:
        pixels = channels_first(pic)
        return pixels / 255 if pixels.dtype is torch.uint8 else pixels

    def _from_pixels(self, pixels: Tensor) -> Tensor:
        return pixels / 255


@_whole_batch
class PILToTensor(_Plain):
    """Turns an image into a tensor, with its pixels still from 0 to 255."""

    def __call__(self, pic: Any) -> Tensor:
        return pic if isinstance(pic, Tensor) else channels_first(pic)

    def _from_pixels(self, pixels: Tensor) -> Tensor:
        return pixels


@_whole_batch
class Normalize(_Transform):
    """Subtracts the mean from each channel, and divides by the standard deviation."""

    _shown = ("mean", "std")

    def __init__(self, mean: Any, std: Any, inplace: bool = False) -> None:
        super().__init__()
        self.mean = mean
        self.std = std
        self.inplace = inplace

    def forward(self, tensor: Tensor) -> Tensor:
        result = normalize(tensor, self.mean, self.std)
        return tensor.copy_(result) if self.inplace else result


class _Rearranging(_Transform):
    """Moves pixels about, and gives the kind of image that it got. A subclass defines _rearrange, on tensors."""

    def forward(self, img: Any) -> Any:
        if is_grey_image(img):
            return grey_image(self._rearrange(channels_first(img)[0]))
        if not isinstance(img, Tensor) or img.ndim < 2:
            raise error(TypeError, "this transform takes a PIL image or a tensor, not a {}.", type(img).__name__)
        return self._rearrange(img)


class _Flip(_Rearranging):
    _shown = ("p",)

    def __init__(self, p: float = 0.5) -> None:
        super().__init__()
        self.p = p

    def _rearrange(self, pixels: Tensor) -> Tensor:
        return pixels.flip(self._axis) if torch.rand(1) < self.p else pixels


class RandomHorizontalFlip(_Flip):
    """Swaps left and right, with probability p."""

    _axis = -1


class RandomVerticalFlip(_Flip):
    """Swaps top and bottom, with probability p."""

    _axis = -2


def _height_and_width(size: Any) -> tuple[int, ...]:
    sizes = tuple(size) if isinstance(size, list | tuple) else (int(size),)
    if len(sizes) not in (1, 2):
        raise error(ValueError, "{} must be one number or {}, not {}.", "size", 2, len(sizes))
    return (sizes[0], sizes[-1])


def _padded(pixels: Tensor, padding: Any, fill: Any = 0) -> Tensor:
    sides = list(padding) if isinstance(padding, list | tuple) else [padding]
    if len(sides) not in (1, 2, 4):
        raise error(ValueError, "padding takes 1, 2 or 4 numbers, not {}.", len(sides))
    left, top, right, bottom = sides * (4 // len(sides))
    return nn.functional.pad(pixels, (left, right, top, bottom), value=fill)


def _constant_mode(owner: str, padding_mode: str) -> str:
    if padding_mode != "constant":
        raise not_supported(f"{owner}(padding_mode={padding_mode!r})")
    return padding_mode


class Pad(_Rearranging):
    """Adds a border around an image."""

    _shown = ("padding", "fill", "padding_mode")

    def __init__(self, padding: Any, fill: Any = 0, padding_mode: str = "constant") -> None:
        super().__init__()
        self.padding = padding
        self.fill = fill
        self.padding_mode = _constant_mode("Pad", padding_mode)

    def _rearrange(self, pixels: Tensor) -> Tensor:
        return _padded(pixels, self.padding, self.fill)


class CenterCrop(_Rearranging):
    """Cuts out the middle of an image."""

    _shown = ("size",)

    def __init__(self, size: Any) -> None:
        super().__init__()
        self.size = _height_and_width(size)

    def _rearrange(self, pixels: Tensor) -> Tensor:
        height, width = self.size
        tall, wide = max(height - pixels.shape[-2], 0), max(width - pixels.shape[-1], 0)
        if tall or wide:
            pixels = _padded(pixels, (wide // 2, tall // 2, wide - wide // 2, tall - tall // 2))
        top, left = round((pixels.shape[-2] - height) / 2), round((pixels.shape[-1] - width) / 2)
        return pixels[..., top : top + height, left : left + width]


class RandomCrop(_Rearranging):
    """Cuts out a part of an image at a random place, after adding a border if asked."""

    _shown = ("size", "padding")

    def __init__(
        self, size: Any, padding: Any = None, pad_if_needed: bool = False, fill: Any = 0, padding_mode: str = "constant"
    ) -> None:
        super().__init__()
        self.size = _height_and_width(size)
        self.padding = padding
        self.pad_if_needed = pad_if_needed
        self.fill = fill
        self.padding_mode = _constant_mode("RandomCrop", padding_mode)

    def _rearrange(self, pixels: Tensor) -> Tensor:
        height, width = self.size
        if self.padding is not None:
            pixels = _padded(pixels, self.padding, self.fill)
        if self.pad_if_needed:
            pixels = _padded(pixels, (max(width - pixels.shape[-1], 0), max(height - pixels.shape[-2], 0)), self.fill)
        down, across = pixels.shape[-2] - height, pixels.shape[-1] - width
        if down < 0 or across < 0:
            raise error(
                ValueError, "a part of {} does not fit into an image of {}.", self.size, tuple(pixels.shape[-2:])
            )
        top, left = [torch.randint(room + 1, (1,)).item() for room in (down, across)] if down or across else (0, 0)
        return pixels[..., top : top + height, left : left + width]
