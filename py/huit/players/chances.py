"""A seat's chance of winning the match, from its view alone.

It assumes that the seat plays on as the expert would, and everyone else as `classic`. One network
gives the odds as the round was dealt, and another what the position after a move adds to them.
"""

from collections.abc import Sequence
from math import exp
from typing import Final

from huit.engine.legal import first_moves
from huit.engine.length import Target
from huit.engine.moves import CATCH, Move
from huit.engine.rules import Rules
from huit.engine.scoring import Standing
from huit.engine.view import View, foresee
from huit.players import SURE
from huit.players.expert import family_of
from huit.players.expert.network import SCORE_UNIT, load, score
from huit.players.expert.stakes import UNIT, Race, as_bytes, race_of, signed, terms
from huit.players.thinking import expert_ranking
from huit.players.work import Work, finish, part

# The network is told how far the expert scores a move below its own, coarsely and finely.
GAP_UNIT: Final = 8
GAP_ZOOM: Final = 4


def before_deal(rules: Rules, standing: Standing, target: Target, seat: int) -> int:
    """Out of SURE, between two rounds of a match that is not yet won."""
    return _chance(_odds(rules, len(standing.scores), race_of(rules, standing, target, seat)))


def after_each(view: View, moves: Sequence[Move]) -> Work[list[int]]:
    """Out of SURE, once the seat to move has made each of these legal moves."""
    from huit.players.expert import choice  # the statistics need the scale, but not the expert

    rules, players = view.rules, len(view.counts)
    appraisal = yield from part(choice.appraise(view), 0, 0.5)
    network = yield from part(load(f"{family_of(rules, players)}-round"), 0.5, 0.5)
    race = race_of(rules, view.standing, view.target, view.seat)
    odds, best = _odds(rules, players, race), max(map(appraisal.score, choice.candidates(view)))
    dealt = race.features + as_bytes(signed(odds))
    chances: list[int] = []
    for move in moves:
        yield (done := 0.5 + len(chances) / len(moves) / 2)
        if move == CATCH:
            chances.append((yield from part(_after_catch(view), done, done)))
        elif _wins(view, move):
            chances.append(SURE)
        else:
            gap = min(max(best - appraisal.score(move), 0) * GAP_UNIT // SCORE_UNIT, 255)
            row = appraisal.row(move) + bytes([gap, min(gap * GAP_ZOOM, UNIT)]) + dealt
            chances.append(_chance(odds + race.weight * score(network, row) / SCORE_UNIT))
    return chances


def _odds(rules: Rules, players: int, race: Race) -> float:
    network = finish(load(f"{family_of(rules, players)}-match"))
    return score(network, race.features + terms(rules, players)) / SCORE_UNIT


def _chance(log_odds: float) -> int:
    return min(max(round(SURE / (1 + exp(min(-log_odds, 20)))), 1), SURE - 1)


def _wins(view: View, move: Move) -> bool:
    """Whatever the others hold: it is tried against the cheapest hands."""
    if len(move.cards) < len(view.hand):
        return False
    state, _events = foresee(view, move)
    return view.scoring.winner(view.standing.after([state]), state, view.target) == view.seat


def _after_catch(view: View) -> Work[int]:
    """The turn goes on, with the expert's move."""
    state, events = foresee(view, CATCH)
    view = view._replace(
        legal=first_moves(state),
        counts=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        pile=state.pile,
        reshuffles=state.reshuffles,
        history=view.history + tuple([event.seen_by(view.seat) for event in events]),
        last_card=None,
    )
    best, *_others = yield from expert_ranking(view)
    return (yield from after_each(view, [best]))[0]
