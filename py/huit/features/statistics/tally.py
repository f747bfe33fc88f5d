"""Results added up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from huit.features.statistics.result import Result, Table


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    abandoned: int = 0
    helped: int = 0
    rounds: int = 0
    rounds_won: int = 0
    expected: int = 0  # as in a `Result`
    eights_0: int = 0
    eights_1: int = 0
    eights_2: int = 0
    eights_3: int = 0

    @property
    def finished(self) -> int:
        return self.won + self.lost

    @property
    def matches(self) -> int:
        return self.finished + self.abandoned

    @property
    def eights(self) -> tuple[int, ...]:
        return self.eights_0, self.eights_1, self.eights_2, self.eights_3


Totals: TypeAlias = Mapping[Table, Tally]

_Group = TypeVar("_Group")


def tally_of(result: Result) -> Tally:
    return Tally(
        int(result.ending == "won"),
        int(result.ending == "lost"),
        int(result.ending == "abandoned"),
        int(result.helped),
        result.rounds,
        result.rounds_won,
        result.expected,
        *result.eights,
    )


def add_up(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def grouped(tallies: Iterable[tuple[_Group, Tally]]) -> dict[_Group, Tally]:
    """The sum for each group."""
    groups: defaultdict[_Group, list[Tally]] = defaultdict(list)
    for group, tally in tallies:
        groups[group].append(tally)
    return {group: add_up(members) for group, members in groups.items()}


def with_results(totals: Iterable[Totals], results: Iterable[Result]) -> Totals:
    earlier = [pair for some in totals for pair in some.items()]
    return grouped([*earlier, *((result.table, tally_of(result)) for result in results)])
