"""Files and folders for the time being, which only this user can read."""

import os
import shutil
import time
from typing import Any

import _files

__all__ = ["NamedTemporaryFile", "TemporaryDirectory", "TemporaryFile", "gettempdir", "mkdtemp"]
_lacks = "SpooledTemporaryFile gettempprefix mkstemp mktemp tempdir"


def gettempdir() -> str:
    """The system's folder for temporary files."""
    return _files.temporary_folder().rstrip("/")


def _made(make: Any, suffix: Any, prefix: Any, folder: Any) -> tuple[str, Any]:
    """A new path, and what `make` gave for it. The names draw on no seeded stream."""
    start = os.path.join(os.path.abspath(folder or gettempdir()), "tmp" if prefix is None else prefix)
    while True:
        path = f"{start}{time.perf_counter_ns() % 2**32:08x}{suffix or ''}"
        try:
            made = make(path)
        except FileExistsError:
            continue
        _files.keep_private(path)
        return path, made


def mkdtemp(suffix: Any = None, prefix: Any = None, dir: Any = None) -> str:
    """Makes a new folder, and returns its path."""
    return _made(os.mkdir, suffix, prefix, dir)[0]


class TemporaryDirectory:
    """A new folder, which is deleted with all in it when its with block ends."""

    def __init__(
        self, suffix: Any = None, prefix: Any = None, dir: Any = None, ignore_cleanup_errors: bool = False
    ) -> None:
        self.name, self._ignores_errors = mkdtemp(suffix, prefix, dir), ignore_cleanup_errors

    def cleanup(self) -> None:
        """Deletes the folder."""
        if os.path.exists(self.name):
            shutil.rmtree(self.name, self._ignores_errors)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *failure: Any) -> None:
        self.cleanup()


class NamedTemporaryFile:
    """A new open file, which is deleted when it is closed, unless delete=False."""

    def __init__(
        self,
        mode: str = "w+b",
        buffering: int = -1,
        encoding: Any = None,
        newline: Any = None,
        suffix: Any = None,
        prefix: Any = None,
        dir: Any = None,
        delete: bool = True,
    ) -> None:
        self.name, self.delete = _made(lambda path: open(path, "x").close(), suffix, prefix, dir)[0], delete
        self.file = open(self.name, mode, encoding=encoding, newline=newline)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def __iter__(self) -> Any:
        return iter(self.file)

    def close(self) -> None:
        self.file.close()
        if self.delete and os.path.exists(self.name):
            os.remove(self.name)

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *failure: Any) -> None:
        self.close()


TemporaryFile = NamedTemporaryFile
