"""How a person did with some cards, in a form that can be set beside someone else's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.engine.scoring import Standing
from huit.kit.language import _, ngettext
from huit.kit.measure import Measure, best_other, figures, lead, measure_of
from huit.kit.names import points_text
from huit.play.setup import Setup
from huit.play.traits import is_helped, own_seat, tagged

VERSION = 1
MAX_SCORE = 999_999
FRIEND = "challenge"  # in the record: the result that a friend has sent
# The digest of the expert's weights, written out so that no link has to load them. A test holds it.
EXPERT = "2226fa46"
UNKNOWN = "unknown"

_TEXT = re.compile(r"([0-9]{1,6})-([0-9]{1,6})-(alone|helped|replay)(?:-([0-9a-f]{8}))?")


class Result(NamedTuple):
    score: int
    against: int  # the best opponent's score
    helped: bool = False
    measure: Measure = "points"  # never written down: the match's rules and target give it
    is_replay: bool = False  # its cards had been played before, which is help too
    expert: str = ""  # which one it was played against, if any, or `UNKNOWN`

    @property
    def figures(self) -> tuple[int, int]:
        return self.score, self.against

    @property
    def aid(self) -> str:
        return "replay" if self.is_replay else "helped" if self.helped else "alone"

    def as_replay(self) -> "Result":
        return self._replace(helped=True, is_replay=True)

    @property
    def margin(self) -> int:
        """What results are ranked by. It is positive for every win, and only for a win."""
        return lead(self.measure, self.score, self.against)

    def told(self, won: str, lost: str) -> str:
        return self.written_in(won if self.margin > 0 else lost)

    def written_in(self, template: str) -> str:
        return template.format(score=self.score, against=with_unit(self.against, self.measure))

    def to_data(self) -> dict[str, object]:
        marks = {"replay": self.is_replay, "expert": self.expert}
        data = {"score": self.score, "against": self.against, "helped": self.helped}
        return data | {key: mark for key, mark in marks.items() if mark}

    def to_text(self) -> str:
        expert = f"-{self.expert}" if self.expert not in ("", UNKNOWN) else ""
        return f"{self.score}-{self.against}-{self.aid}{expert}"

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
    result = _result(measure_of(match.rules, match.target), figures_of(match), own_seat(match))
    return result._replace(helped=is_helped(match), expert=_expert_at(match, EXPERT))


def read_result(text: str, table: Match | Setup) -> Result | None:
    """The reverse of `Result.to_text`."""
    if not (found := _TEXT.fullmatch(text)):
        return None
    score, against, aid, expert = found.groups()
    measure, expert = measure_of(table.rules, table.target), _expert_at(table, expert)
    return Result(int(score), int(against), aid != "alone", measure, aid == "replay", expert)


def _expert_at(table: Match | Setup, name: str | None) -> str:
    return (name or UNKNOWN) if "expert" in table.seats else ""


def round_result(match: Match, round_index: int) -> Result | None:
    """As if that round were the whole match."""
    state, measure = match.rounds[round_index].state, measure_of(match.rules, None)
    if state.outcome is None:
        return None
    standing = Standing.level(len(match.seats)).after([state])
    of_seats = figures(measure, standing, state.countdown, state.outcome.winner)
    return _result(measure, of_seats, own_seat(match))


def _result(measure: Measure, of_seats: Sequence[int], seat: int) -> Result:
    return Result(of_seats[seat], best_other(measure, of_seats, seat), measure=measure)


def with_result(match: Match, key: str, result: Result) -> Match:
    """The match with a result to beat in its record."""
    return tagged(match, **{key: {"version": VERSION, **result.to_data()}})


def kept_result(match: Match, key: str) -> Result | None:
    """The reverse of `with_result`. A record from a file may hold anything under that key.

    A friend's result is of the whole match, and any other of one round.
    """
    try:
        data = document.as_object(match.extra.get(key))
        document.integer(data, "version", 1, VERSION)
        return Result(
            document.integer(data, "score", 0, MAX_SCORE),
            document.integer(data, "against", 0, MAX_SCORE),
            document.flag(data, "helped", default=False),
            measure_of(match.rules, match.target if key == FRIEND else None),
            document.flag(data, "replay", default=False),
            _expert_at(match, document.optional_string(data, "expert")) if key == FRIEND else "",
        )
    except Refusal:
        return None


def awaits_answer(match: Match) -> bool:
    """Whether it is played for a friend's challenge, which was not itself an answer."""
    tag = match.extra.get(FRIEND)
    return isinstance(tag, dict) and not tag.get("answer")


def verdict(mine: Result, theirs: Result, *, ahead: str, level: str, behind: str) -> str:
    gap = mine.margin - theirs.margin
    template = ahead if gap > 0 else behind if gap < 0 else level
    return template.format(points=_gap_text(abs(gap), mine.measure))


def _gap_text(gap: int, measure: Measure) -> str:
    if measure == "rounds":
        return ngettext("{gap} round", "{gap} rounds", gap).format(gap=gap)
    if measure == "steps":
        return ngettext("{gap} step", "{gap} steps", gap).format(gap=gap)
    return points_text(gap)


def with_unit(last: object, measure: Measure) -> str:
    """Points go without saying."""
    text = {
        "penalties": _("{figures} (penalties)"),
        "rounds": _("{figures} (rounds)"),
        "steps": _("{figures} (steps)"),
    }.get(measure, "{figures}")
    return text.format(figures=last)


def figures_of(match: Match) -> tuple[int, ...]:
    """Each seat's, in whatever decides the match."""
    measure = measure_of(match.rules, match.target)
    return figures(measure, match.standing, match.state.countdown, match.winner)


def figures_text(of_seats: Sequence[int], measure: Measure) -> str:
    return with_unit(" – ".join(map(str, of_seats)), measure)


def with_friend(mine: Result, friend: Result) -> Comparison:
    said = verdict(
        mine,
        friend,
        ahead=_("You beat your friend by {points}!"),
        level=_("You and your friend are level!"),
        behind=_("Your friend did better by {points}."),
    )
    return Comparison([Entry(_("You"), mine), Entry(_("Your friend"), friend)], said)
