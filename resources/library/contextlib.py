"""Helpers for the `with` statement."""

import functools
import sys
from typing import Any

from _library import error

__all__ = [
    "ContextDecorator",
    "ExitStack",
    "closing",
    "contextmanager",
    "nullcontext",
    "redirect_stderr",
    "redirect_stdout",
    "suppress",
]
_lacks = "AbstractContextManager AsyncExitStack aclosing asynccontextmanager chdir"


class ContextDecorator:
    """A base that lets a context manager also decorate a function."""

    def _for_one_call(self) -> Any:
        return self

    def __call__(self, function: Any) -> Any:
        @functools.wraps(function)
        def inside(*args: Any, **kwargs: Any) -> Any:
            with self._for_one_call():
                return function(*args, **kwargs)

        return inside


class _GeneratorContextManager(ContextDecorator):
    def __init__(self, start: Any) -> None:
        self._start = start
        self._steps = start()

    def _for_one_call(self) -> Any:
        return _GeneratorContextManager(self._start)

    def __enter__(self) -> Any:
        try:
            return next(self._steps)
        except StopIteration:
            raise error(
                RuntimeError,
                "a function with @contextmanager ended without reaching its yield.",
                hint="Call the function anew for each with statement.",
            ) from None

    def __exit__(self, kind: Any, exception: Any, trace: Any) -> bool:
        try:
            if kind is None:
                next(self._steps)
            else:
                self._steps.throw(exception)
        except BaseException as raised:
            is_converted_stop = isinstance(exception, StopIteration) and isinstance(raised, RuntimeError)
            if raised is exception or is_converted_stop:
                return False
            if isinstance(raised, StopIteration):
                return True
            raise
        self._steps.close()
        raise error(RuntimeError, "a function with @contextmanager must yield only once.")


def contextmanager(function: Any) -> Any:
    """Makes a context manager of a function that sets up, yields once, and tidies up."""

    @functools.wraps(function)
    def make(*args: Any, **kwargs: Any) -> Any:
        return _GeneratorContextManager(functools.partial(function, *args, **kwargs))

    return make


class nullcontext:
    """A context that does nothing."""

    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *exception: Any) -> None:
        pass


class closing(nullcontext):
    """Closes the thing at the end of the block."""

    def __exit__(self, *exception: Any) -> None:
        self.enter_result.close()


class suppress:
    """Ends the block quietly if one of these exceptions is raised."""

    def __init__(self, *exceptions: type) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, exception: Any, trace: Any) -> bool:
        return isinstance(exception, self._exceptions)


class redirect_stdout:
    """Sends what is printed in the block to a file."""

    _stream = "stdout"

    def __init__(self, new_target: Any) -> None:
        self._target = new_target
        self._earlier: list[Any] = []

    def __enter__(self) -> Any:
        self._earlier.append(getattr(sys, self._stream))
        setattr(sys, self._stream, self._target)
        return self._target

    def __exit__(self, *exception: Any) -> None:
        setattr(sys, self._stream, self._earlier.pop())


class redirect_stderr(redirect_stdout):
    """Sends what is written to sys.stderr in the block to a file."""

    _stream = "stderr"


class ExitStack:
    """Holds any number of contexts, and leaves them in reverse order."""

    _lacks = "pop_all push"

    def __init__(self) -> None:
        self._exits: list[Any] = []

    def enter_context(self, context: Any) -> Any:
        entered = context.__enter__()
        self._exits.append(context.__exit__)
        return entered

    def callback(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        def leave(*exception: Any) -> None:
            function(*args, **kwargs)

        self._exits.append(leave)
        return function

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, exception: Any, trace: Any) -> bool:
        pending = exception
        while self._exits:
            try:
                if self._exits.pop()(None if pending is None else type(pending), pending, None):
                    pending = None
            except BaseException as raised:
                pending = raised
        if pending is not None and pending is not exception:
            raise pending
        return pending is None
