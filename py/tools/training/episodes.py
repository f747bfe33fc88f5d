"""Many training rounds at once, each from a random match score. The learner has seat 0."""

import ctypes
from typing import NamedTuple

import numpy as np

from huit.engine.length import DEFAULT_TARGET
from huit.engine.rules import Rules
from huit.players.expert.deck import deck_for
from huit.players.expert.features import needs_of
from huit.players.thinking import EXPERT_SIZES
from tools.training.curriculum import Lesson
from tools.training.equity import WON, Result, chance_under
from tools.training.library import constant, library, packed
from tools.training.perceptron import Array

# How often, in percent, an opponent moves at random. Some do, so that the learner does not
# come to rely on the classic player's habits.
_CARELESSNESS = (0, 0, 0, 0, 0, 0, 0, 0, 30, 70)
_SINGLE_ROUNDS = 0.05
_LONGEST_TRANSCRIPT = 512


class Stakes(NamedTuple):
    rules: Rules
    scores: tuple[int, ...]
    target: int | None


class Episodes:
    def __init__(self, plan: list[Lesson], random: np.random.Generator, *, judging: bool) -> None:
        """Judging is against classic players alone, on the odd seeds. Training has the even."""
        self._count = sum(lesson.rounds for lesson in plan)
        self._memory = np.empty((self._count, constant("episode_size")), np.uint8)
        self._decks = [np.array(packed(deck_for(lesson.rules)), np.int64) for lesson in plan]
        self.stakes: list[Stakes] = []
        for lesson, deck in zip(plan, self._decks, strict=True):
            rules, players, rounds, _ = lesson
            stakes = _random_stakes(lesson, random)
            seeds = 2 * random.integers(2**30 - 1, size=rounds) + judging
            needs = [needs_of(*each) for each in stakes]
            carelessness = random.choice((0,) if judging else _CARELESSNESS, rounds)
            arrays = [np.array(each, np.intc) for each in (seeds, needs, carelessness)]
            memory = self._memory[len(self.stakes) :]
            _call("deal", memory, rounds, deck, players, rules.hand_size(players), *arrays)
            self.stakes += stakes

    def options(self) -> Array:
        """For each round, how many actions the learner may choose from; 0 once it is over."""
        options = np.empty(self._count, np.intc)
        _call("count_options", self._memory, self._count, options)
        return options

    def rows(self) -> Array:
        """For each of those actions, the player's features and then the critic's own."""
        rows = np.empty((self.options().sum(), constant("row_size")), np.uint8)
        _call("describe_options", self._memory, self._count, rows)
        return rows

    def choose(self, taken: Array) -> None:
        """Take one option in each round that is not over, and play on to the next choices."""
        _call("choose", self._memory, self._count, np.array(taken, np.intc))

    def results(self) -> list[Result]:
        winners = np.empty(self._count, np.intc)
        worths = np.zeros((self._count, max(EXPERT_SIZES)), np.intc)
        _call("report", self._memory, self._count, winners, worths)
        return [
            Result(winner, sum(hands), hands[: len(stakes.scores)])
            for winner, hands, stakes in zip(
                winners.tolist(), worths.tolist(), self.stakes, strict=True
            )
        ]

    def gains(self) -> Array:
        """How much each round changed the learner's chance of winning the match."""
        unplayed = {players: Result(-1, 0, [0] * players) for players in EXPERT_SIZES}
        changes = [
            chance_under(*stakes, 0, result)
            - chance_under(*stakes, 0, unplayed[len(stakes.scores)])
            for stakes, result in zip(self.stakes, self.results(), strict=True)
        ]
        return np.array(changes) / WON

    def transcript(self, index: int) -> list[int]:
        """A round's deal and actions, for holding it to the engine: see episodes.c."""
        words = np.empty(_LONGEST_TRANSCRIPT, np.int64)
        return [int(word) for word in words[: _call("transcribe", self._memory, index, words)]]


def _call(function: str, *arguments: Array | int) -> int:
    values = [it if isinstance(it, int) else ctypes.c_void_p(it.ctypes.data) for it in arguments]
    return int(library()[function](*values))


def _random_stakes(lesson: Lesson, random: np.random.Generator) -> list[Stakes]:
    shape = (lesson.rounds, lesson.players)
    progress = random.integers(DEFAULT_TARGET * 13 // 10, size=(lesson.rounds, 1))
    scores = np.minimum(random.integers(progress + 1, size=shape), DEFAULT_TARGET - 1)
    scores *= random.integers(4, size=shape) > 0  # some have yet to score
    singles = random.random(lesson.rounds) < (1 if lesson.is_single else _SINGLE_ROUNDS)
    return [
        Stakes(lesson.rules, tuple(row), None if is_single else DEFAULT_TARGET)
        for row, is_single in zip(scores.tolist(), singles.tolist(), strict=True)
    ]
