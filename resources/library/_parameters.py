"""What becomes of an argument that the real function takes and ours does not.

A package's `_lacking_parameters.LACKING` has an entry for each such function or `Class.method`. It lists the real
parameters that follow our last positional one, then `*`, and then the others that we lack, each with its default.
An argument that equals that default is dropped, and any other is refused by name.
"""

import functools
import importlib
from typing import Any

import _library
from _library import error

_PACKAGES = ("keras", "pandas", "sklearn")
_REST, _EXTRA_KEYWORDS = 2, 4  # kinds of parameter


def _entry(function: Any, receiver: Any) -> tuple[str, list[str]]:
    """The name that the learner knows it by, and its entry."""
    package, name = function.__module__.partition(".")[0], function.__name__
    if package not in _PACKAGES:
        return name, []
    table = importlib.import_module(package + "._lacking_parameters").LACKING
    if "." not in function.__qualname__:
        return name, table.get(name, "").split()
    for kind in (receiver if isinstance(receiver, type) else type(receiver)).__mro__:
        if words := table.get(f"{kind.__name__}.{name}"):
            return kind.__name__ if name == "__init__" else name, words.split()
    return name, table.get(function.__qualname__, table.get(name, "")).split()


def _without_defaults(name: str, words: list[str], keywords: dict[str, Any], known: Any) -> dict[str, Any]:
    defaults = {word.partition("=")[0]: word.partition("=")[2] for word in words}
    lacking = [keyword for keyword in keywords if keyword in defaults and keyword not in known]
    for keyword in lacking:
        value = keywords[keyword]
        if not (value is None or isinstance(value, (int, float, str, tuple))) or repr(value) != defaults[keyword]:
            raise error(NotImplementedError, "the argument {} of {}() is not supported in TensorDesk.", keyword, name)
    return {keyword: value for keyword, value in keywords.items() if keyword not in lacking}


def unknown_among(function: Any, receiver: Any, keywords: dict[str, Any]) -> dict[str, Any]:
    """Of the keywords that a function with **kwargs has left over, those that the real one does not take either."""
    return _without_defaults(*_entry(function, receiver), keywords, ())


def refitted(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """For the interpreter, when a call does not fit: the same call in a form that may, or None."""
    name, words = _entry(function, args[0] if args else None)
    if not words:
        return None
    ours = _library.parameters(function)
    count = len([each for each in ours if each[1] < _REST])
    further = [word.partition("=")[0] for word in words[: (words + ["*"]).index("*")]]
    moved = dict(zip(further, args[count:], strict=False))
    if len(moved) < len(args[count:]) or any([keyword in kwargs for keyword in moved]):
        return None
    kept = {**moved, **kwargs}
    if not any([kind == _EXTRA_KEYWORDS for _, kind, *_ in ours]):  # or else it asks for itself
        kept = _without_defaults(name, words, kept, [each[0] for each in ours])
    return functools.partial(function, *args[:count], **kept) if moved or len(kept) < len(kwargs) else None
