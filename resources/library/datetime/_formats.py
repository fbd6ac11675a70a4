"""Dates to and from text, with English names whatever the system's language is."""

import re
from typing import Any

from _library import error, not_supported

from ._spans import offset_text, timedelta, timezone

_MONTHS = "January February March April May June July August September October November December".split()
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_SHORTHANDS = {"c": "%a %b %e %H:%M:%S %Y", "x": "%m/%d/%y", "D": "%m/%d/%y", "F": "%Y-%m-%d", "R": "%H:%M"}
_SHORTHANDS |= {"X": "%H:%M:%S", "T": "%H:%M:%S", "n": "\n", "t": "\t"}
_NUMBERS = {"m": "month", "d": "day", "H": "hour", "M": "minute", "S": "second"}
_ZONE = r"Z|[+-]\d\d(?::?\d\d)?"
_ONE_TO_12 = "1[0-2]|0?[1-9]"
_PATTERNS = {
    "Y": r"\d{4}",
    "y": r"\d\d",
    "m": _ONE_TO_12,
    "d": r"3[01]|[12]\d|[0 ]?[1-9]",
    "H": r"2[0-3]|[01]?\d",
    "I": _ONE_TO_12,
    "M": r"[0-5]?\d",
    "S": r"[0-5]?\d",
    "f": r"\d{1,6}",
    "j": r"\d{1,3}",
    "p": "AM|PM",
    "z": _ZONE,
    "Z": "UTC|GMT",
    "B": "|".join(_MONTHS),
    "b": "|".join([name[:3] for name in _MONTHS]),
    "A": "|".join(_DAYS),
    "a": "|".join([name[:3] for name in _DAYS]),
}


def _spelt_out(format: str) -> str:
    return re.sub("%(.)", lambda found: _SHORTHANDS.get(found[1], found[0]), format)


def _field_text(moment: Any, letter: str) -> str:
    hour, offset = getattr(moment, "hour", 0), moment.utcoffset() if hasattr(moment, "tzinfo") else None
    if letter in _NUMBERS:
        return f"{getattr(moment, _NUMBERS[letter], 0):02}"
    if letter in "AaBb":
        name = _DAYS[moment.weekday()] if letter in "Aa" else _MONTHS[moment.month - 1]
        return name if letter.isupper() else name[:3]
    if letter in "zZ":
        return "" if offset is None else offset_text(offset, "") if letter == "z" else moment.tzname()
    day_of_year, from_sunday = moment.timetuple().tm_yday, moment.isoweekday() % 7
    texts = {
        "Y": str(moment.year),
        "y": f"{moment.year % 100:02}",
        "e": f"{moment.day:2}",
        "j": f"{day_of_year:03}",
        "w": str(from_sunday),
        "u": str(moment.isoweekday()),
        "U": f"{(day_of_year + 6 - from_sunday) // 7:02}",
        "W": f"{(day_of_year + 6 - moment.weekday()) // 7:02}",
        "V": f"{moment.isocalendar().week:02}",
        "I": f"{(hour + 11) % 12 + 1:02}",
        "p": "AM" if hour < 12 else "PM",
        "f": f"{getattr(moment, 'microsecond', 0):06}",
        "%": "%",
    }
    if letter not in texts:
        raise not_supported("%" + letter)
    return texts[letter]


def written(moment: Any, format: str) -> str:
    def field(found: Any) -> str:
        text = _field_text(moment, found[2])
        return text.lstrip("0 ") or "0" if found[1] else text

    return re.sub("%(-?)(.)", field, _spelt_out(format))


def _zone(text: str) -> timezone:
    digits = text[1:].replace(":", "").ljust(4, "0")
    offset = timedelta(hours=int(digits[:2]), minutes=int(digits[2:]))
    return timezone(-offset if text[0] == "-" else offset)


def _fields_of(found: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for letter, text in found.items():
        if text is None:
            continue
        if letter in _NUMBERS or letter in "Yj":
            fields[(_NUMBERS | {"Y": "year", "j": "day_of_year"})[letter]] = int(text)
        elif letter == "y":
            fields["year"] = int(text) + (2000 if int(text) < 69 else 1900)
        elif letter in "Bb":
            fields["month"] = [name[:3] for name in _MONTHS].index(text[:3].title()) + 1
        elif letter == "I":
            fields["hour"] = int(text) % 12 + (12 if found.get("p", "").upper() == "PM" else 0)
        elif letter == "f":
            fields["microsecond"] = int(text[:6].ljust(6, "0"))
        elif letter == "z":
            fields["tzinfo"] = _zone(text)
    return fields


def _piece_as_regex(found: Any) -> str:
    letter = "d" if found[1] == "e" else found[1]
    if letter is None or letter == "%":
        return r"\s+" if found[0].isspace() else re.escape(found[0][0])
    if letter not in _PATTERNS:
        raise not_supported("%" + letter)
    return f"(?P<{letter}>{_PATTERNS[letter]})"


def read(text: str, format: str) -> dict[str, Any]:
    """The arguments of datetime that the text gives, and perhaps a day_of_year."""
    found = re.fullmatch(re.sub(r"%(.)|\s+|.", _piece_as_regex, _spelt_out(format)), text, re.IGNORECASE)
    if not found:
        raise error(ValueError, "{} does not fit the format {}.", repr(text), repr(format))
    return _fields_of(found.groupdict())


def read_iso(text: str, names: tuple[str, ...]) -> dict[str, Any]:
    day = r"(?P<Y>\d{4})-?(?P<m>\d\d)-?(?P<d>\d\d)"
    of_day = rf"(?P<H>\d\d)(?::?(?P<M>\d\d)(?::?(?P<S>\d\d)(?:[.,](?P<f>\d+))?)?)?(?P<z>{_ZONE})?"
    found = re.fullmatch(day if "hour" not in names else f"{day}(?:.{of_day})?" if "day" in names else of_day, text)
    if not found:
        raise error(ValueError, "{} is not written as ISO 8601 has it, as in 2024-01-31 or 14:30:00.", repr(text))
    return _fields_of(found.groupdict())
