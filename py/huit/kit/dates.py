"""Dates in a few letters, for lists and for the axis of a chart."""

import datetime as dt

from huit.kit.language import _, pgettext


def local_date(seconds: int) -> dt.date:
    return dt.date.fromtimestamp(seconds)  # noqa: DTZ012 (the person's own calendar is meant)


def month(day: dt.date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def month_and_year(day: dt.date) -> str:
    return _with_year(month(day), day)


def day_number(day: dt.date) -> str:
    return pgettext("first day of a month", "1") if day.day == 1 else str(day.day)


def day_and_month(day: dt.date) -> str:
    written = _("{day} {month}").format(day=day_number(day), month=month(day))
    return written.replace(" ", "\xa0")  # a no-break space


def relative(day: dt.date, today: dt.date) -> str:
    match (today - day).days:
        case 0:
            return _("Today")
        case 1:
            return _("Yesterday")
    return day_and_month(day) if day.year == today.year else _with_year(day_and_month(day), day)


def _with_year(date: str, day: dt.date) -> str:
    return _("{date} {year}").format(date=date, year=day.year)
