"""Asks what a value is, and which parameters a function takes."""

import enum
import os
from typing import Any

import _library
from _library import error, not_supported

__all__ = [
    "Parameter", "Signature", "cleandoc", "getdoc", "getmembers", "isbuiltin", "isclass", "isfunction", "ismethod",
    "ismodule", "signature",
]  # fmt: skip
_lacks = (
    "currentframe getargvalues getattr_static getfile getfullargspec getmodule getmro getsource getsourcefile "
    "getsourcelines isabstract iscoroutinefunction isgenerator isgeneratorfunction isroutine stack unwrap"
)


def isclass(object: Any) -> bool:
    return isinstance(object, type)


def isfunction(object: Any) -> bool:
    return type(object) is type(isclass)


def ismethod(object: Any) -> bool:
    return not isfunction(object) and _library.parameters(object) is not None


def isbuiltin(object: Any) -> bool:
    return type(object) is type(len)


def ismodule(object: Any) -> bool:
    return isinstance(object, (type(os), type(_library)))


def getmembers(object: Any, predicate: Any = None) -> list[tuple[str, Any]]:
    """The names and values of its attributes, sorted by name."""
    members = [(name, getattr(object, name)) for name in sorted(dir(object)) if hasattr(object, name)]
    return [member for member in members if predicate is None or predicate(member[1])]


def cleandoc(doc: str) -> str:
    """A docstring without its indent, and without empty lines around it."""
    first, *rest = doc.split("\n")
    indent = min([len(line) - len(line.lstrip()) for line in rest if line.strip()], default=0)
    return "\n".join([first.lstrip(), *[line[indent:] for line in rest]]).strip("\n")


def getdoc(object: Any) -> str | None:
    """Its docstring, tidied."""
    doc = getattr(object, "__doc__", None)
    return cleandoc(doc) if isinstance(doc, str) else None


class _empty:
    """Stands where there is no default."""


class _ParameterKind(enum.IntEnum):
    POSITIONAL_ONLY = 0
    POSITIONAL_OR_KEYWORD = 1
    VAR_POSITIONAL = 2
    KEYWORD_ONLY = 3
    VAR_KEYWORD = 4

    def __str__(self) -> str:
        return self.name


class Parameter:
    """One parameter's name, kind and default."""

    _lacks = "annotation replace"
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = map(_ParameterKind, range(5))

    def __init__(self, name: str, kind: int, *, default: Any = _empty) -> None:
        self.name, self.kind, self.default = name, _ParameterKind(kind), default

    def __str__(self) -> str:
        stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(self.kind.name, "")
        return stars + self.name + ("" if self.default is _empty else f"={self.default!r}")

    def __repr__(self) -> str:
        return f'<Parameter "{self}">'


class Signature:
    """A function's parameters, by name."""

    _lacks = "bind bind_partial from_callable replace return_annotation"
    empty = _empty

    def __init__(self, parameters: Any = ()) -> None:
        self.parameters = {parameter.name: parameter for parameter in parameters}

    def __str__(self) -> str:
        places, by_either, rest, keywords, extra = [
            [str(one) for one in self.parameters.values() if one.kind == kind] for kind in _ParameterKind
        ]
        star = rest or ["*"] * bool(keywords)
        return "(" + ", ".join(places + ["/"] * bool(places) + by_either + star + keywords + extra) + ")"

    def __repr__(self) -> str:
        return f"<Signature {self}>"


def _parameters_of(function: Any) -> Any:
    if isfunction(function) and hasattr(function, "__wrapped__"):
        return _parameters_of(function.__wrapped__)
    if isfunction(function) or ismethod(function):
        return _library.parameters(function)
    method = getattr(function, "__init__") if isclass(function) else getattr(type(function), "__call__", None)  # noqa: B004, B009
    return _parameters_of(method)[1:] if isfunction(method) else [] if method is object.__init__ else None


def signature(obj: Any) -> Signature:
    """The parameters of a function, a method or a class that is written in Python."""
    if not callable(obj):
        raise error(TypeError, "a {} cannot be called, so it has no parameters.", type(obj).__name__)
    found = _parameters_of(obj)
    if found is None:
        raise not_supported("inspect.signature of a built-in function", hint="help() shows how to call it.")
    return Signature([Parameter(name, kind, default=(*default, _empty)[0]) for name, kind, *default in found])
