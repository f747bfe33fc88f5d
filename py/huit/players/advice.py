"""A hint: the expert's move, set against the obvious other, and the chance of winning after it."""

from collections.abc import Iterable
from typing import NamedTuple

from huit.engine.legal import may_run, misses_call
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import chances, classic
from huit.players.reasons import NO_REASON, AfterMove, Reason, are_alike, tell_apart
from huit.players.thinking import expert_ranking
from huit.players.work import Work, part


class Advice(NamedTuple):
    move: Move
    reason: Reason
    chance: int  # of winning the match after it, out of `SURE`
    instead_of: Move | None = None
    cost: int = 0  # the chance that this other move would lose


def advise(view: View) -> Work[Advice]:
    """Against the classic move or, if it is that move, the next best that there is a reason for."""
    ranked = yield from part(expert_ranking(view), 0.0, 0.5)
    move = next(iter(ranked))
    yield 0.5
    reason, other = _against(view, move, _alternatives(view, move, ranked))
    moves = [move, other] if other else [move]
    found = yield from part(chances.after_each(view, moves), 0.5, 1.0)
    return Advice(move, reason, found[0], other, max(0, found[0] - found[-1]))


def reason_for(view: View, move: Move, other: Move | None = None) -> Reason:
    """What is true of `move`, and false of `other`: by default, as in a hint, the classic move."""
    return _against(view, move, [other] if other else _alternatives(view, move))[0]


def _alternatives(view: View, move: Move, ranked: Iterable[Move] = ()) -> list[Move]:
    """The classic move alone, if it is another. Nothing is worth comparing with a win."""
    if AfterMove(view, move).emptied == Reason("goes-out"):
        return []
    if not are_alike(view, obvious := classic.choose(view), move):
        return [obvious]
    # Runs are too many to weigh. A move is set against its first card alone, then the others.
    if may_run(view):
        longer = classic.ways_to_play(view, [move.cards] if move.card else [])
        moves = (*sorted(view.legal, key=lambda it: it.card != move.card), *longer)
    else:
        moves = view.moves
    sensible = (it for it in moves if not misses_call(view, it))
    return [it for it in dict.fromkeys([*ranked, *sensible]) if not are_alike(view, it, move)]


def _against(view: View, move: Move, others: list[Move]) -> tuple[Reason, Move | None]:
    """The first of the others that a reason is found against, or else the first."""
    after = AfterMove(view, move)
    if not others:
        return after.emptied or Reason("only-move"), None
    for other in others:
        if reason := tell_apart(after, AfterMove(view, other)):
            return reason, other
    return NO_REASON, others[0]
