"""What can be told of a match: who plays it, how far it has gone, and how it stands to a copy."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal, TypeAlias

from huit.engine import record
from huit.engine.events import MOVES, Event
from huit.engine.match import Match, tagged
from huit.engine.moves import Move
from huit.engine.refusal import Refusal
from huit.engine.shuffle import Layout
from huit.engine.tags import Person, Tags


def human_seats(match: Match) -> tuple[int, ...]:
    return tuple([seat for seat, player in enumerate(match.seats) if player == "human"])


def remote_seats(match: Match) -> tuple[int, ...]:
    """Those of a room's guests, whose cards this device must not show."""
    people = people_of(match) if match.tags.remote and is_together(match) else ()
    return tuple([seat for seat, it in enumerate(people) if it and seat in match.tags.remote])


def local_seats(match: Match) -> tuple[int, ...]:
    return tuple([seat for seat in human_seats(match) if seat not in remote_seats(match)])


def own_seat(match: Match) -> int:
    """That of a person who plays alone."""
    return match.seats.index("human")


def is_together(match: Match) -> bool:
    return match.seats.count("human") > 1


def has_open_hands(match: Match) -> bool:
    return is_together(match) and match.tags.open_hands and not match.tags.remote


def keeps_secrets(match: Match) -> bool:
    return is_together(match) and not has_open_hands(match)


def known_deal(match: Match) -> int | None:
    """Every hand follows from the number, so several people learn it only at the end."""
    return None if is_together(match) and match.winner is None else match.deal


def people_of(match: Match) -> tuple[Person | None, ...]:
    """For each seat, whoever the record names, if its list fits the table."""
    people = match.tags.people
    ids = [person.id for person in people if person]
    if len(people) != len(match.seats) or len(set(ids)) != len(ids):
        return (None,) * len(match.seats)
    seated = zip(people, match.seats, strict=True)
    return tuple(person if player == "human" else None for person, player in seated)


def animals_of(match: Match) -> tuple[str, ...]:
    """The computers' chosen ones, by seat. Only someone who plays alone chooses."""
    animals = match.tags.animals
    return animals if len(animals) == len(match.seats) and not is_together(match) else ()


def start_of(match: Match, now: int) -> int:
    """When the match began, or now if its record gives no date that can be believed."""
    from datetime import datetime  # off the start path

    try:
        started = int(datetime.fromisoformat((match.started or "").strip()).timestamp())
    except (ValueError, OverflowError, OSError):
        return now
    return started if 0 <= started <= now else now


def is_playable(match: Match) -> bool:
    """Whether the page can play on: any other record can only be reviewed."""
    return "human" in match.seats


def playable(match: Match) -> Match:
    if not is_playable(match):
        raise Refusal("it can only be reviewed, as it has no human player")
    return match


def is_touched(match: Match) -> bool:
    """Whether a person has played in it. What moved by itself is not play."""
    unasked = match.tags.unasked
    return len(match.rounds) > 1 or any(n >= unasked for n, _move in enumerate(_own_moves(match)))


def still_untouched(match: Match) -> Match:
    """With a note that all the moves of people's seats so far were made automatically."""
    return tagged(match, Tags(unasked=len(list(_own_moves(match)))))


def _own_moves(match: Match) -> Iterator[Event]:
    events = match.rounds[0].events
    return (it for it in events if it.kind in MOVES and match.seats[it.seat] == "human")


def is_under_way(match: Match) -> bool:
    return match.winner is None and is_touched(match)


Length: TypeAlias = Literal["ordinary", "near-limit", "past-limit"]

_NEAR = 0.9  # of a limit


def length_of(match: Match) -> Length:
    moves = sum(len(log.moves) for log in match.rounds)
    used = max(len(match.rounds) / record.MAX_ROUNDS, moves / record.MAX_MOVES)
    if used > 1:
        return "past-limit"
    return "near-limit" if used >= _NEAR else "ordinary"


def savable(match: Match) -> Match:
    """The match, or as many of its rounds as will be read back."""
    moves_so_far = list(accumulate(len(log.moves) for log in match.rounds[: record.MAX_ROUNDS]))
    return match._replace(rounds=match.rounds[: bisect_right(moves_so_far, record.MAX_MOVES)])


def is_same_match(one: Match, other: Match) -> bool:
    """Whether they began as one, wherever each has gone since."""
    return _identity(one) == _identity(other)


def contains(copy: Match, other: Match) -> bool:
    """Whether `copy` is the same match as `other`, at the same point or further on its line."""
    if not is_same_match(copy, other):
        return False
    course = _course(other)
    return _course(copy)[: len(course)] == course


def supersedes(copy: Match, other: Match) -> bool:
    """Whether `other` is a stale copy: `copy` went on from it, or has ended while it has not."""
    if other.winner is not None or not is_same_match(copy, other):
        return False
    return copy.winner is not None or (contains(copy, other) and not contains(other, copy))


def _identity(match: Match) -> tuple[object, ...]:
    return match.id, match.rules, match.seats, match.target, match.rounds[0].layout


def _course(match: Match) -> list[Layout | Move]:
    """Each deal and each move, in order."""
    course: list[Layout | Move] = []
    for log in match.rounds:
        course += [log.layout, *log.moves]
    return course
