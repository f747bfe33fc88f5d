"""How a person did with some cards, in a form that can be set beside someone else's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from huit.engine.match import Match
from huit.engine.rules import Rules
from huit.engine.scoring import POINTS, Scoring, Standing, scoring_of
from huit.engine.tags import Person, ToBeat
from huit.kit.house_rules.scorings import words_of
from huit.kit.household import called
from huit.kit.language import _
from huit.kit.widgets import isolated_text
from huit.play.setup import Setup
from huit.play.status import own_seat
from huit.players.expert import family_of

# By family of tables, a name that changes with the expert's weights. A test holds each to them.
EXPERTS = {"classic": "2226fa46", "house": "48b538b1"}
UNKNOWN = "unknown"

_TEXT = re.compile(r"([0-9]{1,6})-([0-9]{1,6})-(alone|helped|replay)(?:-([0-9a-f]{8}))?")


class Result(NamedTuple):
    score: int
    against: int  # the best opponent's score
    helped: bool = False
    scoring: Scoring = POINTS  # never written down: the match's rules and target give it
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
        return self.scoring.lead(self.score, self.against)

    @property
    def won(self) -> bool:
        return self.margin > 0

    def told(self, won: str, lost: str, name: str = "") -> str:
        return self.written_in(won if self.won else lost, name)

    def written_in(self, template: str, name: str = "") -> str:
        against = words_of(self.scoring).with_unit(self.against)
        return template.format(score=self.score, against=against, name=name)

    def to_beat(self) -> ToBeat:
        return ToBeat(self.score, self.against, self.helped, self.is_replay, self.expert)

    def to_text(self) -> str:
        expert = f"-{self.expert}" if self.expert not in ("", UNKNOWN) else ""
        return f"{self.score}-{self.against}-{self.aid}{expert}"


class Entry(NamedTuple):
    name: str
    result: Result | None  # None while it is being worked out
    face: str = ""


class Comparison(NamedTuple):
    entries: list[Entry]
    verdict: str
    progress: float = 0  # of the result that is missing


def expert_name(rules: Rules, players: int) -> str:
    """That of the expert which this release seats at such a table."""
    return EXPERTS[family_of(rules, players)]


def match_result(match: Match) -> Result:
    result = _result(match.scoring, figures_of(match), own_seat(match))
    expert = _expert_at(match, expert_name(match.rules, len(match.seats)))
    return result._replace(helped=match.tags.helped, expert=expert)


def read_result(text: str, table: Match | Setup) -> Result | None:
    """The reverse of `Result.to_text`."""
    if not (found := _TEXT.fullmatch(text)):
        return None
    score, against, aid, expert = found.groups()
    scoring, expert = scoring_of(table.rules, table.target), _expert_at(table, expert)
    return Result(int(score), int(against), aid != "alone", scoring, aid == "replay", expert)


def _expert_at(table: Match | Setup, name: str | None) -> str:
    return (name or UNKNOWN) if "expert" in table.seats else ""


def round_result(match: Match, round_index: int) -> Result | None:
    """As if that round were the whole match."""
    state, scoring = match.rounds[round_index].state, scoring_of(match.rules)
    if state.outcome is None:
        return None
    standing = Standing.level(len(match.seats)).after([state])
    return _result(scoring, scoring.figures(standing), own_seat(match))


def _result(scoring: Scoring, of_seats: Sequence[int], seat: int) -> Result:
    return Result(of_seats[seat], scoring.best_other(of_seats, seat), scoring=scoring)


def friends_result(match: Match) -> Result | None:
    sent = match.tags.challenge
    found = _from_tag(sent, match.scoring)
    return found._replace(expert=_expert_at(match, sent.expert)) if sent and found else None


def sender_of(match: Match) -> Person | None:
    return match.tags.challenge.sender if match.tags.challenge else None


def name_of(friend: Person) -> str:
    """To go in a sentence."""
    return isolated_text(called(friend))


def result_before(match: Match) -> Result | None:
    """That of the round which is being tried again."""
    return _from_tag(match.tags.practice, scoring_of(match.rules))


def _from_tag(tag: ToBeat | None, scoring: Scoring) -> Result | None:
    if tag is None or tag.score is None:
        return None
    return Result(tag.score, tag.against, tag.helped, scoring, tag.replay)


def awaits_answer(match: Match) -> bool:
    """Whether it is played for a friend's challenge, which was not itself an answer."""
    return match.tags.challenge is not None and not match.tags.challenge.answer


def verdict(
    mine: Result, theirs: Result, *, ahead: str, level: str, behind: str, name: str = ""
) -> str:
    gap = mine.margin - theirs.margin
    template = ahead if gap > 0 else behind if gap < 0 else level
    return template.format(points=words_of(mine.scoring).gap(abs(gap)), name=name)


def figures_of(match: Match) -> tuple[int, ...]:
    """Each seat's, in whatever decides the match."""
    return match.scoring.figures(match.standing)


def friends_entry(result: Result | None, sender: Person | None) -> Entry:
    return (
        Entry(name_of(sender), result, sender.face) if sender else Entry(_("Your friend"), result)
    )


def with_friend(mine: Result, friend: Result, sender: Person | None = None) -> Comparison:
    if sender:
        ahead, behind = _("You beat {name} by {points}!"), _("{name} did better by {points}.")
        level = _("You and {name} are level!")
    else:
        ahead = _("You beat your friend by {points}!")
        level, behind = (
            _("You and your friend are level!"),
            _("Your friend did better by {points}."),
        )
    entry = friends_entry(friend, sender)
    said = verdict(mine, friend, ahead=ahead, level=level, behind=behind, name=entry.name)
    return Comparison([Entry(_("You"), mine), entry], said)
