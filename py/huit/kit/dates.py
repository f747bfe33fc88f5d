"""Dates, as the language in use writes them."""

import datetime as dt
import re

from huit.kit import standards
from huit.kit.language import _, locale, pgettext


def local_date(seconds: int) -> dt.date:
    return dt.date.fromtimestamp(seconds)  # noqa: DTZ012 (the person's own calendar is meant)


def written(day: dt.date, /, **parts: str) -> str:
    text = standards.library.write_date(day, locale(), **parts)
    return re.sub(r"\b1\b", pgettext("first day of a month", "1"), text)


def month(day: dt.date) -> str:
    return written(day, month="short")


def month_and_year(day: dt.date) -> str:
    return written(day, month="short", year="numeric")


def day_and_month(day: dt.date, **year: str) -> str:
    """With a no-break space between the two."""
    return written(day, day="numeric", month="short", **year).replace(" ", "\xa0", 1)


def relative(day: dt.date, today: dt.date) -> str:
    match (today - day).days:
        case 0:
            return _("Today")
        case 1:
            return _("Yesterday")
    return day_and_month(day) if day.year == today.year else day_and_month(day, year="numeric")
