"""A hint: the expert's move, with one thing that is true of it and not of the obvious other."""

from collections.abc import Iterable
from typing import NamedTuple

from huit.engine.legal import may_run, misses_call
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic
from huit.players.expert.network import SCORE_UNIT
from huit.players.reasons import AfterMove, Differences, Reason, are_alike, hand_emptied
from huit.players.thinking import expert_ranking
from huit.players.work import Work


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View) -> Work[Advice]:
    """Against the classic move or, if it is that move, the next best that there is a reason for."""
    gaps = yield from expert_ranking(view)
    move = next(iter(gaps))
    yield 1.0
    reason = _against(view, move, _alternatives(view, move, gaps))
    if reason.kind == "best-odds" and (other := reason.instead_of):
        close = (it for it, gap in gaps.items() if gap < SCORE_UNIT)
        if any(are_alike(view, it, other) for it in close):
            reason = reason._replace(kind="close-call")
    return Advice(move, reason)


def reason_for(view: View, move: Move, other: Move | None = None) -> Reason:
    """What is true of `move`, and false of `other`: by default, as in a hint, the classic move."""
    others = [other] if other else _alternatives(view, move)
    return _against(view, move, others)._replace(instead_of=None)


def _alternatives(view: View, move: Move, ranked: Iterable[Move] = ()) -> list[Move]:
    """The classic move alone, if it is another. Nothing is worth comparing with a win."""
    if hand_emptied(view, move) == Reason("goes-out"):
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


def _against(view: View, move: Move, others: list[Move]) -> Reason:
    """Against the first of the others that a reason is found for."""
    if not others:
        return hand_emptied(view, move) or Reason("only-move")
    differences, after = Differences(view), AfterMove(view, move)
    for other in others:
        if other != move and (reason := differences.strongest(after, AfterMove(view, other))):
            return reason._replace(instead_of=other)
    return Reason("best-odds", instead_of=others[0])
