"""Where a model begins."""

from typing import Any

import numpy as np
from _library import error, not_supported

from .._symbolic import KerasTensor, Node, is_shape
from ._base import Layer


class InputLayer(Layer):
    """The layer behind keras.Input."""

    def __init__(
        self,
        shape: Any = None,
        batch_size: Any = None,
        dtype: Any = None,
        sparse: Any = None,
        ragged: Any = None,
        batch_shape: Any = None,
        *,
        name: Any = None,
        **kwargs: Any,
    ) -> None:
        shape = kwargs.pop("input_shape", shape)
        batch_shape = kwargs.pop("batch_input_shape", batch_shape)
        if sparse or ragged:
            raise not_supported("A sparse or ragged Input")
        if (shape is None) == (batch_shape is None) or not isinstance(batch_shape or shape, list | tuple):
            raise error(
                ValueError,
                "an Input needs the shape of one sample, as a tuple.",
                hint="For 784 values, write shape=(784,), with the comma.",
            )
        sizes = (batch_size, *shape) if batch_shape is None else batch_shape
        self.batch_shape = tuple([int(size) if isinstance(size, np.integer) else size for size in sizes])
        if not is_shape(self.batch_shape) or any([size is not None and size < 0 for size in self.batch_shape]):
            raise error(ValueError, "each size must be a whole number or None, but the shape is {}.", tuple(sizes))
        super().__init__(name=name, dtype=dtype, **kwargs)
        Node(self, (), {}, KerasTensor(self.batch_shape, self.dtype, name=name))
        self.built = True

    def get_config(self) -> dict[str, Any]:
        return {"batch_shape": self.batch_shape, "dtype": self.dtype, "sparse": False, "name": self.name}


def Input(
    shape: Any = None,
    batch_size: Any = None,
    dtype: Any = None,
    sparse: Any = None,
    ragged: Any = None,
    batch_shape: Any = None,
    name: Any = None,
) -> Any:
    """Stands for a model's input. `shape` is that of one sample, without the batch axis."""
    return InputLayer(shape, batch_size, dtype, sparse, ragged, batch_shape, name=name).output
