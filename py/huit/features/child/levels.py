"""Gentle computers and a match to rounds won while the switch is on, and the earlier ones after."""

from contextlib import suppress
from itertools import chain, repeat

from huit.engine.events import MOVES
from huit.engine.length import Target, Wins
from huit.engine.match import PLAYERS, Match, Player
from huit.engine.refusal import Refusal
from huit.kit.storage import Store
from huit.play import preferences
from huit.play.lengths import as_wanted, read_wanted, write_wanted

KEY = "before-child"  # the preferred level, each preferred seat, then the length
STARS = Wins(3)
Seats = tuple[Player, ...]


def soften(store: Store, seats: Seats) -> Seats:
    """Prefer gentle computers and rounds won. Returns these seats as they should now be."""
    setup = preferences.preferred(store)
    length = write_wanted(preferences.wanted_length(store))
    store.set(KEY, " ".join([setup.level, *setup.seats, length]))
    target = _in_rounds(setup.target)
    preferences.choose(store, level="gentle", seating=_gentle(setup.seating), target=target)
    return _gentle(seats)


def upgrade(store: Store) -> None:
    """The first release's switch left the length alone, and so its note ends with a seat."""
    note = store.get(KEY) or ""
    if note.rpartition(" ")[2] in PLAYERS:
        store.set(KEY, f"{note} {write_wanted(preferences.wanted_length(store))}")
        preferences.choose(store, target=_in_rounds(preferences.preferred(store).target))


def restore(store: Store, seats: Seats) -> Seats:
    """The reverse of `soften`. A level or a length that was chosen in the meantime stays."""
    words = (store.get(KEY) or "").split()
    earlier = tuple(player for word in words for player in PLAYERS if player == word)
    store.set(KEY, None)
    if not earlier or earlier[0] == "human":
        return seats
    setup = preferences.preferred(store)
    level = earlier[0] if setup.level == "gentle" else setup.level
    preferences.choose(store, level=level, seating=_as_before(setup.seats, earlier))
    with suppress(Refusal):  # a damaged note
        if setup.target == STARS:
            wanted = read_wanted(words[-1])
            if not isinstance(wanted, str):  # earlier releases noted the usual length too
                wanted = as_wanted(wanted, setup.rules, setup.players)
            preferences.choose(store, target=wanted)
    return _as_before(seats, earlier)


def may_reseat(match: Match) -> bool:
    """A record names the levels that made its moves, and a challenge those that the friend met."""
    first = match.rounds[0]
    movers = {event.seat for event in first.events if event.kind in MOVES}
    has_begun = first.state.outcome or any(match.seats[seat] != "human" for seat in movers)
    return not has_begun and not match.tags.challenge


def _in_rounds(target: Target) -> Wins:
    return target if isinstance(target, Wins) else STARS


def _gentle(seats: Seats) -> Seats:
    return tuple("human" if player == "human" else "gentle" for player in seats)


def _as_before(seats: Seats, earlier: Seats) -> Seats:
    level, *seated = earlier
    levels = chain((level if player == "human" else player for player in seated), repeat(level))
    return tuple(old if now == "gentle" else now for now, old in zip(seats, levels, strict=False))
