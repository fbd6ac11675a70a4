"""Numbers as .NET writes them in the invariant culture."""

import math
from typing import Any

from _csharp import float32
from _library import error

from ._errors import FormatException


def split_digits(scientific: str) -> tuple[str, int]:
    """The digits without zeros at their end, and how many of them come before the point."""
    mantissa, _, exponent = scientific.partition("e")
    before, _, after = mantissa.partition(".")
    digits = (before + after).lstrip("0")
    point = len(digits) - len(after) + int(exponent or 0)
    return digits.rstrip("0"), point if digits else 1


def shortest_digits(number: float, is_float: bool) -> tuple[str, int]:
    """The fewest that read back as this number."""
    if is_float:
        for count in range(5 if number > 1e-37 else 0, 9):  # fewer digits would show as zeros at the end
            written = format(number, f".{count}e")
            if float32(float(written)) == number:
                return split_digits(written)
    return split_digits(repr(number))


def round_digits(digits: str, point: int, count: int) -> tuple[str, int]:
    """Keeps `count` digits. A half goes up."""
    if count >= len(digits):
        return digits, point
    if count < 0 or digits[count] < "5":
        return digits[: max(count, 0)].rstrip("0"), point
    kept = digits[:count].rstrip("9")
    return (kept[:-1] + str(int(kept[-1]) + 1), point) if kept else ("1", point + 1)


def significant_digits(number: Any, count: int) -> tuple[str, int]:
    if isinstance(number, int):
        return round_digits(*split_digits(str(number).lstrip("-")), count)
    return split_digits(format(abs(number), f".{count - 1}e"))


def fixed_text(digits: str, point: int, decimals: int, grouped: bool = False, least: int = 1) -> str:
    before = digits[: max(point, 0)].ljust(point, "0").lstrip("0").rjust(least, "0")
    after = ("0" * -point + digits[max(point, 0) :]).ljust(decimals, "0")[:decimals]
    if grouped:
        before = ",".join(before[max(end - 3, 0) : end] for end in range((len(before) - 1) % 3 + 1, len(before) + 1, 3))
    return before + ("." + after if after else "")


def exponent_text(letter: str, exponent: int, width: int) -> str:
    return letter + ("-" if exponent < 0 else "+") + str(abs(exponent)).rjust(width, "0")


def general_text(digits: str, point: int, most: int, letter: str) -> str:
    if digits and not -4 < point <= most:
        return fixed_text(digits, 1, len(digits) - 1) + exponent_text(letter, point - 1, 2)
    return fixed_text(digits, point, max(len(digits) - point, 0))


def custom_text(number: Any, pattern: str, is_float: bool) -> str:
    """For a pattern such as 0.00, #,##0.# or 0.0%."""
    sections = pattern.split(";")
    section = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    pattern = sections[section]
    places = [place for place, mark in enumerate(pattern) if mark in "0#"]
    if not places:
        return pattern
    first = places[0] - 1 if pattern[: places[0]].endswith(".") else places[0]
    prefix, body, suffix = pattern[:first], pattern[first : places[-1] + 1], pattern[places[-1] + 1 :]
    body, letter, exponent = body.partition("E" if "E" in body else "e")
    if body.strip("0#,.") or any(mark in prefix + suffix for mark in "'\"\\") or suffix.startswith(","):
        raise error(NotImplementedError, "The format {} is not supported in TensorDesk.", pattern)
    before, _, after = body.partition(".")
    least = len(before.replace(",", "").lstrip("#"))
    digits, point = significant_digits(number, 19 if isinstance(number, int) else 7 if is_float else 15)
    point += 2 * pattern.count("%") if digits else 0
    if letter:
        digits, point = round_digits(digits, point, max(least, 1) + len(after))
        power = point - max(least, 1) if digits else 0
        point -= power
        written = exponent_text(letter, power, exponent.count("0"))
        suffix = (written if "+" in exponent else written.replace("+", "")) + suffix
    digits, point = round_digits(digits, point, point + len(after))
    if section == 1 and not digits:
        return custom_text(number, sections[0], is_float)
    decimals = max(len(after.rstrip("#")), len(digits) - point if digits else 0)
    sign = "-" if math.copysign(1, number) < 0 and section == 0 and (digits or not isinstance(number, int)) else ""
    written = prefix + fixed_text(digits, point, decimals, "," in before, least) + suffix
    return written and sign + written


def double_text(number: Any) -> str:
    """A double without a format."""
    if number is None:
        return ""
    if 1e-4 <= abs(number) < 1e15:
        return str(int(number) if number == int(number) else float(number))
    if not math.isfinite(number):
        return "NaN" if number != number else "Infinity" if number > 0 else "-Infinity"
    sign = "-" if math.copysign(1, number) < 0 else ""
    return sign + general_text(*split_digits(repr(abs(float(number)))), 17, "E")


def number_text(number: Any, pattern: str = "", is_float: bool = False) -> str:
    is_whole = isinstance(number, int)
    if number is None or not (is_whole or (math.isfinite(number) and (pattern or is_float))):
        return double_text(number)
    if len(pattern) == 2 and pattern[0] in "Ff" and pattern[1].isdigit() and not is_whole:
        return format(number, f".{pattern[1]}f")
    pattern = pattern or "G"
    if not pattern[0].isalpha() or not (len(pattern) == 1 or pattern[1:].isdigit()):
        return custom_text(number, pattern, is_float)
    letter, count = pattern[0].upper(), int(pattern[1:] or -1)
    sign = "-" if math.copysign(1, number) < 0 else ""
    if letter in "FNPC":
        decimals = 2 if count < 0 else count
        shift = 2 if letter == "P" else 0
        digits, point = split_digits(str(number).lstrip("-") if is_whole else f"{abs(number):.{decimals + shift}f}")
        written = fixed_text(digits, point + shift, decimals, letter != "F")
        if letter == "C":
            return f"(¤{written})" if sign else "¤" + written
        return sign + written + (" %" if letter == "P" else "")
    if letter == "E":
        decimals = 6 if count < 0 else count
        digits, point = significant_digits(number, decimals + 1)
        return sign + fixed_text(digits, 1, decimals) + exponent_text(pattern[0], point - 1, 3)
    mark = "E" if pattern[0] == letter else "e"
    if letter == "G" and count > 0:
        return sign + general_text(*significant_digits(number, count), count, mark)
    if letter in "GR" and not is_whole:
        digits, point = shortest_digits(abs(number), is_float)
        return sign + general_text(digits, point, 9 if is_float else 17, mark)
    if is_whole and letter in "GRD":
        return sign + str(number).lstrip("-").rjust(count if letter == "D" else 0, "0")
    if is_whole and letter in "XB":
        base = "b" if letter == "B" else pattern[0]
        half = 8 if letter == "X" else 32
        high, low = format(number >> 32 & 0xFFFFFFFF, base), format(number & 0xFFFFFFFF, base)
        return (low if high == "0" else high + low.rjust(half, "0")).rjust(count, "0")
    raise error(FormatException, "Format specifier was invalid.")
