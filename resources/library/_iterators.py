"""The functions of `itertools` that are built on the others."""

import itertools
import operator
from typing import Any

from _library import error

_END = object()


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    """The running totals."""
    total = _END
    for item in iterable if initial is None else itertools.chain([initial], iterable):
        total = item if total is _END else (func or operator.add)(total, item)
        yield total


def _at_least(lowest: int, name: str, number: int) -> int:
    if number < lowest:
        raise error(ValueError, "{} must be at least {}.", name, lowest)
    return number


def batched(iterable: Any, n: int) -> Any:
    """Tuples of n items in a row; the last may be shorter."""
    items = iter(iterable)
    while batch := tuple(itertools.islice(items, _at_least(1, "n", n))):
        yield batch


def _rising(pool: tuple[Any, ...], count: int, start: int, gap: int) -> Any:
    if count == 0:
        yield ()
        return
    for at in range(start, len(pool) - gap * (count - 1)):
        for rest in _rising(pool, count - 1, at + gap, gap):
            yield (pool[at], *rest)


def combinations(iterable: Any, r: int) -> Any:
    """Every way to pick r items, whatever their order."""
    return _rising(tuple(iterable), _at_least(0, "r", r), 0, 1)


def combinations_with_replacement(iterable: Any, r: int) -> Any:
    return _rising(tuple(iterable), _at_least(0, "r", r), 0, 0)


def _arranged(pool: tuple[Any, ...], count: int) -> Any:
    if count == 0:
        yield ()
    elif count <= len(pool):
        for at, item in enumerate(pool):
            for rest in _arranged(pool[:at] + pool[at + 1 :] if count > 1 else (), count - 1):
                yield (item, *rest)


def permutations(iterable: Any, r: int | None = None) -> Any:
    """Every way to put r items in order."""
    pool = tuple(iterable)
    return _arranged(pool, len(pool) if r is None else _at_least(0, "r", r))


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, is_chosen in zip(data, selectors, strict=False) if is_chosen)


def filterfalse(predicate: Any, iterable: Any, /) -> Any:
    return (item for item in iterable if not (predicate or bool)(item))


def starmap(function: Any, iterable: Any, /) -> Any:
    return (function(*arguments) for arguments in iterable)


def takewhile(predicate: Any, iterable: Any, /) -> Any:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def dropwhile(predicate: Any, iterable: Any, /) -> Any:
    is_dropping = True
    for item in iterable:
        is_dropping = is_dropping and predicate(item)
        if not is_dropping:
            yield item


def pairwise(iterable: Any, /) -> Any:
    """Each item with the next."""
    earlier = _END
    for item in iterable:
        if earlier is not _END:
            yield earlier, item
        earlier = item


def zip_longest(*iterables: Any, fillvalue: Any = None) -> Any:
    """As zip, but until the longest ends."""
    sources = [iter(one) for one in iterables]
    while True:
        row = [next(one, _END) for one in sources]
        if all(item is _END for item in row):
            return
        yield tuple([fillvalue if item is _END else item for item in row])


class groupby:
    """Each run of items with one key, as the key and an iterator."""

    def __init__(self, iterable: Any, key: Any = None) -> None:
        self._items, self._key_of = iter(iterable), key
        self._run = 0  # counts the keys that have been given out
        self._run_key: Any = _END
        self._item: Any = _END  # read, but not given out yet
        self._key: Any = _END

    def __iter__(self) -> Any:
        return self

    def _has_item(self) -> bool:
        if self._item is _END:
            self._item = next(self._items, _END)
            if self._item is not _END:
                self._key = self._item if self._key_of is None else self._key_of(self._item)
        return self._item is not _END

    def _goes_on(self) -> bool:
        return self._has_item() and self._run > 0 and (self._key is self._run_key or self._key == self._run_key)

    def _members(self, run: int) -> Any:
        while run == self._run and self._goes_on():
            item, self._item = self._item, _END
            yield item

    def __next__(self) -> Any:
        while self._goes_on():
            self._item = _END
        if not self._has_item():
            raise StopIteration
        self._run, self._run_key = self._run + 1, self._key
        return self._key, self._members(self._run)
