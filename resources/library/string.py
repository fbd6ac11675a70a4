"""Sets of characters, and templates with $names."""

import re
from typing import Any

from _library import error

# fmt: off
__all__ = [
    "Template", "ascii_letters", "ascii_lowercase", "ascii_uppercase", "capwords", "digits", "hexdigits", "octdigits",
    "printable", "punctuation", "whitespace",
]
# fmt: on
_lacks = "Formatter"

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = digits[:8]
punctuation = "".join([sign for sign in map(chr, range(33, 127)) if not sign.isalnum()])
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    """The text with each word capitalised."""
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    """A text in which $name and ${name} are filled in."""

    def __init__(self, template: str) -> None:
        self.template = template

    def _filled(self, values: dict[str, Any], is_strict: bool) -> str:
        def filling(found: Any) -> str:
            name = (found[1] or "").strip("{}")
            if is_strict and not name:
                raise error(ValueError, "a $ in a template needs a name after it. For the sign itself, write $$.")
            return "$" if name == "$" else str(values[name]) if is_strict or name in values else found[0]

        return re.sub(r"(?a)\$(\$|[^\W\d]\w*|\{[^\W\d]\w*\})?", filling, self.template)

    def substitute(self, mapping: Any = (), /, **values: Any) -> str:
        return self._filled(dict(mapping, **values), True)

    def safe_substitute(self, mapping: Any = (), /, **values: Any) -> str:
        return self._filled(dict(mapping, **values), False)
