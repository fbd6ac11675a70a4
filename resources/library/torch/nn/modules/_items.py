"""What containers of modules and of parameters share."""

from typing import Any

from _library import error
from torch.nn import Module


def pick(container: Module, items: Any, index: Any) -> Any:
    try:
        return items[index]
    except IndexError:
        pass
    raise error(IndexError, "index {} is out of range for a {} of {}.", index, type(container).__name__, len(items))


def pairs_in(source: Any) -> Any:
    return source.items() if hasattr(source, "items") else source


class _Table(Module):
    """Items that are found by name. A subclass defines _names and __setitem__."""

    def __len__(self) -> int:
        return len(self._names())

    def __iter__(self) -> Any:
        return iter(self._names())

    def __contains__(self, key: str) -> bool:
        return key in self._names()

    def __getitem__(self, key: str) -> Any:
        if key not in self._names():
            raise KeyError(key)
        return self.__dict__[key]

    def __delitem__(self, key: str) -> None:
        if key not in self._names():
            raise KeyError(key)
        delattr(self, key)

    def keys(self) -> Any:
        return self._as_dict().keys()

    def values(self) -> Any:
        return self._as_dict().values()

    def items(self) -> Any:
        return self._as_dict().items()

    def pop(self, key: str) -> Any:
        """Removes an item, and returns it."""
        removed = self[key]
        del self[key]
        return removed

    def clear(self) -> None:
        for key in list(self):
            del self[key]

    def _as_dict(self) -> dict[str, Any]:
        return {key: self.__dict__[key] for key in self._names()}

    def _require_free(self, key: str) -> None:
        if isinstance(key, str) and hasattr(self, key) and key not in self:
            raise error(KeyError, "'{}' cannot be a key, since every {} has that attribute.", key, type(self).__name__)
