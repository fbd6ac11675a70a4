"""Copying, moving and removing files and folders."""

import os
from typing import Any

from _library import error

__all__ = ["SameFileError", "copy", "copyfile", "copyfileobj", "copytree", "move", "rmtree"]
_lacks = "copy2 copymode copystat disk_usage get_terminal_size ignore_patterns make_archive unpack_archive which"


class SameFileError(OSError):
    """A file was to be copied onto itself."""


def copyfileobj(fsrc: Any, fdst: Any, length: int = 1 << 20) -> None:
    while part := fsrc.read(length):
        fdst.write(part)


def copyfile(src: Any, dst: Any) -> Any:
    if os.path.realpath(src) == os.path.realpath(dst):
        raise error(SameFileError, "'{}' cannot be copied onto itself.", src)
    with open(src, "rb") as source:
        content = source.read()  # all of it first, since a hard link may lead to the same file
    with open(dst, "wb") as target:
        target.write(content)
    return dst


def _inside_if_folder(src: Any, dst: Any) -> Any:
    return os.path.join(dst, os.path.basename(os.path.join(src).rstrip("/"))) if os.path.isdir(dst) else dst


def copy(src: Any, dst: Any) -> Any:
    """Copies a file, to a new name or into a folder."""
    return copyfile(src, _inside_if_folder(src, dst))


def copytree(src: Any, dst: Any, *, dirs_exist_ok: bool = False) -> Any:
    names = os.listdir(src)
    os.makedirs(dst, exist_ok=dirs_exist_ok)
    for name in names:
        source, target = os.path.join(src, name), os.path.join(dst, name)
        if os.path.isdir(source):
            copytree(source, target, dirs_exist_ok=dirs_exist_ok)
        else:
            copyfile(source, target)
    return dst


def move(src: Any, dst: Any) -> Any:
    target = _inside_if_folder(src, dst)
    if target is not dst and os.path.exists(target):
        raise error(FileExistsError, "'{}' exists already.", target)
    os.rename(src, target)
    return target


def rmtree(path: Any, ignore_errors: bool = False) -> None:
    """Deletes a folder with all that it holds, which Undo does not bring back."""
    try:
        if os.path.islink(os.path.join(path).rstrip("/")):
            raise error(OSError, "'{}' is a link. Remove it with os.remove.", path)
        for entry in os.scandir(path):
            if entry.is_dir() and not entry.is_symlink():
                rmtree(entry.path, ignore_errors)
            else:
                os.remove(entry.path)
        os.rmdir(path)
    except OSError:
        if not ignore_errors:
            raise
