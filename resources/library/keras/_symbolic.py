"""Tensors without values, whose history is a functional model."""

import functools
import importlib
from typing import TYPE_CHECKING, Any

import _keras
import tensorflow as tf
from _library import error

from ._serialization import Configurable, serialize_keras_object
from ._state import auto_name
from ._variables import dtype_name


def _operator(name: str, reflected: bool = False) -> Any:
    def apply(*operands: Any) -> Any:
        return FunctionOperation(name, {})(*(operands[::-1] if reflected else operands))

    return apply


def _no_values(*arguments: Any, **keywords: Any) -> Any:
    raise error(
        ValueError,
        "a KerasTensor has no values, so only layers and keras.ops take one.",
        hint="Use the function of keras.ops, or put this step in a Lambda layer or a layer of your own.",
    )


class KerasTensor:
    """Stands for a tensor while a functional model is put together: it has a shape and a dtype, but no values."""

    def __init__(self, shape: Any, dtype: Any = "float32", *, name: Any = None) -> None:
        self.shape = tuple(shape)
        self.dtype = dtype_name(dtype)
        self.name = name or auto_name("KerasTensor")
        self._keras_history: Any = None  # its operation, which of that one's calls, and which result

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def __repr__(self) -> str:
        return f"<KerasTensor shape={self.shape}, dtype={self.dtype}, sparse=False, ragged=False, name={self.name}>"

    def __getitem__(self, key: Any) -> Any:
        return FunctionOperation("get_item", {})(self, key)

    def __bool__(self) -> bool:
        raise error(TypeError, "a KerasTensor has no values, so it is neither true nor false.")

    numpy = __iter__ = __array__ = __float__ = _no_values
    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", True)
    __truediv__, __rtruediv__ = _operator("true_divide"), _operator("true_divide", True)
    __matmul__, __rmatmul__ = _operator("matmul"), _operator("matmul", True)
    __pow__, __rpow__ = _operator("power"), _operator("power", True)
    __floordiv__, __mod__ = _operator("floor_divide"), _operator("mod")
    __neg__, __abs__, __invert__ = _operator("negative"), _operator("absolute"), _operator("logical_not")
    __lt__, __le__ = _operator("less"), _operator("less_equal")
    __gt__, __ge__ = _operator("greater"), _operator("greater_equal")
    __and__, __or__ = _operator("logical_and"), _operator("logical_or")


def symbols_in(structure: Any) -> list[KerasTensor]:
    return [leaf for leaf in _keras.leaves(structure) if isinstance(leaf, KerasTensor)]


def is_shape(value: Any) -> bool:
    return isinstance(value, list | tuple) and all([size is None or isinstance(size, int) for size in value])


def map_shapes(change: Any, shapes: Any) -> Any:
    if shapes is None:
        return None
    if is_shape(shapes):
        return change(tuple(shapes))
    if isinstance(shapes, dict):
        return {key: map_shapes(change, shape) for key, shape in shapes.items()}
    changed = [map_shapes(change, shape) for shape in shapes]
    return changed if isinstance(shapes, list) else tuple(changed)


def shapes_of(tensors: Any) -> Any:
    return _keras.map_leaves(lambda x: tuple(x.shape) if hasattr(x, "shape") else None, tensors)


def traced_outputs(function: Any, args: Any, kwargs: Any) -> Any:
    """KerasTensors like the results of a call, which is traced and so changes no values."""
    found = []

    def attempt(*tensors: Any) -> None:
        supply = iter(tensors)
        given = _keras.map_leaves(lambda x: next(supply) if isinstance(x, KerasTensor) else x, (args, kwargs))
        found.append(function(*given[0], **given[1]))

    def symbol(x: Any) -> Any:
        if not tf.is_tensor(x):
            return x
        if x.shape.rank is None:
            raise error(ValueError, "the shape of a result is unknown.", hint="Define compute_output_shape.")
        return KerasTensor(x.shape, x.dtype)

    tf.function(attempt).get_concrete_function(*[tf.TensorSpec(x.shape, x.dtype) for x in symbols_in((args, kwargs))])
    return _keras.map_leaves(symbol, found[-1])


class Node:
    """One call of an operation on KerasTensors."""

    def __init__(self, operation: Any, args: Any, kwargs: dict[str, Any], outputs: Any) -> None:
        self.operation = operation
        self.args, self.kwargs = _keras.map_leaves(lambda x: x, (tuple(args), kwargs))
        self.input_tensors = symbols_in((args, kwargs))
        self.output_tensors = _keras.leaves(outputs)
        self.outputs = outputs
        for position, tensor in enumerate(self.output_tensors):
            if isinstance(tensor, KerasTensor):
                tensor._keras_history = (operation, len(operation._keras_nodes), position)
        operation._keras_nodes.append(self)


class Operation(Configurable):
    """A step of a functional model: a layer, or a function of keras.ops."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, name: Any = None) -> None:
        if name is not None and (not isinstance(name, str) or "/" in name):
            raise error(ValueError, "a name must be a string without a slash, not {}.", repr(name))
        self.name = name or auto_name(type(self).__name__)
        self._keras_nodes: list[Node] = []
        self._keras_written = _keras.new_layer(self)  # for the Model page

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.symbolic_call(*args, **kwargs) if symbols_in((args, kwargs)) else self.call(*args, **kwargs)

    def symbolic_call(self, *args: Any, **kwargs: Any) -> Any:
        return Node(self, args, kwargs, self.compute_output_spec(*args, **kwargs)).outputs

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        return traced_outputs(self.call, args, kwargs)

    def _first_node(self) -> Node:
        if not self._keras_nodes:
            raise error(
                AttributeError,
                "{} has no input or output yet, since it has not been called on a KerasTensor.",
                self.name,
                hint="Begin the model with keras.Input(shape). Of a Sequential, use inputs and outputs.",
            )
        return self._keras_nodes[0]

    @property
    def input(self) -> Any:
        """The KerasTensor that it was first called on."""
        tensors = self._first_node().input_tensors
        return tensors[0] if len(tensors) == 1 else tensors

    @property
    def output(self) -> Any:
        """The KerasTensor that its first call gave."""
        tensors = self._first_node().output_tensors
        return tensors[0] if len(tensors) == 1 else tensors


class FunctionOperation(Operation):
    """A function of keras.ops, with those of its arguments that are no tensors."""

    def __init__(self, function_name: str, settings: dict[str, Any], name: Any = None) -> None:
        if function_name not in importlib.import_module("keras.ops").__all__:
            raise error(ValueError, "keras.ops has no {}.", repr(function_name))
        super().__init__(name or auto_name(function_name))
        self.function_name = function_name
        self.settings = settings

    @property
    def class_name(self) -> str:
        return self.function_name.title().replace("_", "")

    def call(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(importlib.import_module("keras.ops"), self.function_name)(*args, **self.settings, **kwargs)

    def _keras_description(self) -> dict[str, Any]:
        is_of_networks = self.function_name in importlib.import_module("keras.ops._nn").__all__
        home = "core" if self.function_name == "cast" else "nn" if is_of_networks else "numpy"
        return {
            "module": "keras.src.ops." + home,
            "class_name": self.class_name,
            "config": {"name": self.name, **serialize_keras_object(self.settings)},
            "registered_name": self.class_name,
        }


_OPERANDS = ("x", "x1", "x2", "xs", "condition", "indices", "key")


def symbolic(function: Any) -> Any:
    """Lets a function of keras.ops take KerasTensors."""

    @functools.wraps(function)
    def either(*args: Any, **kwargs: Any) -> Any:
        if not _keras.holds((args, kwargs), KerasTensor):
            return function(*args, **kwargs)
        names = _keras.parameters(function)
        if len(args) > len(names):
            return FunctionOperation(function.__name__, kwargs)(*args)
        given = {**dict(zip(names, args, strict=False)), **kwargs}
        operands = []
        for name in names:
            if name not in given or not (name in _OPERANDS or symbols_in(given[name])):
                break
            operands.append(given.pop(name))
        later = {name: given.pop(name) for name in list(given) if symbols_in(given[name])}
        return FunctionOperation(function.__name__, given)(*operands, **later)

    either.__dict__["__wrapped__"] = function  # for its signature in completion and the reference
    return either
