"""Fills a dialect's templates with random operands and arguments.

A template is code whose last line is the expression to show; earlier lines prepare it. Each $name in it is replaced
by what the method of that name on Draw gives, such as "np.sum($a, axis=$axis)". All places of one expression relate
to one main shape and dtype. A template that needs more is a function from a Draw to such code.
"""

from __future__ import annotations

import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

Shape = tuple[int, ...]
Template = str | Callable[["Draw"], str]


@dataclass(frozen=True)
class Table:
    """What the generator knows of one dialect."""

    prelude: str  # imports, and a function show(value) that prints a result
    dtypes: Sequence[str]  # such as "float32"; one listed twice is drawn twice as often
    dtype: str  # how to write one: "np.{name}"
    tensor: str  # how to make one from a flat list: "np.array({values}, dtype={dtype}).reshape({shape})"
    transposed: str  # how to reverse the axes, for an operand that is not contiguous: "{tensor}.transpose({axes})"
    templates: Sequence[Template]


@dataclass(frozen=True)
class Expression:
    template: str
    code: str


class Draw:
    """The random choices of one expression. A method without parameters is also a $name for templates."""

    def __init__(self, table: Table, source: random.Random) -> None:
        self.table = table
        self.random = source
        self.main_shape = self.any_shape()
        self.main_dtype = source.choice(table.dtypes)

    def pick(self, *choices: object) -> str:
        return str(self.random.choice(choices))

    def any_shape(self) -> Shape:
        rank = self.random.choice([0, 1, 1, 1, 2, 2, 2, 2, 3, 3])
        return tuple(self.random.choices(range(6), weights=[1, 4, 9, 9, 4, 1], k=rank))

    def value(self, dtype: str) -> object:
        if dtype == "bool":
            return self.random.random() < 0.5
        if "int" in dtype:
            return self.random.randint(0 if dtype.startswith("u") else -6, 9)
        if "complex" in dtype:
            return complex(self.random.randint(-6, 6) / 2, self.random.randint(-6, 6) / 2)
        return self.random.randint(-24, 36) / 4

    def tensor(self, shape: Shape, dtype: str, values: Sequence[object] | None = None) -> str:
        """Code for a tensor; one of random values is sometimes a transposed or strided view."""
        layout = self.random.random() if values is None else 1
        if layout < 0.2 and len(shape) > 1:
            axes = list(reversed(range(len(shape))))
            return self.table.transposed.format(tensor=self._dense(shape[::-1], dtype, None), axes=axes)
        if layout < 0.3 and shape:
            return self._dense((*shape[:-1], shape[-1] * 2), dtype, None) + "[..., ::2]"
        return self._dense(shape, dtype, values)

    def _dense(self, shape: Shape, dtype: str, values: Sequence[object] | None) -> str:
        if values is None:
            values = [self.value(dtype) for _ in range(math.prod(shape))]
        return self.table.tensor.format(values=list(values), shape=shape, dtype=self.table.dtype.format(name=dtype))

    def broadcastable_shape(self) -> Shape:
        if self.random.random() < 0.08:
            return self.any_shape()
        kept = self.main_shape[self.random.choice([0, 0, 0, 1, 2]) :]
        return tuple(1 if self.random.random() < 0.2 else size for size in kept)

    def a(self) -> str:
        """An operand of the main shape and dtype."""
        return self.tensor(self.main_shape, self.main_dtype)

    def b(self) -> str:
        """An operand of any dtype that nearly always broadcasts against $a."""
        return self.tensor(self.broadcastable_shape(), self.random.choice(self.table.dtypes))

    def like(self) -> str:
        """As $b, of the main dtype."""
        return self.tensor(self.broadcastable_shape(), self.main_dtype)

    def floats(self) -> str:
        """An operand of the main shape, in float32 or float64."""
        return self.tensor(self.main_shape, self.random.choice(["float32", "float64"]))

    def mask(self) -> str:
        return self.tensor(self.main_shape, "bool")

    def vector(self) -> str:
        return self.tensor((self.random.randint(0, 6),), self.main_dtype)

    def square(self) -> str:
        """A well-conditioned, symmetric, positive definite float64 matrix."""
        size = self.random.randint(1, 3)
        base = [self.random.randint(-4, 4) / 4 for _ in range(2 * size)]
        values = [base[row + column] + (4 + row) * (row == column) for row in range(size) for column in range(size)]
        return self.tensor((size, size), "float64", values)

    def factor(self) -> str:
        """A right operand that fits $a in a matrix product."""
        inner = self.main_shape[-1:] or (2,)
        return self.tensor(inner + self.any_shape()[:1], self.main_dtype)

    def indices(self) -> str:
        """An int64 vector of positions, nearly always valid on every axis of $a."""
        limit = max(min(self.main_shape, default=1), 1) + (self.random.random() < 0.05)
        count = self.random.randint(0, 4)
        return self.tensor((count,), "int64", [self.random.randrange(limit) for _ in range(count)])

    def scalar(self) -> str:
        return self.pick(0, 1, 2, 3, "(-1)", "(-2)", 300, 0.5, 2.0, "(-1.5)", True)

    def count(self) -> str:
        return self.pick(0, 1, 1, 2, 2, 3, 4)

    def offset(self) -> str:
        return self.pick(-2, -1, 0, 1, 2)

    def flag(self) -> str:
        return self.pick(True, False)

    def dtype(self) -> str:
        return self.table.dtype.format(name=self.random.choice(self.table.dtypes))

    def axis(self) -> str:
        """An axis of $a, from either end; now and then out of range."""
        rank = len(self.main_shape) + (self.random.random() < 0.06)
        return str(self.random.randrange(-rank, rank) if rank else self.random.choice([0, -1]))

    def axes(self) -> str:
        rank = len(self.main_shape)
        return str(tuple(self.random.sample(range(rank), self.random.randint(min(rank, 1), rank))))

    def order(self) -> str:
        """A permutation of the axes of $a."""
        rank = len(self.main_shape)
        return str(tuple(self.random.sample(range(rank), rank)))

    def shape(self) -> str:
        return str(self.any_shape())

    def reshaped(self) -> str:
        """A shape that usually holds as many elements as $a."""
        size = math.prod(self.main_shape)
        return self.pick((-1,), (size,), (1, -1), (-1, 1), (2, -1), self.main_shape[::-1], (*self.main_shape, 1))

    def index(self) -> str:
        """What may stand between the brackets of $a[...]."""
        parts = [self._index_part(size) for size in self.main_shape[: self.random.randint(1, 3)]]
        if not parts or self.random.random() < 0.25:
            parts.insert(self.random.randint(0, len(parts)), self.pick("None", "..."))
        return ", ".join(parts)

    def _index_part(self, size: int) -> str:
        def position() -> int:
            return self.random.randint(-size, max(size - 1, 0))

        def bound() -> str:
            return self.pick("", "", position(), size + 1)

        flags = [self.random.random() < 0.5 for _ in range(size)]
        stepped = f"{bound()}:{bound()}:{self.pick(1, 2, -1)}"
        return self.pick(position(), position(), ":", f"{bound()}:{bound()}", stepped, [position(), position()], flags)


def generate(table: Table, seed: int, count: int, containing: str = "") -> Iterator[Expression]:
    """Goes round the templates whose text or function name has `containing`, so that each gets its share."""
    source = random.Random(seed)
    named = [(each if isinstance(each, str) else each.__name__, each) for each in table.templates]
    chosen = [pair for pair in named if containing in pair[0]]
    for number in range(count if chosen else 0):
        name, template = chosen[number % len(chosen)]
        yield Expression(name, _filled(template, Draw(table, source)))


def _filled(template: Template, draw: Draw) -> str:
    text = template if isinstance(template, str) else template(draw)
    return re.sub(r"\$(\w+)", lambda place: str(getattr(draw, place[1])()), text)
