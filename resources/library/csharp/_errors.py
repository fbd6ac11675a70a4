"""The exceptions of .NET that Python has no match for."""


class ArgumentException(ValueError):
    """An argument is wrong."""


class ArgumentNullException(ArgumentException):
    """An argument is null."""


class ArgumentOutOfRangeException(ArgumentException):
    """An argument is too small or too large."""


class FormatException(ValueError):
    """Text is not in the form that was expected."""


class InvalidOperationException(Exception):
    """The object is in no state to do this."""


class InvalidCastException(Exception):
    """A value is not of the type that it is cast to."""


class NotImplementedException(Exception):
    """This has not been written yet."""


class NotSupportedException(Exception):
    """This cannot be done."""


class Return(BaseException):
    """Ends the program early, as `return` does in Main."""


def message(caught: BaseException) -> str:
    """Exception.Message, in .NET's words where Python has raised it."""
    words = str(caught.args[0]) if caught.args else ""
    if isinstance(caught, ZeroDivisionError) and (not words or "by zero" in words):
        return "Attempted to divide by zero."
    if isinstance(caught, IndexError) and "index out of range" in words:
        return "Index was outside the bounds of the array."
    if isinstance(caught, KeyError) and " " not in words:
        return f"The given key '{words}' was not present in the dictionary."
    if isinstance(caught, (AttributeError, TypeError)) and "NoneType" in words:
        return "Object reference not set to an instance of an object."
    if not words and isinstance(caught, NotImplementedException):
        return "The method or operation is not implemented."
    own = type(caught).__name__
    return words or f"Exception of type '{'System.' if own == 'Exception' else ''}{own}' was thrown."
