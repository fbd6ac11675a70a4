"""A message on its way to the screen or to a file."""

import os
import string
import sys
import time
from typing import Any

import _library
from _library import error

LEVELS = {"CRITICAL": 50, "ERROR": 40, "WARNING": 30, "INFO": 20, "DEBUG": 10, "NOTSET": 0, "FATAL": 50, "WARN": 30}


def getLevelName(level: Any) -> Any:
    """The name of a level's number, or the number of its name."""
    names = [name for name, number in LEVELS.items() if number == level]
    return names[0] if names else LEVELS.get(level, f"Level {level}")


def level_of(level: Any) -> int:
    if not isinstance(level, int) and level not in LEVELS:
        raise error(ValueError, "there is no level {}.", repr(level), hint="Write logging.INFO, for example.")
    return LEVELS.get(level, level)


class LogRecord:
    """One message, with its time and place."""

    def __init__(self, name: str, level: int, msg: Any, args: Any, exc_info: Any) -> None:
        self.name, self.levelno, self.levelname, self.msg = name, level, getLevelName(level), msg
        self.args = args[0] if len(args) == 1 and isinstance(args[0], dict) and args[0] else args
        self.exc_info, self.created = exc_info, time.time()
        self.msecs = float(int(self.created % 1 * 1000))
        self.pathname, self.lineno, function = _library.place_of_caller()
        self.filename, self.funcName = os.path.basename(self.pathname), function.rpartition(".")[2] or "<module>"
        self.module = os.path.splitext(self.filename)[0]
        self.threadName, self.processName = "MainThread", "MainProcess"

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class Formatter:
    """Makes a line of a message, by a pattern such as "%(asctime)s %(message)s"."""

    def __init__(self, fmt: Any = None, datefmt: Any = None, style: str = "%") -> None:
        self._fmt, self.datefmt, self._style = fmt or "%(message)s", datefmt, style if fmt else "%"

    def formatTime(self, record: Any, datefmt: Any = None) -> str:
        text = time.strftime(datefmt or "%Y-%m-%d %H:%M:%S", time.localtime(record.created))
        return text if datefmt else f"{text},{int(record.msecs):03d}"

    def format(self, record: Any) -> str:
        record.message = record.getMessage()
        if "asctime" in self._fmt:
            record.asctime = self.formatTime(record, self.datefmt)
        fields, pattern = dict(vars(record)), self._fmt
        if self._style == "%":
            text = pattern % fields
        else:
            text = pattern.format(**fields) if self._style == "{" else string.Template(pattern).substitute(fields)
        failure = record.exc_info and record.exc_info[1]
        return text if failure is None else f"{text}\n{type(failure).__name__}: {failure}"


class Handler:
    """Takes the messages from some level up. A subclass defines emit."""

    _lacks = "addFilter removeFilter"

    def __init__(self, level: Any = 0) -> None:
        self.level = level_of(level)
        self.formatter: Any = None

    def setLevel(self, level: Any) -> None:
        self.level = level_of(level)

    def setFormatter(self, fmt: Any) -> None:
        self.formatter = fmt

    def format(self, record: Any) -> str:
        return (self.formatter or Formatter()).format(record)

    def handle(self, record: Any) -> None:
        self.emit(record)

    def emit(self, record: Any) -> None:
        raise error(NotImplementedError, "{} has no method named emit.", type(self).__name__)

    def flush(self) -> None:
        """Accepted; each message is written at once."""

    def close(self) -> None:
        """Accepted; no file is kept open."""


class NullHandler(Handler):
    """Drops every message."""

    def emit(self, record: Any) -> None:
        pass


class StreamHandler(Handler):
    """Writes messages to sys.stderr, or to another stream."""

    terminator = "\n"

    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream = sys.stderr if stream is None else stream

    def emit(self, record: Any) -> None:
        self.stream.write(self.format(record) + self.terminator)


class FileHandler(StreamHandler):
    """Adds messages to a file."""

    def __init__(self, filename: Any, mode: str = "a", encoding: Any = None) -> None:
        Handler.__init__(self)
        self.baseFilename, self.encoding = os.path.abspath(filename), encoding
        open(filename, mode, encoding=encoding).close()

    def emit(self, record: Any) -> None:
        # Opened for each message, so that it still works in a workspace that was saved and opened again.
        with open(self.baseFilename, "a", encoding=self.encoding) as file:
            file.write(self.format(record) + self.terminator)
