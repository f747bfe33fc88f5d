"""Trying moves on imagined deals, so that the review can tell what a mistake cost.

All the moves meet the same deals, so luck cancels between them.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from huit.engine.moves import CATCH, Move
from huit.players.expert.playout import play_out
from huit.players.expert.sampling import Sampler
from huit.players.expert.table import Table
from huit.players.work import Work

# Work is counted in moves played, never in time, so that every device reaches the same result.
_WORK_PER_SLICE: Final = 400
_WORK_TO_DEAL: Final = 20
_WORK_TO_SET_AND_SCORE: Final = 4


class Result(NamedTuple):
    winner: int  # negative if the playout was cut short
    points: int
    burdens: Sequence[int] = ()  # what each hand is worth; in a countdown, the cards yet to shed

    def lead(self, seat: int) -> int:
        """How much heavier the others' burdens are than this seat's, added over them."""
        return sum(self.burdens) - self.burdens[seat] * len(self.burdens)


def try_out(sampler: Sampler, moves: list[Move], budget: int) -> Work[list[list[Result]]]:
    """For each move, its result on each of as many deals as the budget of work pays for."""
    results: list[list[Result]] = [[] for _ in moves]
    work = last_pause = 0
    while work < budget:
        deal = sampler.deal()
        work += _WORK_TO_DEAL
        for index, move in enumerate(moves):
            table = sampler.table(deal)
            table.make(move)
            if table.forgetful >= 0:
                table.make(CATCH)
            work += play_out(table) + _WORK_TO_SET_AND_SCORE
            results[index].append(_result(table))
            if work - last_pause >= _WORK_PER_SLICE:
                last_pause = work
                yield min(work / budget, 1.0)
    return results


def _result(table: Table) -> Result:
    if table.countdown:
        return Result(table.winner, 0, table.cards_to_go())
    worths = table.worths() if table.winner >= 0 else [0] * len(table.hands)
    return Result(table.winner, sum(worths), worths)


def clearly_positive(gains: list[int], standard_errors: int) -> bool:
    """Whether the mean of these paired differences is that far above zero."""
    count, total = len(gains), sum(gains)
    spread = count * sum([gain * gain for gain in gains]) - total * total
    return total > 0 and total * total * (count - 1) > standard_errors**2 * spread
