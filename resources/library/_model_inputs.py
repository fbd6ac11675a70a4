"""Turns what the Model page offers as an input into what a model takes.

Each public function takes an adapter from _models.py, and the model's last (args, kwargs) or None.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import tensorflow as tf
import torch
from _library import error
from _models import first_leaf
from _pixel_scale import black_and_white
from PIL import Image

_MOST_EVALUATED = 100_000
_MOST_MISTAKES_SHOWN = 300
_EVALUATED_AT_ONCE = 250


def _is_array(x: Any) -> bool:
    return isinstance(x, torch.Tensor | np.ndarray) or tf.is_tensor(x)


def _array(x: Any) -> Any:
    if isinstance(x, torch.Tensor):
        x = x.detach().cpu()
        return (x.float() if x.dtype == torch.bfloat16 else x).numpy()
    return np.asarray(x)


class Sample:
    """The arguments of one call, and what the page says about them."""

    def __init__(self, args: Any, kwargs: Any = None, count: int = 1) -> None:
        self.args, self.kwargs, self.count = tuple(args), kwargs or {}, count
        self.label: Any = None
        self.pixel_range: Any = None  # black, white, and whether they are a guess
        self.is_made_up = self.is_whole = False


class Form:
    """The shape and dtype of one item, and the values of black and white."""

    def __init__(self, adapter: Any, shape: tuple[int, ...], dtype: str, seen: Any) -> None:
        self.adapter, self.shape, self.dtype, self.seen = adapter, shape, dtype, seen
        self.batch_axis = adapter.batch_axis() if shape else 0
        self.channel_axis = None if len(shape) != 3 else -1 if adapter.is_tensorflow else 1
        self.known_scale: tuple[Any, Any, bool] | None = None

    def pixel_scale(self) -> tuple[Any, Any, bool]:
        """Black and white, and whether they are a guess."""
        if self.known_scale is None:
            trained = self.adapter.training_input
            found = black_and_white(_array(trained) if _is_array(trained) else None, self.seen, self.channel_axis)
            black, white = found or [np.array([value]) for value in self.adapter.pixel_range()]
            self.known_scale = black, white, found is None
        return self.known_scale

    def scaled(self, pixels: Any) -> Any:
        black, white, _ = self.pixel_scale()
        if len(black) == 1 or pixels.ndim != 4 or pixels.shape[self.channel_axis] != 3:
            black, white = float(black.min()), float(white.max())
        elif self.channel_axis == 1:
            black, white = black.reshape(3, 1, 1), white.reshape(3, 1, 1)
        return black + pixels.astype(self.dtype) / 255 * (white - black)

    def is_one(self, shape: Any) -> bool:
        """Whether an array of this shape is one item, and no batch."""
        cells = math.prod(self.shape)
        if shape and math.prod(shape[1:]) == cells:
            return False
        if len(shape) == len(self.shape) + 1 and shape[-1:] == self.shape[-1:]:
            return False
        if math.prod(shape) == cells or not shape:
            return True
        # A sequence of another length, or a picture of another size.
        same_rank = len(shape) == len(self.shape)
        return same_rank and (len(shape) == 1 or shape[-1] == self.shape[-1] or shape[0] == self.shape[0])

    def scales(self, batch: Any) -> bool:
        return batch.dtype == np.uint8 and "float" in self.dtype

    def fitted(self, batch: Any) -> Any:
        """It has the batch first. Sizes that do not fit are left for the model to complain of."""
        shape = batch.shape[1:]
        if shape != self.shape and math.prod(shape) == math.prod(self.shape):
            if len(shape) == 3 and (shape[2], *shape[:2]) == self.shape:
                batch = batch.transpose(0, 3, 1, 2)
            elif len(shape) == 3 and (*shape[1:], shape[0]) == self.shape:
                batch = batch.transpose(0, 2, 3, 1)
            batch = batch.reshape(len(batch), *self.shape)
        if self.scales(batch):
            batch = self.scaled(batch)
        if "float" in self.dtype and batch.dtype.kind in "fiub":
            batch = batch.astype(self.dtype)
        return batch

    def laid_out(self, fitted: Any) -> Any:
        return np.ascontiguousarray(fitted.swapaxes(0, 1)) if self.batch_axis and fitted.ndim > 1 else fitted

    def sample(self, batch: Any, last: Any, count: int = 1) -> Sample:
        """The model's other arguments are those of its last call."""
        x = self.adapter.tensor(self.laid_out(self.fitted(batch)))
        others = _cut(self.adapter, last, 0) if last and last[0] and _is_array(last[0][0]) else Sample([None])
        sample = Sample((x, *others.args[1:]), others.kwargs, count)
        if self.scales(batch):
            black, white, is_guess = self.pixel_scale()
            sample.pixel_range = float(black.min()), float(white.max()), is_guess
        return sample

    def picture_size(self) -> tuple[int, int, int] | None:
        """Height, width and channels."""
        shape = self.shape
        if len(shape) == 1 and math.isqrt(shape[0]) ** 2 == shape[0]:
            return math.isqrt(shape[0]), math.isqrt(shape[0]), 1
        if len(shape) == 3:
            height, width, channels = shape if self.adapter.is_tensorflow else (*shape[1:], shape[0])
            return (height, width, channels) if channels in (1, 3) else None
        return (shape[0], shape[1], 1) if len(shape) == 2 else None


def _forms(adapter: Any, last: Any) -> list[Form]:
    """The likeliest first: that of the last input, then guesses."""
    forms, seen = [], None
    if last and last[0] and _is_array(last[0][0]) and str(last[0][0].dtype) != str(tf.string):
        seen = _array(last[0][0])
        batch = seen.swapaxes(0, 1) if seen.ndim > 1 and adapter.batch_axis() else seen
        forms.append(Form(adapter, batch.shape[1:] if seen.ndim > 1 else seen.shape, seen.dtype.name, seen))
    for shape, dtype in adapter.guesses():
        if all([form.shape != shape for form in forms]):
            forms.append(Form(adapter, shape, dtype, seen))
    return forms


def _cut(adapter: Any, last: Any, item: int) -> Sample:
    """One item of each argument that has the batch's size."""
    args, kwargs = last
    first = first_leaf(args)
    is_text = tf.is_tensor(first) and first.dtype == tf.string
    if not _is_array(first) or len(first.shape) < (1 if is_text else 2):
        return Sample(args, kwargs)
    axis = adapter.batch_axis()
    count = first.shape[axis]
    item = max(0, min(item, count - 1))

    def cut(x: Any, is_state: bool = False) -> Any:
        if type(x) in (list, tuple):
            return type(x)([cut(part, is_state) for part in x])
        shape = tuple(x.shape) if _is_array(x) else ()
        if shape[1:2] == (count,) and (axis == 1 or (is_state and len(shape) == 3 and shape[0] != count)):
            return x[:, item : item + 1]
        return x[item : item + 1] if shape[:1] == (count,) else x

    others = [cut(x, True) for x in args[1:]]
    return Sample([cut(args[0]), *others], {name: cut(x, True) for name, x in kwargs.items()}, count)


def _is_data_set(data: Any) -> bool:
    is_pairs = isinstance(data, list) and len(data) > 0 and isinstance(data[0], tuple)
    return is_pairs or (isinstance(data, torch.utils.data.Dataset) and hasattr(data, "__len__"))


def _is_stream(data: Any) -> bool:
    return isinstance(data, torch.utils.data.DataLoader | torch.utils.data.IterableDataset | tf.data.Dataset)


def _pair(item: Any) -> tuple[Any, Any]:
    if not isinstance(item, list | tuple) or not item or isinstance(item[0], int | float):
        return item, None
    return item[0], item[1] if len(item) > 1 else None


def _rows(data: Any, form: Form) -> tuple[Any, Any]:
    """Inputs and labels that can be sliced, with the batch first."""
    x, y = _pair(data) if isinstance(data, tuple) else (data, None)
    x = x if _is_array(x) else np.asarray(x)
    if isinstance(x, np.ndarray) and x.dtype.kind not in "fiubUS":
        raise error(
            TypeError,
            "a {} cannot be a model's input.",
            type(data).__name__,
            hint="Choose a tensor, an array, a data set or a loader.",
        )
    y = y if y is None or _is_array(y) else np.asarray(y)
    if form.is_one(tuple(x.shape)):
        return x[None], None if y is None else y[None]
    is_time_first = form.batch_axis and len(x.shape) > 1 and x.shape[0] == form.shape[0] != x.shape[1]
    return _array(x).swapaxes(0, 1) if is_time_first else x, y


def _batches(data: Any, form: Form, size: int, first: int = 0) -> Iterator[tuple[Any, Any]]:
    """Arrays of inputs and of labels, from item `first` on."""
    if _is_stream(data):
        for batch in data:
            x, y = _rows(_pair(batch) if isinstance(batch, list) else batch, form)
            if first < len(x):
                yield _array(x[first:]), None if y is None else _array(y[first:])
            first = max(0, first - len(x))
    elif _is_data_set(data):
        for start in range(first, len(data), size):
            items = [_pair(data[index]) for index in range(start, min(start + size, len(data)))]
            labels = None if items[0][1] is None else np.stack([_array(y) for _, y in items])
            yield np.stack([_array(x) for x, _ in items]), labels
    else:
        x, y = _rows(data, form)
        if y is not None and len(y) != len(x):
            raise error(ValueError, "there are {} inputs, but {} labels.", len(x), len(y))
        for start in range(first, len(x), size):
            yield _array(x[start : start + size]), None if y is None else _array(y[start : start + size])


def _classes(labels: Any) -> Any:
    """Class numbers, from those or from one-hot rows. None for any other labels."""
    if labels is None or labels.dtype.kind not in "fiub" or labels.ndim > 2:
        return None
    if labels.ndim == 2 and labels.shape[1] > 1:
        return labels.argmax(1) if np.allclose(labels.sum(1), 1, atol=0.01) else None
    whole = labels.reshape(-1).astype(np.int64)
    return whole if (whole == labels.reshape(-1)).all() and whole.min() >= 0 else None


def _count(data: Any, form: Form) -> int:
    """A stream is only read as far as it is asked."""
    return _MOST_EVALUATED if _is_stream(data) else len(data if _is_data_set(data) else _rows(data, form)[0])


def of_data(adapter: Any, last: Any, data: Any, item: int) -> Iterator[Sample]:
    for form in _forms(adapter, last):
        count = _count(data, form)
        x, y = next(_batches(data, form, 1, max(0, min(item, count - 1))), (None, None))
        if x is None:
            raise error(IndexError, "the data has no item {}.", item)
        sample, classes = form.sample(x[:1], last, count), _classes(y)
        sample.label = None if classes is None else int(classes[0])
        yield sample


def of_last(adapter: Any, last: Any, item: int, test_set: Any) -> Iterator[Sample]:
    """For a model that has seen none, a test image if that fits, and otherwise random numbers."""
    if last:
        yield _cut(adapter, last, item)
        whole = Sample(*last)
        whole.is_whole = True
        yield whole
        return
    for form in _forms(adapter, None):
        if form.dtype == "string":
            batch = np.full((1, *form.shape), "the")
        elif "int" in form.dtype:
            batch = np.arange(math.prod(form.shape), dtype=form.dtype).reshape(1, *form.shape) % 8
        elif math.prod(form.shape) == test_set[0][0].size:
            batch = test_set[0][:1]
        else:
            batch = np.random.RandomState(0).rand(1, *form.shape)
        sample = form.sample(batch, None)
        graph = getattr(adapter.model, "_keras_graph", None)
        if graph is not None and len(graph.inputs) > 1:
            others = [np.zeros([1] + [size or 28 for size in x.shape[1:]], x.dtype) for x in graph.inputs[1:]]
            sample.args = ([sample.args[0], *others],)
        sample.is_made_up = True
        yield sample


def of_picture(adapter: Any, last: Any, digit: Any, colours: Any) -> Iterator[Sample]:
    forms = [form for form in _forms(adapter, last) if form.picture_size()]
    if not forms:
        raise error(ValueError, "this model does not take a picture.")
    for form in forms:
        height, width, channels = form.picture_size() or (0, 0, 0)
        takes_digit = colours is None or (digit is not None and (height, width, channels) == (28, 28, 1))
        picture = Image.fromarray(digit if takes_digit else colours).convert("L" if channels == 1 else "RGB")
        yield form.sample(np.asarray(picture.resize((width, height)))[None], last)


def _is_shuffled(stream: Any, form: Form) -> bool:
    if isinstance(stream, torch.utils.data.DataLoader):
        sampler = getattr(stream.batch_sampler, "sampler", stream.sampler)
        return "Random" in type(sampler).__name__
    passes = [[x.tobytes() for x, _ in itertools.islice(_batches(stream, form, 1), 8)] for _ in range(2)]
    return passes[0] != passes[1]


def _relabelled(data: Any, labels: Any, form: Form) -> Iterator[tuple[Any, Any]]:
    """The data's batches with the chosen labels, item by item, in place of any that it has."""
    if _is_stream(labels) or _is_data_set(labels) or np.ndim(labels := _array(labels)) == 0:
        raise error(TypeError, "the labels must be a tensor, an array or a list, with one for each input.")
    if _is_stream(data) and _is_shuffled(data, form):
        raise error(
            ValueError,
            "this data comes in a new order each time, so the labels cannot be matched with it.",
            hint="Choose the data as it was before shuffling, or its own labels.",
        )
    count = 0
    for x, _ in _batches(data, form, _EVALUATED_AT_ONCE):
        count += len(x)
        if count <= len(labels):
            yield x, labels[count - len(x) : count]
        elif _is_stream(data):  # which may have no end
            raise error(ValueError, "there are more inputs than the {} labels.", len(labels))
    if count != len(labels):
        raise error(ValueError, "there are {} inputs, but {} labels.", count, len(labels))


def _evaluated(form: Form, batches: Iterator[tuple[Any, Any]]) -> tuple[Any, ...]:
    actual: list[Any] = []
    predicted: list[Any] = []
    mistakes: list[Any] = []
    scored, count, classes = [], 0, 2
    for x, y in batches:
        if count >= _MOST_EVALUATED:
            break
        labels = _classes(y)
        if y is None:
            raise error(ValueError, "this data has no labels.", hint="Choose them under Labels.")
        if labels is None:
            raise error(ValueError, "the labels must be class numbers from 0, or one-hot rows.")
        fitted = form.fitted(x)
        scores = form.adapter.scores(form.laid_out(fitted))
        if len(x) == 1 and scores.ndim < 2:  # the model has squeezed the batch away
            scores = scores.reshape(1, -1)
        if scores.ndim == 0 or scores.size != len(x) * (scores.shape[-1] if scores.ndim > 1 else 1):
            raise error(
                ValueError,
                "the model gave shape {} for {} inputs, and not one row of scores each.",
                scores.shape,
                len(x),
            )
        if np.isnan(scores).any():
            raise error(ValueError, "the model's output holds NaN.", hint="Train it again with a lower learning rate.")
        scored.append((scores.reshape(len(x), -1), labels, fitted))
        count += len(x)
        if scored[-1][0].shape[1] > 1:
            _judge(scored.pop(), 0.0, actual, predicted, mistakes)
            classes = scores.shape[-1]
    # A single output is a probability if it never leaves 0 to 1, and otherwise a logit.
    is_probability = all([batch[0].min() >= 0 and batch[0].max() <= 1 for batch in scored])
    for batch in scored:
        _judge(batch, 0.5 if is_probability else 0.0, actual, predicted, mistakes)
    if not actual:
        raise error(ValueError, "this data is empty.")
    every = np.concatenate(actual)
    if every.max() >= classes:
        raise error(
            ValueError, "the labels go up to {}, but the model tells {} classes apart.", int(every.max()), classes
        )
    return every, np.concatenate(predicted), classes, mistakes, count >= _MOST_EVALUATED


def _judge(batch: Any, threshold: float, actual: list[Any], predicted: list[Any], mistakes: list[Any]) -> None:
    scores, labels, inputs = batch
    guesses = scores.argmax(1) if scores.shape[1] > 1 else (scores[:, 0] > threshold).astype(np.int64)
    actual.append(labels)
    predicted.append(guesses)
    for row in np.nonzero(guesses != labels)[0][: _MOST_MISTAKES_SHOWN - len(mistakes)]:
        mistakes.append(inputs[row : row + 1].copy())


def evaluate(adapter: Any, last: Any, data: Any, labels: Any) -> tuple[Any, ...]:
    """The true and the predicted classes, their number, the first mistakes' inputs, and whether data was left out."""
    if labels is not None and isinstance(data, tuple):
        data = data[0]
    failure = None
    for form in _forms(adapter, last):
        try:
            own_labels = labels is None
            batches = _batches(data, form, _EVALUATED_AT_ONCE) if own_labels else _relabelled(data, labels, form)
            return _evaluated(form, batches)
        except (RuntimeError, ValueError, IndexError, tf.errors.InvalidArgumentError) as problem:
            failure = failure or problem
    raise failure or ValueError()
