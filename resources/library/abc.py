"""Classes that leave some of their methods to their subclasses."""

from typing import Any

from _library import error

__all__ = ["ABC", "ABCMeta", "abstractmethod"]
_lacks = "abstractclassmethod abstractproperty abstractstaticmethod get_cache_token update_abstractmethods"


def abstractmethod(function: Any) -> Any:
    """Marks a method that every subclass must define."""
    function.__isabstractmethod__ = True
    return function


def _is_abstract(member: Any) -> bool:
    if isinstance(member, property | staticmethod | classmethod):
        member = member.fget if isinstance(member, property) else member.__func__
    return getattr(member, "__isabstractmethod__", False) is True


class ABCMeta(type):
    """The metaclass that refuses to make an object while a method is still abstract."""

    def __init__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], **options: Any) -> None:
        inherited = {one for base in bases for one in getattr(base, "__abstractmethods__", ())}
        still_abstract = {one for one in inherited if _is_abstract(getattr(cls, one, None))}
        cls.__abstractmethods__ = frozenset(still_abstract | {one for one in members if _is_abstract(members[one])})
        cls._registered: list[type] = []

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        if cls.__abstractmethods__:
            raise error(
                TypeError,
                "{} is abstract, so no object can be made of it until these are defined: {}.",
                cls.__name__,
                ", ".join(sorted(cls.__abstractmethods__)),
            )
        return super().__call__(*args, **kwargs)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return cls in subclass.__mro__ or issubclass(subclass, tuple(cls._registered))

    def register(cls, subclass: type) -> type:
        for ancestor in cls.__mro__:
            if isinstance(ancestor, ABCMeta):
                ancestor._registered.append(subclass)
        return subclass


class ABC(metaclass=ABCMeta):  # noqa: B024
    """A base for classes with abstract methods."""

    __slots__ = ()
