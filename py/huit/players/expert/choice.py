"""The expert's decision: the move that its network scores highest."""

from huit.engine.moves import CATCH, Move
from huit.engine.view import View
from huit.players import classic
from huit.players.expert.deck import Deck, deck_of
from huit.players.expert.instinct import rate
from huit.players.expert.memory import recall
from huit.players.expert.terms import knows
from huit.players.work import Work, part


def choose(view: View) -> Work[Move]:
    return next(iter((yield from ranking(view))))


def ranking(view: View) -> Work[dict[Move, int]]:
    """The moves worth weighing, best first, each with how far it scores below the best.

    At `network.SCORE_UNIT` below, the trainer would play a move e times less often.
    """
    yield 0.0
    if CATCH in view.legal:
        return {CATCH: 0}
    if not knows(view.rules):
        return {classic.choose(view): 0}  # which takes its moves from the engine
    deck = deck_of(view)
    moves = candidates(deck, view)
    if len(moves) == 1:
        return dict.fromkeys(moves.values(), 0)
    memory = yield from part(recall(deck, view), 0.0, 0.5)
    scores = yield from part(rate(view, memory.belief, list(moves)), 0.5, 1.0)
    ranked = sorted(zip(scores, moves, strict=True), reverse=True)
    return {moves[action]: ranked[0][0] - score for score, action in ranked}


def candidates(deck: Deck, view: View) -> dict[int, Move]:
    """The legal moves worth weighing, by action, plays first. The call is always made."""
    moves = {deck.action(move): move for move in sorted(view.moves, key=lambda move: move.call)}
    if last := {
        action: move for action, move in moves.items() if len(move.cards) == len(view.hand)
    }:
        doubling = {action: it for action, it in last.items() if view.role(it.cards[-1]).doubles}
        return doubling or last
    playable = deck.mask(tuple({move.card: None for move in view.legal if move.kind == "play"}))
    distinct = deck.distinct_plays(playable)
    hand = deck.mask(view.hand)
    for action, move in moves.items():
        if move.more and deck.mask(move.cards) == hand & deck.twins[deck.numbers[move.card]]:
            distinct.append(action)  # twins go one at a time, or all together
    if deck.may_hold_back(playable, view.reshuffles):
        distinct += [action for action in moves if action < 0]
    return {action: moves[action] for action in distinct if action in moves}
