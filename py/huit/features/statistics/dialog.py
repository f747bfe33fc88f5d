"""The whole dialog, from what the device holds."""

from collections.abc import Callable
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.match import Match
from huit.features.household import standings
from huit.features.statistics import charts, history, quality, recent, sections, stored, together
from huit.features.statistics.result import key_of
from huit.features.statistics.summary import summarise
from huit.kit import household
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button, icon
from huit.play.shelf import stored_match


class StatisticsDialog(NamedTuple):
    dialogs: Dialogs
    store: Store
    settings: Settings
    calendar: Calendar
    review: Callable[[Match], None]
    download: Callable[[str], None]  # a stored text, by its name

    def open(self, in_play: Match, other_games: Child, mistakes: Callable[[], Child]) -> None:
        summary = summarise(history.load(self.store), in_play=key_of(in_play))
        glances = recent.glances(self.store, summary.results)
        people = standings.standings(together.load(self.store), household.members(self.store))
        alone = [sections.headline(summary), charts.wins(summary.results)]
        above = [
            standings.section(people),
            h("h3", _("Alone against the computer")) if people and summary.total.matches else None,
            alone if summary.total.matches else None if people else self._nothing_yet(),
        ]
        below = [
            sections.breakdown(summary),
            other_games,
            sections.fairness(summary.totals, in_play, self.settings),
            sections.last_matches(glances, self.calendar.today(), self._review),
        ]

        def view() -> Dialog:
            # A review or a question, opened from here, changes this section.
            grades = quality.load(self.store)
            progress = charts.improving(grades, mistakes(), invites=summary.total.finished > 0)
            return Dialog("statistics", _("Statistics"), [self._warning(), above, progress, below])

        self.dialogs.open(view)

    def _review(self, name: str) -> None:
        if match := stored_match(self.store, name):
            self.review(match)
        else:
            self.dialogs.tell(_("This match can no longer be opened."))

    def _nothing_yet(self) -> Node:
        promise = _("Finish a match, and your wins, streaks and progress will appear on this page.")
        return h(
            "div.stats-empty",
            icon("trophy"),
            h("h3", _("Your story starts here")),
            h("p", promise),
            button(_("Back to the table"), self.dialogs.close, primary=True),
        )

    def _warning(self) -> Child:
        if (name := self.store.get(stored.SET_ASIDE)) is None:
            return None
        text = _(
            "Some statistics were damaged, or written by a newer version of the game. "
            "They are left out here, and have been kept, untouched."
        )
        download = button(_("Download them"), lambda: self.download(name), symbol="download")
        hide = button(_("Hide this message"), lambda: self.store.set(stored.SET_ASIDE, None))
        return h("div.stats-warning", h("p", text), h("div.button-row", download, hide))
