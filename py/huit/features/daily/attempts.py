"""Attempts at the deal of the day. One is in the session's slot; other unfinished ones wait here.

None is ever dropped: its cards, once seen, could then be dealt again as a first try.
"""

from datetime import date

from huit.engine.match import Match
from huit.engine.record import write_record
from huit.features.daily import deal
from huit.kit.storage import Store
from huit.play import replaced
from huit.play.links import Deal
from huit.play.session import Session
from huit.play.status import is_touched, is_under_way, supersedes

PREFIX = "daily-waiting/"


def latest(session: Session, store: Store, day: date) -> Match | None:
    """That day's attempt, if it is unfinished or the last one played."""
    saved = session.saved(deal.SLOT)
    if saved and deal.day_of(saved) == day:
        return saved
    return replaced.stored_match(store, _name(day))


def unfinished(session: Session, store: Store, day: date) -> Match | None:
    attempt = latest(session, store, day)
    return attempt if attempt and attempt.winner is None else None


def every(session: Session, store: Store) -> list[Match]:
    waiting = replaced.stored_matches(store, PREFIX).values()
    return [attempt for attempt in (session.saved(deal.SLOT), *waiting) if attempt]


def days_to_finish(session: Session, store: Store, today: date) -> list[date]:
    """The other days whose first try is under way, latest first."""
    days = {deal.day_of(attempt) for attempt in every(session, store) if is_under_way(attempt)}
    others = (day for day in days if day and day != today)
    return sorted((day for day in others if not deal.first_result(store, day)), reverse=True)


def play(session: Session, store: Store, day: date, *, is_late: bool = False) -> None:
    """Put that day's unfinished attempt on the table, or else a new one."""
    attempt = unfinished(session, store, day) or deal.new_attempt(store, day, is_late=is_late)
    session.open_try(deal.SLOT, attempt, _name_of)


def follow(session: Session, store: Store, cards: Deal, today: date) -> bool:
    """Play a link's cards as their day's attempt. False if they are no day's, or not yet."""
    day = deal.day_dealt(cards)
    if not day or not (deal.has_come(day, today) or unfinished(session, store, day)):
        return False
    play(session, store, day, is_late=day < today)
    return True


def take_in(session: Session, store: Store, attempt: Match, name: str) -> None:
    """Keep another device's attempt, stored there under that name, unless ours has as much."""
    if not (day := deal.day_of(attempt)):
        return
    saved, ours = session.saved(deal.SLOT), latest(session, store, day)
    if ours:
        if supersedes(attempt, ours) or (is_touched(attempt) and not is_touched(ours)):
            store.set(deal.SLOT if ours == saved else _name(day), write_record(attempt))
    elif name == deal.SLOT and not saved:
        store.set(deal.SLOT, write_record(attempt))
    elif attempt.winner is None:
        store.set(_name(day), write_record(attempt))


def _name_of(attempt: Match) -> str | None:
    return _name(day) if (day := deal.day_of(attempt)) else None


def _name(day: date) -> str:
    return PREFIX + day.isoformat()
