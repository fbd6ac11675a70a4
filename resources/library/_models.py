"""What the Model page needs to know of a model in either framework: its parts, and how to run it.

The engine calls this only inside a transaction that is thrown away, so it may change a model's mode and settings.
"""

import importlib
from typing import Any

import numpy as np
import tensorflow as tf
import torch

_RECURRENT = ("LSTM", "GRU", "RNN", "SimpleRNN")


def first_leaf(output: Any) -> Any:
    while isinstance(output, list | tuple | dict) and output:
        output = next(iter(output.values())) if isinstance(output, dict) else output[0]
    return output


def _shapes_for_convolution(channels: int, axes: int) -> list[tuple[int, ...]]:
    sides = (28, 32, 64, 224) if channels == 1 else (32, 64, 224, 28)
    return [(channels, *[side] * axes) for side in sides[: 4 if axes < 3 else 1]]


class TorchAdapter:
    """An nn.Module, or a function with the `weights` that it reads."""

    is_tensorflow = False
    training_input: Any = None  # the engine sets it

    def __init__(self, model: Any, weights: list[Any]) -> None:
        self.model, self.weights = model, weights
        self.output: Any = None
        self.watched: Any = None
        self.start: Any = None

    def layers(self) -> list[Any]:
        return [] if self.weights else list(self.model.named_modules())

    def weights_of(self, layer: Any) -> list[Any]:
        return self.weights if layer is self.model and self.weights else list(layer.named_parameters())

    def buffers(self) -> list[Any]:
        return [] if self.weights else list(self.model.buffers())

    def is_container(self, layer: Any) -> bool:
        kinds = ("Sequential", "ModuleList", "ModuleDict", "DataParallel")
        return any([kind.__name__ in kinds or kind.__name__.startswith("Transformer") for kind in type(layer).__mro__])

    def settings_of(self, layer: Any) -> str:
        return f"{type(layer).__name__}({layer.extra_repr()})"

    def tensor(self, array: Any) -> Any:
        weights = self.weights_of(self.model)
        return torch.tensor(array).to(weights[0][1].device if weights else "cpu")

    def batch_axis(self) -> int:
        """1 if the first layer that computes takes time first."""
        for _, layer in self.layers():
            if hasattr(layer, "batch_first"):
                return 0 if layer.batch_first else 1
            if type(layer).__name__ != "Embedding" and list(layer.parameters(recurse=False)):
                break
        return 0

    def guesses(self) -> list[tuple[tuple[int, ...], str]]:
        """Shapes and dtypes that one input might have, going by the first layer."""
        weights = [weight for _, weight in self.weights_of(self.model) if isinstance(weight, torch.Tensor)]
        dtype = "float64" if weights and weights[0].dtype == torch.float64 else "float32"
        shapes: list[tuple[int, ...]] = []
        for _, layer in self.layers():
            kind = type(layer).__name__
            if kind.startswith("Embedding"):
                return [((min(8, layer.num_embeddings),), "int64"), ((), "int64")]
            if hasattr(layer, "in_channels"):
                shapes = _shapes_for_convolution(layer.in_channels, len(layer.kernel_size))
            for setting in ("in_features", "input_size", "embed_dim"):
                size = getattr(layer, setting, None)
                if isinstance(size, int) and not shapes:
                    shapes = [(size,), (8, size)] if setting == "in_features" else [(8, size), (size,)]
            if shapes:
                break
        if not shapes and weights and weights[0].dim() == 2:
            shapes = [(size,) for size in weights[0].shape]
        return [(shape, dtype) for shape in [*shapes, (1, 28, 28), (784,)]]

    def pixel_range(self) -> tuple[float, float]:
        return 0.0, 1.0

    def call(self, args: Any, kwargs: Any) -> Any:
        if not self.weights:
            self.model.eval()
        return self.model(*args, **kwargs)

    def scores(self, array: Any) -> Any:
        with torch.no_grad():
            return first_leaf(self.call((self.tensor(array),), {})).float().cpu().numpy()

    def prepare(self, sample: Any, wants_gradients: bool, begin: Any, hear: Any) -> Any:
        """A function that runs the model. It tells `begin` the inputs. PyTorch's layers report without `hear`."""
        self.output = self.watched = self.start = None

        def run() -> None:
            with torch.set_grad_enabled(wants_gradients):
                args = [x.clone() if isinstance(x, torch.Tensor) else x for x in sample.args]
                if wants_gradients and args and isinstance(args[0], torch.Tensor) and args[0].is_floating_point():
                    self.start = args[0].requires_grad_()
                    args[0] = self.start.clone()
                begin((args, sample.kwargs))
                self.output = self.call(args, sample.kwargs)

        return run

    def watch(self, output: Any) -> None:
        def keep(gradient: Any) -> None:
            self.watched = gradient

        if isinstance(output, torch.Tensor) and output.requires_grad:
            output.register_hook(keep)

    def gradients(self, weights: list[Any]) -> list[Any]:
        """Those of the highest output: for the watched tensor, and then for each weight. None where there is none."""
        top = first_leaf(self.output).max()
        every = [self.start] + [weight for _, weight in self.weights_of(self.model)]
        sources = [source for source in every if source is not None and source.requires_grad]
        if not top.requires_grad or not sources:
            return []
        found = torch.autograd.grad(top, sources, retain_graph=True, allow_unused=True)
        by_source = {id(source): gradient for source, gradient in zip(sources, found, strict=True)}
        return [self.watched] + [by_source.get(id(weight)) for weight in weights]

    def hidden_output(self, layer: Any, args: Any, kwargs: Any) -> Any:
        """What a layer works out and does not return: attention maps, or states over time."""
        if type(layer).__name__ != "MultiheadAttention":
            return None
        names = ("query", "key", "value", "key_padding_mask", "need_weights", "attn_mask")
        given = {**dict(zip(names, args, strict=False)), **kwargs}
        return layer(**{**given, "need_weights": True, "average_attn_weights": False})[1]


class TensorFlowAdapter:
    """A Keras model, or a function with the `weights` that it reads. Its methods are those of TorchAdapter."""

    is_tensorflow = True
    training_input: Any = None

    def __init__(self, model: Any, weights: list[Any]) -> None:
        self.model, self.weights = model, weights
        self.output: Any = None
        self.watched: Any = None
        self.top: Any = None
        self.tape: Any = None

    def layers(self) -> list[Any]:
        if self.weights:
            return []
        inner = importlib.import_module("_keras").layers_within(self.model, tf.keras.layers.Layer)
        return [("" if layer is self.model else layer.name, layer) for layer in inner]

    def weights_of(self, layer: Any) -> list[Any]:
        if layer is self.model and self.weights:
            return self.weights
        weights = list(getattr(layer, "weights", ()))
        names = [getattr(weight, "path", weight.name).removesuffix(":0").split("/") for weight in weights]
        depth = 1 if len({name[-1] for name in names}) == len(names) else 2
        return [("/".join(name[-depth:]), weight) for name, weight in zip(names, weights, strict=True)]

    def buffers(self) -> list[Any]:
        return []

    def is_container(self, layer: Any) -> bool:
        return not self.weights and isinstance(layer, tf.keras.Model)

    def settings_of(self, layer: Any) -> str:
        shown = ("units", "filters", "kernel_size", "pool_size", "strides", "padding", "rate", "num_heads", "key_dim")
        settings = [f"{name}={getattr(layer, name)!r}" for name in shown if hasattr(layer, name)]
        if hasattr(getattr(layer, "activation", None), "__name__"):
            settings.append(f"activation={layer.activation.__name__!r}")
        return f"{getattr(layer, 'class_name', type(layer).__name__)}({', '.join(settings)})"

    def tensor(self, array: Any) -> Any:
        return tf.constant(array)

    def batch_axis(self) -> int:
        return 0

    def guesses(self) -> list[tuple[tuple[int, ...], str]]:
        graph = getattr(self.model, "_keras_graph", None)
        if graph is None and any([type(layer).__name__ == "TextVectorization" for _, layer in self.layers()]):
            return [((), "string")]
        if graph is not None:
            start = graph.inputs[0]
            return [(tuple([size or 28 for size in start.shape[1:]]), start.dtype)]
        weights = [weight for _, weight in self.weights_of(self.model)]
        shapes: list[tuple[int, ...]] = []
        if weights and len(weights[0].shape) == 2:
            shapes = [(weights[0].shape[0],), (8, weights[0].shape[0])]
        elif weights and len(weights[0].shape) == 4:
            shapes = [(*shape[1:], shape[0]) for shape in _shapes_for_convolution(weights[0].shape[2], 2)]
        return [(shape, "float32") for shape in [*shapes, (28, 28, 1), (784,), (28, 28)]]

    def pixel_range(self) -> tuple[float, float]:
        """For a model that has seen no pictures."""
        return 0.0, 255.0 if any([type(layer).__name__ == "Rescaling" for _, layer in self.layers()]) else 1.0

    def call(self, args: Any, kwargs: Any) -> Any:
        return self.model(*args, **kwargs) if self.weights else self.model(*args, **kwargs, training=False)

    def scores(self, array: Any) -> Any:
        return np.asarray(first_leaf(self.call((self.tensor(array),), {})))

    def prepare(self, sample: Any, wants_gradients: bool, begin: Any, hear: Any) -> Any:
        self.output = self.watched = self.top = None
        self.tape = tf.GradientTape()
        function = importlib.import_module("keras._symbolic").FunctionOperation
        methods = [(tf.keras.layers.Layer, "__call__"), (function, "call")]
        plain_methods = [(kind, name, getattr(kind, name)) for kind, name in methods]

        def heard(plain: Any) -> Any:
            def call(layer: Any, *args: Any, **kwargs: Any) -> Any:
                if importlib.import_module("_keras").holds((args, kwargs), tf.keras.KerasTensor):
                    return plain(layer, *args, **kwargs)
                return hear(layer, args, kwargs, lambda: plain(layer, *args, **kwargs))

            return call

        def run() -> None:
            args = tf.nest.map_structure(lambda x: tf.constant(x) if isinstance(x, np.ndarray) else x, sample.args)
            for kind, name, plain in plain_methods:
                setattr(kind, name, heard(plain))
            try:
                if not wants_gradients:
                    begin(args)
                    self.output = self.call(args, sample.kwargs)
                    return
                with self.tape:
                    begin(args)
                    self.output = self.call(args, sample.kwargs)
                    self.top = tf.reduce_max(first_leaf(self.output))
            finally:
                for kind, name, plain in plain_methods:
                    setattr(kind, name, plain)

        return run

    def watch(self, output: Any) -> None:
        if output.dtype.is_floating:
            self.watched = output
            self.tape.watch(output)

    def gradients(self, weights: list[Any]) -> list[Any]:
        sources = [source for source in [self.watched, *weights] if source is not None and source.dtype != "int64"]
        found = self.tape.gradient(self.top, sources)
        by_source = {id(source): each for source, each in zip(sources, found, strict=True) if each is not None}
        dense = {key: tf.convert_to_tensor(gradient) for key, gradient in by_source.items()}
        return [dense.get(id(source)) for source in [self.watched, *weights]]

    def hidden_output(self, layer: Any, args: Any, kwargs: Any) -> Any:
        kind = type(layer).__name__
        if kind in ("MultiHeadAttention", "Attention", "AdditiveAttention"):
            return layer(*args, **{**kwargs, "return_attention_scores": True})[1]
        if kind in _RECURRENT and not layer.return_sequences and not layer.stateful:
            layer.return_sequences = True
            states = first_leaf(layer(*args, **kwargs))
            layer.return_sequences = False
            return states
        return None


def adapter_of(model: Any, weights: list[Any]) -> Any:
    """`weights` has the names and tensors that a function reads, and is empty for any other model."""
    is_torch = isinstance(weights[0][1], torch.Tensor) if weights else isinstance(model, torch.nn.Module)
    return (TorchAdapter if is_torch else TensorFlowAdapter)(model, weights)
