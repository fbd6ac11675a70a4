"""Cuts text into lines, and changes its indent."""

import re
from typing import Any

__all__ = ["dedent", "fill", "indent", "shorten", "wrap"]
_lacks = "TextWrapper"

# A line may also end after a hyphen inside a word.
_AFTER_HYPHEN = re.compile(r"(?:(?<=[^\d\W]{2}-)|(?<=[^\d\W]-[^\d\W]-))(?=[^\d\W]-?[^\d\W])")


def _without_tabs(line: str) -> str:
    spaced, *rest = line.split("\t")
    for part in rest:
        spaced += " " * (8 - len(spaced) % 8) + part
    return spaced


def wrap(
    text: str,
    width: int = 70,
    *,
    initial_indent: str = "",
    subsequent_indent: str = "",
    break_long_words: bool = True,
    break_on_hyphens: bool = True,
) -> list[str]:
    """The text as lines of at most this width."""
    pieces = re.findall(r" +|[^ ]+", " ".join(map(_without_tabs, re.split(r"[\n\r\v\f]", text))))
    if break_on_hyphens:
        pieces = [part for piece in pieces for part in _AFTER_HYPHEN.split(piece)]
    pieces.reverse()
    lines: list[str] = []
    while pieces:
        margin, line = subsequent_indent if lines else initial_indent, ""
        room = max(width - len(margin), 1)
        if lines and not pieces[-1].strip():
            pieces.pop()
        while pieces and len(line) + len(pieces[-1]) <= room:
            line += pieces.pop()
        if pieces and len(pieces[-1]) > room and break_long_words:
            cut = room - len(line)
            line, pieces[-1] = line + pieces[-1][:cut], pieces[-1][cut:]
        elif pieces and not line:
            line = pieces.pop()
        if line.strip():
            lines.append(margin + line.rstrip(" "))
    return lines


def fill(text: str, width: int = 70, **options: Any) -> str:
    """As wrap, with the lines joined."""
    return "\n".join(wrap(text, width, **options))


def shorten(text: str, width: int, *, placeholder: str = " [...]") -> str:
    """As many of the words as fit this width."""
    whole = " ".join(text.split())
    if len(whole) <= width:
        return whole
    start = wrap(whole, width - len(placeholder), break_long_words=False)[0] + placeholder
    return start if len(start) <= width else placeholder.lstrip()


def dedent(text: str) -> str:
    """Without the indent that all its lines share."""
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line] or [""]
    shared = min(margins)
    while not max(margins).startswith(shared):
        shared = shared[:-1]
    return "\n".join([line[len(shared) :] for line in lines])


def indent(text: str, prefix: str, predicate: Any = None) -> str:
    """With a prefix before each line that is not blank."""
    return "".join([prefix + line if (predicate or str.strip)(line) else line for line in text.splitlines(True)])
