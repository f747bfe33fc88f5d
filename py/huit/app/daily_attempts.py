"""Attempts at the deal of the day. One is in the session's slot; other unfinished ones wait here.

None is ever dropped: its cards, once seen, could then be dealt again as a first try.
"""

from datetime import date

from huit.app import daily, shelf
from huit.app.kinship import supersedes
from huit.app.session import Session
from huit.app.setup import is_touched, is_under_way
from huit.app.storage import Store
from huit.engine.match import Match
from huit.engine.record import write_record

PREFIX = "daily-waiting/"


def latest(session: Session, store: Store, day: date) -> Match | None:
    """That day's attempt, if it is unfinished or the last one played."""
    saved = session.saved("daily")
    if saved and daily.day_of(saved) == day:
        return saved
    return shelf.replaced_match(store, _name(day))


def unfinished(session: Session, store: Store, day: date) -> Match | None:
    attempt = latest(session, store, day)
    return attempt if attempt and attempt.winner is None else None


def days_to_finish(session: Session, store: Store, today: date) -> list[date]:
    """The other days whose first try is under way, latest first."""
    waiting = [shelf.replaced_match(store, name) for name in store.names(PREFIX)]
    days = {daily.day_of(m) for m in (session.saved("daily"), *waiting) if m and is_under_way(m)}
    others = (day for day in days if day and day != today)
    return sorted((day for day in others if not daily.first_result(store, day)), reverse=True)


def play(session: Session, store: Store, day: date) -> None:
    """Put that day's unfinished attempt on the table, or else a new one."""
    attempt = unfinished(session, store, day) or daily.new_attempt(store, day)
    saved = session.saved("daily")
    if saved and saved.winner is None and (left := daily.day_of(saved)) and left != day:
        store.set(_name(left), write_record(saved))
        store.protect("daily", until=_name(left))
    session.open_side("daily", attempt)
    if store.get(_name(day)) is not None:
        shelf.drop(store, _name(day), kept_as="daily")
        store.retry()


def take_in(session: Session, store: Store, attempt: Match, name: str) -> None:
    """Keep another device's attempt, stored there under that name, unless ours has as much."""
    if not (day := daily.day_of(attempt)):
        return
    saved, ours = session.saved("daily"), latest(session, store, day)
    if ours:
        if supersedes(attempt, ours) or (is_touched(attempt) and not is_touched(ours)):
            store.set("daily" if ours == saved else _name(day), write_record(attempt))
    elif name == "daily" and not saved:
        store.set("daily", write_record(attempt))
    elif attempt.winner is None:
        store.set(_name(day), write_record(attempt))


def _name(day: date) -> str:
    return PREFIX + day.isoformat()
