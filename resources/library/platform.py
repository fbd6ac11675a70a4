"""Which system and which Python this is."""

import sys

__all__ = ["python_version", "system"]
_lacks = "architecture machine node platform processor python_implementation release uname version"


def system() -> str:
    """The word "Windows" or "Linux"."""
    return "Windows" if sys.platform == "win32" else sys.platform.capitalize()


def python_version() -> str:
    """The release of Python that TensorDesk follows."""
    return ".".join(map(str, sys.version_info[:3]))
