"""The class that every layer and model extends."""

from typing import Any

import _keras
import _library
import numpy as np
import tensorflow as tf
from _library import error

from .. import activations, constraints, initializers, regularizers
from .._serialization import arguments_for, is_built_in, revived, serialize_keras_object, settings_of
from .._state import refuse_keywords
from .._symbolic import KerasTensor, Operation, map_shapes, shapes_of, symbols_in, traced_outputs
from .._variables import assign_all, dtype_name, new_variable, to_tensor
from ..metrics._base import Metric
from ..random import SeedGenerator
from ._input_spec import InputSpec as InputSpec
from ._input_spec import check_inputs

_GETTERS = {
    "activation": activations.get,
    "initializer": initializers.get,
    "regularizer": regularizers.get,
    "constraint": constraints.get,
}


class _Builder:
    """Stands in for a layer's `build`, so that the layer counts as built whoever calls that."""

    def __init__(self, layer: "Layer") -> None:
        self.layer = layer

    def __call__(self, *args: Any, **kwargs: Any) -> None:
        layer, outer = self.layer, _keras.current_call()
        build = type(layer).build
        _keras.within((layer, outer and outer[1], outer), build, (layer, *args), kwargs)
        layer._keras_shapes = {**dict(zip(_keras.parameters(build)[1:], args, strict=False)), **kwargs}
        layer.built = True


class Layer(Operation):
    """A step of a network, with its weights. A subclass makes those in `build`, and computes in `call`."""

    _lacks = "add_metric dtype_policy enable_lora quantize quantized_call rematerialized_call stateless_call"
    _keeps_shape = False
    _takes_plain_data = False
    _keras_parameters: Any = None
    _keras_training: Any = None  # the default in its `call`

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        layer: Any = object.__new__(cls)
        if not is_built_in(cls):
            layer._keras_arguments = {**dict(zip(_keras.parameters(cls.__init__)[1:], args, strict=False)), **kwargs}
        return layer

    def __init__(
        self,
        *,
        activity_regularizer: Any = None,
        trainable: bool = True,
        dtype: Any = None,
        autocast: bool = True,
        name: Any = None,
        **kwargs: Any,
    ) -> None:
        self._keras_input_shape = kwargs.pop("input_shape", None)
        if "input_dim" in kwargs:
            self._keras_input_shape = (kwargs.pop("input_dim"),)
        refuse_keywords(Layer.__init__, self, kwargs)
        self._keras_dtype = dtype_name(dtype)
        self._keras_parameters = _keras.parameters(type(self).call)[1:]
        for parameter, _, *default in _library.parameters(type(self).call) or ():
            if parameter == "training" and default:
                self._keras_training = default[0]
        self._keras_makes_masks = type(self).compute_mask is not Layer.compute_mask
        self._keras_losses: list[Any] = []
        self.built = False
        self.input_spec: Any = None
        self.activity_regularizer = regularizers.get(activity_regularizer)
        self.autocast = autocast
        self._trainable = trainable
        self._trainable_variables: list[Any] = []
        self._non_trainable_variables: list[Any] = []
        super().__init__(name)
        self._keras_is_named = name is not None
        self._keras_shapes: Any = None
        self.supports_masking = self._keras_makes_masks or self._keeps_shape
        self.__dict__["build"] = _Builder(self)

    def _keep(self, arguments: dict[str, Any]) -> None:
        """Takes a constructor's arguments as attributes, in order, since each initializer draws a seed."""
        for name, value in arguments.items():
            if name not in ("self", "kwargs", "__class__"):
                getter = _GETTERS.get(name.rpartition("_")[2])
                setattr(self, name, getter(value) if getter else value)

    def _require_init(self) -> None:
        if self._keras_parameters is None:
            raise error(
                RuntimeError,
                "{} has not called super().__init__().",
                type(self).__name__,
                hint="Make that the first line of its __init__.",
            )

    def build(self, input_shape: Any) -> None:
        """Makes the weights, once the shape of the input is known."""
        self.built = True

    def call(self, *args: Any, **kwargs: Any) -> Any:
        """Computes the output. Call the layer itself, not this method."""
        raise error(
            NotImplementedError,
            "{} has no method named call.",
            type(self).__name__,
            hint="Define call(self, inputs). It is what PyTorch names forward.",
        )

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        parameters = self._keras_parameters
        if parameters is None:
            self._require_init()
        outer = _keras.current_call()
        training = kwargs.pop("training", None)
        is_plain = len(args) == 1 and not kwargs and _keras.is_ready(args[0], self._keras_dtype)
        if not is_plain:
            args, kwargs = self._converted(args, kwargs)
            if _keras.holds((args, kwargs), KerasTensor):
                return self.symbolic_call(*args, **kwargs, **({} if training is None else {"training": training}))
        if self.input_spec is not None and args:
            check_inputs(self, args[0])
        if not self.built:
            self._build_for(args, kwargs)
        if outer is None:
            for layer in _keras.layers_within(self, Layer):
                if layer._keras_losses:
                    layer._keras_losses = []
        elif training is None:
            training = outer[1]
        if training is None:
            training = self._keras_training
        if training is not None and "training" in parameters[len(args) :]:
            kwargs["training"] = training
        mask = _keras.note(args[0], "mask") if is_plain else self._fill_masks(args, kwargs)
        if is_plain and mask is not None and "mask" in parameters:
            kwargs["mask"] = mask
        outputs = _keras.within((self, training, outer), self.call, args, kwargs)
        if self.activity_regularizer is not None:
            for output in _keras.leaves(outputs):
                self.add_loss(self.activity_regularizer(output) / tf.cast(tf.shape(output)[0], output.dtype))
        if self._keras_makes_masks or (mask is not None and self.supports_masking):
            self._pass_masks(args[0] if args else kwargs[parameters[0]], outputs, mask)
        return outputs

    def _converted(self, args: Any, kwargs: dict[str, Any]) -> Any:
        def converted(x: Any) -> Any:
            if isinstance(x, np.ndarray | np.generic) or hasattr(x, "to_numpy"):
                x = to_tensor(x)
            if not self.autocast or not tf.is_tensor(x) or _keras.is_ready(x, self._keras_dtype):
                return x
            cast = tf.cast(x, self._keras_dtype) if x.dtype.is_floating else x
            return _keras.set_note(cast, "mask", _keras.note(x, "mask"))

        args, kwargs = _keras.map_leaves(converted, (args, kwargs))
        for leaf in () if self._takes_plain_data else _keras.leaves(args):
            if leaf is not None and not tf.is_tensor(leaf) and not isinstance(leaf, KerasTensor):
                raise error(
                    ValueError,
                    "{} takes only tensors and arrays without a keyword, but got a {}.",
                    self.name,
                    type(leaf).__name__,
                    hint="Make an array of a list with np.array. Name other arguments, as in training=True.",
                )
        return args, kwargs

    def _by_name(self, args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
        names = [name for name in self._keras_parameters if name != "**"] or ["inputs"]
        return {**dict(zip(names, args, strict=False)), **kwargs}

    def _shape_arguments(self, method: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        """For `build` or `compute_output_shape`: the first argument's shape, or `query_shape` for `query` and so on."""
        given, names = self._by_name(args, kwargs), _keras.parameters(method)[1:]
        shapes = {name + "_shape": shapes_of(value) for name, value in given.items()}
        if len(names) > 1 and names[0] in shapes:
            return (), {name: shapes[name] for name in names if name in shapes}
        return tuple(list(shapes.values())[: 1 if names else 0]), {}

    def _build_for(self, args: Any, kwargs: dict[str, Any]) -> None:
        shapes, named_shapes = self._shape_arguments(type(self).build, args, kwargs)
        self.build(*shapes, **named_shapes)
        if self.input_spec is not None and args:
            check_inputs(self, args[0])

    def _fill_masks(self, args: Any, kwargs: dict[str, Any]) -> Any:
        """Passes the masks of the arguments to `call`, if it takes them, and returns that of the first."""
        given, first = self._by_name(args, kwargs), None
        is_alone = sum([any(map(tf.is_tensor, _keras.leaves(value))) for value in given.values()]) == 1
        for position, (name, value) in enumerate(given.items()):
            masks = _keras.map_leaves(lambda x: _keras.note(x, "mask"), value)
            if any([mask is not None for mask in _keras.leaves(masks)]):
                first = masks if position == 0 else first
                for keyword in (name + "_mask", "mask" if is_alone else ""):
                    if keyword in self._keras_parameters[len(args) :] and given.get(keyword) is None:
                        kwargs[keyword] = masks
        return first if given.get("mask") is None else given["mask"]

    def _pass_masks(self, inputs: Any, outputs: Any, mask: Any) -> None:
        for output, own in zip(_keras.leaves(outputs), _keras.leaves(self.compute_mask(inputs, mask)), strict=False):
            if own is not None and _keras.note(output, "mask") is None:
                _keras.set_note(output, "mask", own)

    def compute_mask(self, inputs: Any, previous_mask: Any) -> Any:
        """Which steps of the output count, given those of the input."""
        return previous_mask if self.supports_masking else None

    def symbolic_call(self, *args: Any, **kwargs: Any) -> Any:
        if self.input_spec is not None and args:
            check_inputs(self, args[0])
        if not self.built:
            self._build_for(args, kwargs)
        return super().symbolic_call(*args, **kwargs)

    def _knows_output_shape(self) -> bool:
        kind = type(self)
        return kind.compute_output_shape is not Layer.compute_output_shape or (
            self._keeps_shape and is_built_in(kind.call)
        )

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        if not self._knows_output_shape():
            outputs = traced_outputs(self, args, kwargs)
            for layer in _keras.layers_within(self, Layer):
                layer._keras_losses = []
            return outputs
        shapes, named_shapes = self._shape_arguments(type(self).compute_output_shape, args, kwargs)
        dtype = self._output_dtype(symbols_in((args, kwargs))[0].dtype)
        return map_shapes(lambda shape: KerasTensor(shape, dtype), self.compute_output_shape(*shapes, **named_shapes))

    def _output_dtype(self, input_dtype: str) -> str:
        return self._keras_dtype

    def compute_output_shape(self, input_shape: Any) -> Any:
        """The shape of the output, for an input of this shape."""
        if self._knows_output_shape() and self._keeps_shape:
            return tuple(input_shape)
        inputs = map_shapes(lambda shape: KerasTensor(shape, self._keras_dtype, name="probe"), input_shape)
        return shapes_of(traced_outputs(self, (inputs,), {}))

    def add_weight(
        self,
        shape: Any = None,
        initializer: Any = None,
        dtype: Any = None,
        trainable: bool = True,
        *,
        regularizer: Any = None,
        constraint: Any = None,
        name: Any = None,
    ) -> Any:
        """Makes a variable that belongs to this layer."""
        self._require_init()
        if isinstance(shape, str):
            raise error(
                ValueError, "add_weight takes the shape first.", hint="Give the name with its keyword: name=..."
            )
        dtype = dtype_name(dtype or self._keras_dtype)
        if initializer is None:
            initializer = "glorot_uniform" if "float" in dtype else "zeros"
        weight = new_variable(initializer, () if shape is None else shape, dtype, trainable, name, self)
        weight.regularizer = regularizers.get(regularizer)
        weight.constraint = constraints.get(constraint)
        (self._trainable_variables if trainable else self._non_trainable_variables).append(weight)
        weight.trainable = trainable and self._trainable
        return weight

    add_variable = add_weight

    def _weight(self, name: str, shape: Any, kind: str = "") -> Any:
        """The weight that the attributes `kind`_initializer, _regularizer and _constraint describe."""
        settings: Any = {
            part: getattr(self, f"{kind or name}_{part}", None) for part in _GETTERS if part != "activation"
        }
        return self.add_weight(shape, name=name, **settings)

    @property
    def dtype(self) -> str:
        """The dtype of its weights and results."""
        return self._keras_dtype

    compute_dtype = variable_dtype = dtype

    @property
    def input_dtype(self) -> str:
        return self._keras_dtype

    @property
    def trainable(self) -> bool:
        """Whether training changes its weights."""
        return self._trainable

    @trainable.setter
    def trainable(self, value: bool) -> None:
        for layer in _keras.layers_within(self, Layer):
            layer._trainable = bool(value)
            for weight in layer._trainable_variables:
                weight.trainable = bool(value)

    @property
    def weights(self) -> list[Any]:
        """Its variables, and those of the layers in it."""
        return _keras.weights_within(self, Layer)

    @property
    def trainable_weights(self) -> list[Any]:
        """The weights that training changes."""
        return [weight for weight in _keras.weights_within(self, Layer) if weight.trainable] if self._trainable else []

    trainable_variables = trainable_weights

    @property
    def non_trainable_weights(self) -> list[Any]:
        """The weights that training leaves to the layers."""
        return [weight for weight in self.weights if not (weight.trainable and self._trainable)]

    @property
    def variables(self) -> list[Any]:
        """Its weights, and the states of its random numbers."""
        found = {}
        for layer in _keras.layers_within(self, Layer):
            for variable in layer._own_weights() + [seeds.state for seeds in _keras.held(layer, SeedGenerator)]:
                found[id(variable)] = variable
        return list(found.values())

    @property
    def non_trainable_variables(self) -> list[Any]:
        return [variable for variable in self.variables if not (variable.trainable and self._trainable)]

    def _own_weights(self) -> list[Any]:
        return _keras.held(self, None)

    def get_weights(self) -> list[Any]:
        """Copies of the weights, as NumPy arrays."""
        return [np.asarray(weight.numpy()) for weight in self.weights]

    def set_weights(self, weights: Any) -> None:
        """Replaces the weights by a list of arrays, like that of get_weights."""
        assign_all(self.weights, weights, self.name)

    def count_params(self) -> int:
        """How many numbers its weights hold."""
        if not self.built:
            raise error(
                ValueError,
                "{} has no weights yet.",
                self.name,
                hint="A model makes its weights when it is built: give it an Input, or call it once.",
            )
        return sum([weight.shape.num_elements() for weight in self.weights])

    def add_loss(self, loss: Any) -> None:
        """Inside `call`, adds a penalty to the loss that training lowers."""
        if not all([tf.is_tensor(part) for part in _keras.leaves(loss)]):
            raise error(ValueError, "add_loss takes a tensor, and belongs inside a layer's call.")
        self._keras_losses = self._keras_losses + _keras.leaves(loss)

    @property
    def losses(self) -> list[Any]:
        """The penalties of the latest call, and those of the regularizers."""
        found = []
        for layer in _keras.layers_within(self, Layer):
            found += layer._keras_losses
        for weight in self.trainable_weights:
            if weight.regularizer is not None:
                found.append(weight.regularizer(weight))
        return found

    @property
    def metrics(self) -> list[Any]:
        """The metrics among its attributes, and among those of the layers in it."""
        return [metric for layer in _keras.layers_within(self, Layer) for metric in _keras.held(layer, Metric)]

    def get_config(self) -> dict[str, Any]:
        """Its settings, from which from_config makes another like it."""
        kind = type(self)
        base = [each for each in kind.__mro__ if is_built_in(each)][0]
        config = {"name": self.name, "trainable": self._trainable, "dtype": self._keras_dtype}
        if self.activity_regularizer is not None:
            config["activity_regularizer"] = serialize_keras_object(self.activity_regularizer)
        if base.__name__ not in ("Layer", "Model"):
            return {**config, **settings_of(self)}
        if not is_built_in(kind.get_config):
            return config
        arguments = serialize_keras_object(getattr(self, "_keras_arguments", {}))
        return {**config, **arguments} if "**" in _keras.parameters(kind.__init__) else arguments

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        """Makes one from the result of get_config."""
        arguments = arguments_for(cls, config, ("name", "trainable", "dtype"))
        if is_built_in(cls) or is_built_in(cls.get_config):
            arguments = revived(arguments)
        return cls(**arguments)

    def get_build_config(self) -> Any:
        if self._keras_shapes is None:
            return None
        shapes = list(self._keras_shapes.values())
        return {"input_shape": shapes[0]} if len(shapes) == 1 else {"shapes_dict": self._keras_shapes}

    def build_from_config(self, config: dict[str, Any]) -> None:
        shapes = map_shapes(tuple, config)
        if "input_shape" in shapes:
            self.build(shapes["input_shape"])
        else:
            self.build(**shapes["shapes_dict"])

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}, built={self.built}>"
