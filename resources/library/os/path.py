"""Paths as strings. On Windows they may be given with \\ too, and come back with /."""

from typing import Any

import _files
from _files import fspath, with_slashes

# fmt: off
__all__ = [
    "abspath", "basename", "dirname", "exists", "expanduser", "getmtime", "getsize", "isabs", "isdir", "isfile",
    "islink", "join", "normpath", "realpath", "relpath", "sep", "split", "splitext",
]
# fmt: on
_lacks = "commonpath commonprefix expandvars getatime getctime ismount lexists normcase samefile splitdrive"

sep = "/"


def isabs(s: Any) -> bool:
    return _files.root(s).endswith(sep)


def join(path: Any, /, *paths: Any) -> str:
    """The parts with one separator between each two."""
    joined = with_slashes(path)
    for part in map(with_slashes, paths):
        if _files.root(part) or not joined:
            joined = part
        else:
            joined += part if joined.endswith(sep) else sep + part
    return joined


def split(path: Any) -> tuple[str, str]:
    """The folder and the last part."""
    root = _files.root(path)
    folder, separator, last = with_slashes(path)[len(root) :].rpartition(sep)
    return root + (folder.rstrip(sep) or folder + separator), last


def basename(path: Any) -> str:
    return split(path)[1]


def dirname(path: Any) -> str:
    return split(path)[0]


def splitext(path: Any) -> tuple[str, str]:
    """The path without its extension, and the extension with its dot."""
    path = fspath(path)
    if "." not in basename(path).lstrip("."):
        return path, ""
    dot = path.rfind(".")
    return path[:dot], path[dot:]


def normpath(path: Any) -> str:
    root = _files.root(path)
    parts: list[str] = []
    for part in with_slashes(path)[len(root) :].split(sep):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (part == ".." and root):
            parts.append(part)
    return root + sep.join(parts) or "."


def abspath(path: Any) -> str:
    return normpath(path if isabs(path) else join(_files.real_path("."), path))


def realpath(path: Any) -> str:
    return normpath(_files.real_path(fspath(path) or "."))


def relpath(path: Any, start: Any = ".") -> str:
    there, here = ([part for part in abspath(one).split(sep) if part] for one in (path, start))
    while there and here and there[0] == here[0]:
        del there[0], here[0]
    return sep.join([".."] * len(here) + there) or "."


def expanduser(path: Any) -> str:
    path = with_slashes(path)
    return _files.home() + path[1:] if path == "~" or path.startswith("~" + sep) else path


def exists(path: Any) -> bool:
    return _files.kind(path) is not None


def isfile(path: Any) -> bool:
    return _files.kind(path) == "file"


def isdir(path: Any) -> bool:
    return _files.kind(path) == "folder"


def islink(path: Any) -> bool:
    return _files.kind(path, False) == "link"


def getsize(filename: Any) -> int:
    return _files.size_and_time(filename)[0]


def getmtime(filename: Any) -> float:
    return _files.size_and_time(filename)[1]
