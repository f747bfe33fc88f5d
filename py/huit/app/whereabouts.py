"""Where the person has already met the cards of a link."""

from collections.abc import Iterator
from typing import NamedTuple

from huit.app import daily, daily_attempts, shelf
from huit.app.links import Deal, is_same_game
from huit.app.result import Result, match_result
from huit.app.session import Session
from huit.app.setup import is_guest
from huit.app.statistics import recent
from huit.app.storage import Store
from huit.engine.match import Match


class Whereabouts(NamedTuple):
    unfinished: Match | None
    result: Result | None  # of a deal of the day, the first try's


def look_for(deal: Deal, session: Session, store: Store) -> Whereabouts:
    day = daily.day_dealt(deal)
    attempt = daily_attempts.unfinished(session, store, day) if day else None
    first = daily.first_result(store, day) if day else None
    matches = [session.main_match, *_stored(store, deal.number)]
    matches = [match for match in matches if is_same_game(match, deal) and not is_guest(match)]
    finished = [match for match in matches if match.winner is not None]
    ended = {match.id for match in finished}
    return Whereabouts(
        unfinished=attempt or next((match for match in matches if match.id not in ended), None),
        result=first or next(map(match_result, finished), None),
    )


def _stored(store: Store, number: int) -> Iterator[Match]:
    """Those put aside, then the recent ones, newest first, that may be of this deal."""
    for prefix in (shelf.REPLACED, recent.PREFIX):
        for name in reversed(store.names(prefix)):
            # Reading a record replays it: too slow for all of them, while the page starts.
            if str(number) in (store.get(name) or "") and (m := shelf.replaced_match(store, name)):
                yield m
