"""`collections.deque`."""

import operator
from typing import Any

from _library import error


class _Walk:
    def __init__(self, queue: "deque") -> None:
        self._queue, self._ends, self._next = queue, (queue._start, queue._stop), queue._start

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._ends != (self._queue._start, self._queue._stop):
            raise error(RuntimeError, "a deque was changed while a loop went through it.")
        if self._next == self._ends[1]:
            raise StopIteration
        self._next += 1
        return self._queue._items[self._next - 1]


class deque:
    """A queue that grows and shrinks at both ends. With maxlen, a new item pushes out the one at the other end."""

    __module__ = "collections"
    _lacks = "insert remove"

    def __init__(self, iterable: Any = (), maxlen: Any = None) -> None:
        self.maxlen = None if maxlen is None else operator.index(maxlen)
        if self.maxlen is not None and self.maxlen < 0:
            raise error(ValueError, "the length must not be negative.")
        self.clear()
        self.extend(iterable)

    def __class_getitem__(cls, parameters: Any) -> Any:
        return cls

    def clear(self) -> None:
        self._items: dict[int, Any] = {}  # by their places, from _start up to _stop
        self._start = self._stop = 0

    def append(self, x: Any, /) -> None:
        self._items[self._stop] = x
        self._stop += 1
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self.popleft()

    def appendleft(self, x: Any, /) -> None:
        self._start -= 1
        self._items[self._start] = x
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self.pop()

    def pop(self) -> Any:
        self._stop = self._stop - 1 if self._items else self._place(-1)
        return self._items.pop(self._stop)

    def popleft(self) -> Any:
        self._start = self._start + 1 if self._items else self._place(0)
        return self._items.pop(self._start - 1)

    def extend(self, iterable: Any, /) -> None:
        for item in list(self) if iterable is self else iterable:
            self.append(item)

    def extendleft(self, iterable: Any, /) -> None:
        for item in list(self) if iterable is self else iterable:
            self.appendleft(item)

    def rotate(self, n: int = 1, /) -> None:
        for _ in range(abs(n) % max(len(self), 1)):
            if n > 0:
                self.appendleft(self.pop())
            else:
                self.append(self.popleft())

    def reverse(self) -> None:
        self._items = dict(enumerate(list(self)[::-1], self._start))

    def count(self, x: Any, /) -> int:
        return list(self).count(x)

    def index(self, x: Any, /) -> int:
        return list(self).index(x)

    def copy(self) -> "deque":
        return type(self)(self, self.maxlen)

    def __copy__(self) -> "deque":
        return self.copy()

    def _place(self, index: Any) -> int:
        place = operator.index(index) + (self._stop if index < 0 else self._start)
        if place not in self._items:
            raise error(IndexError, "a deque of {} items has no item {}.", len(self), index)
        return place

    def __getitem__(self, index: Any) -> Any:
        return self._items[self._place(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._items[self._place(index)] = value

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return _Walk(self)

    def __reversed__(self) -> Any:
        return reversed(list(self))

    def __eq__(self, other: object) -> Any:
        return list(self) == list(other) if isinstance(other, deque) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)}{'' if self.maxlen is None else f', maxlen={self.maxlen}'})"
