"""How two copies of a match stand to each other."""

from huit.engine.match import Match
from huit.engine.moves import Move
from huit.engine.shuffle import Layout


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
