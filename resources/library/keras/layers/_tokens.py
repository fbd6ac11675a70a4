"""Layers that turn words, categories and ranges into numbers."""

import itertools
import math
import re
import string
from collections import Counter
from typing import Any

import _tf
import numpy as np
import tensorflow as tf
from _library import error, not_supported

from .._serialization import revived
from .._state import one_of, positive, shared
from .._symbolic import KerasTensor
from .._variables import to_tensor
from ._base import Layer

_PUNCTUATION = "[" + re.escape(string.punctuation) + "]"


def _encoded(numbers: Any, mode: str, depth: int, dtype: str) -> Any:
    if mode == "int":
        return numbers
    if mode == "one_hot":
        is_column = len(numbers.shape) > 1 and numbers.shape[-1] == 1
        return tf.one_hot(numbers[..., 0] if is_column else numbers, depth, dtype=dtype)
    rows = tf.reshape(numbers, [-1, 1] if not len(numbers.shape) else [-1, tf.shape(numbers)[-1]])
    count = tf.shape(rows, "int64")[0]
    cells = tf.where(rows >= 0, tf.range(count)[:, None] * depth + tf.cast(rows, "int64"), -1)
    counts = tf.math.unsorted_segment_sum(tf.ones_like(cells, dtype), cells, count * depth)
    counts = tf.reshape(counts, [-1, depth] if len(numbers.shape) > 1 else [depth])
    return tf.minimum(counts, 1) if mode == "multi_hot" else counts


def _plain(tensor: Any) -> Any:
    values = tensor.to_list() if isinstance(tensor, tf.RaggedTensor) else tensor.numpy()
    return _decoded(values.tolist() if hasattr(values, "tolist") else values)


def _decoded(values: Any) -> Any:
    if isinstance(values, list):
        return [_decoded(value) for value in values]
    return values.decode() if isinstance(values, bytes) else values


def _batches_of(data: Any) -> Any:
    return data if hasattr(data, "element_spec") else [to_tensor(data)]


class _Preparing(Layer):
    _takes_plain_data = True

    def _build_for(self, args: Any, kwargs: dict[str, Any]) -> None:
        self.built = True


class CategoryEncoding(_Preparing):
    """Turns whole numbers into one-hot rows, or counts them."""

    def __init__(self, num_tokens: int, output_mode: str = "multi_hot", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.num_tokens = num_tokens
        self.output_mode = one_of(output_mode, ("one_hot", "multi_hot", "count"), "output_mode")

    def call(self, inputs: Any) -> Any:
        return _encoded(to_tensor(inputs, "int64"), self.output_mode, self.num_tokens, self.dtype)


def _thinned(values: Any, weights: Any, share: float) -> tuple[Any, Any]:
    """Sorted values with weights, as one value for each such share of the weight, unless there are fewer."""
    if len(values) * share < 1:
        return values, weights
    totals = np.cumsum(weights)
    marks, reached = np.arange(0.0, 1.0, share) + share, totals / totals[-1]
    parts = np.interp(marks, reached, values), np.diff(np.append(0, np.interp(marks, reached, totals)))
    return parts[0].astype("float32"), parts[1].astype("float32")


class Discretization(_Preparing):
    """Gives each value the number of the range that it lies in. With num_bins, adapt finds the ranges."""

    def __init__(
        self,
        bin_boundaries: Any = None,
        num_bins: Any = None,
        epsilon: float = 0.01,
        output_mode: str = "int",
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if (bin_boundaries is None) == (num_bins is None):
            raise error(ValueError, "give either bin_boundaries or num_bins.")
        self.bin_boundaries: Any = None if bin_boundaries is None else list(bin_boundaries)
        self.num_bins, self.epsilon = None if num_bins is None else positive(num_bins, "num_bins"), epsilon
        self.output_mode = one_of(output_mode, ("int", "one_hot", "multi_hot", "count"), "output_mode")

    def adapt(self, data: Any, steps: Any = None) -> None:
        """Learns from an array, or from a data set of batches."""
        if self.num_bins is None:
            raise error(ValueError, "adapt needs num_bins in place of bin_boundaries.")
        # Keras estimates the quantiles from a thinned sample of each batch, and its boundaries are wanted here.
        values = weights = np.zeros(0, "float32")
        for batch in itertools.islice(_batches_of(data), steps):
            cells = np.sort(np.asarray(batch, "float32").ravel())
            stride = max(len(cells) / (1 / self.epsilon), 1)
            sample = cells[int(stride - 1) :: int(stride)]
            values, weights = np.append(sample, values), np.append(np.full_like(sample, stride), weights)
            order = np.argsort(values)
            values, weights = _thinned(values[order], weights[order], self.epsilon)
        self.bin_boundaries = _thinned(values, weights, 1 / self.num_bins)[0][:-1].tolist()

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        """Makes one from the result of get_config."""
        if config.get("num_bins") is None:
            return super().from_config(config)
        layer = super().from_config({**config, "bin_boundaries": None})
        layer.bin_boundaries = config.get("bin_boundaries")
        return layer

    def call(self, inputs: Any) -> Any:
        if self.bin_boundaries is None:
            raise error(ValueError, "{} has no ranges yet.", self.name, hint="Call its adapt with your data first.")
        passed = to_tensor(inputs, self.dtype)[..., None] >= to_tensor(self.bin_boundaries, self.dtype)
        numbers = tf.reduce_sum(tf.cast(passed, "int32"), -1)
        return _encoded(numbers, self.output_mode, len(self.bin_boundaries) + 1, self.dtype)


class _Lookup(_Preparing):
    """Numbers its special tokens first, and then the others from the commonest on."""

    _token_dtype = "string"
    output_mode = "int"

    def _start(self, vocabulary: Any, idf_weights: Any) -> None:
        self.output_mode = one_of(
            self.output_mode.replace("-", "_"), ("int", "one_hot", "multi_hot", "count", "tf_idf"), "output_mode"
        )
        if self.num_oov_indices > 1:
            raise not_supported("num_oov_indices above 1")
        masks = [self.mask_token] * (self.mask_token is not None and self.output_mode == "int")
        self._special = masks + [self.oov_token] * self.num_oov_indices
        self._keras_tokens: Any = None
        self.idf_weights: Any = None
        if vocabulary is not None:
            self.set_vocabulary(vocabulary, idf_weights)

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        """Makes one from the result of get_config."""
        # A model file must not choose other files to read. Keras stores the tokens of such a file in the archive.
        if shared.met_layers is not None and isinstance(revived(config.get("vocabulary")), str):
            config = {**config, "vocabulary": None}
        return super().from_config(config)

    def set_vocabulary(self, vocabulary: Any, idf_weights: Any = None) -> None:
        """Takes the tokens from a list, or from a file with one on each line."""
        if isinstance(vocabulary, str):
            with open(vocabulary) as file:
                vocabulary = file.read().splitlines()
        tokens = _plain(to_tensor(vocabulary, self._token_dtype)) if len(vocabulary) else []
        tokens = tokens if tokens[: len(self._special)] == self._special else self._special + tokens
        if len(set(tokens)) < len(tokens):
            raise error(
                ValueError, "the vocabulary holds {} more than once.", repr(Counter(tokens).most_common(1)[0][0])
            )
        if self.max_tokens and len(tokens) > self.max_tokens:
            raise error(ValueError, "the vocabulary has {} tokens, but max_tokens is {}.", len(tokens), self.max_tokens)
        self._keras_tokens = to_tensor(tokens, self._token_dtype)
        self._keras_numbers = {token: number for number, token in enumerate(tokens)}
        if self.mask_token is not None:
            self._keras_numbers.setdefault(self.mask_token, -1)
        if idf_weights is not None:
            weights = [float(weight) for weight in idf_weights]
            self.idf_weights = [sum(weights) / len(weights)] * (len(tokens) - len(weights)) + weights

    def _take_saved_vocabulary(self, lines: Any, idf_weights: Any) -> None:
        """Keras keeps what `adapt` found beside the weights. Here it is part of the config."""
        if lines is not None:
            tokens = lines.decode().splitlines()
            self.set_vocabulary(tokens if self._token_dtype == "string" else list(map(int, tokens)), idf_weights)

    def get_vocabulary(self, include_special_tokens: bool = True) -> list[Any]:
        """The tokens, in the order of their numbers."""
        tokens = self._special if self._keras_tokens is None else _plain(self._keras_tokens)
        return tokens[0 if include_special_tokens else len(self._special) :]

    def vocabulary_size(self) -> int:
        """How many tokens it knows, the special ones included."""
        return len(self._special if self._keras_tokens is None else self._keras_tokens)

    @property
    def vocabulary(self) -> Any:
        return None if self._keras_tokens is None else self.get_vocabulary()

    def _documents(self, batch: Any) -> list[list[Any]]:
        return _plain(tf.reshape(batch, [len(batch) if len(batch.shape) > 1 else 1, -1]))

    def adapt(self, data: Any, batch_size: Any = None) -> None:
        """Learns from an array, or from a data set of batches."""
        counts: Any = Counter()
        documents_with: Any = Counter()
        documents = 0
        for batch in _batches_of(data):
            for tokens in self._documents(batch):
                counts.update(tokens)
                documents_with.update(set(tokens) if self.output_mode == "tf_idf" else ())
                documents += 1
        ranked = sorted([(count, token) for token, count in counts.items()], reverse=True)
        tokens = [token for _, token in ranked if token not in (self.mask_token, self.oov_token)]
        tokens = tokens[: self.max_tokens and self.max_tokens - len(self._special)]
        rarities = [math.log(1 + documents / (1 + documents_with[token])) for token in tokens]
        self.set_vocabulary(tokens, rarities if self.output_mode == "tf_idf" else None)

    def _numbers_of(self, tokens: list[Any]) -> list[int]:
        numbers, unknown = self._keras_numbers, len(self._special) - 1
        missing = [] if self.num_oov_indices else [token for token in tokens if token not in numbers]
        if missing:
            raise error(ValueError, "{} is not in the vocabulary, and num_oov_indices is 0.", repr(missing[0]))
        return [numbers.get(token, unknown) for token in tokens]

    def _numbered(self, inputs: Any) -> Any:
        return tf.reshape(tf.constant(self._numbers_of(_plain(tf.reshape(inputs, [-1]))), "int64"), tf.shape(inputs))

    def _shape_of_numbers(self, input_shape: Any) -> Any:
        return input_shape

    def _depth(self) -> int:
        return self.max_tokens if self.pad_to_max_tokens else self.vocabulary_size()

    def call(self, inputs: Any) -> Any:
        if self._keras_tokens is None:
            raise error(
                ValueError, "the layer {} has no vocabulary yet.", self.name, hint="Call its adapt(data) first."
            )
        if isinstance(inputs, tf.RaggedTensor):
            return inputs.with_flat_values(self.call(inputs.flat_values))
        if self.invert:
            numbers = to_tensor(inputs, "int64")
            is_known = (numbers >= 0) & (numbers < self.vocabulary_size())
            return tf.where(is_known, tf.gather(self._keras_tokens, tf.where(is_known, numbers, 0)), self.oov_token)
        x = to_tensor(inputs, self._token_dtype)
        if tf.executing_eagerly():
            numbers = self._numbered(x)
        else:
            spec = tf.TensorSpec(self._shape_of_numbers(tuple(x.shape)), "int64")
            numbers = _tf.emit(_numbered_by, (self, x), [spec], "lookup")[0]
        if self.output_mode != "tf_idf":
            return _encoded(numbers, self.output_mode, self._depth(), "int64")
        weights = self.idf_weights + [0.0] * (self._depth() - len(self.idf_weights))
        return _encoded(numbers, "count", self._depth(), "float32") * weights

    def compute_output_spec(self, inputs: Any, **kwargs: Any) -> Any:
        shape, mode = self._shape_of_numbers(inputs.shape), self.output_mode
        if mode != "int":
            shape = (*(shape if mode == "one_hot" and shape[-1] != 1 else shape[:-1]), self._depth())
        return KerasTensor(shape, self._token_dtype if self.invert else "float32" if mode == "tf_idf" else "int64")

    @property
    def input_dtype(self) -> str:
        return "int64" if self.invert else self._token_dtype


def _numbered_by(layer: Any, inputs: Any) -> Any:
    return (layer._numbered(inputs),)


class StringLookup(_Lookup):
    """Gives each string its number in a vocabulary, or with invert=True each number its string."""

    def __init__(
        self,
        max_tokens: Any = None,
        num_oov_indices: int = 1,
        mask_token: Any = None,
        oov_token: Any = "[UNK]",
        vocabulary: Any = None,
        idf_weights: Any = None,
        invert: bool = False,
        output_mode: str = "int",
        pad_to_max_tokens: bool = False,
        **kwargs: Any,
    ) -> None:
        kwargs.pop("vocabulary_size", None)
        one_of(kwargs.pop("encoding", "utf-8"), ("utf-8",), "encoding")
        super().__init__(**kwargs)
        self._keep({name: value for name, value in locals().items() if name != "vocabulary"})
        self._start(vocabulary, idf_weights)


class IntegerLookup(StringLookup):
    """Gives each whole number its place in a vocabulary."""

    _token_dtype = "int64"

    def __init__(
        self,
        max_tokens: Any = None,
        num_oov_indices: int = 1,
        mask_token: Any = None,
        oov_token: int = -1,
        **kwargs: Any,
    ) -> None:
        kwargs.pop("vocabulary_dtype", None)
        super().__init__(max_tokens, num_oov_indices, mask_token, oov_token, **kwargs)

    def get_config(self) -> dict[str, Any]:
        names = ("vocabulary", "idf_weights", "invert", "output_mode", "pad_to_max_tokens")
        return {**super().get_config(), **{name: getattr(self, name) for name in names}}


class TextVectorization(_Lookup):
    """Splits texts into words, and gives each word its number. Call `adapt` first."""

    mask_token, oov_token, num_oov_indices, invert = "", "[UNK]", 1, False

    def __init__(
        self,
        max_tokens: Any = None,
        standardize: Any = "lower_and_strip_punctuation",
        split: Any = "whitespace",
        ngrams: Any = None,
        output_mode: str = "int",
        output_sequence_length: Any = None,
        pad_to_max_tokens: bool = False,
        vocabulary: Any = None,
        idf_weights: Any = None,
        **kwargs: Any,
    ) -> None:
        kwargs.pop("vocabulary_size", None)
        one_of(kwargs.pop("encoding", "utf-8"), ("utf-8",), "encoding")
        super().__init__(**kwargs)
        self._keep({name: value for name, value in locals().items() if name != "vocabulary"})
        if not callable(standardize):
            one_of(standardize, (None, "lower", "strip_punctuation", "lower_and_strip_punctuation"), "standardize")
        if not callable(split):
            one_of(split, (None, "whitespace", "character"), "split")
        self._start(vocabulary, idf_weights)

    def _documents(self, batch: Any) -> list[list[Any]]:
        if len(batch.shape) > 1 and batch.shape[-1] != 1:
            raise error(
                ValueError,
                "the layer {} takes one text for each sample, but got shape {}.",
                self.name,
                tuple(batch.shape),
            )
        texts = tf.reshape(batch, [-1])
        if callable(self.standardize):
            texts = self.standardize(texts)
        elif self.standardize:
            texts = tf.strings.lower(texts) if "lower" in self.standardize else texts
            texts = tf.strings.regex_replace(texts, _PUNCTUATION, "") if "strip" in self.standardize else texts
        if callable(self.split):
            documents = _plain(self.split(texts))
        else:
            cut: Any = {"whitespace": str.split, "character": list, None: lambda text: [text]}[self.split]
            documents = [cut(text) for text in _plain(texts)]
        if self.ngrams is None:
            return documents
        widths = range(1, self.ngrams + 1) if isinstance(self.ngrams, int) else self.ngrams
        return [
            [" ".join(words[at : at + n]) for n in widths for at in range(len(words) - n + 1)] for words in documents
        ]

    def _numbered(self, inputs: Any) -> Any:
        rows = [self._numbers_of(words) for words in self._documents(inputs)]
        width = self.output_sequence_length or max(map(len, rows), default=0)
        filler = 0 if self.output_mode == "int" else -1
        table = np.array([row[:width] + [filler] * (width - len(row)) for row in rows], "int64")
        return tf.constant(table if len(inputs.shape) else table[0])

    def _shape_of_numbers(self, input_shape: Any) -> Any:
        return (*input_shape[:1], self.output_sequence_length)
