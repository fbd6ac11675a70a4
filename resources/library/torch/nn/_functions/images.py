"""Resizing, sampling and rearranging the pixels of images."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from _library import error, not_supported
from _torch_nn import named, resize, warn_of_older_form
from torch import Tensor

from ._shared import require_choice, require_positive, require_rank, require_shape

# The engine's filter, the spatial axes that the mode is for (0 for any), and its name in a grad_fn.
_MODES = {
    "nearest": ("nearest", 0, "Nearest"),
    "nearest-exact": ("nearest", 0, "NearestExact"),
    "area": ("", 0, ""),
    "linear": ("linear", 1, "Linear"),
    "bilinear": ("linear", 2, "Bilinear"),
    "trilinear": ("linear", 3, "Trilinear"),
    "bicubic": ("cubic", 2, "Bicubic"),
    "lanczos": ("lanczos", 2, "Lanczos"),
}


def _for_each_axis(name: str, value: Any, input: Tensor) -> list[Any]:
    axes = input.dim() - 2
    if isinstance(value, list | tuple) and len(value) != axes:
        raise error(
            ValueError,
            "{} has {} numbers, but the input {} has {} axes after its batch and channels.",
            name,
            len(value),
            list(input.shape),
            axes,
            hint="A single image needs unsqueeze(0) first.",
        )
    return list(value) if isinstance(value, list | tuple) else [value] * axes


def _require_mode(input: Tensor, mode: str, align_corners: bool | None, antialias: bool) -> None:
    require_choice("mode", mode, tuple(_MODES), NotImplementedError)
    axes = _MODES[mode][1]
    if align_corners is not None and not axes:
        raise error(ValueError, "mode '{}' blends no pixels, so it takes no align_corners.", mode)
    if antialias and (axes != 2 or input.dim() != 4):
        raise error(ValueError, "antialias is only for a batch of images, with bilinear, bicubic or lanczos.")
    if mode == "lanczos" and (align_corners or not antialias):
        raise error(ValueError, "mode 'lanczos' needs antialias=True, and takes no align_corners.")
    lowest, highest = (axes + 2, axes + 2) if axes else (3, 5)
    require_rank(f"interpolate(mode='{mode}')", input, lowest, highest, NotImplementedError)


def interpolate(
    input: Tensor,
    size: Any = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    """Resizes images or sequences, working out each new pixel from the old ones round it."""
    require_rank("interpolate", input, 2, 5, NotImplementedError)
    if (size is None) == (scale_factor is None):
        raise error(ValueError, "interpolate needs either size or scale_factor.")
    factors: list[Any] = [None] * (input.dim() - 2)
    if size is None:
        given = _for_each_axis("scale_factor", scale_factor, input)
        sizes = [math.floor(old * factor) for old, factor in zip(input.shape[2:], given, strict=True)]
        factors = factors if recompute_scale_factor else given
    else:
        sizes = _for_each_axis("size", size, input)
    _require_mode(input, mode, align_corners, antialias)
    if mode == "area":
        if len(sizes) == 3:
            raise not_supported("adaptive_avg_pool3d")
        return (F.adaptive_avg_pool1d if len(sizes) == 1 else F.adaptive_avg_pool2d)(input, sizes)
    kernel, _, title = _MODES[mode]
    kernel = "keys" if kernel == "cubic" and antialias else kernel
    grid = "corners" if align_corners else "starts" if mode == "nearest" else "centres"
    output = input.float() if input.dtype == torch.uint8 and kernel != "nearest" else input
    for axis in reversed(range(len(sizes))):
        # PyTorch's short cuts for the same and for twice the size pass over the factor.
        ratios = (1, 2) if mode == "nearest" else (1,) if kernel == "linear" else ()
        factor = None if sizes[axis] / max(input.size(axis + 2), 1) in ratios else factors[axis]
        output = resize(output, axis + 2, sizes[axis], kernel, grid, antialias, factor)
    if output.dtype != input.dtype:
        output = (output + 0.5).clamp(0, 255).to(input.dtype)
    return named(output, f"Upsample{title}{len(sizes)}D{'Aa' if antialias else ''}Backward0")


def upsample(
    input: Tensor, size: Any = None, scale_factor: Any = None, mode: str = "nearest", align_corners: bool | None = None
) -> Tensor:
    """The older name of interpolate."""
    warn_of_older_form("F.upsample", "F.interpolate")
    return interpolate(input, size, scale_factor, mode, align_corners)


def upsample_nearest(input: Tensor, size: Any = None, scale_factor: Any = None) -> Tensor:
    """Enlarges images by repeating pixels."""
    return upsample(input, size, scale_factor)


def upsample_bilinear(input: Tensor, size: Any = None, scale_factor: Any = None) -> Tensor:
    """Enlarges images by blending neighbouring pixels."""
    return upsample(input, size, scale_factor, "bilinear", True)


def _require_multiple(function: str, size: int, factor: int) -> None:
    require_positive(function, factor, RuntimeError)
    if size % factor:
        raise error(RuntimeError, "{} needs a size that {} divides, not {}.", function, factor, size)


def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    """Trades channels for a larger image."""
    require_rank("pixel_shuffle", input, 3, 14)
    require_positive("upscale_factor", upscale_factor, RuntimeError)
    _require_multiple("pixel_shuffle", input.size(-3), upscale_factor**2)
    blocks = input.unflatten(-3, (-1, upscale_factor, upscale_factor)).movedim((-4, -3), (-3, -1))
    return named(blocks.flatten(-2).flatten(-3, -2).clone(), "PixelShuffleBackward0")


def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    """Trades an image's size for more channels."""
    require_rank("pixel_unshuffle", input, 3, 14)
    for side in input.shape[-2:]:
        _require_multiple("pixel_unshuffle", side, downscale_factor)
    blocks = input.unflatten(-2, (-1, downscale_factor)).unflatten(-1, (-1, downscale_factor))
    return named(blocks.movedim((-3, -1), (-4, -3)).flatten(-5, -3).clone(), "PixelUnshuffleBackward0")


def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    """Interleaves groups of channels."""
    require_rank("channel_shuffle", input, 3, 15)
    _require_multiple("channel_shuffle", input.size(1), groups)
    return named(input.unflatten(1, (groups, -1)).transpose(1, 2).flatten(1, 2).clone(), "ChannelShuffleBackward0")


native_channel_shuffle = channel_shuffle


def affine_grid(theta: Tensor, size: Any, align_corners: bool | None = None) -> Tensor:
    """The places from which grid_sample takes the pixels of a turned, scaled or moved image."""
    if len(size) != 4:
        raise not_supported("affine_grid(3-D)")
    require_shape("affine_grid", "theta", theta, (size[0], 2, 3), ValueError)

    def places(count: int) -> Tensor:
        line = torch.linspace(-1, 1, count, dtype=theta.dtype, device=theta.device)
        return line * 0 if count == 1 else line if align_corners else line * (count - 1) / count

    rows, columns = torch.meshgrid(places(size[2]), places(size[3]), indexing="ij")
    points = torch.stack([columns, rows, torch.ones_like(rows)], -1).view(1, -1, 3)
    return named((points @ theta.transpose(1, 2)).view(size[0], size[2], size[3], 2), "AffineGridGeneratorBackward0")


def _brought_inside(place: Tensor, size: int, padding_mode: str, align_corners: bool) -> Tensor:
    if padding_mode == "reflection" and size > 1:
        start, span = (0.0, size - 1) if align_corners else (-0.5, size)
        place = span - ((place - start) % (2 * span) - span).abs() + start
    return place if padding_mode == "zeros" else F.hardtanh(place, 0, size - 1)


def _cubic(distance: Tensor, is_near: bool) -> Tensor:
    if is_near:
        return (1.25 * distance - 2.25) * distance * distance + 1
    return -0.75 * (((distance - 5) * distance + 8) * distance - 4)


def _taps(coordinate: Tensor, size: int, mode: str, padding_mode: str, align_corners: bool) -> list[Any]:
    """The pixels along one axis that make each sample, and their weights."""
    place = (coordinate + 1) * ((size - 1) / 2) if align_corners else (coordinate + 1) * (size / 2) - 0.5
    place = place if mode == "bicubic" else _brought_inside(place, size, padding_mode, align_corners)
    first = place.detach().round() if mode == "nearest" else place.detach().floor()
    part = place - first
    if mode == "bicubic":
        taps = [
            (_brought_inside(first + step, size, padding_mode, align_corners), _cubic(distance, step in (0, 1)))
            for step, distance in ((-1, 1 + part), (0, part), (1, 1 - part), (2, 2 - part))
        ]
    else:
        taps = [(first, part * 0 + 1)] if mode == "nearest" else [(first, 1 - part), (first + 1, part)]
    return [(at.nan_to_num().clamp(0, size - 1).long(), weight * ((at >= 0) & (at < size))) for at, weight in taps]


def grid_sample(
    input: Tensor, grid: Tensor, mode: str = "bilinear", padding_mode: str = "zeros", align_corners: bool | None = None
) -> Tensor:
    """Reads an image at given places, from -1 at its left or top to 1 at its right or bottom."""
    require_choice("mode", mode, ("bilinear", "nearest", "bicubic"))
    require_choice("padding_mode", padding_mode, ("zeros", "border", "reflection"))
    require_rank("grid_sample", input, 4, 5)
    if input.dim() == 5:
        raise not_supported("grid_sample(3-D)")
    require_rank("grid_sample", grid, 4, 4)
    batch, channels, height, width = input.shape
    require_shape("grid_sample", "grid", grid, (batch, *grid.shape[1:3], 2))
    across, down = grid.flatten(1, 2).unbind(-1)
    columns = _taps(across, width, mode, padding_mode, bool(align_corners))
    # With a row for each pixel, all of its channels are fetched at once.
    pixels = input.permute(0, 2, 3, 1).reshape(batch * height * width, channels)
    total: Any = None
    images = torch.arange(batch, device=grid.device).unsqueeze(1) * height
    for row, row_weight in _taps(down, height, mode, padding_mode, bool(align_corners)):
        first = (images + row) * width
        for column, weight in columns:
            values, share = F.embedding(first + column, pixels), (row_weight * weight).unsqueeze(-1)
            total = values * share if total is None else torch.addcmul(total, values, share)
    total = total.flatten(1).view(total.shape)  # so that its gradient lies in the same order
    return named(torch.unflatten(total.transpose(1, 2).contiguous(), 2, grid.shape[1:3]), "GridSampler2DBackward0")
