"""Keeps what the page writes of a match within what a record may hold."""

from bisect import bisect_right
from itertools import accumulate
from typing import Literal, TypeAlias

from huit.engine import record
from huit.engine.match import Match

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
