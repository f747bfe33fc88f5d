"""The person's date, and its name in their language."""

from datetime import date

import js

from huit.kit.dates import day_number
from huit.kit.language import language
from huit.locale import LANGUAGES

_MONDAY = 1


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def full_name(day: date) -> str:
    written = _write(day, weekday="long", day="numeric", month="long")
    return written.replace(f" {day.day} ", f" {day_number(day)} ")


def weekday_name(day: date) -> str:
    return _write(day, weekday="short")


def month_name(day: date) -> str:
    return _write(day, month="long", year="numeric")


def first_weekday() -> int:
    locale = js.Intl.Locale.new(LANGUAGES[language()].locale)
    if hasattr(locale, "getWeekInfo"):
        return locale.getWeekInfo().firstDay
    # Older browsers have it under another name, or not at all.
    return locale.weekInfo.firstDay if hasattr(locale, "weekInfo") else _MONDAY


def _write(day: date, /, **parts: str) -> str:
    noon = js.Date.new(day.year, day.month - 1, day.day, 12)
    return noon.toLocaleDateString(LANGUAGES[language()].locale, **parts)
