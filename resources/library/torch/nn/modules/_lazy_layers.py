"""The lazy convolutions and norms."""

from typing import Any

from _library import error
from torch import Tensor, nn

from .._functions._shared import require_rank
from .lazy import LazyModuleMixin


class _LazyConvolution(LazyModuleMixin):
    def _wait(self: Any, out_channels: int, bias: bool, device: Any, dtype: Any) -> None:
        if out_channels % self.groups:
            raise error(ValueError, "groups must divide in_channels and out_channels, and {} does not.", self.groups)
        self.out_channels = out_channels
        self.weight = nn.UninitializedParameter(device=device, dtype=dtype)
        self.bias = nn.UninitializedParameter(device=device, dtype=dtype) if bias else None

    def initialize_parameters(self: Any, input: Tensor, *args: Any, **kwargs: Any) -> None:
        axes = len(self.kernel_size)
        require_rank(type(self).__name__, input, axes + 1, axes + 2)
        inputs, outputs = input.size(-axes - 1), self.out_channels
        if inputs % self.groups:
            raise error(ValueError, "groups must divide in_channels and out_channels, and {} does not.", self.groups)
        self.in_channels = inputs
        first, second = (inputs, outputs) if getattr(self, "transposed", False) else (outputs, inputs)
        self._materialize(weight=(first, second // self.groups, *self.kernel_size), bias=(outputs,))


class _LazyConv(_LazyConvolution):
    def __init__(
        self,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(0, 0, kernel_size, stride, padding, dilation, groups, False, padding_mode)
        self._wait(out_channels, bias, device, dtype)


class _LazyConvTranspose(_LazyConvolution):
    def __init__(
        self,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        output_padding: Any = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Any = 1,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(0, 0, kernel_size, stride, padding, output_padding, groups, False, dilation, padding_mode)
        self._wait(out_channels, bias, device, dtype)


class _LazyNorm(LazyModuleMixin):
    def __init__(
        self: Any,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        device: Any = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__(0, eps, momentum, affine, track_running_stats, device, dtype, bias=bias)
        for name in ("weight", "bias", "running_mean", "running_var"):
            if getattr(self, name) is not None:
                kind = nn.UninitializedBuffer if name.startswith("running") else nn.UninitializedParameter
                setattr(self, name, kind(device=device, dtype=dtype))

    def initialize_parameters(self: Any, input: Tensor, *args: Any, **kwargs: Any) -> None:
        require_rank(type(self).__name__, input, 2, 16, ValueError)
        self.num_features = input.size(1)
        shape = (self.num_features,)
        self._materialize(weight=shape, bias=shape, running_mean=shape, running_var=shape)


def _lazy(waiting: type, layer: type, home: str) -> type:
    """`home` is PyTorch's module for it, by which a pickle names it."""
    words = "The same layer, which counts its input's channels at the first call."
    members = {"__doc__": words, "__module__": "torch.nn.modules." + home, "cls_to_become": layer}
    return type("Lazy" + layer.__name__, (waiting, layer), members)


LazyConv1d = _lazy(_LazyConv, nn.Conv1d, "conv")
LazyConv2d = _lazy(_LazyConv, nn.Conv2d, "conv")
LazyConvTranspose1d = _lazy(_LazyConvTranspose, nn.ConvTranspose1d, "conv")
LazyConvTranspose2d = _lazy(_LazyConvTranspose, nn.ConvTranspose2d, "conv")
LazyBatchNorm1d = _lazy(_LazyNorm, nn.BatchNorm1d, "batchnorm")
LazyBatchNorm2d = _lazy(_LazyNorm, nn.BatchNorm2d, "batchnorm")
LazyInstanceNorm1d = _lazy(_LazyNorm, nn.InstanceNorm1d, "instancenorm")
LazyInstanceNorm2d = _lazy(_LazyNorm, nn.InstanceNorm2d, "instancenorm")
