"""TensorFlowSharp's graphs, sessions and digits."""

import numpy as np
import tensorflow as tf
from collections.abc import Iterator
from typing import Any

from _library import error, plot_point

from ._strings import NUMBER_KINDS, text


class Rows:
    """A large float[,] that stays a NumPy array, but for the rows that the program looks into."""

    def __init__(self, values: Any) -> None:
        self.values = values
        self.opened: dict[int, list[float]] = {}

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[list[float]]:
        return (self[row] for row in range(len(self.values)))

    def __getitem__(self, row: int) -> list[float]:
        if row not in self.opened:
            self.opened[row] = self.values[row].tolist()
        return self.opened[row]

    def as_array(self) -> Any:
        values = self.values.copy() if self.opened else self.values
        for row, numbers in self.opened.items():
            values[row] = numbers
        return values


def array(values: Any, kind: str) -> Any:
    """A TFTensor."""
    if isinstance(values, Rows):
        return values.as_array()
    return np.array(values, {known: dtype for dtype, known in NUMBER_KINDS.items()}.get(kind))


def array_text(values: Any) -> str:
    return text(values) if values.ndim == 0 else "[" + "x".join(str(count) for count in values.shape) + "]"


def data_type_name(dtype: Any) -> str:
    return {"float32": "Float", "float64": "Double", "uint8": "UInt8"}.get(dtype.name, dtype.name.capitalize())


def shape(counts: Any) -> list[int | None]:
    return [None if count == -1 else count for count in counts]


def sizes(counts: Any) -> list[int]:
    return [-1 if count is None else count for count in counts]


def shape_text(counts: Any) -> str:
    return "unknown" if counts is None else "[" + ", ".join("?" if n is None else str(n) for n in counts) + "]"


class GraphNotes:
    """What belongs to one TFGraph. All of them build in TensorFlow's default graph."""

    def __init__(self) -> None:
        self.losses: list[Any] = []
        self.empty: list[Any] = []


def new_graph() -> GraphNotes:
    tf.compat.v1.disable_eager_execution()
    return GraphNotes()


def empty_variable(
    graph: GraphNotes, counts: Any, dtype: Any, name: str | None = None, container: str = "", shared_name: str = ""
) -> Any:
    """VariableV2, which has no first value. Its zeros only give it a shape, and are never assigned."""
    if shared_name:
        raise error(NotImplementedError, "{} is not supported in TensorDesk.", "shared_name")
    graph.empty.append(tf.compat.v1.Variable(tf.zeros(counts, dtype), name=name))
    return graph.empty[-1]


def initializers(graph: GraphNotes) -> list[Any]:
    """Those of the variables that have a first value."""
    return [each.initializer for each in tf.compat.v1.global_variables() if not any(each is v for v in graph.empty)]


def variable_parts(variable: Any) -> tuple[Any, Any, Any]:
    return variable, variable.initializer, variable


def graph_quotient(a: Any, b: Any, name: str | None = None) -> Any:
    """Div, which rounds whole numbers towards zero."""
    exact = tf.truediv(a, b, name=name)
    return tf.cast(exact, a.dtype) if a.dtype.is_integer else exact


def gradients(graph: GraphNotes, losses: Any, sources: Any) -> Any:
    graph.losses += losses
    return tf.gradients(losses, sources)


class GraphDescent:
    """TensorFlowSharp's SGD."""

    def __init__(
        self, graph: GraphNotes, rate: float, momentum: float = 0, decay: float = 0, nesterov: bool = False
    ) -> None:
        if decay > 0:
            raise error(NotImplementedError, "{} is not supported in TensorDesk.", "SGD(decay)")
        self.graph = graph
        train = tf.compat.v1.train
        plain = train.GradientDescentOptimizer(rate)
        self.rule = train.MomentumOptimizer(rate, momentum, use_nesterov=nesterov) if momentum else plain

    def Minimize(self, loss: Any) -> list[Any]:
        self.graph.losses.append(loss)
        return [self.rule.minimize(loss)]


class Session:
    """A TFSession. A loss that is fetched while targets run goes to the live plot."""

    def __init__(self, graph: GraphNotes | None = None) -> None:
        self.Graph = graph or new_graph()
        self.session = tf.compat.v1.Session()
        self.steps = 0

    def GetRunner(self) -> "Runner":
        return Runner(self)

    def Run(self, inputs: Any, values: Any, outputs: Any, targets: Any = None) -> list[Any]:
        feeds = dict(zip(inputs, values, strict=True))
        results = self.session.run([*outputs, *(targets or [])], feeds)[: len(outputs)]
        for output, result in zip(outputs, results, strict=True):
            if targets and self.Graph.losses and output is self.Graph.losses[0] and np.ndim(result) == 0:
                self.steps += 1
                plot_point("loss", float(result), self.steps)
        return [np.asarray(result) for result in results]


class Runner:
    """Gathers what one run feeds, fetches and only runs."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.feeds: dict[Any, Any] = {}
        self.outputs: list[Any] = []
        self.targets: list[Any] = []

    def AddInput(self, placeholder: Any, value: Any) -> "Runner":
        if tf.as_dtype(value.dtype) != placeholder.dtype:
            names = (data_type_name(placeholder.dtype), data_type_name(tf.as_dtype(value.dtype)))
            raise error(TypeError, "This placeholder takes {} values, and was given {} ones.", *names)
        self.feeds[placeholder] = value
        return self

    def AddTarget(self, *targets: Any) -> "Runner":
        self.targets += targets
        return self

    def Fetch(self, *outputs: Any) -> "Runner":
        self.outputs += outputs
        return self

    def Run(self, output: Any = None) -> Any:
        if output is not None:
            self.outputs = [output]
        results = self.session.Run(list(self.feeds), list(self.feeds.values()), self.outputs, self.targets)
        return results if output is None else results[0]


class BatchReader:
    """Gives the digits in order. Where only a sample of them is at hand, it goes round."""

    def __init__(self, images: Any, labels: Any, goes_round: bool) -> None:
        self.images = images
        self.labels = labels
        self.goes_round = goes_round
        self.start = 0

    def NextBatch(self, count: int) -> tuple[Rows, Rows]:
        rows = np.arange(self.start, self.start + count)
        rows = rows % len(self.labels) if self.goes_round else rows
        self.start += count
        pixels = self.images[rows].reshape(count, 784).astype("float32") / np.float32(255)
        return Rows(pixels), Rows(np.eye(10, dtype="float32")[self.labels[rows].astype("int64")])


class Mnist:
    """The digits. The first twelfth of the training set, 5,000 of 60,000, is set aside for validation."""

    def __init__(self) -> None:
        (images, labels), self.test = tf.keras.datasets.mnist.load_data()
        count = len(labels) // 12
        self.is_sample = len(labels) < 60000
        self.validation = images[:count], labels[:count]
        self.train = images[count:], labels[count:]
        self.TrainLabels, self.TestLabels = self.train[1].tolist(), self.test[1].tolist()
        self.ValidationLabels = self.validation[1].tolist()

    def GetTrainReader(self) -> BatchReader:
        return BatchReader(self.train[0], self.train[1], self.is_sample)

    def GetTestReader(self) -> BatchReader:
        return BatchReader(self.test[0], self.test[1], self.is_sample)

    def GetValidationReader(self) -> BatchReader:
        return BatchReader(self.validation[0], self.validation[1], self.is_sample)
