"""The .cases format, and when two printed outputs count as the same. CaseFile.cpp applies the same rules."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
_HEADING = re.compile(r"^=== (.*)\n", re.MULTILINE)
_RESULT = re.compile(r"^--- (?:prints|raises .*)$", re.MULTILINE)


@dataclass(frozen=True)
class Script:
    """A case without its recorded result."""

    heading: str  # the name, and "approx" if it applies
    code: str

    def recorded(self, printed: str, raised: str | None) -> str:
        """The case as it stands in a file."""
        parts = [
            f"=== {self.heading}",
            self.code,
            "--- prints",
            printed.rstrip(),
            f"--- raises {raised}" if raised else "",
        ]
        return "".join(part + "\n" for part in parts if part)


def scripts_in(text: str) -> list[Script]:
    pieces = _HEADING.split(text)
    return [
        Script(heading, _RESULT.split(body)[0].rstrip())
        for heading, body in zip(pieces[1::2], pieces[2::2], strict=True)
    ]


@dataclass(frozen=True)
class Case:
    name: str
    approximate: bool
    code: str
    prints: str
    raises: str  # the exception's class; empty if the script ends well


def cases_in(text: str) -> list[Case]:
    pieces = _HEADING.split(text)
    cases = []
    for heading, body in zip(pieces[1::2], pieces[2::2], strict=True):
        name, *marks = heading.split()
        code, _, prints = body.partition("\n--- prints\n")
        raised = re.search(r"^--- raises (\S+)", body, re.MULTILINE)
        cases.append(
            Case(name, "approx" in marks, _RESULT.split(code)[0], _RESULT.split(prints)[0], raised[1] if raised else "")
        )
    return cases


def without_spacing(text: str) -> str:
    return "".join(text.split())


def agree_but_for_rounding(expected: str, actual: str) -> bool:
    """Spacing is free, whole numbers are exact, and decimals may differ by rounding."""
    wanted, found = _NUMBER.split(expected), _NUMBER.split(actual)
    if list(map(without_spacing, wanted[::2])) != list(map(without_spacing, found[::2])):
        return False
    return all(
        left == right
        if left.lstrip("+-").isdigit()
        else math.isclose(float(left), float(right), rel_tol=2e-4, abs_tol=1.5e-4)
        for left, right in zip(wanted[1::2], found[1::2], strict=True)
    )
