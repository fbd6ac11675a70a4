"""The text of the exception that is being handled: its class and message, without the calls that led to it."""

import sys
from typing import Any

__all__ = ["format_exc", "print_exc"]
_lacks = "extract_stack extract_tb format_exception format_stack format_tb print_exception print_stack print_tb"


def format_exc() -> str:
    """The last line of Python's report."""
    failure = sys.exc_info()[1]
    return f"{type(failure).__name__}: {failure}".removesuffix(": ") + "\n"


def print_exc(*, file: Any = None) -> None:
    """Prints the last line of Python's report."""
    print(format_exc(), end="", file=file or sys.stderr)
