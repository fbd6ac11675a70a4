"""The newer transforms. They give plain tensors."""

from typing import Any

import torch
from _library import not_supported
from _torch import channels_first

from . import _lacks as _lacking_in_both
from .transforms import Compose, Lambda, Normalize, PILToTensor, ToTensor, _Transform, _whole_batch

__all__ = ["Compose", "Lambda", "Normalize", "PILToTensor", "ToDtype", "ToImage", "ToTensor"]
_lacks = _lacking_in_both + " CenterCrop Pad RandomCrop RandomHorizontalFlip RandomVerticalFlip"


@_whole_batch
class ToImage(_Transform):
    """Turns an image into a tensor, with its pixels still from 0 to 255."""

    def forward(self, image: Any) -> Any:
        return image if isinstance(image, torch.Tensor) else channels_first(image)

    def _from_pixels(self, pixels: torch.Tensor) -> torch.Tensor:
        return pixels


@_whole_batch
class ToDtype(_Transform):
    """Converts a tensor; with scale=True, pixels from 0 to 255 become floats from 0 to 1."""

    _shown = ("dtype", "scale")

    def __init__(self, dtype: torch.dtype, scale: bool = False) -> None:
        super().__init__()
        self.dtype = dtype
        self.scale = scale

    def forward(self, image: Any) -> Any:
        if not isinstance(image, torch.Tensor):
            return image
        converted = image.to(self.dtype)
        is_float = converted.is_floating_point()
        if not self.scale or image.dtype == converted.dtype or (is_float and image.is_floating_point()):
            return converted
        if image.dtype != torch.uint8 or not is_float:
            raise not_supported(f"ToDtype({image.dtype} -> {converted.dtype}, scale=True)")
        return converted * (1 / 255)
