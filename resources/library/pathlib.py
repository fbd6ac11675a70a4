"""Paths as objects."""

import fnmatch
import glob
import os
from typing import Any, Self

import _files
from _library import error

__all__ = ["Path", "PosixPath", "PurePath", "PurePosixPath"]
_lacks = "PureWindowsPath WindowsPath"


class PurePath:
    """A path that is only taken apart and put together."""

    _lacks = "as_uri drive is_reserved with_segments"

    def __init__(self, *pathsegments: Any) -> None:
        written = os.path.join("", *pathsegments)
        self.root = _files.root(written)
        self._names = tuple([name for name in written[len(self.root) :].split("/") if name not in ("", ".")])

    def __str__(self) -> str:
        return self.root + "/".join(self._names) or "."

    def __fspath__(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"{'PosixPath' if isinstance(self, Path) else 'PurePosixPath'}({str(self)!r})"

    def __hash__(self) -> int:
        return hash(self.parts)

    def __eq__(self, other: object) -> Any:
        return self.parts == other.parts if isinstance(other, PurePath) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self.parts < other.parts if isinstance(other, PurePath) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return self.parts <= other.parts if isinstance(other, PurePath) else NotImplemented

    def __truediv__(self, other: Any) -> Any:
        return type(self)(self, other) if isinstance(other, str | PurePath) else NotImplemented

    def __rtruediv__(self, other: Any) -> Any:
        return type(self)(other, self) if isinstance(other, str) else NotImplemented

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.root, *self._names) if self.root else self._names

    @property
    def anchor(self) -> str:
        return self.root

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        dot = self.name.rfind(".")
        return self.name[dot:] if 0 < dot < len(self.name) - 1 else ""

    @property
    def suffixes(self) -> list[str]:
        return [] if self.name.endswith(".") else ["." + one for one in self.name.lstrip(".").split(".")[1:]]

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    @property
    def parent(self) -> Self:
        return type(self)(self.root, *self._names[:-1])

    @property
    def parents(self) -> tuple[Self, ...]:
        return tuple([type(self)(self.root, *self._names[:count]) for count in reversed(range(len(self._names)))])

    def as_posix(self) -> str:
        return str(self)

    def is_absolute(self) -> bool:
        return bool(self.root)

    def joinpath(self, *pathsegments: Any) -> Self:
        return type(self)(self, *pathsegments)

    def with_name(self, name: str) -> Self:
        if not self.name or name in ("", ".") or "/" in name:
            raise error(ValueError, "{} cannot become the name of {}.", repr(name), repr(str(self)))
        return self.parent / name

    def with_stem(self, stem: str) -> Self:
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> Self:
        if suffix and (suffix[0] != "." or suffix == "."):
            raise error(ValueError, "a suffix starts with a dot, as '.txt' does, and {} does not.", repr(suffix))
        return self.with_name(self.stem + suffix)

    def is_relative_to(self, other: Any) -> bool:
        start = PurePath(other)
        return self.root == start.root and self._names[: len(start._names)] == start._names

    def relative_to(self, other: Any) -> Self:
        if not self.is_relative_to(other):
            raise error(ValueError, "{} does not lie in {}.", repr(str(self)), repr(str(other)))
        return type(self)(*self._names[len(PurePath(other)._names) :])

    def match(self, path_pattern: str) -> bool:
        wanted = PurePath(path_pattern)
        last = self.parts if wanted.root else self.parts[-len(wanted.parts) :]
        return len(last) == len(wanted.parts) and all(map(fnmatch.fnmatch, last, wanted.parts))


class Path(PurePath):
    """The path of a file or a folder. Join parts with /."""

    _lacks = "chmod group hardlink_to lstat owner readlink samefile symlink_to walk"

    @classmethod
    def cwd(cls) -> Self:
        return cls(os.getcwd())

    @classmethod
    def home(cls) -> Self:
        return cls("~").expanduser()

    def expanduser(self) -> Self:
        return type(self)(os.path.expanduser(self))

    def absolute(self) -> Self:
        return self if self.root else self.cwd() / self

    def resolve(self, strict: bool = False) -> Self:
        if strict:
            self.stat()
        return type(self)(os.path.realpath(self))

    def exists(self) -> bool:
        return os.path.exists(self)

    def is_file(self) -> bool:
        return os.path.isfile(self)

    def is_dir(self) -> bool:
        return os.path.isdir(self)

    def is_symlink(self) -> bool:
        return os.path.islink(self)

    def stat(self) -> Any:
        return os.stat(self)

    def iterdir(self) -> Any:
        """The paths in this folder, sorted."""
        return (self / name for name in os.listdir(self))

    def glob(self, pattern: str) -> Any:
        """The paths below this folder that fit the pattern, sorted."""
        pattern = pattern + "/" if pattern.endswith("**") else pattern
        found = glob.glob("./" + pattern, root_dir=self, recursive=True, include_hidden=True)
        return (self / path for path in found)

    def rglob(self, pattern: str) -> Any:
        """The same, at any depth."""
        return self.glob("**/" + pattern)

    def open(
        self, mode: str = "r", buffering: int = -1, encoding: Any = None, errors: Any = None, newline: Any = None
    ) -> Any:
        return open(self, mode, buffering, encoding, errors, newline)

    def read_text(self, encoding: Any = None, errors: Any = None) -> str:
        with open(self, encoding=encoding, errors=errors) as file:
            return file.read()

    def read_bytes(self) -> bytes:
        with open(self, "rb") as file:
            return file.read()

    def write_text(self, data: str, encoding: Any = None, errors: Any = None, newline: Any = None) -> int:
        if not isinstance(data, str):
            raise error(TypeError, "a text file takes a str, not '{}'.", type(data).__name__)
        with open(self, "w", encoding=encoding, errors=errors, newline=newline) as file:
            return file.write(data)

    def write_bytes(self, data: bytes) -> int:
        if not isinstance(data, bytes):
            raise error(TypeError, "a binary file takes bytes, not '{}'.", type(data).__name__)
        with open(self, "wb") as file:
            return file.write(data)

    def touch(self, *, exist_ok: bool = True) -> None:
        open(self, "a" if exist_ok else "x").close()

    def mkdir(self, *, parents: bool = False, exist_ok: bool = False) -> None:
        if parents:
            os.makedirs(self, exist_ok=exist_ok)
        elif not (exist_ok and self.is_dir()):
            os.mkdir(self)

    def rmdir(self) -> None:
        os.rmdir(self)

    def unlink(self, missing_ok: bool = False) -> None:
        if self.exists() or self.is_symlink() or not missing_ok:
            os.remove(self)

    def rename(self, target: Any) -> Self:
        os.rename(self, target)
        return type(self)(target)

    def replace(self, target: Any) -> Self:
        return self.rename(target)


PosixPath = Path
PurePosixPath = PurePath
