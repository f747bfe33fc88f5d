"""Finished matches by day, by week or by month: the finest step that shows them all."""

import datetime as dt
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from huit.features.statistics.result import Result
from huit.kit.dates import local_date

Step: TypeAlias = Literal["day", "week", "month"]

MOST_PERIODS = 12
_FEWEST_PERIODS = 7
_STEPS: tuple[Step, ...] = ("day", "week", "month")


class Period(NamedTuple):
    first_day: dt.date
    won: int
    lost: int


def over_time(results: Iterable[Result]) -> tuple[Step, list[Period]]:
    """The periods up to that of the last match, with those in which nothing was played."""
    played = [(local_date(r.started), r.ending == "won") for r in results if r.is_finished]
    if not played:
        return "day", []
    first, last = min(played)[0], max(played)[0]
    spans = {step: _index(last, step) - _index(first, step) + 1 for step in _STEPS}
    step = next((step for step in _STEPS if spans[step] <= MOST_PERIODS), _STEPS[-1])
    length, end = min(max(spans[step], _FEWEST_PERIODS), MOST_PERIODS), _index(last, step)
    wins: dict[int, list[bool]] = {index: [] for index in range(end - length + 1, end + 1)}
    for day, is_won in played:
        wins.get(_index(day, step), []).append(is_won)
    return step, [
        Period(_first_day(index, step), each.count(True), each.count(False))
        for index, each in wins.items()
    ]


def _index(day: dt.date, step: Step) -> int:
    if step == "month":
        return day.year * 12 + day.month - 1
    return (day.toordinal() - 1) // (7 if step == "week" else 1)  # day 1 was a Monday


def _first_day(index: int, step: Step) -> dt.date:
    if step == "month":
        return dt.date(index // 12, index % 12 + 1, 1)
    return dt.date.fromordinal(index * (7 if step == "week" else 1) + 1)
