"""Functions that put values into a copy of a tensor, and a few more ways to cut and resize."""

from typing import Any

import torch
from _library import error
from _torch import named
from torch import Tensor

from ._cells import _tensor


def fill(input: Tensor, value: Any) -> Tensor:
    """A tensor of the same shape, with every element set to one value."""
    return torch.clone(input).fill_(value)


def _with_part(name: str, input: Tensor, part_of: Any, src: Tensor) -> Tensor:
    result = torch.clone(input)
    part = part_of(result)
    if part.shape != _tensor(src).shape:
        raise error(
            RuntimeError, "the part is {}, so it cannot take values of {}.", tuple(part.shape), tuple(src.shape)
        )
    part.copy_(src)
    return named(name, result)


def diagonal_scatter(input: Tensor, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    """A copy with src on its diagonal."""
    return _with_part("DiagonalScatterBackward0", input, lambda whole: whole.diagonal(offset, dim1, dim2), src)


def select_scatter(input: Tensor, src: Tensor, dim: int, index: int) -> Tensor:
    """A copy with src at one position along dim."""
    return _with_part("SelectScatterBackward0", input, lambda whole: whole.select(dim, index), src)


def slice_scatter(
    input: Tensor, src: Tensor, dim: int = 0, start: Any = None, end: Any = None, step: int = 1
) -> Tensor:
    """A copy with src in a slice along dim."""
    return _with_part(
        "SliceScatterBackward0", input, lambda whole: whole.transpose(0, dim)[start:end:step].transpose(0, dim), src
    )


def masked_scatter(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """A copy in which the cells that the mask picks take the values of source, in order."""
    if _tensor(mask).dtype != torch.bool or _tensor(source).numel() < mask.sum():
        raise error(RuntimeError, "masked_scatter needs a bool mask, and a value for each cell that it picks.")
    whole, mask = torch.broadcast_tensors(input, mask)
    result = whole.clone(memory_format=torch.contiguous_format)
    result[mask] = source.flatten()[: int(mask.sum())]
    return named("MaskedScatterBackward0", result)


def put(input: Tensor, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor:
    """A copy with values at positions that count through all its cells."""
    return named(
        "PutBackward0", input.flatten().index_put((index.flatten(),), source.flatten(), accumulate).view_as(input)
    )


def _product_by_place(places: Tensor, values: Tensor, counts: Tensor) -> Tensor:
    """Sorts the values by place. Each round then multiplies a value by one of its place twice as far back."""
    places, order = places.sort(stable=True)
    values, reach, longest = values[order], 1, int(counts.max())
    while reach < longest:
        joined = (values[:-reach] * values[reach:]).where(places[:-reach] == places[reach:], values[reach:])
        values, reach = torch.cat([values[:reach], joined]), 2 * reach
    return values[counts.cumsum(0) - 1]


def _extremes_into(cells: Tensor, places: Tensor, values: Tensor, largest: bool, include_self: bool) -> Tensor:
    """The last value for a place stays. So any that beat it are written again, with the best, or a NaN, last."""
    best = cells.scatter(0, places, values)
    holders = best.gather(0, places)
    better = (~(values <= holders if largest else values >= holders) & (holders == holders)).nonzero().flatten()
    keys = values[better]
    order = better[(keys if largest else -keys if keys.is_floating_point() else ~keys).argsort()]
    best = best.scatter(0, places[order], values[order])
    return (torch.maximum if largest else torch.minimum)(best, cells) if include_self else best


def _reduced_into(input: Tensor, places: Tensor, values: Tensor, reduce: str, include_self: bool) -> Tensor:
    """`places` count through all the cells of the input."""
    if reduce in ("amax", "amin", "max", "min"):
        best = _extremes_into(input.detach().flatten(), places, values.detach(), reduce.endswith("max"), include_self)
        if not (torch.is_grad_enabled() and (input.requires_grad or values.requires_grad)):
            return best
    elif reduce not in ("sum", "mean", "prod"):
        raise error(RuntimeError, "reduce must be 'sum', 'prod', 'mean', 'amax' or 'amin', not '{}'.", reduce)
    own = torch.arange(input.numel(), device=input.device)
    if not include_self:
        own = own[torch.bincount(places, minlength=len(own)) == 0]
    places, values = torch.cat([own, places]), torch.cat([input.flatten()[own], values])
    counts = torch.bincount(places)

    def totals(terms: Tensor) -> Tensor:
        return terms.new_zeros(len(counts)).index_add(0, places, terms)

    if reduce == "sum" or input.numel() == 0:
        return totals(values)
    if reduce == "mean":
        return totals(values).div(counts, rounding_mode=None if input.is_floating_point() else "floor").to(input.dtype)
    if reduce == "prod":
        return _product_by_place(places, values, counts)
    wins = (values == best[places]) & values.isfinite()  # ties share the gradient
    return best + totals((values - values.detach()).where(wins, 0)) / totals(wins.long()).clamp(min=1)


def _cell_numbers(input: Tensor) -> Tensor:
    return torch.arange(_tensor(input).numel(), device=input.device).view(input.shape)


def scatter_reduce(
    input: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True
) -> Tensor:
    """scatter, where values that meet are combined by 'sum', 'prod', 'mean', 'amax' or 'amin'."""
    torch.scatter_add(input.detach(), dim, index, src.detach())  # for its checks
    values = src[tuple(slice(size) for size in index.shape)]
    cells = _reduced_into(
        input, _cell_numbers(input).gather(dim, index).flatten(), values.flatten(), reduce, include_self
    )
    return named("ScatterReduceBackward0", cells.view(input.shape))


def index_reduce(
    input: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True
) -> Tensor:
    """index_add, where slices that meet are combined by 'prod', 'mean', 'amax' or 'amin'."""
    torch.index_add(input.detach(), dim, index, source.detach())  # for its checks
    places = _cell_numbers(input).index_select(dim, index).flatten()
    return named(
        "IndexReduceBackward0", _reduced_into(input, places, source.flatten(), reduce, include_self).view(input.shape)
    )


def dsplit(input: Tensor, sections: Any) -> Any:
    """Cuts along the third axis."""
    if _tensor(input).ndim < 3:
        raise error(RuntimeError, "dsplit needs at least 3 axes, not {}.", input.ndim)
    return tuple(piece.transpose(0, 2) for piece in input.transpose(0, 2).vsplit(sections))


def split_with_sizes(input: Tensor, split_sizes: Any, dim: int = 0) -> Any:
    """Cuts into pieces of these sizes."""
    return torch.split(input, list(split_sizes), dim)


def as_strided_(self: Tensor, size: Any, stride: Any, storage_offset: int | None = None) -> Tensor:
    return set_(self, self.as_strided(size, stride, storage_offset))


def narrow_copy(self: Tensor, dim: int, start: int, length: int) -> Tensor:
    return self.narrow(dim, start, length).clone(memory_format=torch.contiguous_format)


def resize_as(self: Tensor, tensor: Tensor) -> Tensor:
    return self.resize(tensor.shape)


def resize_as_(self: Tensor, the_template: Tensor) -> Tensor:
    return self.resize_(the_template.shape)


def set_(self: Tensor, source: Tensor) -> Tensor:
    if self.requires_grad and torch.is_grad_enabled():
        raise error(RuntimeError, "a tensor that requires a gradient cannot be resized.", hint="Use reshape.")
    self.data = source
    return self


def sum_to_size(self: Tensor, *size: Any) -> Tensor:
    shape = tuple(size[0]) if len(size) == 1 and not isinstance(size[0], int) else size
    self.new_empty(shape).expand_as(self)  # for its check
    padded = (1,) * (self.ndim - len(shape)) + shape
    dims = [dim for dim in range(self.ndim) if padded[dim] != self.shape[dim]]
    return (self.sum(dims) if dims else self).reshape(shape)
