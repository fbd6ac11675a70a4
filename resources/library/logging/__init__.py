"""Messages about what a script is doing, each with a level of importance."""

import sys
from typing import Any

from ._handlers import FileHandler, Formatter, Handler, LogRecord, NullHandler, StreamHandler, getLevelName, level_of

__all__ = [
    "CRITICAL", "DEBUG", "ERROR", "FATAL", "FileHandler", "Formatter", "Handler", "INFO", "Logger", "NOTSET",
    "NullHandler", "StreamHandler", "WARN", "WARNING", "basicConfig", "critical", "debug", "disable", "error",
    "exception", "getLevelName", "getLogger", "info", "log", "root", "shutdown", "warning",
]  # fmt: skip
_lacks = "Filter LoggerAdapter addLevelName captureWarnings config handlers lastResort makeLogRecord setLoggerClass"

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = 0, 10, 20, 30, 40, 50
WARN, FATAL = WARNING, CRITICAL
_BASIC_FORMATS = {
    "%": "%(levelname)s:%(name)s:%(message)s",
    "{": "{levelname}:{name}:{message}",
    "$": "${levelname}:${name}:${message}",
}


def _method_for(level: int) -> Any:
    def method(self: Any, msg: Any, *args: Any, **options: Any) -> None:
        self.log(level, msg, *args, **options)

    method.__name__, method.__doc__ = getLevelName(level).lower(), "Reports a message at this level."
    return method


class Logger:
    """Passes messages to its handlers, and to those of the loggers above it."""

    _lacks = "addFilter manager removeFilter"

    def __init__(self, name: str, level: Any = NOTSET) -> None:
        self.name, self.level, self.propagate, self.disabled = name, level_of(level), True, False
        self.handlers: list[Any] = []

    @property
    def parent(self) -> Any:
        name = self.name.rpartition(".")[0]
        while name and name not in _loggers:
            name = name.rpartition(".")[0]
        return None if self.name == "root" else _loggers.get(name, root)

    def setLevel(self, level: Any) -> None:
        """Lets only messages from this level up pass."""
        self.level = level_of(level)

    def getEffectiveLevel(self) -> int:
        return self.level or (self.parent.getEffectiveLevel() if self.parent else NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and level > _settings["disabled_up_to"] and level >= self.getEffectiveLevel()

    def getChild(self, suffix: str) -> "Logger":
        return getLogger(f"{self.name}.{suffix}" if self.parent else suffix)

    def addHandler(self, hdlr: Any) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Any) -> None:
        if hdlr in self.handlers:
            self.handlers.remove(hdlr)

    def _reached_handlers(self) -> list[Any]:
        return self.handlers + (self.parent._reached_handlers() if self.propagate and self.parent else [])

    def hasHandlers(self) -> bool:
        return bool(self._reached_handlers())

    def log(self, level: int, msg: Any, *args: Any, exc_info: Any = None, extra: Any = None) -> None:
        """Reports `msg % args` at a level."""
        if not self.isEnabledFor(level):
            return
        failure = (type(exc_info), exc_info, None) if isinstance(exc_info, BaseException) else sys.exc_info()
        record = LogRecord(self.name, level, msg, args, failure if exc_info else None)
        vars(record).update(extra or {})
        for handler in self._reached_handlers() or [StreamHandler()] * (level >= WARNING):
            if level >= handler.level:
                handler.handle(record)

    debug, info, error, critical = map(_method_for, (DEBUG, INFO, ERROR, CRITICAL))
    warning = warn = _method_for(WARNING)

    def exception(self, msg: Any, *args: Any, exc_info: Any = True, **options: Any) -> None:
        """Reports an error, with the exception that is being handled."""
        self.log(ERROR, msg, *args, exc_info=exc_info, **options)

    def __repr__(self) -> str:
        return f"<{'Logger' if self.parent else 'RootLogger'} {self.name} ({getLevelName(self.getEffectiveLevel())})>"


root = Logger("root", WARNING)
_loggers = {"root": root}
_settings = {"disabled_up_to": NOTSET}


def getLogger(name: Any = None) -> Logger:
    """The logger of this name, or the root logger."""
    if name and name not in _loggers:
        _loggers[name] = Logger(name)
    return _loggers[name or "root"]


def basicConfig(
    *,
    filename: Any = None,
    filemode: str = "a",
    format: Any = None,
    datefmt: Any = None,
    style: str = "%",
    level: Any = None,
    stream: Any = None,
    handlers: Any = None,
    force: bool = False,
    encoding: Any = None,
) -> None:
    """Sets where messages go, how they look and from which level up, unless that has been set before."""
    if root.handlers and not force:
        return
    if handlers is None:
        handlers = [FileHandler(filename, filemode, encoding) if filename else StreamHandler(stream)]
    root.handlers = list(handlers)
    for handler in root.handlers:
        handler.formatter = handler.formatter or Formatter(format or _BASIC_FORMATS[style], datefmt, style)
    if level is not None:
        root.setLevel(level)


def _function_for(name: str) -> Any:
    def function(*args: Any, **options: Any) -> None:
        basicConfig()
        getattr(root, name)(*args, **options)

    function.__name__, function.__doc__ = name, "Reports a message through the root logger."
    return function


debug, info, warning, error, critical, exception, log = map(
    _function_for, "debug info warning error critical exception log".split()
)


def disable(level: Any = CRITICAL) -> None:
    """Drops all messages up to this level."""
    _settings["disabled_up_to"] = level_of(level)


def shutdown() -> None:
    """Accepted; each message is written at once."""
