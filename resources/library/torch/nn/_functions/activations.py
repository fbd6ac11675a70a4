"""The rarer activations and dropouts, each a formula over the usual ones."""

from typing import Any

import torch
import torch.nn.functional as F
from _library import error
from _torch_nn import named
from torch import Tensor

from ._shared import require_chance, require_rank, require_tensor

# Where selu levels off for very negative inputs.
_SELU_FLOOR = -1.7580993408473766


def _applied(formula: Any, input: Tensor, inplace: bool, grad_fn: str) -> Tensor:
    require_tensor(grad_fn[: grad_fn.index("Backward")].lower(), input)
    return named(input.copy_(formula(input.clone())) if inplace else formula(input), grad_fn)


def relu_(input: Tensor) -> Tensor:
    """relu, in place."""
    return F.relu(input, inplace=True)


def elu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """elu, in place."""
    return F.elu(input, alpha, inplace=True)


def selu_(input: Tensor) -> Tensor:
    """selu, in place."""
    return F.selu(input, inplace=True)


def leaky_relu_(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    """leaky_relu, in place."""
    return F.leaky_relu(input, negative_slope, inplace=True)


def hardtanh_(input: Tensor, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    """hardtanh, in place."""
    return F.hardtanh(input, min_val, max_val, inplace=True)


def celu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    """An elu whose slope is smooth at 0 for any alpha."""
    if alpha == 0:
        raise error(RuntimeError, "celu divides by alpha, so it cannot be 0.")

    def formula(x: Tensor) -> Tensor:
        return F.elu(x) if alpha == 1 else torch.where(x > 0, x, alpha * torch.expm1(x.clamp(max=0) / alpha))

    return _applied(formula, input, inplace, "CeluBackward0")


def celu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """celu, in place."""
    return celu(input, alpha, inplace=True)


def threshold(input: Tensor, threshold: float, value: float, inplace: bool = False) -> Tensor:
    """Replaces the cells that are not above a threshold."""
    return _applied(lambda x: x.masked_fill(x <= threshold, value), input, inplace, "ThresholdBackward0")


_threshold = threshold


def threshold_(input: Tensor, threshold: float, value: float) -> Tensor:
    """threshold, in place."""
    return _threshold(input, threshold, value, inplace=True)


def hardshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    """Zeroes the cells that are near 0."""
    return _applied(lambda x: x.masked_fill(x.abs() <= lambd, 0), input, False, "HardshrinkBackward0")


def softshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    """Moves each cell towards 0, but not past it."""
    if lambd < 0:
        raise error(RuntimeError, "{} cannot be negative, but it is {}.", "lambd", lambd)

    def formula(x: Tensor) -> Tensor:
        return (x - lambd * x.detach().sign()).masked_fill(x.abs() <= lambd, 0)

    return _applied(formula, input, False, "SoftshrinkBackward0")


def tanhshrink(input: Tensor) -> Tensor:
    """x - tanh(x)."""
    return input - torch.tanh(input)


def softmin(input: Tensor, dim: int | None = None, *, dtype: torch.dtype | None = None) -> Tensor:
    """The softmax of the negated input."""
    return F.softmax(-input, dim, dtype=dtype)


def glu(input: Tensor, dim: int = -1) -> Tensor:
    """Multiplies one half of its input by the sigmoid of the other."""
    require_rank("glu", input, 1, 16)
    if input.size(dim) % 2:
        raise error(RuntimeError, "glu halves axis {}, but its size {} is odd.", dim, input.size(dim))
    values, gates = input.chunk(2, dim)
    return named(values * gates.sigmoid(), "GluBackward0")


def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """A leaky relu with a given slope, or one for each channel."""
    require_tensor("prelu", input)
    channels = input.size(1) if input.dim() > 1 else 1
    if weight.numel() not in (1, channels):
        raise error(RuntimeError, "prelu has {} slopes, but its input has {} channels.", weight.numel(), channels)
    slopes = weight.reshape([-1] + [1] * (input.dim() - 2) if input.dim() else [])
    return named(torch.where(input > 0, input, input * slopes), "PreluKernelBackward0")


def rrelu(
    input: Tensor, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False, inplace: bool = False
) -> Tensor:
    """A leaky relu whose slope is random while training."""

    def formula(x: Tensor) -> Tensor:
        if not training:
            return F.leaky_relu(x, (lower + upper) / 2)
        # Only the cells that need a slope draw one.
        slopes, leaks = torch.ones_like(x), x <= 0
        slopes[leaks] = torch.empty(int(leaks.sum()), dtype=torch.float64).uniform_(lower, upper).to(x)
        return x * slopes

    return _applied(formula, input, inplace, "RreluWithNoiseBackward0")


def rrelu_(input: Tensor, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False) -> Tensor:
    """rrelu, in place."""
    return rrelu(input, lower, upper, training, inplace=True)


def gumbel_softmax(logits: Tensor, tau: float = 1, hard: bool = False, eps: float = 1e-10, dim: int = -1) -> Tensor:
    """Draws a class at random, in a way that has a gradient."""
    noise = -logits.new_empty(logits.shape).exponential_().log()
    soft = ((logits + noise) / tau).softmax(dim)
    if not hard:
        return soft
    return torch.zeros_like(soft).scatter_(dim, soft.argmax(dim, keepdim=True), 1.0) - soft.detach() + soft


def _drop_channels(input: Tensor, batched_rank: int, p: float, training: bool, inplace: bool) -> Tensor:
    if input.dim() == batched_rank:
        return F.dropout2d(input, p, training, inplace)
    dropped = F.dropout2d(input.unsqueeze(0), p, training, inplace)
    return input if inplace else dropped.squeeze(0)


def dropout1d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Zeroes whole channels at random while training."""
    require_rank("dropout1d", input, 2, 3)
    return _drop_channels(input, 3, p, training, inplace)


def dropout3d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Zeroes whole channels at random while training."""
    require_rank("dropout3d", input, 4, 5)
    return _drop_channels(input, 5, p, training, inplace)


def _drop_to_floor(input: Tensor, coins: Any, p: float, training: bool, inplace: bool) -> Tensor:
    require_chance(p)
    if not training or p == 0:
        return input
    if p == 1:
        return input.mul_(0) if inplace else input * 0
    kept = input.new_empty(coins).bernoulli_(1 - p)
    scale = ((_SELU_FLOOR**2 * p + 1) * (1 - p)) ** -0.5
    shift = (1 - kept - p) * (_SELU_FLOOR * scale)
    return input.mul_(kept * scale).add_(shift) if inplace else input * (kept * scale) + shift


def alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """Dropout that keeps the mean and variance, for use after selu."""
    require_tensor("alpha_dropout", input)
    return _drop_to_floor(input, input.shape, p, training, inplace)


def feature_alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """Alpha dropout of whole channels."""
    require_rank("feature_alpha_dropout", input, 2, 16)
    return _drop_to_floor(input, [*input.shape[:2]] + [1] * (input.dim() - 2), p, training, inplace)
