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


class KeyNotFoundException(KeyError):
    """Thrown by the program, with its own message. A dictionary raises KeyError, with the key."""


class NotImplementedException(Exception):
    """This has not been written yet."""


class NotSupportedException(Exception):
    """This cannot be done."""


class Return(BaseException):
    """Ends the program early, as `return` does in Main."""
