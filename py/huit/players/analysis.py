"""Weighing a person's move for the review, on what they could see."""

from typing import NamedTuple

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import SURE
from huit.players.chances import after_each
from huit.players.reasons import are_alike
from huit.players.thinking import expert_ranking
from huit.players.work import Work

POINT = SURE // 100
NOISE = POINT  # a smaller cost may be the network's error, so it is no mistake


class Weight(NamedTuple):
    better: Move  # the expert's, or the one played if that comes to the same
    chance: int  # of winning the match after it, out of `SURE`
    cost: int  # how much of that the move played gave up


def weigh(view: View, played: Move) -> Work[Weight | None]:
    """None if the expert saw nothing to weigh, and was followed."""
    best, *others = yield from expert_ranking(view)
    if not are_alike(view, best, played):
        chance, left = yield from after_each(view, [best, played])
        return Weight(best, chance, max(0, chance - left))
    if not others:
        return None
    (chance,) = yield from after_each(view, [best])
    return Weight(played, chance, 0)


def in_points(chance: int) -> int:
    return (chance + POINT // 2) // POINT
