"""A match under review: the round and the step on show, and what the expert has found."""

from functools import cached_property
from typing import TYPE_CHECKING

from huit.engine.match import Match
from huit.features.review.marks import Findings, Mark, first_of_each
from huit.features.review.practice import practice_from
from huit.features.review.scores import course_of
from huit.features.review.steps import Step, steps_of
from huit.kit.score_chart import Course
from huit.players.work import Work

if TYPE_CHECKING:
    from huit.players.analysis import Critique

_LONG_ROUND = 120  # steps
_STRETCH = 20  # steps


class Review:
    def __init__(self, match: Match, rounds: int) -> None:
        """Open on the last finished round, among the first `rounds`."""
        self.match = match
        self.rounds = rounds
        self._verdicts: dict[tuple[int, int], Critique | None] = {}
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

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.seats) if player == "human"]

    @property
    def you(self) -> int | None:
        """The person's seat. In any other record, nobody is addressed."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def can_practise(self) -> bool:
        return self.step.is_human_move

    def practice(self) -> Match:
        """The position before the move on show, to play on from."""
        return practice_from(self.match, self.round, self.number - 1)

    @cached_property
    def course(self) -> Course:
        return course_of(self.match)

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
        from huit.features.review.study import study  # slow to load: the board shows first

        scope = self.scope
        self._found[scope] = yield from study(self.match, scope, self._verdicts)
        return self._found[scope]
