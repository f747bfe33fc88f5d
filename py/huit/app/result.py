"""How a person did with some cards, in a form that can be set beside someone else's."""

from typing import NamedTuple

from huit.app.setup import PERSON, is_helped, tagged
from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal

VERSION = 1
MAX_SCORE = 999_999


class Result(NamedTuple):
    score: int
    against: int  # the best opponent's score
    helped: bool = False

    @property
    def margin(self) -> int:
        """What results are ranked by. It is positive for every win, and only for a win."""
        return self.score - self.against

    @classmethod
    def of_round(cls, points: int, *, won: bool, helped: bool = False) -> "Result":
        return cls(points, 0, helped) if won else cls(0, points, helped)


def match_result(match: Match) -> Result:
    mine, *others = match.scores
    return Result(mine, max(others), is_helped(match))


def round_result(match: Match, round_index: int) -> Result | None:
    outcome = match.rounds[round_index].state.outcome
    return Result.of_round(outcome.points, won=outcome.winner == PERSON) if outcome else None


def with_result(match: Match, key: str, result: Result) -> Match:
    """The match with a result to beat in its record."""
    return tagged(match, **{key: {"version": VERSION, **result._asdict()}})


def kept_result(match: Match, key: str) -> Result | None:
    """The reverse of `with_result`. A record from a file may hold anything under that key."""
    try:
        data = document.as_object(match.extra.get(key))
        document.integer(data, "version", 1, VERSION)
        return Result(
            document.integer(data, "score", 0, MAX_SCORE),
            document.integer(data, "against", 0, MAX_SCORE),
            document.flag(data, "helped", default=False),
        )
    except Refusal:
        return None
