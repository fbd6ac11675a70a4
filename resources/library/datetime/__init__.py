"""Dates, times of day and spans of time."""

from ._dates import MAXYEAR, MINYEAR, date, datetime, time
from ._spans import timedelta, timezone, tzinfo

__all__ = ["MAXYEAR", "MINYEAR", "UTC", "date", "datetime", "time", "timedelta", "timezone", "tzinfo"]

UTC = timezone.utc
