"""The dialog of the deal of the day."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from huit.app import daily
from huit.app.cardface import back
from huit.app.i18n import _, ngettext
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.result import Result
from huit.app.statistics.daily import streak
from huit.app.storage import Store
from huit.app.table import comparison
from huit.app.widgets import button


class DayNames(NamedTuple):
    """Dates in the person's language, which only the browser knows how to write."""

    full: Callable[[date], str]
    weekday: Callable[[date], str]


def content(
    store: Store, today: date, to_finish: Sequence[date], expert: Result | None, names: DayNames
) -> Child:
    first = daily.first_result(store, today)
    if first:
        news = [
            comparison.side_by_side(comparison.of_the_day(first, expert)),
            h("p.muted", _("A new deal comes tomorrow. Playing this one again does not count.")),
        ]
    else:
        news = [
            h("p", _("One classic round, with the same cards for everyone today.")),
            h("p.muted", _("Your first try counts. Then see how the expert does in your place.")),
        ]
    week = [today - timedelta(days) for days in reversed(range(7))]
    return [
        h(
            "div.daily-banner",
            h("span.daily-cards", back(), back(), back()),
            h("p", h("strong", names.full(today)), " ", _streak(store, today)),
        ),
        h("ol.daily-week", [_day(store, day, today, names) for day in week]),
        news,
        h("ul.rows", [_unfinished(day, names) for day in to_finish]) if to_finish else None,
    ]


def buttons(store: Store, today: date, *, is_begun: bool) -> Child:
    """The button to play names no day: the dialog may stay open overnight."""
    is_played = daily.first_result(store, today) is not None
    start = _("Play again") if is_played else _("Play today’s deal")
    play = button(
        _("Resume") if is_begun else start,
        "panels.daily.play",
        primary=not is_played,
        id="daily-play",
        data_testid="daily-play",
    )
    share = button(
        _("Challenge a friend"),
        "panels.daily.share",
        today.isoformat(),
        primary=True,
        id="daily-share",
    )
    return [play, share if is_played else None]


def _streak(store: Store, today: date) -> Node:
    if days := streak(store, today.isoformat()):
        text = ngettext("Streak: {count} day", "Streak: {count} days in a row", days)
        return h("span", text.format(count=days))
    return h("span", _("Start a streak today."))


def _day(store: Store, day: date, today: date, names: DayNames) -> Node:
    result = daily.first_result(store, day)
    if result is None:
        state, sign, said = "open", None, _("not played")
    elif result.margin > 0:
        state, sign, said = "won", icon("trophy"), _("played and won")
    else:
        state, sign, said = "played", icon("check"), _("played and lost")
    return h(
        "li",
        h("span", names.weekday(day), aria_hidden=True),
        h("span.daily-stamp", sign),
        unseen(_("{name}: {value}.").format(name=names.full(day), value=said)),
        data_day=state,
        aria_current="date" if day == today else None,
    )


def _unfinished(day: date, names: DayNames) -> Node:
    text = _("The deal of {date} is unfinished.").format(date=names.full(day))
    text_id = f"unfinished-{day}"
    finish = button(_("Finish it"), "panels.daily.play", day.isoformat(), aria_describedby=text_id)
    return h("li", h("span", text, id=text_id), finish)
