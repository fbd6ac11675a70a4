"""Classes whose methods follow from their annotated fields."""

import copy
import functools
import operator
from typing import Any

from _library import error, not_supported

__all__ = [
    "MISSING",
    "KW_ONLY",
    "FrozenInstanceError",
    "asdict",
    "astuple",
    "dataclass",
    "field",
    "fields",
    "is_dataclass",
    "replace",
]
_lacks = "InitVar make_dataclass"


class FrozenInstanceError(AttributeError):
    """A field of a frozen dataclass was assigned to."""


# Classes, so that a reopened workspace finds the very same ones.
class MISSING:
    """Stands for a default that was not given."""


class KW_ONLY:
    """The annotation after which fields are given by keyword only."""


class Field:
    name: str
    type: Any
    default: Any
    default_factory: Any
    init: bool
    repr: bool
    hash: bool | None
    compare: bool
    metadata: dict[Any, Any]
    kw_only: Any

    def _has_default(self) -> bool:
        return self.default is not MISSING or self.default_factory is not MISSING


def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
) -> Any:
    """Describes one field. default_factory makes a fresh default for each object."""
    if default is not MISSING and default_factory is not MISSING:
        raise error(ValueError, "a field takes a default or a default_factory, not both.")
    made = Field()
    made.default, made.default_factory, made.init, made.repr = default, default_factory, init, repr
    made.hash, made.compare, made.metadata, made.kw_only = hash, compare, dict(metadata or {}), kw_only
    return made


def _own_fields(cls: Any, kw_only: bool) -> list[Field]:
    annotations = cls.__dict__.get("__annotations__", {})
    for name, value in cls.__dict__.items():
        if isinstance(value, Field) and name not in annotations:
            raise error(TypeError, "the field {0} needs a type, as in {0}: int = field(...)", name)
    found = []
    for name, annotation in annotations.items():
        word = annotation.split("[")[0].split(".")[-1] if isinstance(annotation, str) else ""
        if word == "InitVar":
            raise not_supported("dataclasses.InitVar")
        kw_only = kw_only or annotation is KW_ONLY
        if word == "ClassVar" or annotation is KW_ONLY:
            continue
        value = getattr(cls, name, MISSING)
        one = value if isinstance(value, Field) else field(default=value)
        one.name, one.type = name, annotation
        one.kw_only = kw_only if one.kw_only is MISSING else one.kw_only
        _require_unshared(one)
        if one is value and one.default is MISSING:
            delattr(cls, name)
        elif one is value:
            setattr(cls, name, one.default)
        found.append(one)
    return found


def _require_unshared(one: Field) -> None:
    try:
        hash(() if isinstance(one.default, tuple) else one.default)
    except TypeError:
        raise error(
            ValueError,
            "all objects would share the one {0} that is the default of {1}.",
            type(one.default).__name__,
            one.name,
            hint="Give each its own: field(default_factory=lambda: ...)",
        ) from None


def _make_init(owner: str, every: list[Field], frozen: bool) -> Any:
    positional = [one for one in every if one.init and not one.kw_only]
    for earlier, later in zip(positional, positional[1:], strict=False):
        if earlier._has_default() and not later._has_default():
            raise error(TypeError, "{} has no default, so it must come before {}.", later.name, earlier.name)
    names = [one.name for one in positional]
    accepted = {one.name for one in every if one.init}
    store = object.__setattr__ if frozen else setattr

    def __init__(self: Any, /, *args: Any, **given: Any) -> None:
        if len(args) > len(names):
            raise error(TypeError, "{}() takes {} value(s) by position, but got {}.", owner, len(names), len(args))
        for name in given:
            if name not in accepted:
                raise error(TypeError, "{} has no field {} to fill.", owner, name)
        for name, value in zip(names, args, strict=False):
            if name in given:
                raise error(TypeError, "{}() got two values for {}.", owner, name)
            given[name] = value
        for one in every:
            if one.name in given:
                store(self, one.name, given[one.name])
            elif one.default_factory is not MISSING:
                store(self, one.name, one.default_factory())
            elif one.init and one.default is MISSING:
                raise error(TypeError, "{}() needs a value for {}.", owner, one.name)
            elif one.init:
                store(self, one.name, one.default)
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    return __init__


def _make_repr(names: list[str]) -> Any:
    under_way: set[int] = set()

    def __repr__(self: Any) -> str:
        if id(self) in under_way:
            return "..."
        under_way.add(id(self))
        try:
            return f"{type(self).__qualname__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
        finally:
            under_way.remove(id(self))

    return __repr__


def _values(instance: Any, names: list[str]) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def _make_comparison(compare: Any, names: list[str]) -> Any:
    def compared(self: Any, other: Any) -> Any:
        return compare(_values(self, names), _values(other, names)) if type(other) is type(self) else NotImplemented

    return compared


def _make_hash(names: list[str]) -> Any:
    return lambda self: hash(_values(self, names))


def _refuse_change(self: Any, name: str, value: Any = None) -> None:
    raise error(
        FrozenInstanceError,
        "{0} is frozen, so {1} cannot be changed.",
        type(self).__name__,
        name,
        hint="Make a changed copy with dataclasses.replace.",
    )


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
) -> Any:
    """Gives a class __init__, __repr__ and == from its annotated fields."""
    if cls is None:
        options = {"init": init, "repr": repr, "eq": eq, "order": order, "unsafe_hash": unsafe_hash}
        return functools.partial(dataclass, **options, frozen=frozen, kw_only=kw_only, slots=slots)
    if order and not eq:
        raise error(ValueError, "order=True needs eq=True.")
    by_name: dict[str, Field] = {}
    for base in reversed(cls.__mro__[1:]):
        by_name.update(getattr(base, "__dataclass_fields__", {}))
    by_name.update({one.name: one for one in _own_fields(cls, kw_only)})
    cls.__dataclass_fields__ = by_name
    every = list(by_name.values())
    compared = [one.name for one in every if one.compare]

    added: dict[str, Any] = {}
    if init:
        added["__init__"] = _make_init(cls.__name__, every, frozen)
    if repr:
        added["__repr__"] = _make_repr([one.name for one in every if one.repr])
    for name in ["eq"] * eq + ["lt", "le", "gt", "ge"] * order:
        added[f"__{name}__"] = _make_comparison(getattr(operator, name), compared)
    if unsafe_hash or (eq and frozen):
        added["__hash__"] = _make_hash([one.name for one in every if (one.compare if one.hash is None else one.hash)])
    elif eq:
        added["__hash__"] = None
    if frozen:
        added["__setattr__"] = added["__delattr__"] = _refuse_change
    if slots:
        added["__slots__"] = tuple(by_name)
    for name, member in added.items():
        if name not in cls.__dict__:
            setattr(cls, name, member)
    return cls


def is_dataclass(obj: Any) -> bool:
    """Whether it is a dataclass, or an object of one."""
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    """The fields of a dataclass, in order."""
    if not is_dataclass(class_or_instance):
        raise error(TypeError, "a dataclass is needed, not a {}.", type(class_or_instance).__name__)
    return tuple(class_or_instance.__dataclass_fields__.values())


def _plain(value: Any, gather: Any) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        return gather([(one.name, _plain(getattr(value, one.name), gather)) for one in fields(value)])
    if isinstance(value, list | tuple):
        items = [_plain(item, gather) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if isinstance(value, dict):
        result = copy.copy(value)
        for key, item in value.items():
            result[key] = _plain(item, gather)
        return result
    return copy.deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    """A copy of the fields as a dict."""
    fields(obj)
    return _plain(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    """A copy of the fields as a tuple."""
    fields(obj)
    return _plain(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    """A new object like this one, but for the given fields."""
    kept = {one.name: getattr(obj, one.name) for one in fields(obj) if one.init}
    return type(obj)(**(kept | changes))
