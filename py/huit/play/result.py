"""How a person did with some cards, in a form that can be set beside someone else's."""

from typing import NamedTuple

from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.kit.language import _
from huit.kit.names import points_text
from huit.play.setup import is_helped, own_seat, tagged

VERSION = 1
MAX_SCORE = 999_999
FRIEND = "challenge"  # in the record: the result that a friend has sent


class Result(NamedTuple):
    score: int
    against: int  # the best opponent's score
    helped: bool = False

    @property
    def margin(self) -> int:
        """What results are ranked by. It is positive for every win, and only for a win."""
        return self.score - self.against

    def told(self, won: str, lost: str) -> str:
        return (won if self.margin > 0 else lost).format(score=self.score, against=self.against)

    @classmethod
    def of_round(cls, points: int, *, won: bool, helped: bool = False) -> "Result":
        return cls(points, 0, helped) if won else cls(0, points, helped)


class Entry(NamedTuple):
    name: str
    result: Result | None  # None while it is being worked out


class Comparison(NamedTuple):
    entries: list[Entry]
    verdict: str
    progress: float = 0  # of the result that is missing


def match_result(match: Match) -> Result:
    others = list(match.scores)
    mine = others.pop(own_seat(match))
    return Result(mine, max(others), is_helped(match))


def round_result(match: Match, round_index: int) -> Result | None:
    outcome = match.rounds[round_index].state.outcome
    return outcome and Result.of_round(outcome.points, won=outcome.winner == own_seat(match))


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


def verdict(mine: Result, theirs: Result, *, ahead: str, level: str, behind: str) -> str:
    lead = mine.margin - theirs.margin
    template = ahead if lead > 0 else behind if lead < 0 else level
    return template.format(points=points_text(abs(lead)))


def with_friend(mine: Result, friend: Result) -> Comparison:
    said = verdict(
        mine,
        friend,
        ahead=_("You beat your friend by {points}!"),
        level=_("You and your friend are level!"),
        behind=_("Your friend did better by {points}."),
    )
    return Comparison([Entry(_("You"), mine), Entry(_("Your friend"), friend)], said)
