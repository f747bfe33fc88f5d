"""A match under review: a round cut into steps, the one on show, and what the expert has found."""

from functools import cached_property
from typing import NamedTuple

from huit.engine.events import Events
from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.moves import Move
from huit.engine.round import Round
from huit.features.review.mistakes import Mark
from huit.features.review.study import Accounts, Study, in_order
from huit.kit.score_chart import Course
from huit.play.sight import sight_of
from huit.players.work import Work
from huit.table.outcome import course_of

MOST_MOVES = 6_000  # in a match that is studied as a whole. A round always is.
_LONG_ROUND = 120  # steps
_STRETCH = 20  # steps


class Step(NamedTuple):
    """The deal, a move, or the end. A move comes with the position in which it was chosen."""

    position: Match
    events: Events
    move: Move | None = None

    @property
    def state(self) -> Round:
        return self.position.state

    @property
    def is_human_move(self) -> bool:
        return self.move is not None and self.position.seats[self.state.turn] == "human"

    @property
    def is_choice(self) -> bool:
        """Whether a human had several moves to choose from."""
        return self.is_human_move and has_choice(self.state)


def steps_of(match: Match, round_index: int) -> list[Step]:
    """Step 0 is the deal, so that step N is the round's Nth move."""
    log, reached = match.rounds[round_index], positions(match, round_index)
    ending = log.events[-1:] if log.state.outcome else ()
    events = log.events[: len(log.events) - len(ending)]
    told = [len(position.rounds[-1].events) for position in reached]
    moves = [
        Step(reached[index], events[told[index] : told[index + 1]], move)
        for index, move in enumerate(log.moves)
    ]
    return [Step(reached[0], events[: told[0]]), *moves, Step(reached[-1], ending)]


def positions(match: Match, round_index: int) -> list[Match]:
    """The match before each move of a round, and after the last."""
    found = [rewind(match, round_index, 0)]
    for move in match.rounds[round_index].moves:
        found.append(advance(found[-1], move)[0])
    return found


class Review:
    def __init__(self, match: Match, rounds: int) -> None:
        """Open on the last finished round, among the first `rounds`."""
        self.match = match
        self.rounds = rounds
        self._study = Study(match)
        self._found: dict[range, Accounts] = {}
        self.people = self._study.people
        self.you = self.people[0] if len(self.people) == 1 else None  # or nobody is addressed
        self.followed = min(self.people, default=0)  # the seat that the match's page is about
        moves = sum(len(log.moves) for log in match.rounds[:rounds])
        self.is_judged = bool(self.people) and (rounds == 1 or moves <= MOST_MOVES)  # as a whole
        self.choose_round(max(len(match.outcomes) - 1, 0))

    def choose_round(self, index: int) -> None:
        self.is_whole = False  # whether the match is on show, rather than this round
        self.round = min(max(index, 0), self.rounds - 1)
        self.steps = steps_of(self.match, self.round)
        self.choices = [number for number, step in enumerate(self.steps) if step.is_choice]
        self.number = 0

    def follow(self, seat: int) -> None:
        self.followed = seat

    def go_to(self, number: int) -> None:
        self.number = min(max(number, 0), self.last)

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def is_long(self) -> bool:
        return self.last > _LONG_ROUND

    @property
    def nearby(self) -> range:
        """The steps to list: all of them, or in a long round three stretches around this one."""
        if not self.is_long:
            return range(self.last + 1)
        first = max(self.number // _STRETCH - 1, 0) * _STRETCH
        return range(first, min(first + 3 * _STRETCH, self.last + 1))

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @cached_property
    def course(self) -> Course:
        return course_of(sight_of(self.match, 0)).for_chart()

    @property
    def scope(self) -> range:
        """The rounds on show."""
        return range(self.rounds) if self.is_whole else range(self.round, self.round + 1)

    @property
    def accounts(self) -> Accounts | None:
        """Those of the rounds on show, once they have been studied."""
        return self._found.get(self.scope)

    @property
    def is_weighed(self) -> bool:
        """Whether those rounds only need adding up."""
        return all(index in self._study.lines for index in self.scope)

    @property
    def marks(self) -> list[Mark]:
        """Those on show: everybody's in a round, and one person's in the match."""
        accounts = (self.accounts or {}).items()
        shown = (it for seat, it in accounts if seat == self.followed or not self.is_whole)
        return sorted((mark for account in shown for mark in account.marks), key=in_order)

    @property
    def mark(self) -> Mark | None:
        """That of the step on show."""
        return next((mark for mark in self.marks if mark.number == self.number), None)

    def study(self) -> Work[Accounts]:
        """Have the expert go through the rounds on show."""
        scope, is_wanted = self.scope, self.is_judged if self.is_whole else self.people
        self._found[scope] = (yield from self._study.of(scope)) if is_wanted else {}
        return self._found[scope]
