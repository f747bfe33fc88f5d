"""The calendar: a month of deals, the chosen day beside the expert's, and a way to play it."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Literal, NamedTuple

from dom import Child, Node, h
from huit.features.daily import attempts, deal, results
from huit.features.daily.game import DailyGame
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog
from huit.kit.language import _, capitalised
from huit.kit.names import figure
from huit.kit.storage import Store
from huit.kit.widgets import button, icon, tool, unseen
from huit.play.result import Result
from huit.play.session import Session
from huit.table.comparison import outcome, side_by_side

_WEEK = 7
_MONTHS_BACK = 12  # or further, to the first day played


def shifted(day: date, months: int) -> date:
    """The same day of another month, or its last one."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, _length(first)))


def weeks(day: date, first_weekday: int) -> list[list[date | None]]:
    """The rows of that day's month, with None for the days of other months."""
    first = day.replace(day=1)
    cells: list[date | None] = [None] * _column(first, first_weekday)
    cells += [first + timedelta(days) for days in range(_length(first))]
    cells += [None] * (-len(cells) % _WEEK)
    return [cells[start : start + _WEEK] for start in range(0, len(cells), _WEEK)]


def week_of(day: date, first_weekday: int) -> list[date]:
    return [day + timedelta(days - _column(day, first_weekday)) for days in range(_WEEK)]


def after_key(key: str, day: date, first_weekday: int) -> date | None:
    week = week_of(day, first_weekday)
    return {
        "ArrowLeft": day - timedelta(1),
        "ArrowRight": day + timedelta(1),
        "ArrowUp": day - timedelta(_WEEK),
        "ArrowDown": day + timedelta(_WEEK),
        "Home": week[0],
        "End": week[-1],
        "PageUp": shifted(day, -1),
        "PageDown": shifted(day, 1),
    }.get(key)


def _column(day: date, first_weekday: int) -> int:
    return (day.isoweekday() - first_weekday) % _WEEK


def _length(first: date) -> int:
    return ((first + timedelta(31)).replace(day=1) - first).days


class Stamp(NamedTuple):
    """Where the person stands with a day's deal."""

    first: Result | None = None  # the attempt that counts
    is_unfinished: bool = False  # an attempt waits, be it a replay
    is_late: bool = False  # the one that counts was begun after its day

    @property
    def state(self) -> Literal["open", "begun", "played", "won"]:
        if self.first:
            return "won" if self.first.won else "played"
        return "begun" if self.is_unfinished else "open"

    @property
    def said(self) -> str:
        return {
            "won": _("caught up and won") if self.is_late else _("played and won"),
            "played": _("caught up and lost") if self.is_late else _("played and lost"),
            "begun": _("unfinished"),
            "open": _("not played"),
        }[self.state]


def stamps_of(session: Session, store: Store) -> dict[date, Stamp]:
    """Of the days begun or played. A month has too many to ask the storage about each."""
    unfinished = {
        day: Stamp(is_unfinished=True, is_late=bool(attempt.tags.catch_up))
        for attempt in attempts.every(session, store)
        if attempt.winner is None and (day := deal.day_of(attempt))
    }
    stamps, on_time = dict(unfinished), results.listed(store, "days")
    for written, attempt in results.played(store).items():
        day = date.fromisoformat(written)
        stamps[day] = Stamp(attempt.result, day in unfinished, written not in on_time)
    return stamps


class CalendarDialog:
    def __init__(
        self,
        calendar: Calendar,
        game: DailyGame,
        stamps: Mapping[date, Stamp],
        play: Callable[[date], None],
    ) -> None:
        self._calendar = calendar
        self._game = game
        self._stamps = stamps
        self._play = play
        self._chosen = today = calendar.today()
        earliest = min([shifted(today, -_MONTHS_BACK), *stamps])
        self._first_day = max(earliest, min(deal.FIRST_DAY, today)).replace(day=1)
        self._reached_by_key: date | None = None

    def view(self) -> Dialog:
        today = self._calendar.today()
        self._choose(self._chosen)  # the clock may have gone back
        stamp = self._stamps.get(self._chosen, Stamp())
        details = self._details(stamp, today)  # first, so that the expert starts with this day
        body = [self._heading(today), self._month(today), details]
        return Dialog("daily-calendar", _("Calendar"), body, self._play_button(stamp, today))

    def _choose(self, day: date) -> None:
        self._chosen = min(max(day, self._first_day), self._calendar.today())

    def _point_at(self, day: date) -> None:
        """The focus stays on what was pressed."""
        self._reached_by_key = None
        self._choose(day)

    def _on_key(self, key: str) -> bool:
        if day := after_key(key, self._chosen, self._calendar.first_weekday()):
            self._choose(day)
            self._reached_by_key = self._chosen
        return day is not None

    def _heading(self, today: date) -> Node:
        def arrow(name: str, label: str, step: int, last: date) -> Node:
            is_last = self._chosen.replace(day=1) == last.replace(day=1)

            def turn() -> None:
                if not is_last:
                    self._point_at(shifted(self._chosen, step))

            return tool(name, label, turn, aria_disabled=is_last, data_testid=f"calendar-{name}")

        month = h("h3", capitalised(self._calendar.month_name(self._chosen)), id="calendar-month")
        return h(
            "div.calendar-heading",
            arrow("previous", _("Previous month"), -1, self._first_day),
            h("div", month, role="status"),
            arrow("next", _("Next month"), 1, today),
        )

    def _month(self, today: date) -> Node:
        start = self._calendar.first_weekday()
        names = map(self._calendar.weekday_name, week_of(today, start))
        rows = [
            h("tr", [h("td", self._day(day, today) if day else None) for day in week])
            for week in weeks(self._chosen, start)
        ]
        return h(
            "table.calendar",
            h("thead", h("tr", [h("th", name, scope="col") for name in names])),
            h("tbody", rows),
            role="grid",
            aria_labelledby="calendar-month",
            on_key=self._on_key,
        )

    def _day(self, day: date, today: date) -> Node:
        if day > today:
            return h("span.calendar-future", day.day)
        stamp = self._stamps.get(day, Stamp())
        expert = self._game.expert_on(day) if stamp.first else None
        has_star = bool(stamp.first and expert and stamp.first.margin >= expert.margin)
        words = [figure(self._calendar.full_name(day), stamp.said)]
        if stamp.first and expert:
            words += [
                figure(_("You"), outcome(stamp.first)),
                figure(_("The expert"), outcome(expert)),
            ]
        badge = icon("star") if has_star else icon("play") if stamp.state == "begun" else None
        return h(
            "button",
            h("span.daily-stamp", day.day, badge, aria_hidden=True),
            unseen(" ".join(words)),
            data_testid="calendar-day",
            data={"date": str(day), "day": stamp.state, "late": stamp.is_late, "star": has_star},
            key=day,
            tabindex=0 if day == self._chosen else -1,
            autofocus=day == self._reached_by_key,
            aria_pressed=day == self._chosen,
            aria_current="date" if day == today else None,
            on_click=lambda: self._point_at(day),
        )

    def _details(self, stamp: Stamp, today: date) -> Node:
        day = self._chosen
        name = h("strong", capitalised(self._calendar.full_name(day)), id="calendar-date")
        news: Child
        if stamp.first:
            news = side_by_side(self._game.compare(day, stamp.first))
        else:
            news = h("p.muted", _prospect(stamp, is_today=day == today))
        late = [" ", h("small", _("(caught up)"))] if stamp.first and stamp.is_late else None
        return h("div.calendar-details", h("p", name, late), news, data_testid="calendar-details")

    def _play_button(self, stamp: Stamp, today: date) -> Node:
        day, label = self._chosen, _("Catch up this day")
        if stamp.is_unfinished:
            label = _("Resume")
        elif stamp.first:
            label = _("Play again")
        elif day == today:
            label = _("Play today’s deal")

        def play() -> None:
            # Left open overnight, "today's deal" must not turn into one that is caught up.
            is_todays = day == today and stamp.state == "open"
            self._play(self._calendar.today() if is_todays else day)

        return button(
            label,
            play,
            primary=stamp.first is None,
            aria_describedby="calendar-date",
            data_testid="calendar-play",
        )


def _prospect(stamp: Stamp, *, is_today: bool) -> str:
    if stamp.is_unfinished and stamp.is_late:
        return _("You have begun to catch up this day. It counts for no streak.")
    if stamp.is_unfinished:
        return _("You began this deal on time, so it counts for your streak.")
    if is_today:
        return _("Your first try counts. Then see how the expert does in your place.")
    return _("You can still play this deal, but it counts for no streak.")
