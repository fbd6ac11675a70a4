"""LINQ. As in C#, a query does its work each time that it is gone through, and no sooner."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from _csharp import float32
from _library import error

from ._errors import ArgumentOutOfRangeException, InvalidOperationException
from ._numbers import LIMITS, checked
from ._sequences import Dictionary, add, sort_key
from ._strings import SYSTEM_NAMES, content


class Query:
    """The items that function(*arguments) gives."""

    def __init__(self, function: Any, *arguments: Any, **named: Any) -> None:
        self.function = function
        self.arguments = arguments
        self.named = named

    def __iter__(self) -> Iterator[Any]:
        return iter(self.function(*self.arguments, **self.named))


def iterator(function: Any) -> Any:
    """For a method with `yield return`."""
    return lambda *arguments, **named: Query(function, *arguments, **named)


def select(items: Iterable[Any], function: Any) -> Query:
    return Query(map, function, items)


def where(items: Iterable[Any], test: Any) -> Query:
    return Query(filter, test, items)


def each_as(items: Iterable[Any], kind: str) -> Iterable[Any]:
    """Cast, which takes numbers out of `object`."""
    return select(items, content) if kind in SYSTEM_NAMES else items


def numbered(items: Iterable[Any]) -> Query:
    return Query(lambda: zip(items, itertools.count(), strict=False))


def where_numbered(items: Iterable[Any], test: Any) -> Query:
    return Query(lambda: (item for place, item in enumerate(items) if test(item, place)))


def flattened(parts: Iterable[Any]) -> Query:
    return Query(lambda: (item for each in parts for item in each))


def zipped(items: Iterable[Any], others: Iterable[Any], function: Any = None) -> Query:
    return Query(map, function, items, others) if function else Query(zip, items, others)


def take(items: Iterable[Any], count: int) -> Query:
    return Query(itertools.islice, items, max(count, 0))


def skip(items: Iterable[Any], count: int) -> Query:
    return Query(itertools.islice, items, max(count, 0), None)


def take_while(items: Iterable[Any], test: Any) -> Query:
    return Query(itertools.takewhile, test, items)


def skip_while(items: Iterable[Any], test: Any) -> Query:
    return Query(itertools.dropwhile, test, items)


def reverse(items: Iterable[Any]) -> Query:
    return Query(lambda: list(items)[::-1])


def distinct(items: Iterable[Any]) -> Query:
    return Query(lambda: dict.fromkeys(items))


def among(items: Iterable[Any], others: Iterable[Any], wanted: bool) -> Query:
    def kept() -> list[Any]:
        known = set(others)
        return [item for item in distinct(items) if (item in known) == wanted]

    return Query(kept)


def chunks(items: Iterable[Any], count: int) -> Query:
    if count < 1:
        raise error(ArgumentOutOfRangeException, "A chunk needs at least one item, not {}.", count)

    def pieces() -> Iterator[list[Any]]:
        rest = iter(items)
        while piece := list(itertools.islice(rest, count)):
            yield piece

    return Query(pieces)


class Group(list[Any]):
    """The items that share a key."""

    Key: Any = None


def groups(items: Iterable[Any], key_of: Any) -> Query:
    def gathered() -> Iterable[Group]:
        found: dict[Any, Group] = {}
        for item in items:
            key = key_of(item)
            if key not in found:
                found[key] = Group()
                found[key].Key = key
            found[key].append(item)
        return found.values()

    return Query(gathered)


class Ordered:
    """Items in the order of some keys. Equal ones keep their order."""

    def __init__(self, items: Iterable[Any], keys: tuple[Any, ...] = ()) -> None:
        self.items = items
        self.keys = keys

    def ThenBy(self, key_of: Any, kind: str) -> "Ordered":
        return Ordered(self.items, (*self.keys, (key_of, kind, False)))

    def ThenByDescending(self, key_of: Any, kind: str) -> "Ordered":
        return Ordered(self.items, (*self.keys, (key_of, kind, True)))

    def __iter__(self) -> Iterator[Any]:
        items = list(self.items)
        columns = [[sort_key(key_of(item), kind) for item in items] for key_of, kind, _ in self.keys]
        order = list(range(len(items)))
        for place in reversed(range(len(columns))):
            order.sort(key=columns[place].__getitem__, reverse=self.keys[place][2])
        return iter([items[place] for place in order])


def to_dictionary(items: Iterable[Any], key_of: Any, value_of_item: Any) -> dict[Any, Any]:
    entries = Dictionary()
    for item in items:
        add(entries, key_of(item), value_of_item(item))
    return entries


def some(items: Iterable[Any]) -> list[Any]:
    items = list(items)
    if not items:
        raise error(InvalidOperationException, "Sequence contains no elements")
    return items


def total(items: Iterable[Any], kind: str) -> Any:
    """Adds in order, and floats as doubles."""
    if kind in LIMITS:
        numbers = map(ord, items) if kind == "char" else filter(None, items)
        return checked(sum(numbers), "long" if kind in ("long", "uint") else "int")
    result = 0 if kind == "dynamic" else 0.0
    for item in items:
        if item is not None:
            result += item
    return float32(result) if kind == "float" else result


def not_null(items: Iterable[Any]) -> list[Any]:
    return [item for item in some(items) if item is not None]


def average(items: Iterable[Any], kind: str) -> float | None:
    items = not_null(items)
    if not items:
        return None
    mean = total(items, "long" if kind in ("int", "long") else "double") / len(items)
    return float32(mean) if kind == "float" else mean


def most(items: Iterable[Any], kind: str, key_of: Any = None) -> Any:
    if kind in ("int", "long") and not key_of:
        return max(not_null(items), default=None)
    return max(some(items), key=lambda item: sort_key(key_of(item) if key_of else item, kind))


def least(items: Iterable[Any], kind: str, key_of: Any = None) -> Any:
    if kind in ("int", "long") and not key_of:
        return min(not_null(items), default=None)
    keyed = [(key_of(item) if key_of else item, item) for item in some(items)]
    return min(keyed, key=lambda pair: (pair[0] is None, sort_key(pair[0], kind)))[1]


def fold(items: Iterable[Any], function: Callable[[Any, Any], Any]) -> Any:
    result, *rest = some(items)
    for item in rest:
        result = function(result, item)
    return result


def first(items: Iterable[Any], *otherwise: Any) -> Any:
    for item in items:
        return item
    return some(otherwise)[0]


def only(items: Iterable[Any]) -> Any:
    found = some(itertools.islice(items, 2))
    if len(found) > 1:
        raise error(InvalidOperationException, "Sequence contains more than one element")
    return found[0]
