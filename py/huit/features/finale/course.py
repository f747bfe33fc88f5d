"""How the scores of a finished match went."""

from typing import NamedTuple

from huit.play.sight import Sight
from huit.table.outcome import victor


class Course(NamedTuple):
    totals: list[tuple[int, ...]]  # each seat's, before the first round and after each one
    wins: tuple[int, ...]  # rounds, by seat
    target: int | None
    winner: int

    @property
    def rounds(self) -> int:
        return len(self.totals) - 1

    def lead(self, seat: int, after: int = -1) -> int:
        """Over the best of the others, after that round. It alone knows which score is better."""
        others = list(self.totals[after])
        return others.pop(seat) - max(others)

    def to_go(self, seat: int) -> int | None:
        return None if self.target is None else self.target - self.totals[-1][seat]

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.wins)), key=lambda n: (n != self.winner, -self.lead(n)))


def course_of(sight: Sight, *, is_whole: bool) -> Course:
    """Unless the match `is_whole`, only its last round was played here."""
    endings = sight.endings if is_whole else sight.endings[-1:]
    seats = range(len(sight.players))
    totals = [tuple(0 for _seat in seats)]
    for ending in endings:
        totals.append(tuple(totals[-1][n] + ending.points * (n == ending.winner) for n in seats))
    wins = tuple(sum(ending.winner == n for ending in endings) for n in seats)
    target = sight.view.target
    return Course(
        totals, wins, target if is_whole and isinstance(target, int) else None, victor(sight)
    )
