"""Where a match from a file goes, so that it exists once and no copy of it goes back in time."""

from collections.abc import Container

from huit.engine.match import Match, tagged
from huit.features.statistics import history, together
from huit.features.statistics.result import id_of, key_of
from huit.kit.storage import Store
from huit.play import preferences, replaced
from huit.play.session import Session
from huit.play.setup import begin, identified
from huit.play.status import is_same_match, is_touched, is_under_way, supersedes


def welcome(arriving: Match, session: Session, store: Store) -> tuple[Match, Match | None]:
    """The match as it should be saved, and the device's copy of it, on the table or put aside."""
    arriving = arriving._replace(id=id_of(arriving))
    if is_same_match(arriving, session.main_match):
        ours: Match | None = session.main_match
    else:
        ours = next(reversed(replaced.copies_of(store, arriving).values()), None)
    if ours is None:
        return identified(arriving), None
    arriving = arriving._replace(
        deal=ours.deal if arriving.deal is None else arriving.deal,
        started=arriving.started or ours.started,
        tags=tagged(ours, arriving.tags).tags,
        extra={**ours.extra, **arriving.extra},
    )
    return arriving, ours


def catch_up(arriving: Match, session: Session, store: Store) -> bool:
    """Bring the device's copy up to this one, where it lies. False if the device has none."""
    match, ours = welcome(arriving, session, store)
    if ours and supersedes(match, ours):
        if ours is session.main_match:
            session.replace(match)
        else:
            replaced.keep_replaced(store, match)
    return ours is not None


def seat(match: Match, session: Session, store: Store) -> str | None:
    """Put it on the table, abandoning nothing. Names the match under way that it put aside."""
    present = session.main_match
    if is_under_way(present) and not is_same_match(match, present):
        # If it was once left and taken back, only being on the table kept that from counting.
        history.resume(store, key_of(present))
    return session.replace(match, keep_any=is_touched(present), abandons=False)


def ended(store: Store, alone: history.History) -> frozenset[str]:
    """The keys of the matches whose end is counted, alone or together."""
    return alone.finished_keys.union(together.load(store).matches)


def drop_unfinished(keys: Container[str], session: Session, store: Store) -> bool:
    """Leave none of these matches to be resumed. True if the table had to be dealt again."""
    present = session.main_match
    if is_dealt := present.winner is None and key_of(present) in keys:
        seat(begin(preferences.preferred(store)), session, store)
    for name, match in replaced.stored_matches(store).items():
        if match.winner is None and key_of(match) in keys:
            store.set(name, None)
    return is_dealt
