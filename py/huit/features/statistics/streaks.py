"""Matches won in a row. An abandoned match is neither won nor lost, and changes nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from huit.features.statistics.result import Result


class Streaks(NamedTuple):
    current: int
    best: int


def streaks_of(results: Iterable[Result]) -> Streaks:
    current = best = 0
    for result in results:
        if result.is_finished:
            current = current + 1 if result.ending == "won" else 0
            best = max(best, current)
    return Streaks(current, best)
