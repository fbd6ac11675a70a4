"""Classes that serve only to ask what kind of value something is."""

from typing import Any

import numpy as np
from _library import not_supported


class Kind(type):
    """The metaclass of one that covers some classes, or else all values with some method."""

    _classes: tuple[type, ...]
    _method: str

    def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
        if bases:
            raise not_supported(f"A subclass of {bases[0].__name__}")
        return super().__new__(cls, name, bases, members)

    def __instancecheck__(cls, value: Any) -> bool:
        if cls._method and not isinstance(value, np.generic):
            return cls._method == "__call__" if isinstance(value, type) else hasattr(value, cls._method)
        return isinstance(value, cls._classes)

    def __subclasscheck__(cls, subclass: type) -> bool:
        if cls._method:
            raise not_supported(f"issubclass(..., {cls.__name__})")
        return issubclass(subclass, cls._classes)

    def __getitem__(cls, parameters: Any) -> Any:
        return cls


def kind(dotted_name: str, *classes: Any, method: str = "") -> Any:
    module, _, name = dotted_name.rpartition(".")
    return Kind(name, (), {"__module__": module, "_classes": classes, "_method": method})
