"""A list as a heap, whose first item is always its smallest."""

from typing import Any

__all__ = ["heapify", "heappop", "heappush", "heappushpop", "heapreplace", "nlargest", "nsmallest"]
_lacks = "merge"


def _raise(heap: list[Any], place: int, top: int) -> None:
    while place > top and heap[place] < heap[parent := (place - 1) // 2]:
        heap[place], heap[parent], place = heap[parent], heap[place], parent


def _settle(heap: list[Any], top: int) -> None:
    """Sinks an item all the way and lets it rise again, which leaves the list in CPython's order."""
    place = top
    while (child := 2 * place + 1) < len(heap):
        child += child + 1 < len(heap) and not heap[child] < heap[child + 1]
        heap[place], heap[child], place = heap[child], heap[place], child
    _raise(heap, place, top)


def heappush(heap: list[Any], item: Any) -> None:
    """Adds an item."""
    heap.append(item)
    _raise(heap, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any) -> Any:
    """Takes out the smallest item, and then adds this one."""
    smallest, heap[0] = heap[0], item
    _settle(heap, 0)
    return smallest


def heappop(heap: list[Any]) -> Any:
    """Takes out the smallest item."""
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list[Any], item: Any) -> Any:
    """Adds an item, and then takes out the smallest."""
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any]) -> None:
    """Makes a heap of a list, in place."""
    for top in reversed(range(len(heap) // 2)):
        _settle(heap, top)


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    """The n largest items."""
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    """The n smallest items."""
    return sorted(iterable, key=key)[: max(n, 0)]
