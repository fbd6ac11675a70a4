"""Prints nested lists and dicts over several lines, so that they can be read."""

import collections
import re
from typing import Any

__all__ = ["PrettyPrinter", "pformat", "pp", "pprint"]
_lacks = "isreadable isrecursive saferepr"

_BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    dict: ("{", "}"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
}


def _sorted(values: Any, key: Any = lambda value: value) -> list[Any]:
    try:
        return sorted(values, key=key)
    except TypeError:
        return sorted(values, key=lambda value: (str(type(key(value))), repr(key(value))))


class PrettyPrinter:
    """Holds the settings of pprint."""

    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: Any = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
    ) -> None:
        self._indent, self._width, self._depth, self._stream = indent, width, depth, stream
        self._is_compact, self._sorts_dicts = compact, sort_dicts

    def pprint(self, object: Any) -> None:
        print(self.pformat(object), file=self._stream)

    def pformat(self, object: Any) -> str:
        return self._block(object, 0, 0, ())

    def _pairs(self, mapping: Any) -> list[Any]:
        return _sorted(mapping.items(), lambda pair: pair[0]) if self._sorts_dicts else list(mapping.items())

    def _line(self, value: Any, outer: tuple[int, ...]) -> str:
        """On one line. `outer` identifies the containers around it."""
        if type(value) not in (list, tuple, dict) or not value:
            return repr(value)
        opening, closing = _BRACKETS[type(value)]
        closing = ",)" if type(value) is tuple and len(value) == 1 else closing
        if self._depth and len(outer) >= self._depth:
            return opening + "..." + closing
        if id(value) in outer:
            return f"<Recursion on {type(value).__name__} with id={id(value)}>"
        inner = (*outer, id(value))
        if type(value) is dict:
            words = [f"{self._line(key, inner)}: {self._line(item, inner)}" for key, item in self._pairs(value)]
        else:
            words = [self._line(item, inner) for item in value]
        return opening + ", ".join(words) + closing

    def _block(self, value: Any, column: int, after: int, outer: tuple[int, ...]) -> str:
        """It starts at `column`, and `after` characters follow its last line."""
        line, kind = self._line(value, outer), type(value)
        if len(line) <= self._width - column - after or id(value) in outer:
            return line
        inner = (*outer, id(value))
        if kind is str and value:
            return self._text(value, column, after, not outer)
        if kind is collections.OrderedDict and value:
            return f"OrderedDict({self._block(list(value.items()), column + 12, after + 1, inner)})"
        if kind is collections.defaultdict and value:
            entries = self._block(dict(value), column + 12, after + 1, inner)
            return f"defaultdict({value.default_factory!r},\n{' ' * (column + 12)}{entries})"
        if kind is collections.Counter and value:
            return self._enclosed("Counter({", "})", value.most_common(), True, column, after, inner)
        if kind not in _BRACKETS or not value:
            return line
        opening, closing = _BRACKETS[kind]
        items = self._pairs(value) if kind is dict else value if kind in (list, tuple) else _sorted(value)
        closing = ",)" if kind is tuple and len(value) == 1 else closing
        return self._enclosed(opening, closing, items, kind is dict, column, after, inner)

    def _enclosed(
        self, opening: str, closing: str, items: Any, are_pairs: bool, column: int, after: int, inner: tuple[int, ...]
    ) -> str:
        column += len(opening) - 1 + self._indent
        lines: list[str] = []
        room = 0  # on the latest line
        for place, item in enumerate(items):
            following = after + len(closing) if place == len(items) - 1 else 1
            key = self._line(item[0], inner) + ": " if are_pairs else ""
            word = self._line(item, inner) if self._is_compact and not are_pairs else None
            if word is not None and len(word) + 2 + following <= room:
                lines[-1] += ", " + word
                room -= len(word) + 2
            else:
                lines.append(key + self._block(item[1] if are_pairs else item, column + len(key), following, inner))
                room = self._width - column - len(word or "")
        return opening + " " * (self._indent - 1) + (",\n" + " " * column).join(lines) + closing

    def _text(self, text: str, column: int, after: int, is_outermost: bool) -> str:
        """As adjacent strings, cut at line ends and between words."""
        column, after = column + is_outermost, after + is_outermost
        pieces, lines = [], text.splitlines(True)
        for number, line in enumerate(lines):
            words, piece = re.findall(r"\S+\s*|\s+", line), ""
            for place, word in enumerate(words):
                is_last = number == len(lines) - 1 and place == len(words) - 1
                if piece and len(repr(piece + word)) > self._width - column - after * is_last:
                    pieces.append(repr(piece))
                    piece = ""
                piece += word
            pieces.append(repr(piece))
        joined = ("\n" + " " * column).join(pieces)
        return f"({joined})" if is_outermost and len(pieces) > 1 else joined


def pformat(object: Any, indent: int = 1, width: int = 80, depth: Any = None, **options: Any) -> str:
    """The text that pprint would print."""
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pprint(
    object: Any, stream: Any = None, indent: int = 1, width: int = 80, depth: Any = None, **options: Any
) -> None:
    """Prints a value, over several lines if it is long. The keys of dicts are sorted."""
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    """As pprint, with the keys of dicts in their own order."""
    pprint(object, *args, sort_dicts=sort_dicts, **options)
