"""Names against patterns with *, ? and [...]."""

import re
from typing import Any

__all__ = ["filter", "fnmatch", "fnmatchcase"]
_lacks = "translate"


def _piece_as_regex(found: Any) -> str:
    piece = found[0]
    if len(piece) > 2 and piece[0] == "[":
        negated = piece[1] == "!"
        return "[" + "^" * negated + re.sub(r"([\\\]^])", r"\\\1", piece[1 + negated : -1]) + "]"
    return ".*" if piece[0] == "*" else "." if piece == "?" else re.escape(piece)


def _compiled(pattern: str) -> Any:
    return re.compile("(?s)" + re.sub(r"(?s)\*+|\[!?+\]?+[^\]]*\]|.", _piece_as_regex, pattern) + r"\Z")


def fnmatch(name: Any, pat: str) -> bool:
    """Whether the whole name fits the pattern."""
    return _compiled(pat).match(str(name)) is not None


fnmatchcase = fnmatch


def filter(names: Any, pat: str) -> list[Any]:
    """The names that fit the pattern."""
    compiled = _compiled(pat)
    return [name for name in names if compiled.match(str(name))]
