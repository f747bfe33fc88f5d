"""The figures that the statistics show."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from huit.features.statistics.history import History
from huit.features.statistics.result import PARTS, Result, Table, Tally, Totals, add_up, totals_of
from huit.kit.names import CHAIRS

# The variance of the eights in a hand, over their mean: 0.81 for 7 cards of 52, 0.85 for 5, and
# 0.89 for 5 of 104.
_DISPERSION = 0.85

_Group = TypeVar("_Group")


class Summary(NamedTuple):
    totals: Totals
    results: list[Result]  # oldest first
    streak: int
    best_streak: int

    @property
    def total(self) -> Tally:
        return add_up(self.totals.values())

    def by(self, group_of: Callable[[Table], _Group]) -> dict[_Group, Tally]:
        return _grouped((group_of(table), tally) for table, tally in self.totals.items())


def summarise(history: History, in_play: str | None = None) -> Summary:
    """`in_play` is the key of the match on the table: once taken back, it is not abandoned."""
    results, streak, best = [], 0, history.folded.best_streak
    for result in history.results:
        if result.is_finished:
            results.append(result)
            streak = streak + 1 if result.ending == "won" else 0
            best = max(best, streak)
        elif result.ending == "abandoned" and result.key != in_play:
            results.append(result)
    parts = totals_of(results), *(book.totals for book in history.folded.books.values())
    return Summary(_grouped(it for part in parts for it in part.items()), results, streak, best)


def _grouped(tallies: Iterable[tuple[_Group, Tally]]) -> dict[_Group, Tally]:
    groups = defaultdict(list)
    for group, tally in tallies:
        groups[group].append(tally)
    return {group: add_up(members) for group, members in groups.items()}


class Share(NamedTuple):
    """The eights dealt, beside the number that chance would give."""

    dealt: int
    expected: float

    @property
    def usual(self) -> tuple[int, int]:
        """Two standard deviations each way: where a fair deal lands some 19 times in 20."""
        margin = 2 * math.sqrt(_DISPERSION * self.expected)
        return max(round(self.expected - margin), 0), round(self.expected + margin)


def shares(totals: Totals) -> dict[int, Share]:
    """By chair rather than by seat: seat 1 is opposite at a table of two, and at no other."""
    dealt, due = Counter[int](), Counter[int]()
    for table, tally in totals.items():
        for chair, eights in zip(CHAIRS[table.players], tally.eights, strict=False):
            dealt[chair] += eights
            due[chair] += tally.expected
    return {chair: Share(dealt[chair], due[chair] / PARTS) for chair in sorted(due) if due[chair]}
