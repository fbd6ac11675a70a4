"""The paths that fit a pattern."""

import fnmatch
import os
import re
from typing import Any

__all__ = ["escape", "glob", "iglob"]


def _matches(root: str, path: str, parts: list[str], recursive: bool, hidden: bool) -> Any:
    """What fits `parts` below `path`, which is empty or ends with a separator."""
    part, rest = parts[0], parts[1:]
    folder = os.path.join(root, path) or "."
    if not os.path.isdir(folder):
        return
    if not re.search(r"[*?[]", part):
        names = [part] if os.path.exists(os.path.join(folder, part)) else []
    else:
        names = [name for name in os.listdir(folder) if hidden or part[0] == "." or name[0] != "."]
        if part == "**" and recursive:
            yield from _matches(root, path, rest or ["*"], recursive, hidden)
            for name in names:
                if not os.path.islink(os.path.join(folder, name)):
                    yield from _matches(root, path + name + "/", parts, recursive, hidden)
            return
        names = fnmatch.filter(names, part)
    for name in names:
        yield from _matches(root, path + name + "/", rest, recursive, hidden) if rest else [path + name]


def glob(pathname: Any, *, root_dir: Any = None, recursive: bool = False, include_hidden: bool = False) -> list[str]:
    """The paths that fit a pattern such as "data/*.csv", sorted. With recursive=True, ** stands for any folders."""
    pattern = os.path.join(pathname)
    root = os.fspath(root_dir or "")
    wildcard = re.search(r"[*?[]", pattern)
    start = pattern[: pattern.rfind("/", 0, wildcard.start() if wildcard else None) + 1]
    parts = pattern[len(start) :].split("/")
    found = list(_matches(root, start, parts, recursive, include_hidden))
    if recursive and parts[-1] == "**":
        found += _matches(root, start, [*parts[:-1], ""], recursive, include_hidden)
    return sorted({path for path in found if path})


def iglob(pathname: Any, **options: Any) -> Any:
    return iter(glob(pathname, **options))


def escape(pathname: Any) -> str:
    return re.sub(r"([*?[])", r"[\1]", os.fspath(pathname))
