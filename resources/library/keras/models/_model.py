"""Models, subclassed and functional."""

import json
from typing import Any

import _keras
from _library import error

from .._serialization import custom_object_scope, deserialize_keras_object, revived, serialize_keras_object
from .._symbolic import KerasTensor, map_shapes, shapes_of, traced_outputs
from ..layers._base import Layer
from ..layers._inputs import Input
from ..saving import _files
from ._graph import Graph, ends_from_config, fitted_input, require_shape
from ._summary import summary_of
from ._training import Trainer


def _names_ends(args: Any, kwargs: dict[str, Any]) -> bool:
    return len(args) + ("inputs" in kwargs) + ("outputs" in kwargs) >= 2


def _single(items: Any) -> Any:
    return items[0] if isinstance(items, list | tuple) and len(items) == 1 else items


class Model(Trainer):
    """Layers that are trained together. Give it inputs and outputs, or write a subclass with a `call`."""

    _lacks = (
        "add_metric dtype_policy export get_state_tree quantize set_state_tree stateless_call stateless_compute_loss"
    )
    _keras_graph: Any = None
    _keras_is_building = False  # by a call, which builds its layers too

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        kind: Any = Functional if cls is Model and _names_ends(args, kwargs) else cls
        return super().__new__(kind, *args, **kwargs)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if not _names_ends(args, kwargs):
            return super().__init__(*args, **kwargs)
        kwargs = {**dict(zip(("inputs", "outputs", "name"), args, strict=False)), **kwargs}
        graph = Graph(kwargs.pop("inputs"), kwargs.pop("outputs"))
        super().__init__(**kwargs)
        self._keras_graph = graph
        self._operations = graph.operations
        self._takes_plain_data = self.built = True
        self.autocast = False
        if not self._trainable:
            self.trainable = False

    @property
    def layers(self) -> list[Any]:
        """The layers directly in it."""
        return _keras.held(self, Layer)

    def get_layer(self, name: Any = None, index: Any = None) -> Any:
        """The layer with this name or number."""
        found = [layer for layer in self.layers if layer.name == name] if index is None else self.layers[index:][:1]
        if not found or (name is not None and index is not None):
            names = ", ".join([layer.name for layer in self.layers])
            wanted = repr(name) if index is None else index
            raise error(ValueError, "{0} has no layer {1}.", self.name, wanted, names, hint="It has: {2}.")
        return found[0]

    def _graph(self) -> Graph:
        if self._keras_graph is None:
            raise error(
                AttributeError,
                "the model {} has no inputs or outputs to show.",
                self.name,
                hint="Only a model that begins with keras.Input has them.",
            )
        return self._keras_graph

    @property
    def inputs(self) -> list[Any]:
        """The KerasTensors that it begins with."""
        return self._graph().inputs

    @property
    def outputs(self) -> list[Any]:
        """The KerasTensors that it ends with."""
        return self._graph().outputs

    @property
    def input(self) -> Any:
        return self._graph().input if self._keras_graph else super().input

    @property
    def output(self) -> Any:
        return self._graph().output if self._keras_graph else super().output

    @property
    def input_shape(self) -> Any:
        """The shape of its input, with None for the batch."""
        return _single(shapes_of(self.inputs))

    @property
    def output_shape(self) -> Any:
        """The shape of its output, with None for the batch."""
        return _single(shapes_of(self.outputs))

    @property
    def output_names(self) -> list[str]:
        return [tensor._keras_history[0].name for tensor in self.outputs]

    def build(self, input_shape: Any) -> None:
        """Makes the weights, once the shape of the input is known."""
        if (
            type(self).build is Model.build
            and not self._keras_is_building
            and not all([layer.built for layer in self.layers])
        ):
            _keras.warn(
                error(
                    UserWarning,
                    "{} has no build method of its own, so its layers have no weights yet.",
                    self.name,
                    hint="Call the model once on some data instead.",
                )
            )
        self.built = True

    def _build_for(self, args: Any, kwargs: dict[str, Any]) -> None:
        self._keras_is_building = True
        super()._build_for(args, kwargs)

    def call(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        """Computes the output. Call the model itself, not this method."""
        graph = self._keras_graph
        if graph is None:
            return super().call(inputs)
        flat = [fitted_input(*pair, self) for pair in zip(graph.flat_inputs(inputs, self), graph.inputs, strict=True)]
        for x, own in zip(flat, _keras.leaves(mask), strict=False):
            _keras.set_note(x, "mask", own if own is not None else _keras.note(x, "mask"))

        def apply(operation: Any, args: Any, kwargs: dict[str, Any]) -> Any:
            if not isinstance(operation, Layer):
                return operation.call(*args, **kwargs)
            if training is not None:  # as in Keras, even over what the layer was given when the graph was made
                kwargs["training"] = training
            return operation(*args, **kwargs)

        return graph.run(flat, apply)

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        graph = self._keras_graph
        if graph is None or type(self).call is not Model.call:
            return super().compute_output_spec(*args, **kwargs)
        flat = graph.flat_inputs(args[0], self)
        for x, expected in zip(flat, graph.inputs, strict=True):
            require_shape(x.shape, expected, self, x.shape)
        return graph.run(flat, lambda operation, args, kwargs: operation.compute_output_spec(*args, **kwargs))

    def summary(
        self,
        line_length: Any = None,
        positions: Any = None,
        print_fn: Any = None,
        expand_nested: bool = False,
        show_trainable: bool = False,
    ) -> None:
        """Prints a table of the layers, with their shapes and numbers of weights."""
        text = summary_of(self, line_length, positions, expand_nested, show_trainable)
        print_fn(text) if print_fn else print(text, end="")

    def save(self, filepath: Any, overwrite: bool = True, include_optimizer: bool = True) -> None:
        """Writes the layers, the weights and the optimiser's state to a .keras or .h5 file."""
        _files.save_model(self, filepath, overwrite, include_optimizer)

    def save_weights(self, filepath: Any, overwrite: bool = True) -> None:
        """Writes only the weights, to a file whose name ends in .weights.h5."""
        _files.save_weights(self, filepath, overwrite)

    def load_weights(self, filepath: Any, skip_mismatch: bool = False) -> None:
        """Takes the weights from a file that a model with the same layers wrote."""
        _files.load_weights(self, filepath, skip_mismatch)

    def to_json(self, **kwargs: Any) -> str:
        """Its layers, without weights, as text for model_from_json."""
        return json.dumps(serialize_keras_object(self), **kwargs)

    def get_config(self) -> dict[str, Any]:
        """Its settings, from which from_config makes another like it."""
        if self._keras_graph is None or not _is_made_of_ends(type(self)):
            return super().get_config()
        return {"name": self.name, "trainable": self._trainable, **self._keras_graph.config()}

    @classmethod
    def from_config(cls, config: dict[str, Any], custom_objects: Any = None) -> Any:
        """Makes one from the result of get_config."""
        with custom_object_scope(custom_objects):
            if "input_layers" not in config:
                return super().from_config(config)
            model = cls(*ends_from_config(config), name=config.get("name"))
            model._trainable = config.get("trainable", True)
            return model

    def get_build_config(self) -> Any:
        return {"input_shape": None} if self._keras_graph else super().get_build_config()

    def build_from_config(self, config: dict[str, Any]) -> None:
        if type(self).build is not Model.build:
            super().build_from_config(config)
        if config.get("input_shape") is not None and not (self.built and all([layer.built for layer in self.layers])):
            inputs = map_shapes(lambda shape: KerasTensor(shape, self.dtype, name="probe"), config["input_shape"])
            traced_outputs(self, (inputs,), {})


def _is_made_of_ends(kind: Any) -> bool:
    names = _keras.parameters(kind.__init__)[1:]
    return names[:2] == ("inputs", "outputs") or names == ("**",)


class Functional(Model):
    """A model that is given by its inputs and outputs."""


def model_from_json(json_string: str, custom_objects: Any = None) -> Any:
    """A model with new weights, from the text of to_json."""
    return deserialize_keras_object(json.loads(json_string), custom_objects)


def clone_model(model: Any, input_tensors: Any = None, clone_function: Any = None) -> Any:
    """A model with the same layers, but new weights."""
    from ._sequential import Sequential

    clone = clone_function or (lambda layer: type(layer).from_config(layer.get_config()))
    if isinstance(model, Sequential):
        first = [input_tensors] if input_tensors is not None else [_input_like(x) for x in model._keras_start]
        return Sequential(_keras.leaves(first) + [clone(layer) for layer in model.layers], model.trainable, model.name)
    graph = model._keras_graph
    if graph is None:
        return type(model).from_config(model.get_config())
    inputs = _keras.map_leaves(_input_like, graph.input) if input_tensors is None else input_tensors
    clones = {}

    def apply(operation: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if id(operation) not in clones:
            is_layer = isinstance(operation, Layer)
            clones[id(operation)] = clone(operation) if is_layer else revived(serialize_keras_object(operation))
        return clones[id(operation)](*args, **kwargs)

    kind = type(model) if _is_made_of_ends(type(model)) else Functional
    return kind(inputs, graph.run(_keras.leaves(inputs), apply), name=model.name)


def _input_like(tensor: Any) -> Any:
    return Input(batch_shape=tensor.shape, dtype=tensor.dtype, name=tensor._keras_history[0].name)
