"""The kinds of container, for isinstance and for annotations."""

from collections import deque

from _kinds import kind

__all__ = ["Callable", "Iterable", "Iterator", "Mapping", "MutableMapping", "Sequence", "Set", "Sized"]
_lacks = "Collection Container Generator Hashable ItemsView KeysView MutableSequence MutableSet Reversible ValuesView"

Callable = kind("collections.abc.Callable", method="__call__")
Iterable = kind("collections.abc.Iterable", method="__iter__")
Iterator = kind("collections.abc.Iterator", method="__next__")
Sized = kind("collections.abc.Sized", method="__len__")
Mapping = kind("collections.abc.Mapping", dict)
MutableMapping = kind("collections.abc.MutableMapping", dict)
Sequence = kind("collections.abc.Sequence", list, tuple, str, bytes, range, deque)
Set = kind("collections.abc.Set", set, frozenset)
