"""The person's date, and its name in their language."""

from datetime import date

import js

from huit.kit.dates import written
from huit.kit.language import locale

_MONDAY = 1


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def full_name(day: date) -> str:
    return written(day, weekday="long", day="numeric", month="long")


def weekday_name(day: date) -> str:
    return written(day, weekday="short")


def month_name(day: date) -> str:
    return written(day, month="long", year="numeric")


def first_weekday() -> int:
    known = js.Intl.Locale.new(locale())
    if hasattr(known, "getWeekInfo"):
        return known.getWeekInfo().firstDay
    # Older browsers have it under another name, or not at all.
    return known.weekInfo.firstDay if hasattr(known, "weekInfo") else _MONDAY
