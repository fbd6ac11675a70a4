"""Arrays, lists, dictionaries and the other collections."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from _library import error

from ._errors import ArgumentException, ArgumentOutOfRangeException, InvalidOperationException
from ._strings import text


def size(count: int) -> int:
    if count < 0:
        raise error(OverflowError, "A size cannot be negative, as {} is.", count)
    return count


def part(items: Any, start: int, end: int | None = None) -> Any:
    """items[start..end], which must lie inside."""
    end = len(items) if end is None else end
    if not 0 <= start <= end <= len(items):
        words = (start, end, len(items))
        raise error(ArgumentOutOfRangeException, "The range {}..{} does not lie within a length of {}.", *words)
    return items[start:end]


class Span:
    """A view of items[start..end]."""

    is_collection = True

    def __init__(self, items: Any, start: int, end: int | None = None) -> None:
        self.items = items
        self.places = part(range(len(items)), start, end)

    def __len__(self) -> int:
        return len(self.places)

    def __iter__(self) -> Iterator[Any]:
        return (self.items[place] for place in self.places)

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place] if isinstance(place, slice) else self.items[self.places[place]]

    def __setitem__(self, place: int, value: Any) -> None:
        self.items[self.places[place]] = value


def list_index(items: Any, place: int) -> int:
    if 0 <= place < len(items):
        return place
    raise ArgumentOutOfRangeException(
        "Index was out of range. Must be non-negative and less than the size of the collection. (Parameter 'index')"
    )


def extent(array: Any, axis: int) -> int:
    if axis > 0 and len(array) == 0:
        raise error(NotImplementedError, "GetLength({}) of an empty array is not supported in TensorDesk.", axis)
    return len(array) if axis == 0 else extent(array[0], axis - 1)


def cell_count(array: Any, rank: int) -> int:
    return len(array) if rank == 1 or len(array) == 0 else len(array) * cell_count(array[0], rank - 1)


def cells(array: Any, rank: int) -> list[Any]:
    return list(array) if rank == 1 else [cell for row in array for cell in cells(row, rank - 1)]


def cloned(array: Any, rank: int) -> list[Any]:
    return list(array) if rank == 1 else [cloned(row, rank - 1) for row in array]


def copy(source: Any, start: int, target: Any, place: int, count: int) -> None:
    part(target, place, place + count)
    target[place : place + count] = part(source, start, start + count)


def equal(a: Any, b: Any) -> bool:
    if hasattr(a, "Equals"):
        return a.Equals(b)
    if isinstance(a, (list, dict)) or hasattr(a, "requires_grad"):
        return a is b
    if isinstance(a, tuple) and isinstance(b, tuple):
        return same_items(a, b)
    return type(a) is type(b) and bool(a == b or (a != a and b != b))


def same_items(these: Any, those: Any) -> bool:
    return len(these) == len(those) and all(map(equal, these, those))


def equal_to(wanted: Any) -> Callable[[Any], bool]:
    return lambda item: equal(item, wanted)


class Compared:
    """A key that sorts by a function of two values."""

    def __init__(self, value: Any, comparison: Callable[[Any, Any], int]) -> None:
        self.value = value
        self.comparison = comparison

    def __lt__(self, other: "Compared") -> bool:
        return self.comparison(self.value, other.value) < 0


def sort_key(value: Any, kind: str = "") -> Any:
    """Text sorts as in a dictionary, with small letters first, and NaN and null come before all else."""
    if isinstance(value, str) and kind != "char":
        letters = [(2 if letter.isalpha() else 1 if letter.isdigit() else 0, letter) for letter in value.lower()]
        return (1, letters, value.swapcase())
    if isinstance(value, tuple):
        kinds = kind.split() + [""] * len(value)
        return (1, [sort_key(item, kinds[place]) for place, item in enumerate(value)])
    if hasattr(value, "CompareTo"):
        return (1, Compared(value, lambda a, b: a.CompareTo(b)))
    return (0,) if value is None or value != value else (1, value)


def kind_with_default(zero: Any) -> str:
    """Only its default tells whether a type parameter is char or string."""
    return "char" if zero == "\0" else ""


def compare(a: Any, b: Any, kind: str = "") -> int:
    if kind == "char":
        return ord(a) - ord(b)
    a, b = sort_key(a), sort_key(b)
    return -1 if a < b else 1 if b < a else 0


def sort(items: Any, kind: str) -> None:
    if len(items) > 0 and hasattr(items[0], "CompareTo"):
        sort_with(items, compare)
    else:
        items[:] = sorted(items, key=None if kind in ("int", "long", "char") else lambda item: sort_key(item, kind))


def sort_with(items: Any, comparison: Callable[[Any, Any], int]) -> None:
    """Quicksort on the median of three, and stable for short stretches, which leaves ties where .NET does."""

    def put_in_order(a: int, b: int) -> None:
        if comparison(items[a], items[b]) > 0:
            items[a], items[b] = items[b], items[a]

    def sort_three(a: int, b: int, c: int) -> None:
        put_in_order(a, b)
        put_in_order(a, c)
        put_in_order(b, c)

    def divide_at_pivot(low: int, high: int) -> int:
        middle = (low + high) // 2
        sort_three(low, middle, high)
        pivot, items[middle] = items[middle], items[high - 1]
        items[high - 1] = pivot
        left, right = low + 1, high - 2
        while True:
            while left < high and comparison(items[left], pivot) < 0:
                left += 1
            while right > low and comparison(pivot, items[right]) < 0:
                right -= 1
            if left >= right:
                items[left], items[high - 1] = items[high - 1], items[left]
                return left
            items[left], items[right] = items[right], items[left]
            left, right = left + 1, right - 1

    def sort_stretch(low: int, high: int, levels: int) -> None:
        count = high - low + 1
        if count == 2:
            put_in_order(low, high)
        elif count == 3:
            sort_three(low, low + 1, high)
        elif count <= 16 or levels == 0:
            items[low : high + 1] = sorted(items[low : high + 1], key=lambda item: Compared(item, comparison))
        else:
            place = divide_at_pivot(low, high)
            sort_stretch(place + 1, high, levels - 1)
            sort_stretch(low, place - 1, levels - 1)

    sort_stretch(0, len(items) - 1, 2 * len(items).bit_length())


def find_index(items: Iterable[Any], test: Callable[[Any], bool]) -> int:
    for place, item in enumerate(items):
        if test(item):
            return place
    return -1


def contains(items: Iterable[Any], wanted: Any) -> bool:
    return wanted in items if isinstance(wanted, (int, str)) else find_index(items, equal_to(wanted)) >= 0


def for_each(items: Any, action: Callable[[Any], Any]) -> None:
    for item in unchanged(items):
        action(item)


def modified() -> BaseException:
    return error(InvalidOperationException, "Collection was modified; enumeration operation may not execute.")


def unchanged(items: Any) -> Iterator[Any]:
    count = len(items)
    for item in items:
        yield item
        if len(items) != count:
            raise modified()


def remaining(entries: Any) -> Iterator[Any]:
    """Goes through a dictionary, its keys or a set, while entries are removed."""
    for key in surviving(list(entries), entries):
        yield (key, entries[key]) if isinstance(entries, dict) else key


def surviving(keys: list[Any], entries: Any) -> Iterator[Any]:
    """Those of its keys that it still has. Losing one meanwhile is allowed, and gaining one is not."""
    for key in keys:
        if key in entries:
            count = len(entries)
            yield key
            if len(entries) > count:
                raise modified()
    if sum(key in entries for key in keys) < len(entries):
        raise modified()


def remove_range(items: list[Any], start: int, count: int) -> None:
    part(items, start, start + count)
    del items[start : start + count]


def insert(items: list[Any], place: int, item: Any) -> None:
    part(items, place, place)
    items.insert(place, item)


def remove(items: list[Any], item: Any) -> bool:
    place = find_index(items, equal_to(item))
    if place >= 0:
        del items[place]
    return place >= 0


def remove_all(items: list[Any], test: Callable[[Any], bool]) -> int:
    count = len(items)
    items[:] = [item for item in items if not test(item)]
    return count - len(items)


def try_add(entries: dict[Any, Any], key: Any, value: Any) -> bool:
    is_new = key not in entries
    entries.setdefault(key, value)
    return is_new


def add(entries: dict[Any, Any], key: Any, value: Any) -> None:
    if not try_add(entries, key, value):
        raise error(ArgumentException, "An item with the same key has already been added. Key: {}", text(key))


def dictionary_of(*pairs: tuple[Any, Any]) -> "Dictionary":
    entries = Dictionary()
    for key, value in pairs:
        add(entries, key, value)
    return entries


def remove_key(entries: Any, key: Any) -> bool:
    if key not in entries:
        return False
    if hasattr(entries, "free_place_of"):
        entries.free_place_of(key)
    del entries[key]
    return True


def take_key(entries: Any, key: Any, default: Any) -> tuple[bool, Any]:
    value = entries.get(key, default)
    return remove_key(entries, key), value


class Dictionary(dict):  # type: ignore[type-arg]
    """A dict whose new entry takes the place that was last freed. It works out places only once one has been."""

    places: Any = None
    freed: Any = None

    def _place_new_keys(self) -> None:
        latest = itertools.islice(reversed(dict.keys(self)), len(self) - len(self.places))
        for key in list(latest)[::-1]:
            self.places[key] = self.freed.pop() if self.freed else len(self.places)

    def free_place_of(self, key: Any) -> None:
        if self.places is None:
            self.places, self.freed = {}, []
        self._place_new_keys()
        self.freed.append(self.places.pop(key))

    def clear(self) -> None:
        self.places = None
        dict.clear(self)

    def __iter__(self) -> Iterator[Any]:
        if self.places is None:
            return iter(dict.keys(self))
        self._place_new_keys()
        return surviving(sorted(dict.keys(self), key=self.places.__getitem__), self)

    def keys(self) -> Any:
        return Entries(self, 0)

    def values(self) -> Any:
        return Entries(self, 1)

    def items(self) -> Any:
        return dict.items(self) if self.places is None else Entries(self, 2)


class Entries:
    """The keys (side 0), values (1) or pairs (2) of a Dictionary, as they are whenever they are read."""

    is_collection = True

    def __init__(self, entries: Dictionary, side: int) -> None:
        self.entries = entries
        self.side = side

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Any]:
        if self.side == 0:
            return iter(self.entries)
        if self.side == 2:
            return ((key, self.entries[key]) for key in self.entries)
        if self.entries.places is None:
            return iter(dict.values(self.entries))
        return (self.entries[key] for key in self.entries)

    def __contains__(self, item: Any) -> bool:
        return item in (self.entries, dict.values(self.entries), dict.items(self.entries))[self.side]


class HashSet:
    """A set that keeps the order in which its items came, except that one takes the place that was last freed."""

    is_collection = True

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self.items = {item: place for place, item in enumerate(dict.fromkeys(items))}
        self.freed: list[int] = []

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Any]:
        return iter(sorted(self.items, key=self.items.__getitem__))

    def __contains__(self, item: Any) -> bool:
        return item in self.items

    def Add(self, item: Any) -> bool:
        if item in self.items:
            return False
        self.items[item] = self.freed.pop() if self.freed else len(self.items)
        return True

    def Remove(self, item: Any) -> bool:
        if item not in self.items:
            return False
        self.freed.append(self.items.pop(item))
        return True

    def Clear(self) -> None:
        self.items, self.freed = {}, []

    def UnionWith(self, other: Iterable[Any]) -> None:
        for item in other:
            self.Add(item)

    def IntersectWith(self, other: Iterable[Any]) -> None:
        kept = set(other)
        if not kept:
            self.Clear()
        self.ExceptWith([item for item in self if item not in kept])

    def ExceptWith(self, other: Iterable[Any]) -> None:
        for item in other:
            self.Remove(item)


class Stack:
    """The last in is the first out."""

    is_collection = True

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self.items = list(items)

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items[::-1])

    def Push(self, item: Any) -> None:
        self.items.append(item)

    def Peek(self) -> Any:
        if not self.items:
            raise error(InvalidOperationException, "Stack empty.")
        return self.items[-1]

    def Pop(self) -> Any:
        self.Peek()
        return self.items.pop()

    def Clear(self) -> None:
        self.items = []


class Queue:
    """The first in is the first out."""

    is_collection = True

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self.items = list(items)
        self.start = 0

    def __len__(self) -> int:
        return len(self.items) - self.start

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items[self.start :])

    def Enqueue(self, item: Any) -> None:
        self.items.append(item)

    def Peek(self) -> Any:
        if len(self) == 0:
            raise error(InvalidOperationException, "Queue empty.")
        return self.items[self.start]

    def Dequeue(self) -> Any:
        item = self.Peek()
        self.start += 1
        if self.start > len(self):
            self.items, self.start = self.items[self.start :], 0
        return item

    def Clear(self) -> None:
        self.items, self.start = [], 0
