"""A file takes effect whole, and is saved, or else it changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.match import Match, tagged
from huit.engine.refusal import Refusal
from huit.engine.tags import Tags
from huit.features.backup import arrival, everything
from huit.features.backup.everything import Gains
from huit.features.backup.file import Backup, reading
from huit.features.statistics import history
from huit.features.statistics.result import key_of
from huit.kit.settings import Settings
from huit.kit.storage import StorageError, Store
from huit.play.replaced import with_at_hand
from huit.play.session import Session
from huit.play.status import contains, is_playable
from huit.players.work import Work, finish, part

Verdict: TypeAlias = Literal[
    "review",  # a record that cannot be played: nothing was stored
    "same",  # the match on the table, as it stands
    "seated",
    "earlier",  # an earlier point of the match on the table
    "replay",  # an unfinished copy of a match whose end is already counted
    "guest",  # a finished match that counts only once it is claimed
    "backup",
    "nothing-new",
]


class Imported(NamedTuple):
    verdict: Verdict
    match: Match
    put_aside: str | None = None  # the name of the match under way that it replaced
    gains: Gains | None = None


def import_file(
    content: bytes | str, session: Session, store: Store, settings: Settings
) -> Imported:
    """Raises `Refusal` if the file is invalid, or if it cannot all be saved."""
    return finish(importing(content, session, store, settings))


def importing(
    content: bytes | str, session: Session, store: Store, settings: Settings
) -> Work[Imported]:
    """Nothing changes until after its last pause."""
    found = yield from part(reading(content), 0, 0.7)
    records = everything.records_to_merge(found, store) if isinstance(found, Backup) else []
    take = partial(_take, found, session, store, settings)
    return (yield from part(with_at_hand(records, take), 0.7, 1))


def _take(found: Match | Backup, session: Session, store: Store, settings: Settings) -> Imported:
    try:
        with _saved_or_refused(session) as changed:
            if not isinstance(found, Backup):
                return _take_match(found, session, store)
            gains = everything.take_in(found, session, store, settings)
    except Refusal:
        settings.forget_unsaved()
        raise
    if session.is_beside and session.slot in changed and (further := session.saved(session.slot)):
        session.update(further)  # a side game on the table may have come back further on
    verdict: Verdict = "backup" if changed else "nothing-new"
    return Imported(verdict, found.match, gains.put_aside, gains)


def claim(match_id: str, session: Session) -> None:
    """Count the guest match on the table as the person's own. Raises `Refusal` if it cannot be."""
    match = session.main_match
    if match.id != match_id:
        raise Refusal("it is no longer on the table")
    with _saved_or_refused(session):
        session.replace(_as_own(match))


@contextmanager
def _saved_or_refused(session: Session) -> Iterator[list[str]]:
    try:
        with session.all_or_nothing() as changed:
            yield changed
    except StorageError as error:
        raise Refusal("this browser’s storage is full or turned off") from error


def _take_match(arriving: Match, session: Session, store: Store) -> Imported:
    if not is_playable(arriving):
        return Imported("review", arriving)
    match, ours = arrival.welcome(arriving, session, store)
    match, present = _as_own(match), session.main_match
    is_counted = key_of(match) in arrival.ended(store, history.load(store))
    verdict: Verdict = "seated"
    if match.winner is not None and not is_counted and (ours is None or ours.tags.guest):
        match, verdict = tagged(match, Tags(guest=True)), "guest"
    elif match == present:
        verdict = "same"
    elif match.winner is None and is_counted:
        verdict = "replay"
    elif contains(present, match) and not contains(match, present):
        verdict = "earlier"
    if match == present:
        session.leave_side()
        return Imported(verdict, match)
    return Imported(verdict, match, arrival.seat(match, session, store))


def _as_own(match: Match) -> Match:
    return match._replace(tags=match.tags._replace(guest=False))
