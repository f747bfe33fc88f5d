"""How far a move falls short of the expert's, at a glance, and the figure that many such make."""

from collections.abc import Sequence

from huit.engine.legal import misses_call
from huit.engine.moves import CATCH, Move
from huit.engine.view import View
from huit.players.aftermath import are_alike
from huit.players.expert import choice
from huit.players.expert.network import SCORE_UNIT
from huit.players.expert.terms import knows
from huit.players.work import Work

CLOSE = SCORE_UNIT  # under this gap, a move is as good as the expert's
# No choice costs the figure more: wider gaps come with certain hands, and would bring luck in.
_CAP = 4 * SCORE_UNIT
_LAPSE = 12 * SCORE_UNIT  # about the gap from which playouts nearly always confirm a mistake
FEWEST_CHOICES = 5  # at a table of four, a whole match may offer no more


def gap(view: View, played: Move) -> Work[int | None]:
    """Nought for the expert's own move. None if it saw nothing to weigh, and was followed."""
    if not knows(view.rules):
        return None
    if is_lapse(view, played):
        return _LAPSE
    ranked = yield from choice.ranking(view)
    for move, behind in ranked.items():
        if are_alike(view, move, played):
            return behind if len(ranked) > 1 else None
    # The expert did not even weigh it: a needless draw, twins split, or a way out not taken.
    return _LAPSE if len(next(iter(ranked)).cards) == len(view.hand) else _CAP


def is_lapse(view: View, played: Move) -> bool:
    """Whether a call was forgotten, or a catch missed."""
    if CATCH in view.legal:
        return played != CATCH
    return misses_call(view, played)


def quality(gaps: Sequence[int]) -> int | None:
    """100 for the expert's choices, and 0 if all were far from them. None for too few to tell."""
    if len(gaps) < FEWEST_CHOICES:
        return None
    worst = _CAP * len(gaps)
    kept = worst - sum(min(size, _CAP) for size in gaps)
    return (200 * kept + worst) // (2 * worst)
