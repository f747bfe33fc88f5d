"""The person's date, and its name in their language."""

from datetime import date

import js

from huit.app.i18n import language
from huit.web import dom

_LOCALES = {"fr": "fr-FR", "en": "en-GB"}


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def full_name(day: date) -> str:
    written = _write(day, weekday="long", day="numeric", month="long")
    return written.replace(" 1 ", " 1er ") if language() == "fr" else written


def weekday_name(day: date) -> str:
    return _write(day, weekday="short")


def _write(day: date, /, **parts: str) -> str:
    noon = js.Date.new(day.year, day.month - 1, day.day, 12)
    return str(noon.toLocaleDateString(_LOCALES[language()], dom.options(**parts)))
