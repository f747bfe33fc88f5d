"""The deal of the day as a kind of game: the first try counts, and the expert plays it too."""

from collections.abc import Callable
from datetime import date
from functools import partial

from huit.engine.match import Match
from huit.engine.tags import Person
from huit.features.daily import deal, results
from huit.features.statistics import friends
from huit.kit.dates import day_and_month
from huit.kit.device import Calendar
from huit.kit.language import _
from huit.kit.storage import Store
from huit.kit.timer import Timer, in_slices
from huit.play import played
from huit.play.result import (
    Comparison,
    Entry,
    Result,
    friends_entry,
    friends_result,
    sender_of,
    verdict,
    with_friend,
)
from huit.play.session import Kind, Session

_AFTER_FIRST_PAINT = 0.1  # seconds


class DailyGame(Kind):
    slot = deal.SLOT

    def __init__(
        self,
        session: Session,
        store: Store,
        calendar: Calendar,
        timer: Timer,
        redraw: Callable[[], None],
    ) -> None:
        self._session = session
        self._store = store
        self._calendar = calendar
        self._timer = timer
        self._redraw = redraw
        self._experts: dict[str, Result] = {}  # by date: spares reading them at every drawing
        self._progress: float | None = None  # while the expert is playing

    def title(self) -> str:
        day = deal.day_of(self._session.match)
        if day is None or day == self._calendar.today():
            return _("Deal of the day")
        if self._session.match.tags.catch_up:
            return _("Past deal")
        return _("Deal of {date}").format(date=day_and_month(day))

    def count(self, match: Match) -> None:
        results.note(self._store, match)
        friends.count(self._store, match)

    def result(self, match: Match) -> Result | None:
        day = deal.day_of(match)
        return deal.first_result(self._store, day) if day else None

    def comparison(self, match: Match) -> Comparison | None:
        day, first, mine = deal.day_of(match), self.result(match), played.result(self._store, match)
        if not (day and first):
            return None
        replay = mine if match.tags.replay or first.figures != mine.figures else None
        return self.compare(day, first, friends_result(match), replay, sender_of(match))

    def compare(
        self,
        day: date,
        first: Result,
        friend: Result | None = None,
        replay: Result | None = None,
        sender: Person | None = None,
    ) -> Comparison:
        """The first attempt is the one that is judged, against the friend if there is one."""
        expert = self.expert_on(day)
        entries = [Entry(_("First try") if replay and not first.is_replay else _("You"), first)]
        said = (
            _against_expert(first, expert) if expert else _("The expert is playing the same cards…")
        )
        if replay:
            entries.insert(0, Entry(_("This time"), replay))
            said = _("Played for fun: only the first try counts.")
        if friend:
            entries.append(friends_entry(friend, sender))
            said = with_friend(first, friend, sender).verdict
        return Comparison([*entries, Entry(_("The expert"), expert)], said, self._progress or 0)

    def expert_on(self, day: date) -> Result | None:
        """Its result if it is known. If not, it plays that day in slices, unless it is busy."""
        key = day.isoformat()
        if key not in self._experts and self._progress is None:
            stored = results.listed(self._store, "expert")
            self._experts |= {written: it.result for written, it in stored.items()}
            if key not in self._experts:
                self._progress = 0
                work, keep = deal.expert_result(day), partial(self._keep_expert, key)
                in_slices(self._timer, work, keep, self._show_progress, _AFTER_FIRST_PAINT)
        return self._experts.get(key)

    def _keep_expert(self, key: str, result: Result) -> None:
        """It is stored, since a later release's expert may do otherwise."""
        self._experts[key] = result
        results.note_expert(self._store, key, result)
        self._show_progress(None)

    def _show_progress(self, share: float | None) -> None:
        self._progress = share
        self._redraw()


def _against_expert(mine: Result, expert: Result) -> str:
    return verdict(
        mine,
        expert,
        ahead=_("You beat the expert by {points}!"),
        level=_("You did as well as the expert!"),
        behind=_("The expert did better by {points}."),
    )
