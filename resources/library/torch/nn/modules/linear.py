"""Layers that are linear in each of their inputs."""

import math

import torch
from _library import error
from torch import Tensor, nn

__all__ = ["Bilinear"]
_lacks = "Identity LazyLinear Linear"


class Bilinear(nn.Module):
    """Combines two inputs: each output is input1 @ weight[k] @ input2, plus a bias."""

    def __init__(
        self,
        in1_features: int,
        in2_features: int,
        out_features: int,
        bias: bool = True,
        device: torch.device | str | None = None,
        dtype: torch.dtype | None = None,
    ) -> None:
        super().__init__()
        self.in1_features = in1_features
        self.in2_features = in2_features
        self.out_features = out_features
        self.weight = nn.Parameter(torch.empty(out_features, in1_features, in2_features, device=device, dtype=dtype))
        self.bias = nn.Parameter(torch.empty(out_features, device=device, dtype=dtype)) if bias else None
        self.reset_parameters()

    def reset_parameters(self) -> None:
        if self.in1_features < 1:
            raise error(
                ValueError, "{} must be a whole number of at least 1, not {}.", "in1_features", self.in1_features
            )
        bound = 1 / math.sqrt(self.in1_features)
        for parameter in (self.weight, self.bias):
            if parameter is not None:
                nn.init.uniform_(parameter, -bound, bound)

    def forward(self, input1: Tensor, input2: Tensor) -> Tensor:
        wanted = [(*input1.shape[:-1], size) for size in self.weight.shape[1:]]
        given = [tuple(input1.shape), tuple(input2.shape)]
        if given != wanted:
            raise error(RuntimeError, "Bilinear needs inputs of shapes {} and {}, not {} and {}.", *wanted, *given)
        halfway = torch.tensordot(input1, self.weight, dims=([-1], [1]))
        output = (halfway * input2.unsqueeze(-2)).sum(-1)
        return output if self.bias is None else output + self.bias

    def extra_repr(self) -> str:
        sizes = f"in1_features={self.in1_features}, in2_features={self.in2_features}, out_features={self.out_features}"
        return f"{sizes}, bias={self.bias is not None}"
