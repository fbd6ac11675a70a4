"""What a layer asks of its inputs."""

from typing import Any

import _keras
from _library import error


class InputSpec:
    """The number of axes, and the sizes, that a layer's input must have."""

    def __init__(
        self,
        dtype: Any = None,
        shape: Any = None,
        ndim: Any = None,
        max_ndim: Any = None,
        min_ndim: Any = None,
        axes: Any = None,
        *,
        name: Any = None,
    ) -> None:
        self.dtype = dtype
        self.shape = None if shape is None else tuple(shape)
        self.ndim = ndim if shape is None else len(shape)
        self.max_ndim = max_ndim
        self.min_ndim = min_ndim
        self.axes = dict(axes or {}) if shape is None else dict(enumerate(shape))
        self.name = name


def check_inputs(layer: Any, inputs: Any) -> None:
    specs = layer.input_spec
    if isinstance(specs, InputSpec) and hasattr(inputs, "shape"):
        return _check(layer, specs, inputs)
    specs, inputs = _keras.leaves(specs), _keras.leaves(inputs)
    if len(specs) != len(inputs):
        raise error(ValueError, "{} takes {} inputs, but got {}.", layer.name, len(specs), len(inputs))
    for spec, x in zip(specs, inputs, strict=True):
        if spec is not None:
            _check(layer, spec, x)


def _check(layer: Any, spec: InputSpec, x: Any) -> None:
    shape = x.shape
    rank = len(shape)
    fewest, most = spec.ndim or spec.min_ndim or 0, spec.ndim or spec.max_ndim or rank
    if rank < fewest:
        raise error(
            ValueError,
            "the layer {} needs an input with {} axes, but got shape {}.",
            layer.name,
            fewest,
            tuple(shape),
            hint="The first axis is the batch, also for one sample: x[None]. Images end in an axis of channels, and "
            "sequences in one of features: x[..., None]. Between recurrent layers, set return_sequences=True.",
        )
    if rank > most:
        raise error(
            ValueError,
            "the layer {} needs an input with {} axes, but got shape {}.",
            layer.name,
            most,
            tuple(shape),
            hint="The shape given to Input leaves the batch axis out.",
        )
    for axis, size in spec.axes.items():
        if shape[axis] != size and size is not None and shape[axis] is not None:
            raise error(
                ValueError,
                "the layer {} was built for size {} along axis {}, but its input has shape {}.",
                layer.name,
                size,
                axis,
                tuple(shape),
                hint="A layer keeps the sizes of its first input. Reshape the data, or make a new layer.",
            )
    if spec.dtype is not None and x.dtype != spec.dtype:
        raise error(ValueError, "the layer {} needs an input of {}, not {}.", layer.name, spec.dtype, x.dtype)
