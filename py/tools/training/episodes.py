"""Many training rounds at once, played in C. The learner has seat 0."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from huit.engine.length import Target
from huit.engine.rules import Rules
from huit.engine.scoring import Standing
from huit.players.expert.stakes import UNIT, needs_of
from tools.training.library import call, constant, packed
from tools.training.perceptron import Array


class Stakes(NamedTuple):
    rules: Rules
    standing: Standing
    target: Target


class Result(NamedTuple):
    winner: int  # negative if the round was cut short
    points: list[int]  # that each seat scores


class Episodes:
    def __init__(
        self, stakes: Sequence[Stakes], seeds: Array, carelessness: Array, *, is_wide: bool = False
    ) -> None:
        """If wide, the learner may also make the moves that the expert never would."""
        self.stakes = stakes
        self.memory = np.empty((len(stakes), constant("episode_size")), np.uint8)
        addresses = [packed(it.rules, len(it.standing.scores)).ctypes.data for it in stakes]
        seats = constant("most_seats")
        needs = [(needs_of(*it) + [0] * seats)[:seats] for it in stakes]
        numbers = [np.array(each, np.intc) for each in (seeds, needs, carelessness)]
        self._call("deal", np.array(addresses, np.uintp), *numbers, is_wide)

    def options(self) -> tuple[Array, Array]:
        """Each round's moves to choose from, 0 once it is over, and how many the expert weighs."""
        options, worthy = np.empty((2, len(self.stakes)), np.intc)
        self._call("count_options", options, worthy)
        return options, worthy

    def rows(self, width: int) -> Array:
        """For each of those moves, that many of the player's features, then the critic's own."""
        rows = np.empty((self.options()[0].sum(), width + constant("peeked")), np.uint8)
        self._call("describe_options", width, rows)
        return rows

    def choose(self, taken: Array) -> None:
        """Take one option in each round that is not over, and play on to the next choices."""
        self._call("choose", np.array(taken, np.intc))

    def results(self) -> list[Result]:
        winners = np.empty(len(self.stakes), np.intc)
        points = np.zeros((len(self.stakes), constant("most_seats")), np.intc)
        self._call("report", winners, points)
        sizes = [len(it.standing.scores) for it in self.stakes]
        scored = [row[:size] for row, size in zip(points.tolist(), sizes, strict=True)]
        return list(map(Result, winners.tolist(), scored))

    def _call(self, function: str, *arguments: Array | int) -> None:
        call(function, self.memory, len(self.stakes), *arguments)


def scaled(rows: Array) -> Array:
    return np.multiply(rows, 1 / UNIT, dtype=np.float32)


def starts_of(options: Array) -> Array:
    """Each choice has a run of rows, one for each of its moves."""
    return np.cumsum(options) - options


def best_of(scores: Array, options: Array) -> Array:
    """For each run of rows, the position in it of the highest score."""
    starts = starts_of(options)
    best = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), options))
    return best[np.searchsorted(best, starts)] - starts
