"""The names of `typing` that do something when the program runs."""

from collections import namedtuple
from typing import Any

from _library import error


class TypeVar:
    """A name that stands for any type in annotations."""

    def __init__(self, name: str, *constraints: Any, **options: Any) -> None:
        self.__name__ = name

    def __repr__(self) -> str:
        return "~" + self.__name__


class Generic:
    """A base for classes that take types in square brackets."""

    __slots__ = ()

    def __class_getitem__(cls, parameters: Any) -> Any:
        return cls


class Protocol(Generic):
    """A base for classes that only describe methods."""

    __slots__ = ()


def _new_with_defaults(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
    unfilled = cls._fields[len(args) :]
    defaults = {name: value for name, value in cls._field_defaults.items() if name in unfilled}
    return cls._make(cls._plain(*args, **(defaults | kwargs)))


class _NamedTupleType(type):
    def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
        if not bases:
            return super().__new__(cls, name, bases, members)
        names = members.get("__annotations__", {})
        plain = namedtuple(name, list(names))  # type: ignore[misc]
        defaults = {key: members.pop(key) for key in names if key in members}
        if list(defaults) != list(names)[len(names) - len(defaults) :]:
            raise error(TypeError, "the fields with defaults must come last.")
        added = {"_plain": plain, "_field_defaults": defaults, "__new__": _new_with_defaults, "__slots__": ()}
        return type(name, (plain,), members | added)


class NamedTuple(metaclass=_NamedTupleType):
    """A base for tuples whose items are the annotated names."""


class TypedDict:
    """A base for classes that describe a dict. Calling one gives a plain dict."""

    def __init_subclass__(cls, total: bool = True) -> None:
        pass

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        return dict(*args, **kwargs)


def cast(typ: Any, val: Any) -> Any:
    return val


def final(definition: Any) -> Any:
    return definition


overload = final


def NewType(name: str, tp: Any) -> Any:
    return final
