"""The running score with each friend who signs their challenges.

A friend and some cards make one duel, whoever sent the link and however often. Only first tries
meet in it: each side has one, so both devices come to the same outcome in any order.
"""

import re
import time
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.tags import Person, read_person
from huit.features.statistics import stored
from huit.kit import documents
from huit.kit.storage import Store
from huit.play import played
from huit.play.result import Result, read_result
from huit.table.comparison import about_experts

KEY = "statistics/friends"
FORMAT = "huit-americain/friends"
VERSION = 1
MOST_KEPT = 2_000  # duels

_OUTCOMES = ("won", "level", "lost")
_LINE = re.compile(r"(\w{8}) (\w{16}) ([0-9]{1,12}) (\S{1,40})", re.ASCII)


class Duel(NamedTuple):
    friend: Person
    deal: str
    opened: int  # seconds since 1970
    state: str  # its outcome or, until there is one, the friend's result


class Score(NamedTuple):
    friend: Person
    won: int
    level: int
    lost: int


def meet(store: Store, friend: Person, match: Match, theirs: Result) -> None:
    """A friend's result has come, for this match's cards and settings."""
    duels, deal = load(store), played.deal_name(match)
    if theirs.is_replay or any((it.friend.id, it.deal) == (friend.id, deal) for it in duels):
        return
    now = max([int(time.time()), *(it.opened + 1 for it in duels)])
    _save(store, [*duels, Duel(friend, deal, now, theirs.to_text())])


def settle(store: Store, match: Match, mine: Result) -> None:
    """Set the person's result beside each one that waits for it."""
    if mine.is_replay or not (duels := load(store)):
        return
    deal = played.deal_name(match)

    def settled(duel: Duel) -> Duel:
        theirs = read_result(duel.state, match) if duel.deal == deal else None
        if theirs is None or about_experts({mine.expert, theirs.expert}):
            return duel
        gap = mine.margin - theirs.margin
        return duel._replace(state="won" if gap > 0 else "lost" if gap < 0 else "level")

    if (after := list(map(settled, duels))) != duels:
        _save(store, after)


def count(store: Store, match: Match) -> None:
    if store.get(KEY) and match.winner is not None and not match.tags.guest:
        settle(store, match, played.result(store, match))


def scores(store: Store) -> list[Score]:
    """In the order in which the friends were met, so that namesakes keep their numbers."""
    duels = load(store)
    counts = Counter((duel.friend.id, duel.state) for duel in duels)
    found = (
        Score(friend, *(counts[friend.id, outcome] for outcome in _OUTCOMES))
        for friend in _friends(duels)
    )
    return [score for score in found if score.won or score.level or score.lost]


def merge(store: Store, others: Data) -> None:
    """Of two copies of a duel, the one that is settled stays, and else the earlier."""
    ours = load(store)
    both = sorted([*ours, *_from_data(others)], key=lambda it: (it.opened, it.deal, it.state))
    latest = {friend.id: friend for friend in _friends(both)}
    kept: dict[tuple[str, str], Duel] = {}
    for duel in sorted(both, key=lambda it: it.state not in _OUTCOMES):
        kept.setdefault((duel.friend.id, duel.deal), duel._replace(friend=latest[duel.friend.id]))
    if (merged := sorted(kept.values(), key=lambda it: it.opened)) != ours:
        _save(store, merged)


def load(store: Store) -> list[Duel]:
    """Oldest first."""
    return stored.load(store, KEY, _from_data) or []


def _friends(duels: Iterable[Duel]) -> list[Person]:
    """Each as in their latest duel: an old link, opened again, brings back no old name."""
    return list({duel.friend.id: duel.friend for duel in duels}.values())


def _save(store: Store, duels: list[Duel]) -> None:
    kept = duels[-MOST_KEPT:]
    lines = [f"{it.friend.id} {it.deal} {it.opened} {it.state}" for it in kept]
    people = [friend._asdict() for friend in _friends(kept)]
    data = {"format": FORMAT, "version": VERSION, "friends": people, "duels": lines}
    documents.save(store, KEY, data)


def _from_data(data: Data) -> list[Duel]:
    document.check_format(data, FORMAT, VERSION)
    people = map(read_person, map(document.as_object, document.array(data, "friends")))
    by_id = {friend.id: friend for friend in people}

    def duel(line: str) -> Duel:
        friend, deal, opened, state = documents.fields(_LINE, line)
        if friend not in by_id:
            raise documents.not_a_result(line)
        return Duel(by_id[friend], deal, int(opened), state)

    return list(map(duel, document.strings(data, "duels")))
