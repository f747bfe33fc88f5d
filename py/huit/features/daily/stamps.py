"""Where the person stands with each day's deal, as the week and the calendar show it."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

from dom import Child
from huit.features.daily import attempts, deal, results
from huit.kit.language import _
from huit.kit.storage import Store
from huit.kit.widgets import icon
from huit.play.result import Result
from huit.play.session import Session


class Stamp(NamedTuple):
    first: Result | None  # the attempt that counts
    is_unfinished: bool  # an attempt waits, be it a replay
    is_late: bool  # the one that counts was begun after its day

    @property
    def state(self) -> Literal["open", "begun", "played", "won"]:
        if self.first:
            return "won" if self.first.margin > 0 else "played"
        return "begun" if self.is_unfinished else "open"


class Stamps(NamedTuple):
    """Read once: a month has too many days to ask the storage about each."""

    on_time: results.ByDate
    caught_up: results.ByDate
    unfinished: Mapping[date | None, bool]  # whether each was begun late

    @classmethod
    def of(cls, session: Session, store: Store) -> "Stamps":
        waiting = (it for it in attempts.every(session, store) if it.winner is None)
        unfinished = {deal.day_of(it): bool(it.tags.catch_up) for it in waiting}
        return cls(results.listed(store, "days"), results.listed(store, "caught_up"), unfinished)

    def on(self, day: date) -> Stamp:
        on_time = self.on_time.get(day.isoformat())
        if attempt := on_time or self.caught_up.get(day.isoformat()):
            return Stamp(attempt.result.as_result(), day in self.unfinished, not on_time)
        return Stamp(None, day in self.unfinished, self.unfinished.get(day, False))

    def earliest(self, default: date) -> date:
        played = map(date.fromisoformat, [*self.on_time, *self.caught_up])
        return min([default, *played, *filter(None, self.unfinished)])


def sign(stamp: Stamp) -> Child:
    name = {"won": "trophy", "played": "check", "begun": "play"}.get(stamp.state)
    return icon(name) if name else None


def said(stamp: Stamp) -> str:
    match stamp.state:
        case "won":
            return _("caught up and won") if stamp.is_late else _("played and won")
        case "played":
            return _("caught up and lost") if stamp.is_late else _("played and lost")
        case "begun":
            return _("unfinished")
        case "open":
            return _("not played")
