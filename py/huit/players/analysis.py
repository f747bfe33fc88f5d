"""Judging a person's move for the review, on what they could see: at a glance, or on trial."""

from collections.abc import Sequence
from typing import NamedTuple

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.expert.network import SCORE_UNIT
from huit.players.reasons import are_alike
from huit.players.thinking import expert_ranking, has_expert, is_lapse
from huit.players.work import Work, part

CLOSE = SCORE_UNIT  # under this gap, a move is as good as the expert's
# No choice costs the figure more: wider gaps come with certain hands, and would bring luck in.
_CAP = 4 * SCORE_UNIT
_LAPSE = 12 * SCORE_UNIT  # about the gap from which playouts nearly always confirm a mistake
FEWEST_CHOICES = 5  # at a table of four, a whole match may offer no more


def gap(view: View, played: Move) -> Work[int | None]:
    """Nought for the expert's own move. None if it saw nothing to weigh, and was followed."""
    if not has_expert(view.rules, len(view.counts)):
        return None
    if is_lapse(view, played):
        return _LAPSE
    ranked = yield from expert_ranking(view)
    for move, behind in ranked.items():
        if are_alike(view, move, played):
            return behind if len(ranked) > 1 else None
    # The expert did not even weigh it: a needless draw, a set split, or a way out not taken.
    return _LAPSE if len(next(iter(ranked)).cards) == len(view.hand) else _CAP


def quality(gaps: Sequence[int]) -> int | None:
    """100 for the expert's choices, and 0 if all were far from them. None for too few to tell."""
    if len(gaps) < FEWEST_CHOICES:
        return None
    worst = _CAP * len(gaps)
    kept = worst - sum(min(size, _CAP) for size in gaps)
    return (200 * kept + worst) // (2 * worst)


class Critique(NamedTuple):
    better: Move
    points: int  # what it gains: see `playout.gain`


def second_guess(view: View, played: Move) -> Work[Critique | None]:
    """The expert's move and what it gains, unless the gain is small or could be noise."""
    if not has_expert(view.rules, len(view.counts)):
        return None  # only the fast table can measure a gain
    ranked = yield from part(expert_ranking(view), 0.0, 0.3)
    better = next(iter(ranked))
    if played.card:  # playouts cannot value holding a wild back, so a play as good stands in
        better = next((it for it, behind in ranked.items() if it.card and behind < CLOSE), better)
    if better == played:
        return None
    from huit.players.expert import playout  # slow to load

    points = yield from part(playout.gain(view, better, played), 0.3, 1.0)
    return Critique(better, points) if points else None
