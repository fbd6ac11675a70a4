"""Classes with a fixed set of named members."""

import operator
from typing import Any

from _library import error

__all__ = ["Enum", "EnumMeta", "EnumType", "IntEnum", "StrEnum", "auto", "unique"]
_lacks = "Flag IntFlag ReprEnum global_enum member nonmember verify"


class auto:
    """Stands for the next number, or in a StrEnum for the member's name."""


def _is_member(name: str, value: Any) -> bool:
    is_method = isinstance(value, property | staticmethod | classmethod) or hasattr(value, "__get__")
    is_private = name.startswith("_") and (name.endswith("_") or "__" in name)
    return not is_method and not is_private


class EnumType(type):
    """The metaclass that turns the variables of a class into its members."""

    _by_name: dict[str, Any]
    _members: list[Any]

    def __new__(cls, name: str, bases: tuple[type, ...], written: dict[str, Any]) -> Any:
        if any(getattr(base, "_members", None) for base in bases):
            raise error(TypeError, "an enumeration that has members cannot be extended.")
        others = {key: value for key, value in written.items() if not _is_member(key, value)}
        made = super().__new__(cls, name, bases, others | {"_by_name": {}, "_members": []})
        for key, value in written.items():
            if key not in others:
                made._add(key, value)
        return made

    def _add(cls: Any, name: str, value: Any) -> None:
        if isinstance(value, auto):
            value = cls._generate_next_value_(name, 1, len(cls._members), [one.value for one in cls._members])
        arguments = value if isinstance(value, tuple) else (value,)
        member = cls.__new__(cls, *arguments)
        member._name_ = name
        member._value_ = getattr(member, "_value_", value)
        if cls.__init__ is not object.__init__:
            member.__init__(*arguments)
        same = [one for one in cls._members if one._value_ == member._value_]
        if not same:
            cls._members.append(member)
        super().__setattr__(name, same[0] if same else member)
        cls._by_name[name] = same[0] if same else member

    def __call__(cls: Any, value: Any, names: Any = None, *, start: int = 1) -> Any:
        if names is not None:
            names = names.replace(",", " ").split() if isinstance(names, str) else names
            if not isinstance(names, dict):
                names = dict((one, n) if isinstance(one, str) else one for n, one in enumerate(names, start))
            return type(cls)(value, (cls,), names)
        for member in cls._members:
            if member is value or member._value_ == value:
                return member
        found = cls._missing_(value)
        if found is None:
            raise error(ValueError, "{} is not a valid {}", repr(value), cls.__qualname__)
        return found

    @property
    def __members__(cls) -> dict[str, Any]:
        return dict(cls._by_name)

    def __getitem__(cls, name: str) -> Any:
        return cls._by_name[name]

    def __iter__(cls) -> Any:
        return iter(cls._members)

    def __reversed__(cls) -> Any:
        return reversed(cls._members)

    def __len__(cls) -> int:
        return len(cls._members)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: Any) -> bool:
        return any(member is value or member._value_ == value for member in cls._members)

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls._by_name:
            raise error(AttributeError, "the member {} of an enumeration cannot be changed.", name)
        super().__setattr__(name, value)

    def __repr__(cls) -> str:
        return f"<enum '{cls.__name__}'>"


EnumMeta = EnumType


class Enum(metaclass=EnumType):
    """A base for classes whose variables are their only objects."""

    _name_: str
    _value_: Any

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    @property
    def name(self) -> str:
        return self._name_

    @property
    def value(self) -> Any:
        return self._value_

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class StrEnum(str, Enum):  # type: ignore[misc]  # noqa: UP042
    """An enumeration whose members are also strings."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return name.lower()

    def __str__(self) -> str:
        return self._value_


class IntEnum(Enum):
    """An enumeration whose members also count and compare as integers."""

    _counts_as_ = int

    def __index__(self) -> int:
        return self._value_

    def __hash__(self) -> int:
        return hash(self._value_)

    def __bool__(self) -> bool:
        return self._value_ != 0

    def __neg__(self) -> int:
        return -self._value_

    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, spec: str) -> str:
        return format(self._value_, spec)


def _give_integer_operator(name: str, can_reflect: bool) -> None:
    operation = getattr(operator, name)
    setattr(IntEnum, f"__{name.rstrip('_')}__", lambda self, other: operation(self._value_, other))
    if can_reflect:
        setattr(IntEnum, f"__r{name.rstrip('_')}__", lambda self, other: operation(other, self._value_))


for _name in "add sub mul truediv floordiv mod pow lshift rshift and_ or_ xor".split():
    _give_integer_operator(_name, True)
for _name in "lt le eq ne gt ge".split():
    _give_integer_operator(_name, False)


def unique(enumeration: Any) -> Any:
    """Refuses an enumeration in which two names have one value."""
    for name, member in enumeration.__members__.items():
        if name != member.name:
            raise error(ValueError, "{} has the same value as {}.", name, member.name)
    return enumeration
