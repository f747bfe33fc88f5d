"""The dialog of the deal of the day."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.match import Match
from huit.features.daily import attempts, deal, results
from huit.features.daily.calendar import CalendarDialog, Stamp, stamps_of
from huit.features.daily.game import DailyGame
from huit.kit.cardface import BACK
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog, Dialogs, DialogView
from huit.kit.language import _, ngettext
from huit.kit.names import figure
from huit.kit.storage import Store
from huit.kit.widgets import button, icon, unseen
from huit.play import replaced
from huit.play.links import Deal, is_same_game
from huit.play.result import Result
from huit.play.session import Session
from huit.play.status import is_under_way
from huit.table.comparison import side_by_side


class DailyDialog(NamedTuple):
    dialogs: Dialogs
    session: Session
    store: Store
    calendar: Calendar
    game: DailyGame
    show_table: Callable[[], None]
    challenge: Callable[[Match, Result | None], None]

    def open(self) -> None:
        view_on = lru_cache(maxsize=1)(self._view_on)  # it may stay open overnight

        def view() -> Dialog:
            return view_on(self.calendar.today())()

        self.dialogs.open(view)

    def follow(self, cards: Deal) -> bool:
        """Open a deal link as its day's attempt. False where it is for the person's own match."""
        session, store = self.session, self.store
        own = [session.main_match, *replaced.of_deal(store, replaced.REPLACED, cards)]
        if any(is_same_game(match, cards) and is_under_way(match) for match in own):
            return False
        is_shown = session.slot == deal.SLOT and is_same_game(session.match, cards)
        if is_seated := is_shown or attempts.follow(session, store, cards, self.calendar.today()):
            self.show_table()
        return is_seated

    def _view_on(self, today: date) -> DialogView:
        first = deal.first_result(self.store, today)
        stamps = stamps_of(self.session, self.store)
        week = [self._day(today - timedelta(days), today, stamps) for days in reversed(range(7))]
        head = [self._banner(today), h("ol.daily-week", week), self._way_to_calendar()]
        left = [*map(self._unfinished, attempts.days_to_finish(self.session, self.store, today))]
        foot = self._buttons(today, first)

        def view() -> Dialog:
            body = [head, self._news(today, first), h("ul.rows", left) if left else None]
            return Dialog("daily", _("Deal of the day"), body, foot)

        return view

    def _play(self, day: date) -> None:
        attempts.play(self.session, self.store, day, is_late=day < self.calendar.today())
        self.show_table()

    def _way_to_calendar(self) -> Node:
        def open_calendar() -> None:
            stamps = stamps_of(self.session, self.store)
            self.dialogs.open(CalendarDialog(self.calendar, self.game, stamps, self._play).view)

        label = [icon("calendar"), _("Calendar and missed days")]
        return h("button.daily-more", label, on_click=open_calendar, data_testid="daily-calendar")

    def _banner(self, today: date) -> Node:
        days = results.streak(self.store, today)
        streak = ngettext("Streak: {count} day", "Streak: {count} days in a row", days)
        news = streak.format(count=days) if days else _("Start a streak today.")
        words = h("p", h("strong", self.calendar.full_name(today)), " ", h("span", news))
        return h("div.daily-banner.felt", h("span.daily-cards", BACK, BACK, BACK), words)

    def _news(self, today: date, first: Result | None) -> Child:
        if first:
            again = _("A new deal comes tomorrow. Playing this one again does not count.")
            return [side_by_side(self.game.compare(today, first)), h("p.muted", again)]
        return [
            h("p", _("One classic round, with the same cards for everyone today.")),
            h("p.muted", _("Your first try counts. Then see how the expert does in your place.")),
        ]

    def _buttons(self, today: date, first: Result | None) -> Child:
        def share() -> None:
            attempt = attempts.latest(self.session, self.store, today)
            self.challenge(attempt or deal.new_attempt(self.store, today), first)

        start = _("Play again") if first else _("Play today’s deal")
        play = button(
            _("Resume") if attempts.unfinished(self.session, self.store, today) else start,
            lambda: self._play(self.calendar.today()),  # midnight may come between two drawings
            primary=first is None,
            data_testid="daily-play",
        )
        return [play, button(_("Challenge a friend"), share, primary=True) if first else None]

    def _day(self, day: date, today: date, stamps: dict[date, Stamp]) -> Node:
        stamp = stamps.get(day, Stamp())
        sign = {"won": "trophy", "played": "check", "begun": "play"}.get(stamp.state)
        return h(
            "li",
            h("span", self.calendar.weekday_name(day), aria_hidden=True),
            h("span.daily-stamp", icon(sign) if sign else None),
            unseen(figure(self.calendar.full_name(day), stamp.said)),
            data={"day": stamp.state, "late": stamp.is_late},
            aria_current="date" if day == today else None,
        )

    def _unfinished(self, day: date) -> Node:
        text = _("The deal of {date} is unfinished.").format(date=self.calendar.full_name(day))
        text_id = f"unfinished-{day}"
        finish = button(_("Finish it"), lambda: self._play(day), aria_describedby=text_id)
        return h("li", h("span", text, id=text_id), finish)
