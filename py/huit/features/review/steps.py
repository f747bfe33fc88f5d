"""A match under review: a round cut into steps, the one on show, and what the expert has found."""

from functools import cached_property
from typing import NamedTuple

from huit.engine.events import Events
from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.moves import Move
from huit.engine.round import Round
from huit.features.review.mistakes import Mark
from huit.features.review.study import Findings, Verdicts, first_of_each, study
from huit.kit.score_chart import Course
from huit.play.sight import sight_of
from huit.players.thinking import has_expert
from huit.players.work import Work
from huit.table.outcome import course_of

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
        self.people = [seat for seat, player in enumerate(match.seats) if player == "human"]
        self.you = self.people[0] if len(self.people) == 1 else None  # or nobody is addressed
        self.has_expert = has_expert(match.rules, len(match.seats))
        self._verdicts: Verdicts = {}
        self._found: dict[range, Findings] = {}
        self.choose_round(max(len(match.outcomes) - 1, 0))

    def choose_round(self, index: int) -> None:
        self.is_whole = False  # whether the match is on show, rather than this round
        self.round = min(max(index, 0), self.rounds - 1)
        self.steps = steps_of(self.match, self.round)
        self.choices = [number for number, step in enumerate(self.steps) if step.is_choice]
        self.number = 0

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
    def findings(self) -> Findings | None:
        """Those for the rounds on show, once they have been studied."""
        return self._found.get(self.scope)

    @property
    def marks(self) -> dict[int, Mark]:
        """The round's, by step number. Those of the whole match come first: they lead here."""
        scopes = (range(self.rounds), range(self.round, self.round + 1))
        found = (mark for it in scopes if it in self._found for mark in self._found[it].marks)
        here = {mark.number: mark for mark in found if mark.round == self.round}
        return {mark.number: mark for mark in first_of_each(here.values(), len(self.people))}

    @property
    def marks_on_show(self) -> list[Mark]:
        if self.is_whole:
            return self.findings.marks if self.findings else []
        return list(self.marks.values())

    def study(self) -> Work[Findings]:
        """Have the expert go through the rounds on show."""
        scope = self.scope
        self._found[scope] = yield from study(self.match, scope, self._verdicts)
        return self._found[scope]
