"""The figures that the statistics show, drawn from the ledger."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from huit.features.statistics.ledger import Ledger
from huit.features.statistics.result import Result, Table
from huit.features.statistics.streaks import Streaks, streaks_of
from huit.features.statistics.tally import Tally, Totals, add_up, grouped, with_results

_Group = TypeVar("_Group")


class Summary(NamedTuple):
    totals: Totals
    results: list[Result]  # those not yet folded, oldest first
    streaks: Streaks

    @property
    def total(self) -> Tally:
        return add_up(self.totals.values())

    def by(self, group_of: Callable[[Table], _Group]) -> dict[_Group, Tally]:
        return grouped((group_of(table), tally) for table, tally in self.totals.items())


def summarise(ledger: Ledger, in_play: str | None = None) -> Summary:
    """`in_play` is the key of the match on the table: once taken back, it is not abandoned."""
    results = [result for result in ledger.results if result.is_finished or result.key != in_play]
    totals = with_results((book.totals for book in ledger.books.values()), results)
    current, best = streaks_of(results)
    return Summary(totals, results, Streaks(current, max(best, ledger.best_streak)))
