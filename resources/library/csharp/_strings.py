"""Values as text, text as values, the console and text files."""

import re
from enum import Enum
from typing import Any

from _csharp import float32
from _library import error

from ._errors import (
    FormatException,
    InvalidCastException,
    InvalidOperationException,
    KeyNotFoundException,
    NotImplementedException,
)
from ._formats import number_text
from ._numbers import LIMITS, checked

NUMBER_KINDS = {
    "float32": "float",
    "float64": "double",
    "int8": "sbyte",
    "uint8": "byte",
    "int16": "short",
    "int32": "int",
    "int64": "long",
    "bool": "bool",
}
SYSTEM_NAMES = {
    "float": "Single",
    "double": "Double",
    "sbyte": "SByte",
    "byte": "Byte",
    "short": "Int16",
    "ushort": "UInt16",
    "int": "Int32",
    "uint": "UInt32",
    "long": "Int64",
    "bool": "Boolean",
    "char": "Char",
    "string": "String",
}
SCALAR_TYPES = {
    "bool": "Bool",
    "uint8": "Byte",
    "bfloat16": "BFloat16",
    "complex64": "ComplexFloat32",
    "complex128": "ComplexFloat64",
}
COUNTED: list[tuple[str, int]] = []  # the latest long strings, which a loop would otherwise search on each turn


class Boxed:
    """A number in an `object`, with the type that Python would forget."""

    def __init__(self, value: Any, kind: str) -> None:
        self.value = value
        self.kind = kind

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Boxed) and (self.value, self.kind) == (other.value, other.kind)

    def __hash__(self) -> int:
        return hash(self.value)


class BoxedTuple(tuple[Any, ...]):
    """A tuple, a pair or an anonymous value in an `object`, with the form in which it prints."""

    form: Any = None


def boxed_tuple(parts: Any, form: Any) -> BoxedTuple | None:
    if parts is None:
        return None
    boxed = BoxedTuple(parts)
    boxed.form = form
    return boxed


def is_numpy(value: Any) -> bool:
    return hasattr(value, "astype")


def kind_of(value: Any) -> str:
    """The C# type of a number, of text or of an array from TensorFlow, and otherwise ""."""
    if isinstance(value, Boxed):
        return value.kind
    if is_numpy(value):
        return NUMBER_KINDS.get(str(value.dtype), "") + ("[" + "," * (value.ndim - 1) + "]" if value.ndim else "")
    return {"bool": "bool", "int": "int", "float": "double", "str": "string"}.get(type(value).__name__, "")


def holds(value: Any, kind: str) -> bool:
    return kind_of(value) == kind


def content(value: Any) -> Any:
    return value.value if isinstance(value, Boxed) else value.tolist() if is_numpy(value) else value


def system_name(kind: str) -> str:
    item, bracket, rest = kind.partition("[")
    return "System." + SYSTEM_NAMES[item] + bracket + rest if item in SYSTEM_NAMES else kind


def type_name(value: Any, declared: str) -> str:
    if declared.startswith(("System.", "TorchSharp.")) and declared != "System.Object":
        return declared
    own = type(value).__name__
    if own in ("KeyError", "KeyNotFoundException"):
        return "System.Collections.Generic.KeyNotFoundException"
    if isinstance(value, Exception) and type(value).__module__ != "__main__" or own == "Exception":
        names = {"ZeroDivisionError": "DivideByZero", "IndexError": "IndexOutOfRange"}
        names.update({own: "NullReference"} if own in ("AttributeError", "TypeError") else {})
        return "System." + (names[own] + "Exception" if own in names else own.replace("Error", "Exception"))
    return system_name(kind_of(value)) or own


def unbox(value: Any, kind: str) -> Any:
    if not (holds(value, kind) or kind.endswith("?") or (kind.endswith("]") and not kind_of(value))):
        if value is None and kind == "string":
            return None
        words = (type_name(value, ""), system_name(kind))
        raise error(InvalidCastException, "Unable to cast object of type '{}' to type '{}'.", *words)
    return content(value)


def value_of(value: Any) -> Any:
    if value is None:
        raise error(InvalidOperationException, "Nullable object must have a value.")
    return value


def scalar_type_name(dtype: Any) -> str:
    name = str(dtype)[len("torch.") :]
    return SCALAR_TYPES.get(name, name.capitalize())


def tensor_header(tensor: Any) -> str:
    sizes = "x".join(str(size) for size in tensor.shape)
    return f"[{sizes}], type = {scalar_type_name(tensor.dtype)}, device = {tensor.device}"


def float_text(number: float | None, pattern: str = "") -> str:
    return "" if number is None else number_text(number, pattern, True)


def text(value: Any, pattern: str = "") -> str:
    """What ToString gives."""
    if isinstance(value, str):
        return value
    if isinstance(value, Enum):
        return str(value.value) if pattern in ("D", "d") else value.name
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value)
    if isinstance(value, Boxed) or is_numpy(value):
        kind = kind_of(value)
        if kind.endswith("]"):
            return system_name(kind)
        return float_text(content(value), pattern) if kind == "float" else text(content(value), pattern)
    if isinstance(value, (int, float)):
        return number_text(value, pattern)
    if isinstance(value, BoxedTuple):
        return text_as(value, value.form)
    if isinstance(value, (list, dict)) or hasattr(value, "is_collection"):
        raise error(NotImplementedError, "Printing a collection through object is not supported in TensorDesk.")
    if isinstance(value, tuple):
        return "(" + ", ".join(text(item) for item in value) + ")"
    if hasattr(value, "ToString"):
        return value.ToString()
    if isinstance(value, Exception):
        return f"{type_name(value, '')}: {message(value)}"
    if hasattr(value, "requires_grad"):
        return tensor_header(value)
    own = type(value).__name__
    return scalar_type_name(value) if own == "dtype" else str(value) if own == "device" else own


def text_as(value: Any, form: Any) -> str:
    """A form is None, "float", the name of a type, or a list of a format and the forms of its parts."""
    if form is None or value is None:
        return text(value)
    if isinstance(form, str):
        return float_text(value) if form == "float" else form
    return composite(form[0], *[text_as(each, own) for each, own in zip(value, form[1:], strict=True)])


def message(caught: BaseException) -> str:
    """Exception.Message, in .NET's words where Python has raised it."""
    words = str(caught.args[0]) if caught.args else ""
    if isinstance(caught, ZeroDivisionError) and (not words or "by zero" in words):
        return "Attempted to divide by zero."
    if isinstance(caught, IndexError) and "index out of range" in words:
        return "Index was outside the bounds of the array."
    if isinstance(caught, KeyNotFoundException):
        return words or "The given key was not present in the dictionary."
    if isinstance(caught, KeyError) and caught.args:
        return f"The given key '{text(caught.args[0])}' was not present in the dictionary."
    if isinstance(caught, (AttributeError, TypeError)) and "NoneType" in words:
        return "Object reference not set to an instance of an object."
    if not words and isinstance(caught, NotImplementedException):
        return "The method or operation is not implemented."
    own = type(caught).__name__
    return words or f"Exception of type '{'System.' if own == 'Exception' else ''}{own}' was thrown."


def composite(pattern: str, *values: Any) -> str:
    """string.Format."""

    def fill(match: Any) -> str:
        if match[0] in ("{{", "}}"):
            return match[0][0]
        if match[1] is None or int(match[1]) >= len(values):
            raise error(FormatException, "The format has a brace that no argument fills: {}", pattern)
        return padded(text(values[int(match[1])], match[3] or ""), int(match[2] or 0))

    return re.sub(r"\{\{|\}\}|\{(\d+) *(?:, *(-?\d+) *)?(?::([^{}]*))?\}|[{}]", fill, pattern)


def pair_count(words: str) -> int:
    """C# counts a character outside the basic plane, such as an emoji, as two."""
    if len(words) < 100 and words.isascii():
        return 0
    for known, count in COUNTED:
        if known is words:
            return count
    count = 0 if words.isascii() or max(words) <= "\uffff" else sum(letter > "\uffff" for letter in words)
    if len(words) >= 100:
        COUNTED[:] = [(words, count), *COUNTED[:3]]
    return count


def length(words: str) -> int:
    return len(words) + pair_count(words)


def chars(words: str) -> str:
    """Text whose characters are C#'s, as Python has none for half an emoji."""
    if pair_count(words) == 0:
        return words
    raise error(NotImplementedError, "Taking apart a string that holds an emoji is not supported in TensorDesk.")


def found_at(words: str, place: int) -> int:
    return place if place <= 0 or pair_count(words) == 0 else length(words[:place])


def padding(words: str, width: int) -> int:
    """The width that Python must be given."""
    return width + len(words) - length(words)


def padded(words: str, width: int) -> str:
    """To the right in that width, or to the left in a negative one."""
    return words.rjust(padding(words, width)) if width > 0 else words.ljust(padding(words, -width))


def compare_ordinal(one: str | None, other: str | None) -> int:
    """The difference of the first two char values that differ."""
    if one is None or other is None:
        return (one is not None) - (other is not None)
    for a, b in zip(map(ord, one), map(ord, other), strict=False):
        if a != b:
            lead_a, lead_b = (code if code < 0x10000 else 0xD7C0 + (code >> 10) for code in (a, b))
            return lead_a - lead_b or a - b
    shared = min(length(one), length(other))
    if len(one) != len(other) and (shared == 0 or shared % 2 == 1):  # .NET reads two at a time, and so the closing 0
        count = min(len(one), len(other))
        return compare_ordinal((one + "\0")[count], (other + "\0")[count]) or len(one) - len(other)
    return length(one) - length(other)


def upper(words: str) -> str:
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in words)


def split(words: str, separators: Any, options: str = "") -> list[str]:
    separators = [separators] if isinstance(separators, str) else separators
    pieces = re.split("|".join(re.escape(each) for each in separators) or r"\s", words)
    if options == "trim":
        return [piece.strip() for piece in pieces]
    return [piece for piece in pieces if piece or not options]


def parse(words: str, kind: str) -> Any:
    plain = (words or "").strip().lower()
    if kind == "bool" and plain in ("true", "false"):
        return plain == "true"
    if kind in LIMITS and re.fullmatch(r"[-+]?[0-9]+", plain):
        if len(plain.lstrip("+-0")) > 19 or not LIMITS[kind][0] <= int(plain) <= LIMITS[kind][1]:
            raise error(OverflowError, "Value was either too large or too small for an {}.", SYSTEM_NAMES[kind])
        return int(plain)
    real = r"[-+]?(([0-9][0-9,]*\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?|nan|infinity)"
    if kind in ("float", "double") and re.fullmatch(real, plain):
        number = float(plain.replace(",", ""))
        return float32(number) if kind == "float" else number
    raise error(FormatException, "The input string '{}' was not in a correct format.", words)


def try_parse(words: str, kind: str) -> tuple[bool, Any]:
    try:
        return True, parse(words, kind)
    except (FormatException, OverflowError):
        return False, False if kind == "bool" else 0 if kind in LIMITS else 0.0


def convert(value: Any, kind: str, declared: str) -> Any:
    """Convert.ToInt32 and its like, which round a half to the even number."""
    value = ord(value) if declared == "char" else content(value)
    if isinstance(value, str):
        return parse(value, kind)
    if kind in LIMITS:
        return checked(round(value or 0), kind)
    return float32(value) if kind == "float" else float(value)


def in_base(number: int, base: int) -> str:
    return str(number) if base == 10 else format(number & 0xFFFFFFFF, {2: "b", 8: "o", 16: "x"}[base])


class StringBuilder:
    """Text that grows."""

    def __init__(self, value: str = "") -> None:
        self.pieces = [value]

    @property
    def Length(self) -> int:
        return length(self.ToString())

    @Length.setter
    def Length(self, count: int) -> None:
        self.pieces = [chars(self.ToString())[:count].ljust(count, "\0")]

    def Append(self, words: str) -> "StringBuilder":
        self.pieces.append(words)
        return self

    def Insert(self, place: int, words: str) -> "StringBuilder":
        so_far = chars(self.ToString()) if place else self.ToString()
        self.pieces = [so_far[:place], words, so_far[place:]]
        return self

    def Clear(self) -> "StringBuilder":
        self.pieces = []
        return self

    def ToString(self) -> str:
        self.pieces = ["".join(self.pieces)]
        return self.pieces[0]


def show(words: str) -> None:
    """What goes into a text box is printed as a line."""
    print(words.replace("\r\n", "\n").strip("\n"))


def read_line() -> str | None:
    try:
        return input()
    except EOFError:
        return None


def read_text(path: str) -> str:
    with open(path, encoding="utf-8-sig", newline="") as file:
        return file.read()


def read_lines(path: str) -> list[str]:
    lines = re.split(r"\r\n|\r|\n", read_text(path))
    return lines if lines[-1] else lines[:-1]


def write_text(path: str, words: str, mode: str = "w") -> None:
    with open(path, mode, encoding="utf-8", newline="") as file:
        file.write(words)


class StreamReader:
    """Gives a file's text line by line."""

    def __init__(self, path: str) -> None:
        self.pieces = re.split(r"(\r\n|\r|\n)", read_text(path))[::-1]

    @property
    def EndOfStream(self) -> bool:
        return len(self.pieces) < 2 and not any(self.pieces)

    def ReadLine(self) -> str | None:
        if self.EndOfStream:
            return None
        words = self.pieces.pop()
        del self.pieces[-1:]
        return words

    def ReadToEnd(self) -> str:
        rest, self.pieces = self.pieces, []
        return "".join(reversed(rest))


class StreamWriter:
    """Writes text to a file. It holds no open file, so it survives undo."""

    def __init__(self, path: str, append: bool = False) -> None:
        self.path = path
        write_text(path, "", "a" if append else "w")

    def Write(self, words: str) -> None:
        write_text(self.path, words, "a")
