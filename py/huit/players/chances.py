"""A seat's chance of winning the match, from its view alone.

It assumes that the seat plays on as the expert would, and everyone else as `classic`.
"""

from collections.abc import Sequence
from typing import Final

from huit.engine.length import Target
from huit.engine.moves import Move
from huit.engine.rules import Rules
from huit.engine.scoring import Standing, scoring_of
from huit.engine.view import View
from huit.players.expert.network import SCORE_UNIT
from huit.players.thinking import expert_ranking
from huit.players.work import Work

SURE: Final = 10_000


def before_deal(rules: Rules, standing: Standing, target: Target, seat: int) -> int:
    """Out of SURE, between two rounds of a match that is not yet won."""
    scoring = scoring_of(rules, target)
    figures = scoring.figures(standing)
    lead = scoring.lead(figures[seat], scoring.best_other(figures, seat))
    share = SURE * 3 // (2 * len(figures))
    return max(100, min(SURE - 100, share + 4000 * lead // (scoring.goal(target) or 100)))


def after_each(view: View, moves: Sequence[Move]) -> Work[list[int]]:
    """Out of SURE, once the seat to move has made each of these legal moves."""
    gaps = yield from expert_ranking(view)
    others = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    best = before_deal(view.rules, view.standing, view.target, view.seat)
    best = max(500, min(SURE - 100, best + 200 * (others - len(view.hand))))
    return [max(100, best - 25 * gaps.get(it, 12 * SCORE_UNIT) // SCORE_UNIT) for it in moves]
