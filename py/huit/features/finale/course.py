"""How the scores of a finished match went."""

from operator import add
from typing import NamedTuple

from huit.engine.scoring import Standing
from huit.kit.measure import Measure, best_other, figures, goal, lead, measure_of
from huit.play.sight import Sight
from huit.table.outcome import victor


class Course(NamedTuple):
    measure: Measure
    totals: list[tuple[int, ...]]  # each seat's, before the first round and after each one
    wins: tuple[int, ...]  # rounds, by seat
    target: int | None
    winner: int

    @property
    def rounds(self) -> int:
        return len(self.totals) - 1

    def lead(self, seat: int, after: int = -1) -> int:
        """Over the best of the others, after that round."""
        totals = self.totals[after]
        return lead(self.measure, totals[seat], best_other(self.measure, totals, seat))

    def to_go(self, seat: int) -> int | None:
        """To the target or, where that is to be avoided, to the winner's score."""
        if self.target is None:
            return None
        if self.measure == "penalties":
            return -self.lead(seat)
        return self.target - self.totals[-1][seat]

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.wins)), key=lambda n: (n != self.winner, -self.lead(n)))


def course_of(sight: Sight, *, is_whole: bool) -> Course:
    """Unless the match `is_whole`, only its last round was played here."""
    view, endings = sight.view, sight.endings if is_whole else sight.endings[-1:]
    target = view.target if is_whole else None
    measure, standing = measure_of(view.rules, target), Standing.level(len(sight.players))
    totals = [standing.scores]
    for ending in endings:
        standing = Standing(
            tuple(map(add, standing.scores, ending.scored)),
            tuple(won + (n == ending.winner) for n, won in enumerate(standing.wins)),
        )
        totals.append(figures(measure, standing, view.countdown, ending.winner))
    return Course(measure, totals, standing.wins, goal(target), victor(sight))
