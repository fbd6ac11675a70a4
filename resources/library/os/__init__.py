"""Files and folders. The environment is the workspace's own: a script neither sees nor changes the real one."""

import sys
from collections import namedtuple
from typing import Any

import _files
import _library
from _files import devnull, fspath

from . import path

# fmt: off
__all__ = [
    "DirEntry", "PathLike", "chdir", "cpu_count", "curdir", "devnull", "environ", "fspath", "getcwd", "getenv",
    "linesep", "listdir", "makedirs", "mkdir", "name", "pardir", "remove", "rename", "replace", "rmdir", "scandir",
    "sep", "stat", "unlink", "walk",
]
# fmt: on
_lacks = "access chmod getlogin getpid link popen removedirs symlink system urandom utime"

environ: dict[str, str] = {"HOME": _files.home()}
name = "nt" if sys.platform == "win32" else "posix"
sep, linesep, curdir, pardir = "/", "\n", ".", ".."
stat_result = namedtuple("stat_result", "st_size st_mtime")


class _HasPath(type):
    def __subclasscheck__(cls, subclass: type) -> bool:
        return hasattr(subclass, "__fspath__")


class PathLike(metaclass=_HasPath):
    """The class of everything that can stand for a path."""


def getenv(key: str, default: Any = None) -> Any:
    return environ.get(key, default)


def getcwd() -> str:
    """The folder where relative paths start."""
    return _files.real_path(".")


def chdir(path: Any) -> None:
    """Makes relative paths start in this folder."""
    _files.enter_folder(path)


def listdir(path: Any = ".") -> list[str]:
    """The names in a folder, sorted."""
    return _files.names_in(path)


class DirEntry:
    """A name in a folder, with its path."""

    def __init__(self, folder: Any, name: str) -> None:
        self.name, self.path = name, path.join(folder, name)

    def __fspath__(self) -> str:
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"

    def is_dir(self) -> bool:
        return path.isdir(self)

    def is_file(self) -> bool:
        return path.isfile(self)

    def is_symlink(self) -> bool:
        return path.islink(self)

    def stat(self) -> stat_result:
        return stat(self)


class _Entries:
    def __init__(self, folder: Any) -> None:
        self._rest = iter([DirEntry(folder, name) for name in listdir(folder)])

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> DirEntry:
        return next(self._rest)

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *failure: Any) -> None:
        self.close()

    def close(self) -> None:
        self._rest = iter([])


def scandir(path: Any = ".") -> Any:
    """What a folder holds, sorted by name."""
    return _Entries(path)


def cpu_count() -> int:
    return _library.processor_count()


def stat(path: Any) -> stat_result:
    return stat_result(*_files.size_and_time(path))


def mkdir(path: Any) -> None:
    _files.make_folder(path)


def makedirs(name: Any, *, exist_ok: bool = False) -> None:
    """Makes a folder, and any folders above it that are missing."""
    parent = path.dirname(path.join(name).rstrip("/"))
    if parent and not path.exists(parent):
        makedirs(parent, exist_ok=True)
    if not (exist_ok and path.isdir(name)):
        mkdir(name)


def remove(path: Any) -> None:
    """Deletes a file, which Undo does not bring back."""
    _files.remove_file(path)


def unlink(path: Any) -> None:
    remove(path)


def rmdir(path: Any) -> None:
    """Deletes an empty folder."""
    _files.remove_folder(path)


def rename(src: Any, dst: Any) -> None:
    _files.rename(src, dst)


def replace(src: Any, dst: Any) -> None:
    rename(src, dst)


def walk(top: Any, topdown: bool = True) -> Any:
    """For each folder from `top` down: its path, its folders and its files."""
    top = fspath(top)
    if not path.isdir(top):
        return
    folders: list[str] = []
    files: list[str] = []
    for entry in listdir(top):
        (folders if path.isdir(path.join(top, entry)) else files).append(entry)
    if topdown:
        yield top, folders, files
    for folder in folders:
        if not path.islink(path.join(top, folder)):
            yield from walk(path.join(top, folder), topdown)
    if not topdown:
        yield top, folders, files
