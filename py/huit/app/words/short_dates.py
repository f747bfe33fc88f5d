"""Dates in a few letters, for lists and for the axis of a chart."""

import datetime as dt

from huit.app.i18n import _


def month(day: dt.date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def month_and_year(day: dt.date) -> str:
    return f"{month(day)} {day.year}"


def day_and_month(day: dt.date) -> str:
    template = _("1 {month}") if day.day == 1 else _("{day} {month}")  # French has "1er"
    return template.format(day=day.day, month=month(day))


def relative(day: dt.date, today: dt.date) -> str:
    match (today - day).days:
        case 0:
            return _("Today")
        case 1:
            return _("Yesterday")
    return day_and_month(day) if day.year == today.year else f"{day_and_month(day)} {day.year}"
